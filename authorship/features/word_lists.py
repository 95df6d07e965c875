"""Finding a user's words in a text. An entry may be several of MeCab's words: かもしれない."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from authorship.tokens.mecab import Form

_UNINFLECTED, _ANY_SPELLING = 2, 3  # how many fields of a `Form` an entry is compared with


class Matches(NamedTuple):
    """Words `first[i]` to `last[i]`, inclusive, are the list's entry numbered `entries[i]`."""

    first: np.ndarray
    last: np.ndarray
    entries: np.ndarray


@dataclass(frozen=True)
class WordLists:
    """Where entries overlap, the one that starts first is found, and then the longest."""

    counted: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()

    def find_counted(self, forms: Sequence[Form]) -> Matches:
        """わかる is found in わかった but not in 分かった, since spelling is a habit to count."""
        return _find(self.counted, forms, _UNINFLECTED)

    def find_ignored(self, forms: Sequence[Form]) -> Matches:
        """The lemma 分かる is found in わかった too."""
        return _find(self.ignored, forms, _ANY_SPELLING)


def _find(entries: tuple[str, ...], forms: Sequence[Form], fields: int) -> Matches:
    found, free = [], 0
    numbers, beginnings = _index(entries)
    openers = {form for form in set(forms) if not beginnings.isdisjoint(form[:fields])}
    for first in (at for at, form in enumerate(forms) if form in openers):
        if first >= free:
            spelt = _spellings(forms, first, fields, beginnings)
            if matches := [(first, last, numbers[text]) for last, text in spelt if text in numbers]:
                found.append(max(matches, key=lambda match: match[1]))
                free = found[-1][1] + 1
    return Matches(*np.array(found, np.int64).reshape(-1, 3).T)


def _spellings(
    forms: Sequence[Form], first: int, fields: int, beginnings: frozenset[str]
) -> Iterator[tuple[int, str]]:
    """Ever longer runs of words, with the last one in each form, while they may become an entry."""
    written = ""
    for last in range(first, len(forms)):
        yield from ((last, written + form) for form in forms[last][:fields])
        written += forms[last].surface
        if written not in beginnings:
            return


@lru_cache(8)
def _index(entries: tuple[str, ...]) -> tuple[dict[str, int], frozenset[str]]:
    """Each entry's number, and every beginning of an entry. Words hold no spaces."""
    numbers = {entry.replace(" ", ""): number for number, entry in enumerate(entries)}
    return numbers, frozenset(text[: end + 1] for text in numbers for end in range(len(text)))
