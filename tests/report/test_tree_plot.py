import numpy as np
import pytest
from scipy.spatial.distance import pdist, squareform

from authorship.evidence.maps.trees import ward_tree
from authorship.report.figures import StyledFigure
from authorship.report.text_colours import colour_by_column, colour_by_group
from authorship.report.tree_plot import Leaf, draw_tree


def drawn(points, leaves):
    axes = draw_tree(StyledFigure(), ward_tree(squareform(pdist(points))), leaves, "height")
    return [text.get_text() for text in axes.texts]


def test_a_large_tree_folds_each_branch_of_one_group():
    points = np.random.default_rng(0).normal(size=(80, 2)) + np.repeat([[0], [99]], 40, axis=0)
    leaves = [Leaf(str(n), group="甲乙"[n // 40]) for n in range(80)]
    assert sorted(drawn(points, leaves)) == ["乙 (40 texts)", "甲 (40 texts)"]


@pytest.mark.slow
def test_a_huge_tree_is_cut_but_shows_its_disputed_text():
    points = np.random.default_rng(0).normal(size=(600, 2))
    names = drawn(points, [Leaf(f"text {n}", disputed=n == 7) for n in range(600)])
    assert len(names) == 250
    assert "text 7" in names


@pytest.mark.parametrize(
    ("values", "limits"),
    [
        (["1905", "１９１０年", "1920-04-01", "1,915", "不明", None], (1905, 1920)),
        (["0", "1", "1"], None),
        (["随筆", "小説", "3", "4", "5"], None),
    ],
)
def test_numbers_and_dates_are_coloured_along_a_scale(values, limits):
    scale = colour_by_column(values).scale
    assert (scale and scale.get_clim()) == limits


def test_the_legend_of_many_groups_counts_the_smallest():
    legend = colour_by_group([f"著者{n}" for n in range(100)]).legend
    assert (len(legend), legend[-1][1]) == (43, "58 others")
