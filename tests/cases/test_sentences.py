from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.cases.sentences import sentence_bounds


def sentences(text):
    return [text[start:end] for start, end in pairwise(sentence_bounds(text))]


@pytest.mark.parametrize(
    "expected",
    [
        [],
        ["猫だ。", "犬だ！？", "鳥"],
        ["猫だ。\n　", "犬だ。"],
        ["「走れ！」と言った。", "走った。"],
        ["「走れ。」\n", "彼は走った。"],
        ["「走れ」", "「はい」\n", "彼は走った。"],
        ["「走れ」\nと言った。"],
        ["値は３．５である．", "次だ．"],
        ["第一章\n\n", "折り返\nした行。"],
    ],
)
def test_examples(expected):
    assert sentences("".join(expected)) == expected


def test_a_run_without_full_stops_is_cut():
    assert max(map(len, sentences("あ" * 10_000))) <= 2_000


@given(st.text("あと。！「」\n 　．1"))
def test_sentences_tile_the_text(text):
    found = sentences(text)
    assert "".join(found) == text
    assert all(found)
