"""Learning from many authors' works which items get a column, and what each weighs."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import sparse

from authorship.attribution.default.algebra import as_matrix, averaging
from authorship.attribution.default.constants import Counting, Learning
from authorship.attribution.default.lexicon import (
    Lexicon,
    count_rows,
    document_frequencies,
    fewest_to_keep,
)
from authorship.attribution.default.ngrams import N_CODES, Counted, codes_of, in_batches, view_of
from authorship.threads import in_threads

_FEWEST_WORKS = 3  # that have an item, for it to get a column: never one work's own
_TRUSTED_AT = 20  # an item in this many works has its Fisher ratio trusted half way
_SAMPLED_LENGTH = 3000


def learn_lexicon(
    texts: Sequence[str], authors: np.ndarray, learning: Learning
) -> tuple[Lexicon, list[Counted]]:
    """The lexicon, and the texts' counts."""
    lexicon = _empty_lexicon(texts, learning.counting)
    counted = lexicon.count(texts)
    return _weighted(lexicon, counted, authors, learning), counted


def item_characters(lexicon: Lexicon, texts: Sequence[str]) -> np.ndarray:
    """Shape (items, 3). The rare items that a sample of the texts lacks hold no characters."""
    table = np.zeros((len(lexicon) + 1, 3), np.uint16)  # the last row is for unlisted items
    sample = in_batches([text[:_SAMPLED_LENGTH] for text in texts])
    for found in in_threads(lambda batch: list(lexicon.batch(batch).characters()), sample):
        for items, characters in found:
            table[lexicon.columns_of(items)] = characters
    return table[:-1]


def _empty_lexicon(texts: Sequence[str], counting: Counting) -> Lexicon:
    codes = codes_of("".join(texts))
    counts = np.bincount(codes, minlength=N_CODES)
    rates = (counts * (counts >= _FEWEST_WORKS) / len(codes)).astype(np.float32)
    no_items, one = np.zeros(0, np.uint64), np.ones(1, np.float32)
    return Lexicon(counting, rates, no_items, one, one, no_items)


def _weighted(
    lexicon: Lexicon, counted: list[Counted], authors: np.ndarray, learning: Learning
) -> Lexicon:
    """Items weigh more if they are rare, and if they differ more between authors than within."""
    items, n_works = document_frequencies(counted)
    fewest = max(_FEWEST_WORKS, fewest_to_keep(n_works, learning.columns))
    items, n_works = items[n_works >= fewest], n_works[n_works >= fewest]
    lexicon = replace(lexicon, items=items)
    table = as_matrix([count_rows(lexicon, each.counts) for each in counted], len(items)).tocsc()
    views = (table[:, view_of(items) == view] for view in range(len(lexicon.counting.all_views)))
    fisher = np.concatenate([_fisher_ratios(view, authors) for view in views])
    fisher = np.append(fisher ** (n_works / (n_works + _TRUSTED_AT)), 1)
    rarity = 1 + np.log((1 + len(authors)) / (1 + np.append(n_works, fewest / 3)))
    is_minor = np.append(view_of(items) >= len(lexicon.counting.views), False)
    weights = np.where(is_minor, learning.minor_weight, rarity**learning.rarity_power)
    weights *= fisher**learning.fisher_power
    rates = np.append(table.sum(axis=0) / sum(each.lengths.sum() for each in counted), 0)
    return replace(lexicon, weights=weights.astype(np.float32), rates=rates.astype(np.float32))


def _fisher_ratios(table: sparse.csc_array, authors: np.ndarray) -> np.ndarray:
    """Fisher's ratio of each column's variance between authors to that within, over the median."""
    rows = table.astype(np.float64)
    rows.data = 1 + np.log(rows.data)
    rows.data /= np.sqrt(np.bincount(rows.indices, rows.data**2))[rows.indices]
    explained = np.bincount(authors) @ (averaging(authors) @ rows).power(2)
    within = (rows.power(2).sum(axis=0) - explained) / (len(authors) - authors.max() - 1)
    between = (explained - rows.sum(axis=0) ** 2 / len(authors)) / authors.max()
    ratios = np.clip((between + 1e-12) / (within + 1e-12), 0.3, 10)
    return ratios / np.median(ratios) if len(ratios) else ratios
