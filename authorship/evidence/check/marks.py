"""Findings about marks of a source: characters that one candidate alone has, or alone lacks.

An edition's punctuation, a site's markup and a scanner's errors recur in work after work, at a
rate that no other candidate comes near. They are found by those rates, and not from a list.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from heapq import nlargest
from statistics import median
from typing import NamedTuple

from authorship.evidence.check.findings import Finding
from authorship.evidence.check.inspection import Inspection, Rows
from authorship.evidence.check.mark_counts import LEAST_COUNT, Mark, MarkCounts, find_example
from authorship.messages import say
from authorship.splits import numbered, rows_by
from authorship.tokens.scripts import KANJI

_BATCHES = 10  # an author's works are pooled into this many, since a short post has no steady rate
_TIMES = 10  # a mark is one candidate's alone if their rate is this many times any other's
_LEAST_RATE = 0.2  # per 1,000 characters
_LEAST_EXPECTED = 10  # occurrences that the others' texts would hold, at the candidate's rate
# Among thousands of kanji some are one author's by chance or by topic, so they need more.
_KANJI_RATE, _KANJI_COUNT = 1.0, 15
# A character of any prose, such as 僕 or ！, may be a habit. It is a mark only on more evidence.
_EVERYDAY_PUNCTUATION = "、。「」『』（）！？…―・ー々〇"
_EVERYDAY_RATE, _EVERYDAY_TIMES, _EVERYDAY_BATCHES, _EVERYDAY_RIVALS = 2.0, 30, 4, 3
# All prose has these, so one that is missing was replaced: っ by つ, or 。 by ．.
# を is not among them, because casual writing can do without it.
_INDISPENSABLE = "、。いうかがくこしすたってでとなにのはもらりるれ"
_MISSED = 25  # an absence counts only if the author's texts should have had this many
_MOST_LISTED = 6

_KANJI = re.compile(f"[{KANJI}]")


@dataclass(frozen=True)
class RatedMark:
    """A mark as a finding gives it, with its occurrences per 1,000 characters."""

    kind: str
    character: str
    rate: float

    def __str__(self) -> str:
        name = say(f"check.mark.{self.kind}", character=self.character)
        return say("check.mark.rate", mark=name, rate=self.rate)


class _Rivals(NamedTuple):
    """All the other candidates together."""

    number: int
    size: int
    highest_rate: float


def source_marks(texts: Inspection) -> Iterator[Finding]:
    """What one candidate alone has, and then what one alone lacks."""
    if len(texts.candidates) < 2:
        return
    known = {
        author: MarkCounts.of(_batches(texts, rows)) for author, rows in texts.candidates.items()
    }
    disputed = [(document.name, MarkCounts.of([document.text])) for document in texts.disputed]
    for author, marks in _exclusive_marks(known).items():
        yield from _marks_found(texts, author, {m: known[author].rate(m) for m in marks}, disputed)
    for author, usual in _missing_characters(known).items():
        if not any(texts.in_old_spelling[row] for row in texts.candidates[author]):  # it has no っ
            yield _absence_found(author, usual, disputed)


def _batches(texts: Inspection, rows: Rows) -> Iterator[str]:
    batch_of = numbered(texts.corpus.work_of[rows]) % _BATCHES
    for batch in rows_by(batch_of.tolist()).values():
        yield "\n".join(texts.corpus[rows[place]].text for place in batch)


def _exclusive_marks(known: Mapping[str, MarkCounts]) -> dict[str, list[Mark]]:
    """For each candidate who has any, the marks that are theirs alone."""
    users = defaultdict(list)
    for author, sample in known.items():
        for mark in sample.counts:
            users[mark].append((sample.rate(mark), author))
    total, exclusive = sum(sample.size for sample in known.values()), defaultdict(list)
    for mark, rates in users.items():
        (_, author), (next_rate, _) = nlargest(2, [*rates, (0.0, "")])  # one may be its only user
        rivals = _Rivals(len(known) - 1, total - known[author].size, next_rate)
        if known[author].recurs(mark) and _stands_out(mark, known[author], rivals):
            exclusive[author].append(mark)
    return exclusive


def _stands_out(mark: Mark, own: MarkCounts, rivals: _Rivals) -> bool:
    """Whether the author has the mark far more often than any rival, and not by chance."""
    rate = own.rate(mark)
    expected = rate * rivals.size / 1000
    if _is_everyday(mark):
        well_tested = (
            own.batches_with[mark] >= _EVERYDAY_BATCHES and rivals.number >= _EVERYDAY_RIVALS
        )
        return well_tested and rate >= max(_EVERYDAY_RATE, _EVERYDAY_TIMES * rivals.highest_rate)
    if mark.kind == "character" and _KANJI.match(mark.character):
        is_frequent = rate >= _KANJI_RATE and min(own.counts[mark], expected) >= _KANJI_COUNT
    else:
        is_frequent = rate >= _LEAST_RATE and expected >= _LEAST_EXPECTED
    return is_frequent and rate >= _TIMES * rivals.highest_rate


def _is_everyday(mark: Mark) -> bool:
    """Kana, common punctuation, and the kanji of JIS level 1, which run from 亜 to 腕 in EUC-JP."""
    if mark.kind != "character":
        return False
    is_common_kanji = b"\xb0\xa1" <= mark.character.encode("euc_jp", "ignore") <= b"\xcf\xd3"
    is_kana = "ぁ" <= mark.character <= "ん" or "ァ" <= mark.character <= "ヴ"
    return is_common_kanji or is_kana or mark.character in _EVERYDAY_PUNCTUATION


def _missing_characters(known: Mapping[str, MarkCounts]) -> dict[str, dict[Mark, float]]:
    """For each candidate, the characters that they alone lack, with the others' usual rates."""
    missing: dict[str, dict[Mark, float]] = defaultdict(dict)
    for mark in (Mark("character", character) for character in _INDISPENSABLE):
        lowest, *others = sorted(known, key=lambda author: known[author].rate(mark))
        usual = median(known[each].rate(mark) if known[each].recurs(mark) else 0 for each in others)
        if _lacks(known[lowest], mark, usual) and not _lacks(known[others[0]], mark, usual):
            missing[lowest][mark] = usual
    return missing


