"""The figure of a clustering: a tree with a branch for each group."""

from matplotlib.figure import Figure

from authorship.evidence.cluster.results import Clustering, Placement
from authorship.messages import say
from authorship.report.figures import colour, marker
from authorship.report.legends import file_labels, label
from authorship.report.tables.cluster import group_name, headline
from authorship.report.text_colours import Style
from authorship.report.tree_plot import Leaf, draw_tree


def draw(result: Clustering, figure: Figure) -> None:
    if not result.tree:
        figure.set_size_inches(5.6, 1)
        figure.text(0.5, 0.5, headline(result), ha="center", va="center")
        return
    texts = [result.texts[row] for row in result.leaves]
    titles = file_labels([text.name for text in texts], 28)
    leaves = [_leaf(result, *each) for each in zip(texts, titles, strict=True)]
    draw_tree(figure, result.tree, leaves, None)


def _leaf(result: Clustering, text: Placement, title: str) -> Leaf:
    if text.label < 0:
        return Leaf(say("cluster.leaf.unplaced", title=title))
    group = label(group_name(result.groups[text.label]), 30)
    key = "cluster.leaf.doubtful" if text.cause == "doubtful" else "cluster.leaf.placed"
    style = Style(colour(text.label), marker(text.label))
    return Leaf(say(key, title=title, group=group), style, group)
