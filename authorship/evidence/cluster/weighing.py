"""The calibrated likelihood ratio of each work for each group, as `attribute` would give it."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from authorship.attribution.calibration.guards import Guards
from authorship.attribution.calibration.kinds import MEASURES
from authorship.attribution.calibration.profiles import DIFFERENT, Profiles
from authorship.attribution.calibration.ratios import RatioCalibration
from authorship.attribution.default.method import DefaultMethod
from authorship.attribution.default.ridge import Ridge
from authorship.attribution.default.scorer import Scores
from authorship.evidence.cluster.likeness import Likeness
from authorship.splits import numbered

_CLASSICAL_POWER = 0.45
PANEL = 160  # works in one regression, whose cost is cubic
_GUARDS = Guards(leak=0.2)  # milder than in `attribute`, since sources.py took the marks out


class Panel:
    """Some of the works, few enough for one regression. Their groups are its candidates."""

    def __init__(self, likeness: Likeness, method: DefaultMethod, rows: np.ndarray) -> None:
        self.method, self.rows, self.products = method, rows, likeness.products(rows)
        self.is_typed = likeness.is_typed
        self.kinds = likeness.works.kinds.pick(rows)

    def log_ratios(self, groups: np.ndarray, held_out: np.ndarray) -> np.ndarray:
        """Shape (works, groups). Each work is weighed without those that share its `held_out`.

        It is NaN for a group that is then left with no work.
        """
        ridges = self._ridges(groups)
        scores = [r.held_out(r.products[: len(groups)], held_out, held_out) for r in ridges]
        profiles = Profiles.of(ridges[0], ridges[-1], self.kinds)
        calibration = RatioCalibration(self.method.calibrator, profiles, _GUARDS)
        return calibration.log_ratios(Scores(scores[0], scores[-1], self.kinds))

    def links(self, groups: np.ndarray) -> np.ndarray:
        """Shape (groups, groups): the evidence that two groups are one hand's, as a log ratio.

        Works by one hand are not independent, so their evidence adds up as a square root.
        """
        sizes = np.bincount(groups)
        links = self.mean_log_ratios(groups) * np.sqrt(np.minimum(sizes, sizes[:, None]))
        np.fill_diagonal(links, -np.inf)
        return links

    def mean_log_ratios(self, groups: np.ndarray) -> np.ndarray:
        """Shape (groups, groups): the mean log ratio of each group's works for the other group.

        Both directions are averaged, with more weight on the larger group as the known one.
        """
        sizes = np.bincount(groups)
        ratios = np.nan_to_num(self.log_ratios(groups, groups))
        means = (np.eye(len(sizes))[groups] / sizes).T @ ratios
        means *= sizes / (sizes + sizes[:, None])
        return means + means.T

    def profiles(self, groups: np.ndarray) -> Profiles:
        ridges = self._ridges(groups)
        return Profiles.of(ridges[0], ridges[-1], self.kinds)

    def _ridges(self, groups: np.ndarray) -> list[Ridge]:
        """One for the wording, and one for the texts as typed if that differs."""
        spaces = self.products if self.is_typed else self.products[:1]
        return [Ridge(each, groups, self.method.fitting) for each in spaces]


class Memberships(NamedTuple):
    """Each work's log ratios when it is held out. They are NaN where there is no group to weigh."""

    own: np.ndarray
    others: np.ndarray  # the mean over the other groups
    rival: np.ndarray  # the highest among them
    rival_group: np.ndarray

    @classmethod
    def unknown(cls, n_works: int) -> "Memberships":
        own, others, rival = np.full((3, n_works), np.nan)
        return cls(own, others, rival, np.full(n_works, -1))

    def tempered(self, likeness: Likeness) -> "Memberships":
        """Works in 文語 group by school and period too, so their ratios count for less."""
        classical = likeness.works.kinds.measures[:, MEASURES.index("classical")]
        powers = np.where(classical >= DIFFERENT["classical"], _CLASSICAL_POWER, 1)
        return self._replace(own=self.own * powers, rival=self.rival * powers)


def weigh_memberships(
    likeness: Likeness, method: DefaultMethod, groups: np.ndarray, one_in: int = 1
) -> Memberships:
    """Only `one_in` so many panels is weighed."""
    found = Memberships.unknown(len(groups))
    for rows in islice(runs(likeness, groups, np.arange(len(groups))), 0, None, one_in):
        own, each = numbered(groups[rows]), np.arange(len(rows))
        ratios = Panel(likeness, method, rows).log_ratios(own, each)
        found.own[rows] = ratios[each, own]
        if own.max():
            ratios[each, own] = np.nan
            found.others[rows], found.rival[rows] = np.nanmean(ratios, 1), np.nanmax(ratios, 1)
            names = groups[rows][np.unique(own, return_index=True)[1]]
            found.rival_group[rows] = names[np.nanargmax(ratios, axis=1)]
    return found


def runs(likeness: Likeness, groups: np.ndarray, rows: np.ndarray) -> Iterator[np.ndarray]:
    """The rows in the tree's order, in runs that fit a panel. Only a large group is parted."""
    sizes = np.bincount(groups[rows], minlength=groups.max() + 1)
    places = np.bincount(groups[rows], likeness.places[rows], len(sizes)) / np.maximum(sizes, 1)
    run: list[np.ndarray] = []
    for group in np.argsort(places, kind="stable"):
        for part in np.array_split(rows[groups[rows] == group], 1 + sizes[group] // (PANEL + 1)):
            if sum(map(len, run)) + len(part) > PANEL:
                yield np.concatenate(run)
                run = []
            run.append(part)
    yield np.concatenate(run)
