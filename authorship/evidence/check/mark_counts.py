"""Counting whatever could mark a source: characters, classes of them, and ones in odd places.

An author's works are counted in a few batches, so that a mark can be seen to recur among them.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from authorship.features.keys import code_points
from authorship.tokens.scripts import KANJI, KATAKANA

LEAST_COUNT = 5  # occurrences; fewer could be chance
_CONTEXT = 10  # characters on either side of an example
_PLACES = {  # where a character is probably a scanner's misreading
    "among-katakana": re.compile(f"[{KATAKANA}]([{KANJI}])(?=[{KATAKANA}])"),  # コ一ヒー
    "lone-katakana": re.compile(f"([ァ-ヺ])(?<![{KATAKANA}].)(?![{KATAKANA}])"),  # 東京ヘ行く
}
_CLASSES = {
    "letters": "A-Za-z",
    "digits": "0-9",
    "wide-letters": "Ａ-Ｚａ-ｚ",
    "wide-digits": "０-９",
}
_PATTERNS = _PLACES | {kind: re.compile(f"([{members}])") for kind, members in _CLASSES.items()}
_ALONE = re.compile(rf"[^\s{''.join(_CLASSES.values())}]")  # those that are not counted as a class


class Mark(NamedTuple):
    """`kind` is "character", a key of `_PLACES`, or a key of `_CLASSES` (with no `character`)."""

    kind: str
    character: str = ""


@dataclass(frozen=True)
class MarkCounts:
    """How often each mark occurs in `size` characters, and in how many of their batches."""

    size: int
    counts: Counter[Mark]
    n_batches: int
    batches_with: Counter[Mark]

    @classmethod
    def of(cls, batches: Iterable[str]) -> "MarkCounts":
        sizes, counts, batches_with = [], Counter[Mark](), Counter[Mark]()
        for batch in batches:
            sizes.append(len(batch))
            counts.update(marks := _count_marks(batch))
            batches_with.update(marks.keys())
        return cls(sum(sizes), counts, len(sizes), batches_with)

    def rate(self, mark: Mark) -> float:
        return 1000 * self.counts[mark] / max(1, self.size)

    def recurs(self, mark: Mark) -> bool:
        """Whether it is in half of the batches, and in at least two unless there is only one."""
        least_batches = max(min(2, self.n_batches), self.n_batches / 2)
        return self.counts[mark] >= LEAST_COUNT and self.batches_with[mark] >= least_batches


def find_example(texts: Iterable[str], mark: Mark) -> str:
    """The mark's first occurrence, with what stands around it."""
    pattern = _PATTERNS.get(mark.kind) or re.compile(f"({re.escape(mark.character)})")
    matches = (match for text in texts for match in pattern.finditer(text))
    first = next(match for match in matches if mark.character in ("", match[1]))
    return " ".join(first.string[max(0, first.start() - _CONTEXT) : first.end() + _CONTEXT].split())


def _count_marks(text: str) -> Counter[Mark]:
    counts = np.bincount(code_points(text))
    present = np.flatnonzero(counts)
    characters = dict(zip(map(chr, present.tolist()), counts[present].tolist(), strict=True))
    distinct = "".join(characters)
    marks = Counter(
        {Mark("character", each): characters[each] for each in _ALONE.findall(distinct)}
    )
    for kind in _CLASSES:
        for member in _PATTERNS[kind].findall(distinct):
            marks[Mark(kind)] += characters[member]
    for kind, pattern in _PLACES.items():
        marks.update(Mark(kind, character) for character in pattern.findall(text))
    return marks
