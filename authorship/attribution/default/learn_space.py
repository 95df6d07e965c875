"""Learning one space from many authors' works: its items, their weights, and its directions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy import linalg, sparse

from authorship.attribution.default.algebra import as_matrix, averaging, inner_products
from authorship.attribution.default.constants import Counting, Learning
from authorship.attribution.default.lexicon import (
    Counted,
    Lexicon,
    count_rows,
    fewest_to_keep,
    spread_of_items,
)
from authorship.attribution.default.ngrams import (
    GAP,
    N_CODES,
    in_batches,
    view_of,
    wording_characters,
)
from authorship.attribution.default.space import SmallMatrix, Space
from authorship.features.batches import in_threads
from authorship.features.keys import code_points

STEPS = 31  # on either side of zero, in what a background stores

_FEWEST_WORKS = 3  # that have an item, for it to get a column: never one work's own
_TRUSTED_AT = 20  # an item in this many works has its constancy trusted half way
_SHORT_LENGTHS = (300, 1000, 2000)
_SHORT_WEIGHT = 0.4
_SAMPLED_WORKS, _SAMPLED_LENGTH = 60, 3000  # for what the absence of a character does


def learn_space(
    texts: Sequence[str], authors: np.ndarray, counting: Counting, columns: int, learning: Learning
) -> tuple[Space, sparse.csr_array]:
    """The space, and the works' vectors in it."""
    lexicon = _empty_lexicon(texts, counting)
    counted = lexicon.count(texts)
    lexicon = _weighted(lexicon, counted, authors, columns, learning)
    works = _vectors(lexicon, counted)
    nuisances = [*_short_texts(lexicon, texts), *_absences(lexicon, texts, learning.absences)]
    directions = _directions(works, authors, nuisances, learning)
    return Space(lexicon, SmallMatrix.of(directions, STEPS)), works


def item_characters(lexicon: Lexicon, texts: Sequence[str]) -> np.ndarray:
    """Shape (items, 3). The rare items that a sample of the texts lacks hold no characters."""
    table = np.zeros((len(lexicon) + 1, 3), np.uint16)  # the last row is for unlisted items
    sample = in_batches([text[:_SAMPLED_LENGTH] for text in texts])
    for found in in_threads(lambda batch: list(lexicon.batch(batch).characters()), sample):
        for items, characters in found:
            table[lexicon.columns_of(items)] = characters
    return table[:-1]


def _empty_lexicon(texts: Sequence[str], counting: Counting) -> Lexicon:
    codes = np.minimum(code_points("".join(texts)), N_CODES - 1)
    counts = np.bincount(codes, minlength=N_CODES)
    rates = (counts * (counts >= _FEWEST_WORKS) / len(codes)).astype(np.float32)
    no_items, one = np.zeros(0, np.uint64), np.ones(1, np.float32)
    return Lexicon(counting, rates, no_items, one, one, no_items)


def _weighted(
    lexicon: Lexicon, counted: list[Counted], authors: np.ndarray, most: int, learning: Learning
) -> Lexicon:
    """Items weigh more if they are rare, and if they differ more between authors than within."""
    items, spreads = spread_of_items(counted)
    fewest = max(_FEWEST_WORKS, fewest_to_keep(spreads, most))
    items, spreads = items[spreads >= fewest], spreads[spreads >= fewest]
    lexicon = replace(lexicon, items=items)
    table = as_matrix([count_rows(lexicon, each.counts) for each in counted], len(items)).tocsc()
    views = (table[:, view_of(items) == view] for view in range(len(lexicon.counting.views)))
    constancy = np.concatenate([_constancy(view, authors) for view in views])
    constancy = np.append(constancy ** (spreads / (spreads + _TRUSTED_AT)), 1)
    rarity = 1 + np.log((1 + len(authors)) / (1 + np.append(spreads, fewest / 3)))
    weights = rarity**learning.rarity_power * constancy**learning.constancy_power
    rates = np.append(table.sum(axis=0) / sum(each.lengths.sum() for each in counted), 0)
    return replace(lexicon, weights=weights.astype(np.float32), rates=rates.astype(np.float32))


def _constancy(table: sparse.csc_array, authors: np.ndarray) -> np.ndarray:
    """Fisher's ratio of each column's variance between authors to that within, over the median."""
    rows = table.astype(np.float64)
    rows.data = 1 + np.log(rows.data)
    rows.data /= np.sqrt(np.bincount(rows.indices, rows.data**2))[rows.indices]
    explained = np.bincount(authors) @ (averaging(authors) @ rows).power(2)
    within = (rows.power(2).sum(axis=0) - explained) / (len(authors) - authors.max() - 1)
    between = (explained - rows.sum(axis=0) ** 2 / len(authors)) / authors.max()
    ratios = np.clip((between + 1e-12) / (within + 1e-12), 0.3, 10)
    return ratios / np.median(ratios) if len(ratios) else ratios


def _vectors(lexicon: Lexicon, counted: list[Counted]) -> sparse.csr_array:
    return as_matrix(in_threads(lexicon.vectors, counted), len(lexicon))


def _sum_of(lexicon: Lexicon, texts: Sequence[str]) -> np.ndarray:
    return _vectors(lexicon, lexicon.count(texts)).sum(axis=0)


def _short_texts(lexicon: Lexicon, texts: Sequence[str]) -> Iterator[np.ndarray]:
    """What all texts of a length have in common."""
    for length in _SHORT_LENGTHS:
        middles = [t[(len(t) - length) // 2 :][:length] for t in texts if len(t) >= length]
        if middles:
            yield _sum_of(lexicon, middles) * np.sqrt(_SHORT_WEIGHT / len(middles))


def _absences(lexicon: Lexicon, texts: Sequence[str], count: int) -> Iterator[np.ndarray]:
    """What all texts have in common that lack a common character, as when a source drops 、."""
    if (signs := lexicon.counting.signs) is None:
        return
    sample = [text[:_SAMPLED_LENGTH] for text in texts[:: 1 + len(texts) // _SAMPLED_WORKS]]
    usual = _sum_of(lexicon, sample)
    for code in np.argsort(-lexicon.character_rates * wording_characters(signs))[:count].tolist():
        change = _sum_of(lexicon, [text.replace(chr(code), GAP) for text in sample]) - usual
        yield change / (np.linalg.norm(change) + 1e-12)


def _directions(
    works: sparse.csr_array, authors: np.ndarray, nuisances: list[np.ndarray], learning: Learning
) -> np.ndarray:
    """The principal axes of the works about their authors, nearly of unit length.

    This is within-class covariance normalisation (Hatch, Kajarekar and Stolcke 2006), cut to its
    strongest directions. A little of each author's mean stays in, so that what all authors share
    is discounted as well, and unrelated texts come out near zero.
    """
    extra = np.array(nuisances, np.float32).reshape(-1, works.shape[1])
    rows = sparse.vstack([works, sparse.csr_array(extra)], format="csc")
    same_author = averaging(authors).toarray()[authors]
    contrast = np.eye(rows.shape[0], dtype=np.float32)
    contrast[: len(authors), : len(authors)] -= (1 - learning.author_weight) * same_author
    size, wanted = len(contrast), max(1, min(learning.directions, len(authors) // 3 + len(extra)))
    products = contrast @ inner_products(rows, rows) @ contrast
    variances, axes = linalg.eigh(products, subset_by_index=[size - wanted, size - 1])
    lengths = np.sqrt(np.maximum(variances, 0) + np.float32(learning.noise))
    return (rows.T @ (contrast @ axes / lengths))[:, ::-1]
