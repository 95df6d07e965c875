"""What is remembered of known texts, to tell when a disputed text repeats them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

import numpy as np

from authorship.cases.prepared import PreparedCorpus, PreparedText
from authorship.cases.shingles import SPARSEST, Shingles, find_shingles
from authorship.cases.verbatim import (
    SetAside,
    by_hash,
    by_text,
    passages,
    repetitions,
    sampling_for,
)
from authorship.cases.works import FEWEST_SHARED, WIDESPREAD, digest, first_occurrences, is_copy
from authorship.features.batches import batches, ranges
from authorship.features.keys import find_keys
from authorship.records import Record, array, field, indices, require, strings
from authorship.threads import in_threads

_DENSEST = 4  # with every shingle, a model's holder could guess a text one letter at a time
_BATCH = 100_000  # characters


@dataclass(frozen=True, eq=False)
class KnownTexts:
    """The texts' names, authors' numbers and SHA-256, and an index of one in `one_in` shingles.

    The sorted hash `shingles[i]` is in the text `holders[i]`. The index also has a hash of each
    whole text. `sizes` are the numbers of shingles by which each text's copies are told.
    """

    names: Sequence[str]
    authors: np.ndarray
    hashes: Sequence[str]
    shingles: np.ndarray
    holders: np.ndarray
    sizes: np.ndarray
    one_in: int

    @classmethod
    def of(cls, corpus: PreparedCorpus) -> "KnownTexts":
        counted = [text.whole.text for text in corpus.texts]
        written = [document.text for document in corpus.documents]
        found = find_shingles(counted, one_in := max(_DENSEST, sampling_for(counted)))
        shingles, holders = distinct_pairs(
            np.append(found.hashes, _whole_hashes(written)),
            np.append(found.texts, np.arange(len(corpus))),
        )
        sparse = found.sample(SPARSEST)
        sizes = np.bincount(distinct_pairs(sparse.hashes, sparse.texts)[1], minlength=len(corpus))
        hashes = [sha256(text.encode("utf-8", "surrogatepass")).hexdigest() for text in written]
        authors = corpus.author_of.astype(np.int32)
        return cls(corpus.names, authors, hashes, shingles, holders, sizes.astype(np.int32), one_in)

    def screen(self, texts: Sequence[PreparedText]) -> list[PreparedText]:
        """The same texts, less what they repeat of these or of themselves. A copy stays whole."""
        pieces = [texts[rows] for rows in batches([text.whole for text in texts], _BATCH)]
        return [text for piece in in_threads(self._screen, pieces) for text in piece]

    def name_of_copy(self, text: PreparedText) -> str | None:
        """The name of the known text that a screened text repeats."""
        return None if text.copy_of is None else self.names[text.copy_of]

    def to_record(self) -> Record:
        return vars(self) | {"names": list(self.names), "hashes": list(self.hashes)}

    @classmethod
    def from_record(cls, record: Record, n_authors: int) -> "KnownTexts":
        names, hashes = strings(record, "names"), strings(record, "hashes")
        shingles, one_in = array(record, "shingles", np.uint32, None), field(record, "one_in", int)
        require(len(names) == len(hashes) and one_in in (1, 2, 4, 8, 16), "known")
        require((shingles[1:] >= shingles[:-1]).all(), "shingles")
        authors = indices(record, "authors", 0, n_authors, len(names))
        holders = indices(record, "holders", 0, len(names), len(shingles))
        sizes = indices(record, "sizes", 0, 2**31, len(names))
        return cls(names, authors, hashes, shingles, holders, sizes, one_in)

    def _screen(self, texts: Sequence[PreparedText]) -> list[PreparedText]:
        every = find_shingles([text.whole.text for text in texts], 1)
        order, is_same = by_hash(every)
        places = np.empty(len(order), np.intp)
        places[order] = find_keys(self.shingles, every.hashes[order])
        sampled = every.sixteenths < SPARSEST // self.one_in
        shingles, places = every.where(sampled), places[sampled]
        quoted = [
            (text, SetAside(*span, "known", self.names[self.holders[places[middle]]]))
            for text, span, middle in passages(shingles, places >= 0)
        ]
        set_aside = by_text([*quoted, *repetitions(every, order, is_same)], len(texts))
        copies = self._copies(texts, shingles, places >= 0)
        return [
            replace(text, set_aside=found if copy is None else (), copy_of=copy)
            if found or copy is not None or text.set_aside
            else text
            for text, found, copy in zip(texts, set_aside, copies, strict=True)
        ]

    def _copies(
        self, texts: Sequence[PreparedText], shingles: Shingles, is_known: np.ndarray
    ) -> list[int | None]:
        """For each text, the known one that it copies, is an excerpt of, or contains."""
        sparse = shingles.sample(SPARSEST)
        bounds = sparse.bounds(len(texts))
        shared = np.bincount(
            shingles.texts[is_known & (shingles.sixteenths == 0)], None, len(texts)
        )
        equal = find_keys(self.shingles, _whole_hashes([text.document.text for text in texts]))
        copies: list[int | None] = [None] * len(texts)
        for text in np.flatnonzero((shared >= FEWEST_SHARED) | (equal >= 0)).tolist():
            sample = first_occurrences(sparse.hashes[bounds[text] : bounds[text + 1]])
            holder = int(self.holders[equal[text]])
            # A hash of 32 bits can match by chance, so the number of shingles must match too.
            is_equal = equal[text] >= 0 and abs(len(sample) - self.sizes[holder]) <= 1
            is_equal = is_equal and (shared[text] or not len(sample)) and len(texts[text].whole)
            copies[text] = holder if is_equal else self._closest_copy(sample)
        return copies

    def _closest_copy(self, sample: np.ndarray) -> int | None:
        first = self.shingles.searchsorted(sample)
        n_holders = self.shingles.searchsorted(sample, "right") - first
        positions, entries = ranges(first, np.minimum(n_holders, 4 * WIDESPREAD))
        holders = self.holders[entries]
        texts, shared = np.unique(holders, return_counts=True)
        for text in texts[np.argsort(-shared, kind="stable")][: (shared >= FEWEST_SHARED).sum()]:
            if is_copy(positions[holders == text], n_holders <= WIDESPREAD, int(self.sizes[text])):
                return int(text)
        return None


def distinct_pairs(hashes: np.ndarray, texts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each pair of a hash and a text once, sorted by hash."""
    keys = np.sort(hashes.astype(np.uint64) << np.uint64(32) | texts.astype(np.uint64))
    keys = keys[np.append(True, keys[1:] != keys[:-1])[: len(keys)]]
    return (keys >> np.uint64(32)).astype(np.uint32), keys.astype(np.uint32).astype(np.int32)


def _whole_hashes(texts: Sequence[str]) -> np.ndarray:
    return np.array([digest(text) >> 32 for text in texts], np.uint32)
