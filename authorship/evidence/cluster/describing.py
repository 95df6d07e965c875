"""What can be said of groups once they are found: their habits, and their authors' names."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from authorship.attribution import rules
from authorship.attribution.calibration.ratios import RatioCalibration
from authorship.attribution.default.method import DefaultMethod
from authorship.attribution.passages import rank, thinned
from authorship.attribution.training import known_passages, well_known
from authorship.cases.disputed import effective_number
from authorship.cases.known_texts import KnownTexts
from authorship.cases.prepared import PreparedCorpus
from authorship.evidence.cluster.results import Group
from authorship.evidence.explain.habits import Keyword, find_habits

MOST_DESCRIBED = 20  # groups, the largest
_HABITS, _WORKS_READ = 5, 12  # for each group
_MOST_READ = 600_000  # characters, beyond two works of each group


def group_habits(
    works: PreparedCorpus, groups: np.ndarray, n_jobs: int | None
) -> dict[int, tuple[Keyword, ...]]:
    """The keywords of each large group. One work alone would show only its topic."""
    names = np.minimum(groups, MOST_DESCRIBED)  # the small groups are a contrast, all together
    turns = rank(names)
    read = np.bincount(turns, works.lengths).cumsum()
    rows = np.flatnonzero((turns < 2) | ((turns < _WORKS_READ) & (read[turns] <= _MOST_READ)))
    if len(set(names.tolist())) < 2 or turns.max() == 0:
        return {}
    found = find_habits(works.subset(rows).relabelled(names[rows].tolist()), _HABITS, n_jobs=n_jobs)
    described = (own for own in found.authors if own.works > 1 and int(own.author) < MOST_DESCRIBED)
    return {int(own.author): own.preferred for own in described}


def named(
    groups: Sequence[Group],
    texts: PreparedCorpus,
    labels: np.ndarray,
    known: PreparedCorpus,
    method: DefaultMethod,
) -> list[Group]:
    """Each group's texts are weighed as one, and named by the rules of `attribute`.

    A copy of a known text shows no style, and is left out.
    """
    screened, pooled, pieces = KnownTexts.of(known).screen(texts.texts), [], []
    for group in groups:
        members = (screened[row] for row in np.flatnonzero(labels == group.label))
        own = sorted({text.prose.text for text in members if text.copy_of is None})
        pooled.append(thinned("".join(own), method.fitting.longest_work))
        pieces.append(effective_number(list(map(len, own))))
    regression = method.fit(passages := known_passages(known))
    calibration = RatioCalibration(method.calibrator, regression.profiles)
    scores, is_known = regression.scorer().measure(pooled).pooled(pieces), well_known(passages)
    ratios = method.calibrator.as_ratios(calibration.log_ratios(scores))
    return [
        replace(group, author=known.authors[row.argmax()], likelihood_ratio=float(row.max()))
        if len(text) >= rules.SHORTEST_TEXT and is_known[row.argmax()] and _is_clear(row)
        else group
        for group, text, row in zip(groups, pooled, ratios, strict=True)
    ]


def _is_clear(ratios: np.ndarray) -> bool:
    second, best = np.sort(np.append(ratios, 0))[-2:]
    return bool(best >= max(rules.naming_ratio(len(ratios)), rules.RIVAL_RATIO * second))
