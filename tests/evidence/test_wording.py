import pytest

from authorship.evidence.wording import Wording, describe, describe_column, describe_set
from authorship.features.names import FEATURE_SETS, MEASURES
from authorship.messages import speaking


@pytest.mark.parametrize(
    ("column", "english", "japanese"),
    [
        ("comma:と", "a comma after 「と」", "「と」の後の読点"),
        ("kana-3:漢には", "the pattern kanji + には", "文字種の並び「漢字＋には」"),
        ("kana-1:カ", "any katakana", "文字種「カタカナ」"),
        ("char-1:漢", "the character 「漢」", "文字「漢」"),
        ("char-2:」と", "the characters “」と”", "文字列“」と”"),
        ("run-1:きい", "「きい」 as a whole run of one script", "前後で文字種が変わる「きい」"),
        ("phrase:「+名詞", "the phrase pattern 「+名詞", "文節パターン“「+名詞”"),
        (
            "comma:(other)",
            "a comma after any of the rarer characters",
            "まれな文字の後の読点の合計",
        ),
        ("word-1:(other)", "all the rarer words, together", "語のうち、まれなものの合計"),
        ("sentence-length:6–10", "sentences of 6–10 characters", "6–10文字の文"),
        (
            "clause-length-2:3–4、 100+。",
            "3–4 letters and 「、」, then 100+ letters and 「。」",
            "3–4文字の後の「、」に続く100+文字の後の「。」",
        ),
        ("word-2:{ :", "the words 「{ + :」", "語の並び「{＋:」"),
    ],
)
def test_examples(column, english, japanese):
    assert describe_column(column) == Wording(english, japanese)


@pytest.mark.parametrize("order", ["-1", "-2"])
def test_every_feature_set_and_item_has_words_of_its_own(order):
    names = [name.replace("-N", order) for name in FEATURE_SETS]
    assert len({describe_set(name).ja for name in names}) == len(names)
    for name in names:
        for measure in MEASURES.get(name, ()):
            assert not describe(name, measure).ja.isascii()
        if name not in MEASURES:
            assert "ぬ" in describe(name, "ぬ").en and "ぬ" in describe(name, "ぬ").ja


def test_joined_sets_in_the_language_in_use():
    wording = describe_set("pos-2+comma")
    assert str(wording) == "part-of-speech 2-grams + characters before a comma"
    with speaking("ja"):
        assert str(wording) == "品詞 2-gram＋読点の前の文字"
