"""From likeness to groups: a tree proposes small groups, and the likelihood ratio joins them."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.cluster.hierarchy import fcluster

from authorship.attribution.default.method import DefaultMethod
from authorship.attribution.passages import rank
from authorship.evidence.cluster.likeness import Likeness, average_linkage
from authorship.evidence.cluster.weighing import PANEL, Panel, runs, weigh_memberships
from authorship.splits import numbered

_SURE = 0.03  # a similarity about four deviations of chance above zero
_MOSTLY = 0.6  # of the works, in one group
_STRICT = 1.5  # the level at which groups are joined before anything is known of these works
_USUAL_GROUPS = 25  # among more groups than this, a link needs more than its level
_MOST_RIVALS = 100  # and no more than among this many
_LEEWAY = 1.5  # how far the level is lowered for the fewest hands
_REPRESENTATIVES = 5  # of a group, where the works are too many for one panel
_BATCHED = 0.4  # weaker links wait for the next round, except where that would take too long


@dataclass(frozen=True, eq=False)
class Grouping:
    """Each work's group, and the fewest and the most hands that the evidence leaves open."""

    likeness: Likeness
    groups: np.ndarray
    fewest: int
    most: int


def find_groups(likeness: Likeness, method: DefaultMethod) -> Grouping:
    """The works may all resemble each other as one person's, or as one kind of prose.

    We assume one person if most of them join one group and they form no clumps. Otherwise what they
    share is subtracted. Where both readings are possible, the range of hands covers both.
    """
    apart = _grouping(likeness.without_common(), method)
    if len(likeness) > PANEL and likeness.is_clumped():
        return apart
    whole = _grouping(likeness, method)
    if np.bincount(whole.groups).max() < _MOSTLY * len(likeness):
        return apart
    whole = _with_strays(whole, method)
    fewest, most = min(whole.fewest, apart.fewest), max(whole.most, int(apart.groups.max()) + 1)
    if likeness.is_clumped():
        return replace(apart, fewest=fewest)
    return replace(whole, fewest=fewest, most=most)


def grouped_tree(grouping: Grouping) -> np.ndarray:
    """Average linkage in which every group is whole before any two are joined."""
    is_apart = grouping.groups[:, None] != grouping.groups
    return average_linkage(grouping.likeness.similarities - np.float32(2) * is_apart)


def _grouping(likeness: Likeness, method: DefaultMethod) -> Grouping:
    proposed = fcluster(likeness.tree, 2 - _SURE, "distance") - 1
    strict = _joined(likeness, method, proposed, _STRICT, 1.0)
    level, floor = _level(likeness, method, strict), _new_hand_odds(strict)
    groups = _joined(likeness, method, strict, level, floor)
    if len(groups) > PANEL:  # groups that were in different panels may now meet
        groups = _joined(likeness, method, groups, level, floor)
    loose = _joined(likeness, method, groups, level - _LEEWAY, floor - _LEEWAY)
    return Grouping(likeness, groups, int(loose.max()) + 1, int(strict.max()) + 1)


def _with_strays(found: Grouping, method: DefaultMethod) -> Grouping:
    """Where one hand wrote most of the works, the odds that it wrote any one of them are high."""
    largest = np.bincount(found.groups).max()
    odds = np.log(largest / (len(found.groups) - largest + 1))
    groups = _joined(found.likeness, method, found.groups, -np.inf, -odds - np.log(2))
    return replace(found, groups=groups, fewest=min(found.fewest, int(groups.max()) + 1))


def _level(likeness: Likeness, method: DefaultMethod, groups: np.ndarray) -> float:
    """Half way between what these works show for their own group and for the others.

    Where writers differ clearly, a middling ratio suggests another writer. Elsewhere it does not.
    """
    found = weigh_memberships(likeness, method, groups, 1 + len(groups) // (6 * PANEL))
    if not (weighed := ~np.isnan(found.others)).any():
        return 0.0
    return (np.nan_to_num(found.own[weighed]).mean() + min(-1, found.others[weighed].mean())) / 2


def _new_hand_odds(groups: np.ndarray) -> float:
    """The log odds that a work is by a hand with no other work here, after Good (1953)."""
    alone = (np.bincount(groups) == 1).sum()
    return float(np.log((alone + 0.5) / (len(groups) - alone + 0.5)))


def _joined(
    likeness: Likeness, method: DefaultMethod, groups: np.ndarray, level: float, floor: float
) -> np.ndarray:
    """The groups after every link that reaches the `level` for so many groups, and the `floor`."""
    rows = np.flatnonzero((rank(groups) < _REPRESENTATIVES) | (len(groups) <= PANEL))
    for run in list(runs(likeness, groups, rows)):
        groups = _joined_in(Panel(likeness, method, run), groups, level, floor)
    return groups


def _joined_in(panel: Panel, groups: np.ndarray, level: float, floor: float) -> np.ndarray:
    batched = _BATCHED if len(groups) <= 4 * PANEL else 0.0
    while True:
        names, own = np.unique(groups[panel.rows], return_inverse=True)
        needed = max(floor, level + np.log(min(groups.max() + 1, _MOST_RIVALS) / _USUAL_GROUPS))
        if len(names) == 1 or not len(
            pairs := _strongest_pairs(panel.links(own) - needed, batched)
        ):
            return groups
        renamed = np.arange(groups.max() + 1)
        renamed[names[pairs[:, 1]]] = names[pairs[:, 0]]
        groups = numbered(renamed[groups])


def _strongest_pairs(margins: np.ndarray, share: float) -> np.ndarray:
    """Shape (pairs, 2): groups that are each other's best link, by a `share` of the best margin."""
    each, best = np.arange(len(margins)), margins.argmax(axis=1)
    is_strong = margins[each, best] > max(0, share * margins.max())
    return np.column_stack([each, best])[is_strong & (best[best] == each) & (each < best)]
