import json

import pytest

from authorship.errors import ModelError, OptionError
from authorship.features.recipe import Recipe
from authorship.tokens.foldings import Foldings

RECIPE = Recipe.of(
    features="lemma-2",
    narration_only=True,
    pos_depth=3,
    min_count=4,
    max_columns=5,
    foldings=Foldings("，", "、"),
    count_words=["しかし"],
    ignore_words=["太郎"],
)


def test_a_record_holds_every_field():
    assert Recipe.from_record(json.loads(json.dumps(RECIPE.to_record()))) == RECIPE


def test_a_recipe_without_words_needs_no_dictionary(tmp_path):
    record = Recipe(("char-2",)).to_record()
    assert record["dictionary"] is None
    assert Recipe.from_record(record, tmp_path).features == ("char-2",)


@pytest.mark.parametrize(
    "damage",
    [
        {"features": ["char-0"]},
        {"min_count": "4"},
        {"count_words": "words.txt"},
        {"foldings": {"variants": "學國", "forms": "学"}},
        {"dictionary": None},
    ],
)
def test_a_damaged_record_is_refused(damage):
    with pytest.raises(ModelError):
        Recipe.from_record(RECIPE.to_record() | damage)


def test_a_user_dictionary_is_known_by_its_words_and_refused_by_name(tmp_path):
    original, copy = tmp_path / "names.txt", tmp_path / "copy.txt"
    original.write_text("ジョバンニ\nカムパネルラ\n", "utf-8")
    copy.write_text("カムパネルラ\nジョバンニ", "utf-16")
    recipe = Recipe.of(features="word-1", user_dictionary=original)
    record = recipe.to_record()
    assert tmp_path.name not in json.dumps([record, recipe.describe()])
    assert recipe.describe()["user_dictionary"] == ["names.txt"]
    assert Recipe.from_record(record, copy).dictionary == copy
    with pytest.raises(OptionError, match=r"unidic-lite \+ names.txt, and unidic-lite is another"):
        Recipe.from_record(record)
    original.write_text("ザネリ\n", "utf-8")
    with pytest.raises(OptionError, match="other contents"):
        Recipe.from_record(record, original)
