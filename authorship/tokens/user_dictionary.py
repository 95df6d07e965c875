"""A MeCab user dictionary: a compiled one, or a list of words that is compiled when first used."""

import csv
import hashlib
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from authorship.errors import InputError
from authorship.tokens.spelling import modernise

_IPADIC_FIELDS = 9
_NOUN = ("名詞", "普通名詞", "一般")
# MeCab takes the cheapest path through a sentence. A longer word replaces more words, and is less
# often there by accident, so it costs less.
_COST, _DISCOUNT, _CHEAPEST = 3000, 2000, -20_000
# The compiler prints as it goes and ends its process on an error, so it gets one of its own.
_COMPILE = "import fugashi; fugashi.build_dictionary('- -f utf8 -t utf8 -d . -u user.dic user.csv')"

Contexts = Sequence[tuple[str, ...]]  # a UniDic's left-id.def or right-id.def


class Entry(NamedTuple):
    """A row of MeCab's CSV format."""

    surface: str
    left: str
    right: str
    cost: str
    features: tuple[str, ...]


@dataclass(frozen=True)
class UserDictionary:
    """The file at `path`. One that was edited has another `signature`."""

    path: Path
    signature: str
    entries: tuple[Entry, ...] = field(compare=False, repr=False)  # none if it is compiled

    @classmethod
    def at(cls, path: Path) -> "UserDictionary":
        status = path.stat()
        return _read(path, status.st_mtime_ns, status.st_size)

    def compiled(self, folder: Path, left: Contexts, right: Contexts) -> Path:
        """The .dic file for the UniDic that has these contexts, made in `folder` if need be."""
        if not self.entries:
            return self.path
        folder.mkdir(exist_ok=True)
        (folder / "dicrc").write_text("cost-factor = 700\n")
        (folder / "matrix.def").write_text(f"{len(right)} {len(left)}\n")
        with (folder / "user.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(self._rows(left, right))
        command = [sys.executable, "-c", _COMPILE]
        if subprocess.run(command, cwd=folder, capture_output=True).returncode:
            raise InputError("tokens.not-compiled", path=str(self.path))
        return folder / "user.dic"

    def _rows(self, left: Contexts, right: Contexts) -> Iterator[list[object]]:
        """Texts are respelled before MeCab sees them, so 學習院 is entered as 学習院 too."""
        sides = [_Side(left), _Side(right)]
        for entry in self.entries:
            ids = [side.id_of(entry, given) for side, given in zip(sides, entry[1:3], strict=True)]
            if None in ids:
                tag = "-".join(_named_levels(entry))
                raise InputError("tokens.bad-tag", path=str(self.path), word=entry.surface, tag=tag)
            for surface in dict.fromkeys([entry.surface, modernise(entry.surface)]):
                yield [surface, *ids, _cost(entry), *entry.features]


class _Side:
    """Finds the context id for a part of speech. Words are later tagged by their left one."""

    def __init__(self, contexts: Contexts) -> None:
        self.contexts = contexts
        self.ids: dict[tuple[str, ...], int] = {}
        # Contexts that belong to no particular word come first, and among them the general ones.
        ranked = sorted(
            enumerate(contexts), key=lambda c: (c[1][6:7] != ("*",), "一般" not in c[1])
        )
        for number, context in ranked:
            levels = tuple(level for level in context[:6] if level != "*")
            for depth in range(len(levels)):
                self.ids.setdefault(levels[: depth + 1], number)

    def id_of(self, entry: Entry, given: str) -> int | None:
        """The id in the file, unless it is blank or was meant for another dictionary."""
        number = int(given) if given.isdecimal() else len(self.contexts)
        if number < len(self.contexts) and self.contexts[number][:2] == entry.features[:2]:
            return number
        levels = _named_levels(entry)
        found = (self.ids.get(levels[:depth]) for depth in range(len(levels), 0, -1))
        return next((number for number in found if number is not None), None)


@cache
def _read(path: Path, modified: int, size: int) -> UserDictionary:
    if path.suffix.lower() == ".dic":
        with path.open("rb") as file:
            return UserDictionary(path, hashlib.file_digest(file, "sha256").hexdigest()[:16], ())
    from authorship.tokens.word_files import read_word_rows

    entries = tuple(sorted(set(map(_entry, read_word_rows(path)))))
    digest = hashlib.sha256(repr(list(map(tuple, entries))).encode())
    return UserDictionary(path, digest.hexdigest()[:16], entries)


def _entry(row: list[str]) -> Entry:
    """From MeCab's own columns, or from a word and perhaps its part of speech: 名詞-固有名詞."""
    if len(row) > 4 and all(_is_number(cell) or not cell for cell in row[1:4]) and row[4]:
        features = tuple(" ".join(cell.split()) or "*" for cell in row[4:])
        is_ipadic = len(features) == _IPADIC_FIELDS  # where UniDic has the lemma, it has a reading
        return Entry(row[0], row[1], row[2], row[3], features[:6] if is_ipadic else features)
    tag = row[1] if len(row) > 1 and not _is_number(row[1]) else ""
    return Entry(row[0], "", "", "", tuple(tag.split("-")) if tag else _NOUN)


def _named_levels(entry: Entry) -> tuple[str, ...]:
    levels = tuple(level for level in entry.features[:6] if level != "*")
    return _NOUN if levels in (("名詞",), ("名詞", "一般")) else levels


def _cost(entry: Entry) -> int:
    usual = _COST - _DISCOUNT * (len(entry.surface) - 1)
    return min(max(int(entry.cost or usual), _CHEAPEST), 2**15 - 1)


def _is_number(cell: str) -> bool:
    return cell.removeprefix("-").isdecimal()
