from authorship import Corpus, Document, explain

FILLER = "山と川。" * 24  # with one more sentence, a passage of 100 characters


def work(author, name, *sentences):
    return Document("".join(FILLER + sentence for sentence in sentences), author, name)


def test_zeta_is_worked_by_hand_and_a_topic_of_one_work_is_no_habit():
    corpus = Corpus(
        [
            work("甲", "a", "猫と鯨。", "猫と鯨。", "猫と鯨。", "山と鯨。"),
            work("甲", "b", "猫と川。", "猫と川。", "猫と川。", "山と川。"),
            work("乙", "c", "猫と川。", "山と川。", "山と川。", "山と川。"),
            work("乙", "d", "山と川。", "山と川。", "山と川。", "山と川。"),
        ]
    )
    habits = explain(corpus)
    other, own = habits.authors
    [keyword], [rule] = own.preferred, own.rules
    assert (habits.passage_length, own.author, own.passages) == (100, "甲", 8)
    assert (keyword.item, keyword.zeta, keyword.works) == ("猫", 6 / 8 - 1 / 8, 2)
    assert keyword.quotation.match == "猫"
    assert (rule.habits, rule.support, rule.confidence) == (("word-1:猫",), 6 / 16, 6 / 7)
    assert other.avoided[0].item == "猫"


def test_each_voice_of_the_sample_has_habits(known):
    habits = explain(known, top=4)
    assert all(len(own.preferred) == 4 and own.rules for own in habits.authors)
    assert {row[1] for row in habits.data().rows} == {"preferred", "avoided", "rule"}
