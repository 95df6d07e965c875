from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authorship.features.counting import count, name_items, occurrences
from authorship.features.names import FEATURE_SETS
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe

SETS = [name.replace("-N", order) for name in FEATURE_SETS for order in ("-1", "-3")]
PIECES = [
    "猫",
    "が",
    "走る",
    "ネコ",
    "。",
    "、",
    "「",
    "」",
    "お",
    "１",
    "，",
    "A b",
    "に",
    "ついて",
]
TEXTS = st.lists(st.lists(st.sampled_from(PIECES), max_size=6).map("".join), min_size=2, max_size=5)


@pytest.mark.parametrize("ignored", [(), ("猫が",)])
@settings(max_examples=40, deadline=None)
@given(TEXTS)
def test_a_text_is_counted_among_others_as_it_is_alone(ignored, texts):
    recipe = Recipe(SETS, count_words=("について",), ignore_words=ignored)
    proses = prepare(texts, recipe)
    for name, counts in zip(recipe.sets, count(proses, recipe.sets, 2), strict=True):
        items, names = counts.items[counts.columns], {}
        for row, prose in enumerate(proses):
            keys, units, order = occurrences(prose, name, 2)
            own = counts.rows == row
            assert dict(zip(items[own], counts.values[own], strict=True)) == Counter(keys[keys > 0])
            names |= {keys[at]: units.name(at, order) for at in np.flatnonzero(keys)}
        assert name_items(counts.items, proses, name, 2) == [names[key] for key in counts.items]
