"""Keeping one short string, such as a hashtag or a running head, from passing for style.

It is too short to count as a verbatim passage. But its n-grams weigh again in every work that has
them, so any short text with the string would be named. A *stock string* is unusual in the
background, and yet in many of an author's works. It is left out of them.
"""

import re
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from authorship.attribution.default.constants import Fitting
from authorship.attribution.default.lexicon import Lexicon
from authorship.attribution.default.ngrams import GAP, as_items, codes_of
from authorship.attribution.passages import Passages
from authorship.cases.known_texts import distinct_pairs
from authorship.features.batches import ranges
from authorship.features.keys import find_keys, ngram_keys, run_bounds, scramble
from authorship.splits import rows_by

_SHORTEST = 4  # characters
_EDGE = 100  # characters at each end of a long work
_FEWEST_WORKS = 3  # or both, where an author has two
_REPEATED_STOP = re.compile(r"([、。])\1+")
_RAREST, _BIGRAM_SHARE = 1e-5, 0.9  # these smooth the background's rates


class StockString(NamedTuple):
    """Characters `start` to `end` of the work in this `row`."""

    row: int
    start: int
    end: int


def find_stock_strings(
    works: Passages, lexicon: Lexicon, fitting: Fitting, pieces: np.ndarray | int = 1
) -> list[StockString]:
    """Every occurrence, in order within a work. Each work was joined from so many `pieces`."""
    texts, found = works.texts, []
    is_long = works.lengths > np.maximum(fitting.stock_longest * pieces, 2 * _EDGE)
    for rows in rows_by(works.authors.tolist()).values():
        fewest = max(min(_FEWEST_WORKS, len(rows)), fitting.stock_share * len(rows), 2)
        searched = [_ends(texts[row]) if is_long[row] else texts[row] for row in rows]
        for place, start, end in _among(searched, fewest, lexicon, fitting.stock_surprisal):
            skipped = (len(texts[rows[place]]) - len(searched[place])) * (start > _EDGE)
            found.append(StockString(rows[place], start + skipped, end + skipped))
    return found


def without_stock_strings(works: Passages, found: list[StockString]) -> Passages:
    """The same works, with a gap for each string that was `found`.

    Repeated stops become one, as in 思う。。。, since they too would tie texts together.
    """
    proses = list(works.proses)
    for row, start, end in reversed(found):
        text = proses[row].text
        proses[row] = replace(proses[row], text=text[:start] + GAP + text[end:])
    for row, prose in enumerate(proses):
        if "。。" in prose.text or "、、" in prose.text:
            proses[row] = replace(prose, text=_REPEATED_STOP.sub(r"\1", prose.text))
    return replace(works, proses=proses)


def _ends(text: str) -> str:
    """All that is searched of a long work. What recurs in the body is mostly topic and habit."""
    return text[:_EDGE] + GAP + text[-_EDGE:]


def _among(texts: list[str], fewest: float, lexicon: Lexicon, surprisal: float) -> list[list[int]]:
    """The text, start and end of each unusual string that is in at least `fewest` of the texts."""
    codes, sizes = codes_of(GAP.join([*texts, ""])), np.array(list(map(len, texts))) + 1
    work_at, offsets = np.repeat(np.arange(len(texts)), sizes), np.cumsum(sizes) - sizes
    starts, ends = _shared_stretches(codes, work_at, fewest)
    holders = work_at[starts]
    found = np.column_stack([holders, starts - offsets[holders], ends - offsets[holders]])
    return found[_surprisals(codes, starts, ends, lexicon) >= surprisal].tolist()


def _shared_stretches(
    codes: np.ndarray, work_at: np.ndarray, fewest: float
) -> tuple[np.ndarray, np.ndarray]:
    """The starts and ends of the stretches whose n-grams are each in `fewest` works or more."""
    keys = (ngram_keys(scramble(codes), _SHORTEST) >> np.uint64(32)).astype(np.uint32)
    once_a_work, _ = distinct_pairs(keys, work_at[: len(keys)])
    bounds = run_bounds(once_a_work)
    shared = once_a_work[bounds[:-1][np.diff(bounds) >= fewest]]
    is_shared = np.zeros(len(codes), bool)
    is_shared[np.flatnonzero(find_keys(shared, keys) >= 0)[:, None] + np.arange(_SHORTEST)] = True
    edges = np.flatnonzero(np.diff(is_shared & (codes != ord(GAP)), prepend=False))
    return edges[::2], edges[1::2]


def _surprisals(
    codes: np.ndarray, starts: np.ndarray, ends: np.ndarray, lexicon: Lexicon
) -> np.ndarray:
    """Minus the log probability of each stretch, by the background's rates of character bigrams."""
    stretch_of, places = ranges(starts, ends - starts)
    chances = np.maximum(lexicon.character_rates[codes[places]], _RAREST)
    bigrams = as_items(ngram_keys(scramble(codes[places]), 2), 0)
    given_previous = lexicon.rates[lexicon.columns_of(bigrams)] / chances[:-1]
    smoothed = _BIGRAM_SHARE * given_previous + (1 - _BIGRAM_SHARE) * chances[1:]
    chances[1:] = np.where(np.diff(stretch_of) == 0, smoothed, chances[1:])
    return np.bincount(stretch_of, -np.log(chances), len(starts))
