"""What a tree method has learnt: its importances, and a CART as questions that one can follow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from authorship.attribution.model import Model
from authorship.classifiers.predictors.trees import LEAF, TreePredictor
from authorship.evidence.wording import Wording, describe_column
from authorship.features.frequencies import CountTable
from authorship.features.prose import Prose


@dataclass(frozen=True)
class Importance:
    """A column's share of the decrease in impurity."""

    feature: str
    description: Wording
    share: float


@dataclass(frozen=True)
class Branch:
    """One side of a split. The branches below it follow it, one `depth` further in."""

    depth: int
    feature: str
    description: Wording
    above: bool  # whether the relative frequency is above `threshold`, or at most that
    threshold: float
    votes: dict[str, float]  # at a leaf, each author's training rows
    taken: bool  # by the disputed text


def tree_views(
    model: Model, prose: Prose, top: int
) -> tuple[tuple[Importance, ...], tuple[Branch, ...]]:
    """The importances of any tree method, and the branches of a CART; empty for other methods."""
    scorer = model.classifier
    if scorer is None:
        return (), ()
    trees, names = scorer.predictor, scorer.vocabulary.names
    if not isinstance(trees, TreePredictor):
        foreign = getattr(scorer.chooser, "estimator", None)  # XGBoost, or the user's own
        shares = getattr(foreign, "feature_importances_", np.zeros(0))
        return _importances(shares, names, top), ()
    [row] = scorer.vocabulary.dense(CountTable.of([prose], model.recipe))
    is_cart = model.settings.get("classifier") == "cart"
    branches = _branches(trees, names, model.authors, row) if is_cart else ()
    return _importances(trees.importances, names, top), tuple(branches)


def _importances(shares: np.ndarray, names: Sequence[str], top: int) -> tuple[Importance, ...]:
    ranked = np.argsort(-shares, kind="stable")[:top]
    used = ranked[shares[ranked] > 0]
    return tuple(Importance(names[c], describe_column(names[c]), float(shares[c])) for c in used)


def _branches(
    tree: TreePredictor, names: Sequence[str], authors: Sequence[str], row: np.ndarray
) -> Iterator[Branch]:
    """A single tree from the top down. `row` is the disputed text's frequencies."""

    def sides(node: int, depth: int, taken: bool) -> list[tuple[int, int, bool, bool]]:
        return [
            (node, depth, above, taken) for above in (True, False) if tree.columns[node] != LEAF
        ]

    waiting = sides(tree.roots[0], 0, True)
    while waiting:
        node, depth, above, reached = waiting.pop()
        column, threshold = tree.columns[node], float(tree.thresholds[node])
        taken = reached and bool(row[column] > threshold) == above
        child, name = tree.children[node] + above, names[column]
        counts = sorted(zip(*tree.votes(child), strict=True), key=lambda vote: -vote[1])
        votes = {authors[author]: float(rows) for author, rows in counts}
        yield Branch(depth, name, describe_column(name), above, threshold, votes, taken)
        waiting += sides(child, depth + 1, taken)
