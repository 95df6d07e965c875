"""What kind of text something is, whoever wrote it: its register, its genre and its period."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from authorship.attribution.default.ngrams import GAP, codes_of, wording_characters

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
    measures: np.ndarray  # the MEASURES
    unlisted: np.ndarray  # the share of its wording that the background does not know
    # The same for the view that the background knows best, which is the kana. Topics hardly add to
    # it, but misprints, dialect and slang do.
    oddity: np.ndarray
    genres: np.ndarray  # a unit vector
    pieces: np.ndarray  # the number of separate texts that it was put together from

    def pick(self, rows: np.ndarray | slice) -> "Kinds":
        return Kinds(*(column[rows] for column in self))


def measure_kinds(texts: Sequence[str], unlisted: np.ndarray, genres: np.ndarray) -> Kinds:
    """`unlisted` is as in `Vectors`, and `genres` are projections on the `genre_directions`."""
    joined = _Joined(texts)
    letters = joined.total(wording_characters("、。")[joined.codes])
    return Kinds(
        letters=letters,
        symbols=1 - letters / joined.lengths,
        measures=joined.styles(),
        unlisted=unlisted.mean(axis=1),
        oddity=unlisted.min(axis=1),
        genres=genres / (np.linalg.norm(genres, axis=1, keepdims=True) + 1e-9),
        pieces=np.ones(len(texts)),
    )


def measure_styles(texts: Sequence[str]) -> np.ndarray:
    """Shape (texts, MEASURES)."""
    return _Joined(texts).styles()


def genre_directions(matrix: np.ndarray) -> np.ndarray:
    """The columns, of directions or of projections on them, that tell genres apart."""
    return matrix[:, 1 : 1 + N_DIRECTIONS]


class _Joined:
    """Texts end to end, so that each pattern is looked for once."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.text = GAP.join([*texts, ""])
        self.codes = codes_of(self.text)
        self.lengths = np.array([len(each) + 1 for each in texts], np.int64)
        self.starts = np.cumsum(self.lengths) - self.lengths

    def styles(self) -> np.ndarray:
        is_narration = ~self._is_dialogue()
        sentences = self.total((self.codes == ord("。")) & is_narration)
        classical, colloquial = (self.total(self._found(p)) for p in (_CLASSICAL, _COLLOQUIAL))
        return np.column_stack(
            [
                self.total(self._found(_POLITE) & is_narration) / (sentences + _UNSEEN),
                classical / (classical + colloquial + _UNSEEN),
                self.total(~is_narration) / self.lengths,
            ]
        )

    def total(self, marked: np.ndarray) -> np.ndarray:
        """How many of each text's characters are marked."""
        return np.add.reduceat(marked, self.starts, dtype=np.int64) if self.text else self.lengths

    def _found(self, pattern: re.Pattern[str]) -> np.ndarray:
        marked = np.zeros(len(self.codes), bool)
        marked[[match.start() for match in pattern.finditer(self.text)]] = True
        return marked

    def _is_dialogue(self) -> np.ndarray:
        """Whether the last bracket so far in the same text was an opening one."""
        is_edge = (self.codes == ord("「")) | (self.codes == ord("」"))
        is_edge[self.starts] = True
        edges = np.flatnonzero(is_edge)
        return np.repeat(self.codes[edges] == ord("「"), np.diff(edges, append=len(self.codes)))
