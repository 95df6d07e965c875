"""Drawing a tree of texts. The leaves are on the left, so a narrow screen shows them first."""

import heapq
from collections.abc import Sequence
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from authorship.evidence.maps.trees import Branch, percent
from authorship.messages import say
from authorship.report.map_plots import DISPUTED
from authorship.report.text_colours import Style

_MOST_UNFOLDED = 64  # texts; in a larger tree, a branch of one group is drawn as one leaf
_MOST_LEAVES = 250
_INCHES_PER_LEAF = 0.16

Place = tuple[float, float]


class Leaf(NamedTuple):
    """`name` and `group` are drawn as they are, so shorten them with `legends.labels`."""

    name: str
    style: Style = Style()
    group: str | None = None
    disputed: bool = False


def draw_tree(
    figure: Figure, tree: Sequence[Branch], leaves: Sequence[Leaf], axis: str | None
) -> Axes:
    """Size the empty figure and draw on it, with a leaf for each text.

    `axis` names the branches' heights; with None they are drawn in even steps instead. Branches
    that have a support show it in percent. Past 250 leaves, the lowest branches are folded.
    """
    nodes = _with_branches(leaves, tree)
    opened = _opened(tree, nodes)
    tips, places = _lay_out(tree, opened, to_scale=axis is not None)
    figure.set_size_inches(5.6, 0.7 + max(1.5, _INCHES_PER_LEAF * len(tips)))
    axes, top, floor = figure.subplots(), places[max(opened)][0], places[tips[0]][0]
    _draw_branches(axes, {node: tree[node - len(leaves)] for node in opened}, nodes, places)
    for node in tips:
        _draw_leaf(axes, places[node], nodes[node])
    axes.set(xlim=(floor, top + (0.03 * (top - floor) or 1)), ylim=(len(tips) - 0.4, -0.8))
    axes.set(yticks=[], xlabel=axis)
    axes.spines["left"].set_visible(False)
    axes.axis(axis is not None)
    return axes


def _with_branches(leaves: Sequence[Leaf], tree: Sequence[Branch]) -> list[Leaf]:
    """The leaves, and then each branch as it looks when folded into one."""
    nodes = list(leaves)
    for branch in tree:
        children = [nodes[child] for child in branch.children]
        styles, groups = {each.style for each in children}, {each.group for each in children}
        style = styles.pop() if len(styles) == 1 else Style()
        group = groups.pop() if len(groups) == 1 and not styles else None
        name = say("map.folded", group=group or "", count=branch.size).strip()
        name += "" if branch.support is None else f"  {percent(branch)}%"
        nodes.append(Leaf(name, style, group, any(each.disputed for each in children)))
    return nodes


def _opened(tree: Sequence[Branch], nodes: list[Leaf]) -> set[int]:
    """The branches whose children are drawn: those over disputed texts, then the highest."""
    n_texts, opened, n_tips = tree[-1].size, set(), 1
    waiting = [(False, 0.0, len(nodes) - 1)]
    while waiting and n_tips < _MOST_LEAVES:
        opened.add(node := heapq.heappop(waiting)[-1])
        children = tree[node - n_texts].children
        n_tips += len(children) - 1
        for child in children:
            if child >= n_texts and (n_texts <= _MOST_UNFOLDED or nodes[child].group is None):
                rank = not nodes[child].disputed, -tree[child - n_texts].height
                heapq.heappush(waiting, (*rank, child))
    return opened


def _lay_out(
    tree: Sequence[Branch], opened: set[int], to_scale: bool
) -> tuple[list[int], dict[int, Place]]:
    """The nodes at the tips, from the top down; and each drawn node's height and row.

    The tips stand a little below the lowest branch, since stems from 0 would fill the figure.
    """
    n_texts, tips, waiting = tree[-1].size, [], [max(opened)]
    while waiting:
        if (node := waiting.pop()) in opened:
            waiting += reversed(tree[node - n_texts].children)
        else:
            tips.append(node)
    heights = [tree[node - n_texts].height for node in opened]
    floor = max(0.0, min(heights) - 0.1 * (max(heights) - min(heights) or 1)) if to_scale else 0.0
    places = {node: (floor, float(row)) for row, node in enumerate(tips)}
    for node in sorted(opened):
        branch = tree[node - n_texts]
        below, rows = zip(*(places[child] for child in branch.children), strict=True)
        places[node] = branch.height if to_scale else max(below) + 1, (min(rows) + max(rows)) / 2
    return tips, places


def _draw_branches(
    axes: Axes, branches: dict[int, Branch], nodes: list[Leaf], places: dict[int, Place]
) -> None:
    lines, inks = list[list[Place]](), list[str]()
    for node, branch in branches.items():
        x, y = places[node]
        for child in branch.children:
            lines += [places[child], (x, places[child][1])], [(x, places[child][1]), (x, y)]
            inks += nodes[child].style.colour, nodes[node].style.colour
    axes.add_collection(LineCollection(lines, colors=inks, linewidths=0.9, capstyle="projecting"))
    for node, branch in branches.items():
        if branch.support is not None and node != len(nodes) - 1:
            axes.annotate(
                str(percent(branch)), places[node], (1.5, 2), textcoords="offset points", size=7
            )


def _draw_leaf(axes: Axes, place: Place, leaf: Leaf) -> None:
    if leaf.disputed:
        axes.scatter(*place, s=90, clip_on=False, zorder=3, linewidths=0.7, **DISPUTED)
    else:
        axes.plot(*place, color=leaf.style.colour, marker=leaf.style.marker, ms=4, clip_on=False)
    box = {"facecolor": "#FFF3B0", "linewidth": 0, "pad": 1} if leaf.disputed else None
    beside: dict[str, Any] = {"textcoords": "offset points", "ha": "right", "va": "center"}
    axes.annotate(leaf.name, place, (-7, 0), size=7.5, bbox=box, **beside)
