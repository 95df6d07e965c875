"""Learning the directions in which texts differ whoever wrote them: topic, genre and length."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy import linalg, sparse

from authorship.attribution.default.algebra import averaging, inner_products, matrices
from authorship.attribution.default.constants import Learning
from authorship.attribution.default.lexicon import Lexicon
from authorship.attribution.default.ngrams import GAP, wording_characters

_SHORT_LENGTHS = (300, 1000, 2000)
_SHORT_WEIGHT = 0.4
_SAMPLED_WORKS, _SAMPLED_LENGTH = 60, 3000  # for what the absence of a character does


def learn_directions(
    works: Sequence[sparse.csr_array],
    texts: Sequence[str],
    authors: np.ndarray,
    lexicon: Lexicon,
    learning: Learning,
) -> tuple[np.ndarray, np.ndarray]:
    """For the wording, and for texts as typed. `works` are the texts' vectors in each."""
    short = list(_short_texts(lexicon, texts))
    absences = list(_absences(lexicon, texts, learning.absences))
    return (
        principal_axes(works[0], authors, [each[0] for each in short] + absences, learning),
        principal_axes(works[1], authors, [each[1] for each in short], learning),
    )


def _sums(lexicon: Lexicon, texts: Sequence[str]) -> np.ndarray:
    """Shape (spaces, items): the sum of the texts' vectors."""
    return np.array([each.sum(axis=0) for each in matrices(lexicon, lexicon.count(texts))[:2]])


def _short_texts(lexicon: Lexicon, texts: Sequence[str]) -> Iterator[np.ndarray]:
    """What all texts of a length have in common."""
    for length in _SHORT_LENGTHS:
        middles = [t[(len(t) - length) // 2 :][:length] for t in texts if len(t) >= length]
        if middles:
            yield _sums(lexicon, middles) * np.sqrt(_SHORT_WEIGHT / len(middles))


def _absences(lexicon: Lexicon, texts: Sequence[str], count: int) -> Iterator[np.ndarray]:
    """What all texts have in common that lack a common character, as when a source drops 、."""
    sample = [text[:_SAMPLED_LENGTH] for text in texts[:: 1 + len(texts) // _SAMPLED_WORKS]]
    usual, is_wording = _sums(lexicon, sample)[0], wording_characters(lexicon.counting.signs or "")
    for code in np.argsort(-lexicon.character_rates * is_wording)[:count].tolist():
        change = _sums(lexicon, [text.replace(chr(code), GAP) for text in sample])[0] - usual
        yield change / (np.linalg.norm(change) + 1e-12)


def principal_axes(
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
