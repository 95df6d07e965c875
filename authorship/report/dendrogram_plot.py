"""The dendrogram, coloured by author."""

from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from authorship.evidence.maps.results import Dendrogram
from authorship.report.figures import GREY, colour, marker
from authorship.report.legends import file_label, label
from authorship.report.map_plots import DISPUTED

_LEAVES_PER_PANEL, _PANELS = 64, 4


class _Leaf(NamedTuple):
    name: str
    author: str | None


def draw_dendrogram(result: Dendrogram, figure: Figure) -> None:
    """A tall tree runs on over several panels, and shows each one-author branch as one leaf."""
    owners = _owners(result)
    leaves, lines, clusters = _lay_out(result, owners, len(result.texts) > _LEAVES_PER_PANEL)
    indices = {author: index for index, author in enumerate(result.authors)}
    colours = [GREY if owners[c] is None else colour(indices[str(owners[c])]) for c in clusters]
    n_panels = min(_PANELS, -(-len(leaves) // _LEAVES_PER_PANEL))
    rows = -(-len(leaves) // n_panels)
    height = min(0.15 * rows, 40)
    figure.set_size_inches(max(6.5, 4.2 * n_panels), 0.9 + max(height, 1.5))
    for panel, axes in enumerate(figure.subplots(1, n_panels, squeeze=False)[0]):
        axes.add_collection(LineCollection(lines, colors=colours, linewidths=0.9))
        first, top = panel * rows, result.merges[-1].height
        axes.set(xlim=(1.03 * top, 0), ylim=(first + rows - 0.5, first - 0.5), yticks=[])
        axes.set_xlabel("Ward's distance" + " (continued)" * bool(panel))
        axes.spines["left"].set_visible(False)
        for row, leaf in enumerate(leaves[first : first + rows], first):
            _draw_leaf(axes, row, leaf, indices, min(7.5, 50 * height / rows))


def _draw_leaf(axes: Axes, row: int, leaf: _Leaf, indices: dict[str, int], size: float) -> None:
    if leaf.author is None:
        axes.scatter(0, row, 90, clip_on=False, zorder=3, linewidths=0.7, **DISPUTED)
    else:
        index = indices[leaf.author]
        axes.scatter(0, row, 14, colour(index), marker=marker(index), clip_on=False, zorder=3)
    box = None if leaf.author else {"facecolor": "#FFF3B0", "linewidth": 0, "pad": 1}
    axes.annotate(
        leaf.name, (0, row), (7, 0), textcoords="offset points", va="center", size=size, bbox=box
    )


def _owners(result: Dendrogram) -> list[str | None]:
    """For each cluster, the author of all its texts, if they have just one."""
    owners = [text.author for text in result.texts]
    for merge in result.merges:
        owners.append(owners[merge.left] if owners[merge.left] == owners[merge.right] else None)
    return owners


def _lay_out(
    result: Dendrogram, owners: list[str | None], folded: bool
) -> tuple[list[_Leaf], list[np.ndarray], list[int]]:
    """The leaves from the top, and the line from each cluster to its parent."""
    leaves: list[_Leaf] = []
    n_texts, forks = len(result.texts), []
    places, waiting = {}, [len(owners) - 1]
    while waiting:
        cluster = waiting.pop()
        if cluster < n_texts or (folded and owners[cluster] is not None):
            places[cluster] = 0.0, float(len(leaves))
            leaves.append(_Leaf(_leaf_name(result, cluster, owners[cluster]), owners[cluster]))
        else:
            forks.append(cluster)
            waiting += result.merges[cluster - n_texts].right, result.merges[cluster - n_texts].left
    lines, clusters = [], []
    for cluster in sorted(forks):
        merge = result.merges[cluster - n_texts]
        x, y = places[cluster] = merge.height, (places[merge.left][1] + places[merge.right][1]) / 2
        for child in merge.left, merge.right:
            lines.append(np.array([places[child], (x, places[child][1]), (x, y)]))
            clusters.append(child)
    return leaves, lines, clusters


def _leaf_name(result: Dendrogram, cluster: int, author: str | None) -> str:
    if cluster >= len(result.texts):
        return f"{label(str(author))} ({result.merges[cluster - len(result.texts)].size} texts)"
    name = result.texts[cluster].name
    if author is None:
        return label(name)
    return f"{label(author, 20)}: {file_label(name, 24)}"
