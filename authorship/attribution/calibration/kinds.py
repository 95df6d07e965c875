"""What kind of text something is, whoever wrote it: its register, its genre and its period."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from authorship.attribution.default.ngrams import GAP, N_CODES, wording_characters
from authorship.features.keys import code_points

# Each is a share from 0 to 1: sentences in です・ます, clauses in 文語, and characters in 「」.
MEASURES = ("register", "classical", "dialogue")
N_DIRECTIONS = 16  # of the background's strongest, after the first, which all texts share

# Each pattern ends at the sign that it looks back from, which `re` finds fastest.
_POLITE = re.compile(
    "。(?:(?<=[でま]す。)|(?<=でした。|ました。|ません。|しょう。)|(?<=[でま]す[かねよが]。))"
)
_CLASSICAL = re.compile(
    "[。、](?:(?<=ぬ.|候.)|(?<=[なけたあ]り.|[べ如な]し.|[らかさはへれえわ]ず.))"
)
_COLLOQUIAL = re.compile("[。、](?:(?<=[だた].)|(?<=[あい]る.|[でま]す.|ない.|って.))")
_UNSEEN = 2  # sentences assumed beside those seen, so that one alone decides nothing


class Kinds(NamedTuple):
    """An entry or a row for each text."""

    letters: np.ndarray  # of Japanese
    symbols: np.ndarray  # the share of its characters that are not such letters
    unlisted: np.ndarray  # the share of its wording that the background does not know
    measures: np.ndarray  # the MEASURES
    genres: np.ndarray  # a unit vector

    def pick(self, rows: np.ndarray | slice) -> "Kinds":
        return Kinds(*(column[rows] for column in self))


def measure_kinds(texts: Sequence[str], unlisted: np.ndarray, projections: np.ndarray) -> Kinds:
    """`projections` are the texts' on the directions that `genre_directions` picks."""
    text = GAP.join([*texts, ""])
    codes = np.minimum(code_points(text), N_CODES - 1)
    lengths = np.array([len(each) + 1 for each in texts], np.int64)
    starts = np.cumsum(lengths) - lengths
    is_narration = ~_is_dialogue(codes, starts, lengths)

    def total(marked: np.ndarray) -> np.ndarray:
        return np.add.reduceat(marked, starts, dtype=np.int64) if len(texts) else lengths

    def found(pattern: re.Pattern[str]) -> np.ndarray:
        marked = np.zeros(len(codes), bool)
        marked[[match.start() for match in pattern.finditer(text)]] = True
        return marked

    sentences = total((codes == ord("。")) & is_narration)
    classical = total(found(_CLASSICAL))
    measures = [
        total(found(_POLITE) & is_narration) / (sentences + _UNSEEN),
        classical / (classical + total(found(_COLLOQUIAL)) + _UNSEEN),
        total(~is_narration) / lengths,
    ]
    norms = np.linalg.norm(projections, axis=1, keepdims=True) + 1e-9
    letters = total(wording_characters("、。")[codes])
    return Kinds(
        letters, 1 - letters / lengths, unlisted, np.column_stack(measures), projections / norms
    )


def genre_directions(matrix: np.ndarray) -> np.ndarray:
    """The columns, of directions or of projections on them, that tell genres apart."""
    return matrix[:, 1 : 1 + N_DIRECTIONS]


def _is_dialogue(codes: np.ndarray, starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Whether the last bracket so far in the same text was an opening one."""
    is_edge = (codes == ord("「")) | (codes == ord("」"))
    is_edge[starts] = True
    edges = np.flatnonzero(is_edge)
    return np.repeat(codes[edges] == ord("「"), np.diff(edges, append=lengths.sum()))
