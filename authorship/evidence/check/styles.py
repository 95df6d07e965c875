"""Findings about style: one person under two labels, stray texts, and texts of another kind."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from authorship.attribution import rules
from authorship.attribution.calibration.calibrator import DECISIVE
from authorship.evidence.check.findings import Finding, Names
from authorship.evidence.check.inspection import Inspection
from authorship.messages import Message

if TYPE_CHECKING:
    from authorship.evidence.check.known_style import KnownStyle

FEWEST_WORKS = 4  # of an author, for one of them to stand out
# A second round with this few works each fits more authors into a group, so more pairs are tested.
_FEW_WORKS = 5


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
    fits_another = (found.rival >= 2 * firm) & (found.own <= 0)
    is_tested = np.bincount(style.authors)[style.authors] >= FEWEST_WORKS
    for work in np.flatnonzero(is_tested & ((found.own <= -firm) | fits_another)).tolist():
        names = texts.names(style.rows_of(work))
        author, ratio = style.names[style.authors[work]], np.exp(found.own[work]).item()
        details = {"author": author, "ratio": ratio}
        if fits_another[work]:
            other = style.names[found.rival_group[work]]
            yield Finding("misfiled", names, details | {"other": other})
        else:
            yield Finding("stray-text", names, details)


def other_kind(texts: Inspection) -> Iterator[Finding]:
    """Disputed texts that differ in one way from the known works of half the candidates or more."""
    usable = [text for text in texts.screened if len(text.prose) >= rules.SHORTEST_TEXT]
    if not usable or (style := texts.style) is None:
        return
    unlike = _unlike_candidates(style, [text.prose.text for text in usable])
    alike: dict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
    for (way, row), names in sorted(unlike.items()):
        if 2 * len(names) >= len(style.names):
            alike[way, tuple(sorted(names))].append(usable[row].document.name)
    for (way, candidates), names in alike.items():
        details = {"way": Message(f"check.way.{way}"), "authors": Names(candidates)}
        yield Finding("other-kind", tuple(names), details)


def _unlike_candidates(
    style: "KnownStyle", texts: Sequence[str]
) -> dict[tuple[str, int], list[str]]:
    """For each way of differing and each text's row, the candidates whom it differs from."""
    kinds, unlike = style.kinds_of(texts), defaultdict(list)
    for panel, authors, own in style.panels():
        profiles = panel.profiles(own)
        for place, author in enumerate(authors):
            for way, differs in profiles.differences(kinds, np.full(len(texts), place)).items():
                for row in np.flatnonzero(differs).tolist():
                    unlike[way, row].append(style.names[author])
    return unlike
