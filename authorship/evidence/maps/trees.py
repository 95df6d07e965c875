"""Trees of texts: Ward's, the consensus of several, and their Newick form.

A tree of n texts is a sequence of branches, children before parents and the root last.
Node `i` is text `i`, or else branch `i - n`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from authorship.results import printable


@dataclass(frozen=True)
class Branch:
    """The `size` texts under `children` join at `height`, in a share `support` of the samples."""

    children: tuple[int, ...]
    height: float
    size: int
    support: float | None = None


def ward_tree(distances: np.ndarray) -> tuple[Branch, ...]:
    """Ward's clustering from cosine distances, as the Euclidean √(2d) between unit vectors."""
    from scipy.cluster.hierarchy import linkage
    from scipy.spatial.distance import squareform

    merges = linkage(np.sqrt(2 * squareform(distances, checks=False)), "ward").tolist()
    return tuple(Branch((int(a), int(b)), height, int(size)) for a, b, height, size in merges)


def consensus_tree(trees: Sequence[Sequence[Branch]]) -> tuple[Branch, ...]:
    """The groups of texts that more than half of the trees have (Margush and McMorris 1981).

    A branch stands at its mean height in those trees, or at its highest child's if that is more.
    """
    n_texts, heights = trees[0][-1].size, defaultdict(list)
    for tree in trees:
        for group, branch in zip(_groups(tree), tree, strict=True):
            heights[group].append(branch.height)
    majority = (group for group, seen in heights.items() if 2 * len(seen) > len(trees))
    tops, branches = {1 << text: text for text in range(n_texts)}, list[Branch]()
    for group in sorted(majority, key=lambda group: (group.bit_count(), group)):
        children = tuple(tops.pop(top) for top in list(tops) if top & group)
        below = (branches[child - n_texts].height for child in children if child >= n_texts)
        height = max([float(np.mean(heights[group])), *below])
        tops[group] = n_texts + len(branches)
        support = len(heights[group]) / len(trees)
        branches.append(Branch(children, height, group.bit_count(), support))
    return tuple(branches)


def leaves_under(tree: Sequence[Branch], node: int | None = None) -> Iterator[int]:
    """The texts under a node, or under the root, from the top of the drawing down."""
    n_texts = tree[-1].size
    waiting = [n_texts + len(tree) - 1 if node is None else node]
    while waiting:
        if (node := waiting.pop()) < n_texts:
            yield node
        else:
            waiting += reversed(tree[node - n_texts].children)


def newick(tree: Sequence[Branch], names: Sequence[str]) -> str:
    """The tree as one line. Names are quoted, and support is a label in percent."""
    written = {text: _quoted(name) for text, name in enumerate(names)}
    heights = [0.0] * len(names) + [branch.height for branch in tree]
    for node, branch in enumerate(tree, len(names)):
        children = (f"{written.pop(c)}:{branch.height - heights[c]:.6f}" for c in branch.children)
        is_labelled = branch.support is not None and branch is not tree[-1]
        written[node] = f"({','.join(children)}){percent(branch) if is_labelled else ''}"
    return f"{written.popitem()[1]};\n"


def percent(branch: Branch) -> int:
    """The branch's support, rounded down so that only a unanimous one gets 100."""
    return int(100 * (branch.support or 0) + 1e-9)


def _groups(tree: Sequence[Branch]) -> Iterable[int]:
    """The texts under each branch, as the bits of a number."""
    n_texts = tree[-1].size
    groups = [1 << text for text in range(n_texts)]
    for branch in tree:
        groups.append(sum(groups[child] for child in branch.children))
    return groups[n_texts:]


def _quoted(name: str) -> str:
    """it's → 'it''s'"""
    return "'{}'".format(" ".join(printable(name).split()).replace("'", "''"))
