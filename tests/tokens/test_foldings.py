import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.features.prose import normalise
from authorship.features.recipe import Recipe
from authorship.tokens.foldings import FOLDINGS, OLD_KANJI


@pytest.mark.parametrize(
    ("written", "counted"),
    [
        ("猫が，走る．", "猫が、走る。"),
        ("猫が, 走る. 犬も.", "猫が、走る。犬も。"),
        ("猫が,走る.犬も", "猫が、走る。犬も"),
        ("猫が──走る‥‥", "猫が――走る……"),
        ("學校へ，", "学校へ、"),
        ("第１章，第２節．", "第１章、第２節。"),
        ("これはＤＮＡ，あれはＲＮＡ．", "これはＤＮＡ、あれはＲＮＡ。"),
    ],
)
def test_variants_count_as_their_usual_forms(written, counted):
    assert normalise(written, Recipe()) == normalise(counted, Recipe(spelling="as-written"))
    assert normalise(written, Recipe(spelling="as-written")) != normalise(written, Recipe())


@pytest.mark.parametrize(
    "text",
    ["1,000円", "１，０００円", "3.14と", "３．１４と", "Node.jsで", "Yes, we can.", "ええと..."],
)
def test_numbers_names_and_english_keep_their_signs(text):
    assert FOLDINGS(text) == text


def test_the_forms_of_vertical_type_count_as_the_usual_ones():
    assert normalise("﹁猫が︑走る︒﹂", Recipe()) == "「猫が、走る。」"


def test_as_written_keeps_an_editions_kanji_and_punctuation():
    text = "學校へ，猫が──走る．"
    assert normalise(text, Recipe(spelling="as-written")) == text


def test_the_foldings_of_an_old_model_leave_punctuation_alone():
    assert normalise("學校へ，行く．", Recipe(foldings=OLD_KANJI)) == "学校へ，行く．"


@given(st.text("猫學,.，．a1１ ︑\n😀"))
def test_folding_keeps_every_character_in_its_place(text):
    forms = dict(zip(FOLDINGS.variants, FOLDINGS.forms, strict=True))
    assert all(new in (old, forms.get(old)) for old, new in zip(text, FOLDINGS(text), strict=True))
