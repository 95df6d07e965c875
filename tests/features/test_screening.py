import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.features.prose import normalise, normalise_all
from authorship.features.recipe import Recipe
from authorship.features.screening import may_need_cleaning, may_need_respelling
from authorship.reading.characters import clean_characters
from authorship.tokens.foldings import FOLDINGS
from authorship.tokens.old_kana import OLD_SIGNS

PIECES = [*OLD_SIGNS, *"猫がつてたか\u3099 　\n\r\x1c\u200ba1,.，。「」學𠮷𠮟ゝ〻／＼ｶﾞ〜─😀\ud800"]
TEXTS = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=8).map("".join)


@pytest.mark.parametrize(
    ("text", "cleaning", "respelling"),
    [
        ("", False, False),
        ("　猫が「走った」。\nA1", False, False),
        ("ｶﾞ", True, False),
        ("か\u3099", True, False),
        ("學ぶ", False, True),
        ("こゝろ", False, True),
        ("笑つて", False, True),
        ("ゐ", False, True),
    ],
)
def test_only_texts_that_may_change_are_picked(text, cleaning, respelling):
    texts = ["一つ", text, "て"]
    assert may_need_cleaning(texts) == [False, cleaning, False]
    assert may_need_respelling(texts, FOLDINGS) == [False, respelling, False]


def test_cleaning_changes_no_character_that_is_spared_it():
    every = list(map(chr, range(0x10010)))
    screened = zip(every, may_need_cleaning(every), strict=True)
    spared = "".join(each for each, needs in screened if not needs)
    assert clean_characters(spared) == spared


@pytest.mark.parametrize("options", [{}, {"spelling": "as-written"}, {"narration_only": True}])
@given(st.lists(TEXTS, min_size=1, max_size=5))
def test_a_text_is_normalised_among_many_as_it_is_alone(options, texts):
    recipe = Recipe(**options)
    assert normalise_all(texts * 50, recipe) == [normalise(text, recipe) for text in texts] * 50
