"""The background: what many other authors show about which habits are a writer's own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import ClassVar

import numpy as np

from authorship.attribution.calibration.validation import Validation
from authorship.attribution.default.lexicon import Lexicon
from authorship.attribution.default.small_matrix import SmallMatrix
from authorship.attribution.storage.archive import read_archive, write_archive
from authorship.cases.shingles import sparse_shingles
from authorship.features.keys import find_keys
from authorship.files import StrPath
from authorship.records import Record, array, field, optional, require
from authorship.results import Result

SHIPPED = {
    name: Path(__file__).with_name(f"{name}.background") for name in ("literature", "present")
}
_FINGERPRINT_BELOW = 2**32 // 8  # keeps one hash for about every 200 characters
_FEWEST_SEEN, _SEEN_SHARE = 3, 0.5
_MATRICES, _WIDEST = ("wording_directions", "typed_directions", "impostors"), 4096


@dataclass(frozen=True, repr=False, eq=False)
class Background(Result):
    """Aggregate weights over short n-grams. It holds no text, and no author's name.

    The three matrices have a row for each of the lexicon's items. The directions say nothing of the
    author, and the strongest is first. `impostors` has each author's mean wording, shuffled.
    `item_characters` (items, 3) has up to three code points that each item of the wording holds.
    `fingerprints` are a few hashes of the works, all together. `recipe` is how it was learnt.
    """

    topic: ClassVar[str] = "background"

    name: str
    lexicon: Lexicon
    wording_directions: SmallMatrix
    typed_directions: SmallMatrix
    impostors: SmallMatrix
    item_characters: np.ndarray
    fingerprints: np.ndarray
    recipe: Record
    n_authors: int
    n_works: int
    validation: Validation | None = None

    @property
    def directions(self) -> tuple[SmallMatrix, SmallMatrix]:
        return self.wording_directions, self.typed_directions

    @cached_property
    def impostor_projections(self) -> np.ndarray:
        return self.impostors.values.T @ self.wording_directions.values

    @cached_property
    def impostor_products(self) -> np.ndarray:
        """Their inner products with each other."""
        vectors, projections = self.impostors.values, self.impostor_projections
        return (vectors.T @ vectors - projections @ projections.T).astype(np.float64)

    @cached_property
    def identity(self) -> Record:
        """What a model records of its background."""
        from hashlib import sha256

        digest = sha256(self.lexicon.weights.tobytes()).hexdigest()[:16]
        sizes = {"authors": self.n_authors, "works": self.n_works}
        return {"name": self.name, "digest": digest, **sizes, "recipe": self.recipe}

    def has_seen(self, texts: Sequence[str]) -> np.ndarray:
        """Which of these counted texts it was learnt from."""
        own = map(fingerprints_of, sparse_shingles(texts))
        found = [find_keys(self.fingerprints, hashes) >= 0 for hashes in own]
        return np.array([hit.sum() >= max(_FEWEST_SEEN, _SEEN_SHARE * len(hit)) for hit in found])

    def save(self, path: StrPath) -> None:
        """Write it atomically, to be given as `background`."""
        parts = ("lexicon", *_MATRICES, "validation")
        record = {name: getattr(self, name) and getattr(self, name).to_record() for name in parts}
        plain = ("name", "item_characters", "fingerprints", "recipe", "n_authors", "n_works")
        record |= {name: getattr(self, name) for name in plain}
        write_archive(path, "background", record, compress=True)

    @classmethod
    def from_record(cls, record: Record) -> "Background":
        lexicon = Lexicon.from_record(field(record, "lexicon", dict))
        require(not len(lexicon.own_items), "own_items")
        matrices = {
            name: SmallMatrix.from_record(field(record, name, dict), len(lexicon))
            for name in _MATRICES
        }
        for name, matrix in matrices.items():
            fewest = name != "impostors"
            require(fewest <= matrix.steps.shape[1] <= _WIDEST, name)
            require(matrix.scales.max(initial=0) < 1, name)
        require(field(record, "name", str) in (*SHIPPED, "own"), "name")
        return cls(
            name=field(record, "name", str),
            lexicon=lexicon,
            **matrices,
            item_characters=array(record, "item_characters", np.uint16, len(lexicon), 3),
            fingerprints=np.sort(array(record, "fingerprints", np.uint32, None)),
            recipe=field(record, "recipe", dict),
            n_authors=field(record, "n_authors", int),
            n_works=field(record, "n_works", int),
            validation=optional(record, "validation", Validation.from_record),
        )

    def to_json(self) -> Record:
        columns, directions = self.typed_directions.steps.shape
        sizes = {"authors": self.n_authors, "works": self.n_works}
        return sizes | {"columns": columns, "directions": directions}


def load_background(source: Background | StrPath) -> Background:
    """One of the `SHIPPED` by its name, or the background in a file."""
    if isinstance(source, Background):
        return source
    if isinstance(source, str) and source in SHIPPED:
        return _shipped(source)
    return read_archive(source, "background", Background.from_record)


def fingerprints_of(hashes: np.ndarray) -> np.ndarray:
    return hashes[hashes < _FINGERPRINT_BELOW]


@cache
def _shipped(name: str) -> Background:
    return load_background(SHIPPED[name])
