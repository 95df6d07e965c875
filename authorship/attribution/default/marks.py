"""Keeping the marks of a source, such as a scanner's リ for り, from passing for style.

Two halves of a person's writing agree a little in thousands of n-grams. Two halves from one source
agree almost wholly in the n-grams of a few characters, in those that they have and in those that
they lack. So a character is a mark if its n-grams carry too much of the agreement, and the
candidate's works then say nothing about those n-grams. No list of marks is needed.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy import sparse

from authorship.attribution.default.algebra import averaging
from authorship.attribution.default.background import Background
from authorship.attribution.default.constants import Fitting
from authorship.attribution.default.embedded import Embedded
from authorship.attribution.default.vectors import StyleVectors
from authorship.attribution.passages import Passages, rank

_MOST_MARKS = 12
# A mark this many times over the threshold proves a source, and then its fainter marks go too.
_CLEAR = 2.5
_DEVIATIONS = 2.5  # of chance, that an excess must pass
_AUTHORS_AT_A_TIME = 100
_SLACK = 0.02  # keeps the filling in bounded where a direction lies wholly among the marked items


class Marks(NamedTuple):
    """Faint marks may be just strong habits. `is_clear` says that one is beyond any habit."""

    characters: str
    is_clear: bool


def find_marks(
    works: Passages, vectors: StyleVectors, background: Background, fitting: Fitting
) -> list[Marks]:
    """Each author's marks. `vectors` are those of the works' wording."""
    halves, directions = _halves(works, vectors, background), background.wording_directions.values
    codes, holds = _characters(background.item_characters)
    marks = []
    for start in range(0, halves.shape[0], 2 * _AUTHORS_AT_A_TIME):
        residuals = halves[start : start + 2 * _AUTHORS_AT_A_TIME].toarray()
        residuals -= residuals @ directions @ directions.T
        for first, second in zip(residuals[::2], residuals[1::2], strict=True):
            found, is_clear = _marks(first * second, (first**2 + second**2) / 2, holds, fitting)
            marks.append(Marks("".join(map(chr, codes[found])), is_clear))
    return marks


def without_marks(
    vectors: StyleVectors, authors: np.ndarray, marks: list[Marks], background: Background
) -> StyleVectors:
    """The same vectors, but each author's marked items have just the values anyone's would."""
    blocks, order = [vectors.matrix], np.arange(len(vectors))
    for author in (author for author, own in enumerate(marks) if own.characters):
        rows = np.flatnonzero(authors == author)
        order[rows] = sum(block.shape[0] for block in blocks) + np.arange(len(rows))
        blocks.append(_filled(vectors.matrix[rows].toarray(), marks[author].characters, background))
    return (
        replace(vectors, matrix=sparse.vstack(blocks, format="csr")[order])
        if len(blocks) > 1
        else vectors
    )


def _halves(works: Passages, vectors: StyleVectors, background: Background) -> sparse.csr_array:
    """Two rows an author: the means of their works taken alternately, or one work's halves."""
    is_alone = np.bincount(works.authors)[works.authors] == 1
    texts = [works.proses[row].text for row in np.flatnonzero(is_alone).tolist()]
    halved = [half for text in texts for half in (text[: len(text) // 2], text[len(text) // 2 :])]
    rows = sparse.vstack(
        [vectors.matrix[~is_alone], Embedded.of(halved, background).wording.matrix], format="csr"
    )
    authors = np.append(works.authors[~is_alone], works.authors[is_alone].repeat(2))
    return averaging(2 * authors + rank(authors) % 2) @ rows


def _characters(item_characters: np.ndarray) -> tuple[np.ndarray, sparse.csr_array]:
    """The code points that items hold, and which items hold each."""
    items, places = np.nonzero(item_characters)
    codes, rows = np.unique(item_characters[items, places], return_inverse=True)
    cells = np.ones(len(rows), np.float32), (rows, items)
    return codes, sparse.csr_array(cells, (len(codes), len(item_characters))).sign()


def _marks(
    agreement: np.ndarray, weight: np.ndarray, holds: sparse.csr_array, fitting: Fitting
) -> tuple[list[int], bool]:
    """One at a time, the character whose items agree most beyond what all the other items do."""
    marks: list[int] = []
    least, times = fitting.mark_excess, fitting.mark_times
    while len(marks) < _MOST_MARKS and holds.shape[0]:
        own, own_weight = holds @ agreement, holds @ weight
        usual = np.maximum(agreement.sum() - own, 0) / np.maximum(weight.sum() - own_weight, 1e-9)
        excess = own - times * usual * own_weight
        excess *= excess > _DEVIATIONS * np.sqrt(holds @ agreement**2)
        if excess.max() < least:
            break
        if excess.max() > _CLEAR * fitting.mark_excess:
            least, times = fitting.mark_excess / _CLEAR, 1.0
        marks.append(int(excess.argmax()))
        is_left = holds[[marks[-1]]].toarray()[0] == 0
        agreement, weight = agreement * is_left, weight * is_left
    return marks, least < fitting.mark_excess


def _filled(rows: np.ndarray, marks: str, background: Background) -> sparse.csr_array:
    """The marked items get the values that the directions wholly explain, given the other items."""
    directions = background.wording_directions.values
    columns = np.flatnonzero(np.isin(background.item_characters, list(map(ord, marks))).any(axis=1))
    rows[:, columns], marked = 0, directions[columns]
    system = (1 + _SLACK) * np.eye(marked.shape[1]) - marked.T @ marked
    rows[:, columns] = (marked @ np.linalg.solve(system, (rows @ directions).T)).T
    return sparse.csr_array(rows)