def _lacks(sample: MarkCounts, mark: Mark, usual: float, least_expected: int = _MISSED) -> bool:
    expected = usual * sample.size / 1000
    return expected >= least_expected and sample.counts[mark] <= expected / _EVERYDAY_TIMES


def _marks_found(
    texts: Inspection,
    author: str,
    rates: Mapping[Mark, float],
    disputed: Sequence[tuple[str, MarkCounts]],
) -> Iterator[Finding]:
    """One finding for the marks that a disputed text has too, and one for the rest."""
    marks = sorted(rates, key=rates.__getitem__, reverse=True)
    holders = {m: [name for name, s in disputed if s.rate(m) >= rates[m] / _TIMES] for m in marks}
    for is_shared in (True, False):
        if listed := [mark for mark in marks if bool(holders[mark]) == is_shared][:_MOST_LISTED]:
            sharing = tuple(dict.fromkeys(name for mark in listed for name in holders[mark]))
            own = (texts.corpus[row].text for row in texts.candidates[author])
            rated = [RatedMark(*mark, rates[mark]) for mark in listed]
            details = {"author": author, "marks": rated, "example": find_example(own, listed[0])}
            yield Finding("source-mark", (author,), details, sharing if disputed else None)


def _absence_found(
    author: str, usual: Mapping[Mark, float], disputed: Sequence[tuple[str, MarkCounts]]
) -> Finding:
    lacking = tuple(
        name
        for name, sample in disputed
        if any(_lacks(sample, mark, rate, LEAST_COUNT) for mark, rate in usual.items())
    )
    details = {"author": author, "marks": [RatedMark(*mark, rate) for mark, rate in usual.items()]}
    return Finding("missing-character", (author,), details, lacking if disputed else None)
