from dataclasses import replace

import pytest

from authorship import AuthorshipError, Corpus, Document, StyleVectorizer, explain
from authorship.cases.prepared import prepare_corpus
from authorship.evidence.explain.habits import find_habits
from authorship.features.recipe import Recipe

# With one more sentence, a passage of 100 characters. あ is never set aside as a repeat.
FILLER = "あ、あ。" * 24


def work(author, name, *sentences):
    return Document("".join(FILLER + sentence for sentence in sentences), author, name)


def test_zeta_is_worked_by_hand_and_a_topic_of_one_work_is_no_habit():
    corpus = Corpus(
        [
            work("甲", "a", "猫、鯨。", "猫、鯨。", "猫、鯨。", "あ、鯨。"),
            work("甲", "b", "猫、あ。", "猫、あ。", "猫、あ。", "あ、あ。"),
            work("乙", "c", "猫、あ。", "あ、あ。", "あ、あ。", "あ、あ。"),
            work("乙", "d", "あ、あ。", "あ、あ。", "あ、あ。", "あ、あ。"),
        ]
    )
    habits = explain(corpus, features="word-1")
    other, own = habits.authors
    [keyword], [rule] = own.preferred, own.rules
    assert (habits.passage_length, own.author, own.passages) == (100, "甲", 8)
    assert (keyword.item, keyword.zeta, keyword.works) == ("猫", 6 / 8 - 1 / 8, 2)
    assert keyword.quotation.match == "猫"
    assert (rule.habits, rule.support, rule.confidence) == (("word-1:猫",), 6 / 16, 6 / 7)
    assert other.avoided[0].item == "猫"
    assert "甲's: the word 「猫」, in 75% of their passages and 12% of the others'" in repr(habits)


def test_short_messages_count_for_their_total_length(known):
    sentences = [(each.author, line) for each in known for line in each.text.split("。")]
    chat = [Document(f"{line}。", author, str(n)) for n, (author, line) in enumerate(sentences)]
    habits = explain(chat)
    assert [own.works for own in habits.authors] == [10, 10, 10]
    assert sum(own.passages for own in habits.authors) * habits.passage_length > 10_000  # of 12,600
    assert habits.messages_joined and "short messages were joined" in repr(habits)
    assert not explain(known).messages_joined


def test_each_voice_of_the_sample_has_habits(known):
    habits = explain(known, top=4)
    assert all(len(own.preferred) == 4 and own.rules for own in habits.authors)
    assert {row[1] for row in habits.data().rows} == {"preferred", "avoided", "rule"}


def test_any_groups_of_a_corpus_prepared_without_words_have_habits(known):
    prepared = prepare_corpus(known, Recipe("char-1"))
    groups = find_habits(prepared.relabelled(prepared.author_of.tolist()), top=3)
    named = explain(known, top=3)
    assert [own.author for own in groups.authors] == [0, 1, 2]
    assert [own.preferred for own in groups.authors] == [own.preferred for own in named.authors]


def test_keywords_are_quoted_where_they_stand(known):
    texts = {document.name: document.text for document in known}
    keywords = [k for own in explain(known, features="word-1").authors for k in own.preferred]
    assert all(texts[k.quotation.source][k.quotation.start :].startswith(k.item) for k in keywords)


@pytest.mark.parametrize("author", ["", "甲"])
def test_without_two_authors_each_work_is_set_against_the_rest(author):
    works = [
        work(author, "a", "猫、あ。"),
        work(author, "b", "犬、あ。"),
        Document("鯨。", author, "c"),
    ]
    habits = explain(works, features="word-1")
    assert [(own.author, own.preferred[0].item) for own in habits.authors] == [
        ("a", "猫"),
        ("b", "犬"),
    ]
    assert habits.by_work and "topic more than style" in repr(habits)


def test_a_text_without_an_author_among_others_is_refused(known):
    with pytest.raises(AuthorshipError, match="has no author"):
        explain([*known, replace(known[0], author="")])


def test_habits_may_be_lemmas_and_leave_out_ignored_words():
    texts = {"甲": ["猫が走る。", "猫が走った。"], "乙": ["犬が寝る。", "犬が寝た。"]}
    corpus = [
        work(author, f"{author}{n}", text, text)
        for author in texts
        for n, text in enumerate(texts[author])
    ]
    _, own = explain(corpus, features=StyleVectorizer("lemma-1", ignore_words=["猫"])).authors
    assert [keyword.feature for keyword in own.preferred] == ["lemma-1:走る"]


def test_the_terminal_shows_only_so_many_authors_and_says_so(known, monkeypatch):
    habits = explain(known)
    monkeypatch.setattr("authorship.report.tables.habits._MOST_SHOWN", 2)
    assert "Only the 2 " in repr(habits)
    assert len(habits.tables()) == 2 + 2 * 2
    assert set(habits.to_pandas()["author"]) == set(known.authors)
