"""Findings about style: one person under two labels, stray texts, and texts of another kind."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from authorship.attribution import rules
from authorship.attribution.calibration.calibrator import DECISIVE
from authorship.evidence.check.findings import Finding, Listed
from authorship.evidence.check.inspection import Inspection
from authorship.messages import Message

FEWEST_WORKS = 4  # of an author, for one of them to stand out
_FEW_WORKS = 5  # of each author in a second round of panels, where other authors meet


def same_person(texts: Inspection) -> Iterator[Finding]:
    if (style := texts.style) is None:
        return
    pairs: dict[tuple[str, str], float] = {}
    for panel, authors, own in [*style.panels(), *style.panels(_FEW_WORKS)]:
        ratios = np.exp(panel.mean_log_ratios(own))
        for first, second in zip(*np.nonzero(np.triu(ratios >= DECISIVE, 1)), strict=True):
            names = style.names[authors[first]], style.names[authors[second]]
            pairs.setdefault(names, float(ratios[first, second]))
    yield from (Finding("same-person", names, {"ratio": ratio}) for names, ratio in pairs.items())


def stray_texts(texts: Inspection) -> Iterator[Finding]:
    """Works that are unlike their author's others, or that fit another author far better."""
    if (style := texts.style) is None:
        return
    found, firm = style.memberships(), np.log(DECISIVE)
    is_anothers = (found.rival >= 2 * firm) & (found.own <= 0)
    is_tested = np.bincount(style.authors)[style.authors] >= FEWEST_WORKS
    for work in np.flatnonzero(is_tested & ((found.own <= -firm) | is_anothers)).tolist():
        names = texts.names(style.rows_of(work))
        details = {
            "author": style.names[style.authors[work]],
            "ratio": np.exp(found.own[work]).item(),
        }
        if is_anothers[work]:
            yield Finding(
                "misfiled", names, details | {"other": style.names[found.rival_group[work]]}
            )
        else:
            yield Finding("stray-text", names, details)


def other_kind(texts: Inspection) -> Iterator[Finding]:
    """Disputed texts that differ in one way from the known works of half the candidates or more."""
    usable = [text for text in texts.screened if len(text.prose) >= rules.SHORTEST_TEXT]
    if not usable or (style := texts.style) is None:
        return
    kinds = style.kinds_of([text.prose.text for text in usable])
    unlike: dict[tuple[str, int], list[str]] = defaultdict(list)
    for panel, authors, own in style.panels():
        profiles = panel.profiles(own)
        for place, author in enumerate(authors):
            for way, differs in profiles.differences(kinds, np.full(len(usable), place)).items():
                for row in np.flatnonzero(differs).tolist():
                    unlike[way, row].append(style.names[author])
    alike: dict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
    for (way, row), names in sorted(unlike.items()):
        if 2 * len(names) >= len(style.names):
            alike[way, tuple(sorted(names))].append(usable[row].document.name)
    for (way, candidates), names in alike.items():
        details = {"way": Message(f"check.way.{way}"), "authors": Listed(candidates)}
        yield Finding("other-kind", tuple(names), details)
