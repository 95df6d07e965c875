"""Who wrote what in a corpus, and the splits of it that each kind of evaluation uses."""

from dataclasses import dataclass
from numbers import Integral

import numpy as np

from authorship.cases.corpus import Corpus
from authorship.errors import InputError, OptionError
from authorship.splits import Split, numbered, work_folds, works_by_author

_STRANGER_GROUPS = 3


@dataclass(frozen=True)
class Design:
    """Text `i` is by `names[authors[i]]`, and is part of the work `works[i]`."""

    names: tuple[str, ...]
    authors: np.ndarray
    works: np.ndarray

    @classmethod
    def of(cls, corpus: Corpus) -> "Design":
        names = tuple(sorted(set(corpus.authors)))
        if len(names) < 2:
            raise InputError(
                f"The corpus has only one author, {''.join(names)}. "
                "Add a folder of texts by at least one more."
            )
        number = {name: index for index, name in enumerate(names)}
        return cls(names, np.array([number[a] for a in corpus.authors]), numbered(corpus.works))

    @property
    def undisputed(self) -> np.ndarray:
        """Marks the texts with a right answer: not those of a work filed under two authors."""
        owners = np.bincount(np.concatenate(works_by_author(self.authors, self.works)))
        return owners[self.works] == 1

    def own_works(self) -> list[np.ndarray]:
        """Each author's undisputed works."""
        authors, works = self.authors[self.undisputed], self.works[self.undisputed]
        return [np.unique(works[authors == author]) for author in range(len(self.names))]

    def folds(self, n_folds: int, seed: int | None) -> list[Split]:
        """Folds of whole works, which test each once; fewer folds if there are fewer works."""
        check_count("number of folds", n_folds, 2)
        folds = work_folds(self.authors, self.works, n_folds, seed)
        if len(folds) < 2:
            raise InputError(
                "No author has two works, so none can be held out for testing. "
                "Add works; chapters and copies of one work count as one."
            )
        return folds

    def halves(self, times: int, seed: int | None) -> list[Split]:
        """Both folds of each of several halvings."""
        seeds = np.random.SeedSequence(seed).generate_state(times).tolist()
        return [fold for each in seeds for fold in self.folds(2, each)]

    def draws(self, size: int, repeats: int, seed: int | None) -> list[Split]:
        """Each draw trains on `size` works per author, and tests the rest.

        A draw's works at one size are among its works at the next, which steadies a curve.
        """
        self.check_size(size)
        owned, undisputed, splits = self.own_works(), self.undisputed, []
        for random in np.random.default_rng(seed).spawn(repeats):
            drawn = np.isin(self.works, [random.permutation(own)[:size] for own in owned])
            splits.append((np.flatnonzero(drawn), np.flatnonzero(undisputed & ~drawn)))
        return splits

    def check_size(self, size: int) -> None:
        check_count("training size", size, 1)
        fewest, name = min(zip(map(len, self.own_works()), self.names, strict=True))
        if size >= fewest:
            remedy = f"Give sizes up to {fewest - 1}, or leave" if fewest > 1 else "Leave"
            raise OptionError(
                f"A training size of {size} needs {size + 1} works by each author, one of them to "
                f"test, and {name} has {fewest}. {remedy} this author out or add works."
            )

    def strangers(self, seed: int | None) -> list[Split]:
        """Splits that test a group of authors on the others alone; none if under three authors."""
        if len(self.names) < 3:
            return []
        groups = np.random.default_rng(seed).permutation(len(self.names)) % _STRANGER_GROUPS
        absent = [groups[self.authors] == group for group in range(_STRANGER_GROUPS)]
        return [(np.flatnonzero(~out), np.flatnonzero(out & self.undisputed)) for out in absent]

    def caveats(self, splits: list[Split]) -> list[str]:
        """What these splits leave untested."""
        tested = {*np.concatenate([self.authors[test] for _, test in splits])}
        untested = [name for author, name in enumerate(self.names) if author not in tested]
        caveats = {
            f"Candidates but not scored, having no work to spare: {', '.join(untested)}.": untested,
            "Works filed under two authors are not scored.": not self.undisputed.all(),
        }
        return [caveat for caveat, holds in caveats.items() if holds]


def check_count(what: str, value: object, lowest: int, highest: int = 10**9) -> None:
    if not isinstance(value, Integral) or not lowest <= int(value) <= highest:
        raise OptionError(
            f"The {what} is {value!r}. Give a whole number from {lowest} to {highest:,}."
        )
