import pytest

from authorship.evidence.wording import Wording, describe_column
from authorship.features.names import FEATURE_SETS


@pytest.mark.parametrize(
    ("column", "english", "japanese"),
    [
        ("comma:と", "a comma after 「と」", "「と」の後の読点"),
        ("kana-3:漢には", "the pattern kanji + には", "文字種の並び「漢字＋には」"),
        ("kana-1:カ", "any katakana", "文字種「カタカナ」"),
        ("char-1:漢", "the character 「漢」", "文字「漢」"),
        ("char-2:」と", "the characters “」と”", "文字列“」と”"),
        ("word-2:{ :", "the words 「{ + :」", "語の並び「{＋:」"),
    ],
)
def test_examples(column, english, japanese):
    assert describe_column(column) == Wording(english, japanese)


@pytest.mark.parametrize("name", FEATURE_SETS)
def test_every_feature_set_has_words(name):
    wording = describe_column(name.replace("-N", "-1") + ":ぬ")
    assert "ぬ" in wording.en and "ぬ" in wording.ja
