"""How single cells and headings read, on results that are made by hand."""

import pytest

from authorship import tokenize
from authorship.evidence.cluster.results import Group, Placement
from authorship.messages import speaking
from authorship.report.tables.cluster import naming, page_rows

CAPPED = 999.9999999999998  # exp(log(1000))


@pytest.mark.parametrize(
    ("language", "cells", "sentence"),
    [
        ("en", ("at least 1,000", "at most 1/1,000"), "are at least 1,000 times as likely"),
        ("ja", ("1,000以上", "1/1,000以下"), "1,000倍以上である"),
    ],
)
def test_a_capped_ratio_of_a_cluster_is_given_as_a_bound(language, cells, sentence):
    with speaking(language):
        [row] = page_rows([Placement("雨", 0, "firm", 900, 0, CAPPED, 1, 1 / CAPPED)])
        assert (row["ratio"], row["rival_ratio"]) == cells
        assert sentence in naming(Group(0, 2, 2, 2, "甲", CAPPED))


def test_the_headings_of_tokens_follow_the_language_except_in_csv():
    tokens = tokenize("猫")
    with speaking("ja"):
        assert list(tokens.tables()[0].columns) == ["位置", "表層形", "品詞", "語彙素"]
        assert list(tokens.data().columns) == ["start", "surface", "pos", "lemma"]
