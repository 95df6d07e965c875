"""What a model remembers of its known texts: their names and hashes, but no passage."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

import numpy as np

from authorship.cases.works import find_copy, fingerprint
from authorship.records import Record, array, indices, require, strings


@dataclass(frozen=True, eq=False)
class KnownTexts:
    """`hashes` are SHA-256 of each clean text in UTF-8. `authors` index the model's authors."""

    names: Sequence[str] = ()
    authors: Sequence[int] = ()
    hashes: Sequence[str] = ()
    fingerprints: Sequence[np.ndarray] = ()

    @classmethod
    def of(cls, texts: Sequence[str], names: Sequence[str], authors: Sequence[int]) -> "KnownTexts":
        hashes = [sha256(text.encode("utf-8", "surrogatepass")).hexdigest() for text in texts]
        return cls(list(names), authors, hashes, [fingerprint(text) for text in texts])

    def copied_by(self, text: str) -> tuple[str, int] | None:
        """The name and author of the known text that this one repeats, wholly or in part."""
        index = find_copy(text, self.fingerprints) if self.names else None
        return None if index is None else (self.names[index], self.authors[index])

    def index_of_copy(self, text: str) -> int | None:
        return find_copy(text, self.fingerprints) if self.names else None

    def to_record(self) -> Record:
        return {
            "names": list(self.names),
            "authors": np.array(self.authors, np.int32),
            "hashes": list(self.hashes),
            "fingerprints": np.concatenate([np.zeros(0, np.uint32), *self.fingerprints]),
            "sizes": np.array([len(each) for each in self.fingerprints], np.int32),
        }

    @classmethod
    def from_record(cls, record: Record, n_authors: int) -> "KnownTexts":
        names, hashes = strings(record, "names"), strings(record, "hashes")
        require(len(names) == len(hashes), "the known texts and their hashes do not match")
        authors = indices(record, "authors", 0, n_authors, len(names)).tolist()
        sizes = indices(record, "sizes", 1, 2**31, len(names))
        joined = array(record, "fingerprints", np.uint32, int(sizes.sum()))
        return cls(names, authors, hashes, np.split(joined, sizes.cumsum())[:-1])
