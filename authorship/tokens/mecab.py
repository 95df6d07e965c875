"""Cutting text into words with MeCab, through fugashi."""

import csv
import hashlib
import os
import re
import shlex
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise, starmap
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeAlias

import fugashi
import numpy as np

from authorship.errors import OptionError
from authorship.files import StrPath, expand_home
from authorship.messages import Message
from authorship.tokens.pieces import pieces
from authorship.tokens.user_dictionary import UserDictionary

# The folder of a UniDic, the file of a user dictionary, or a list of both.
DictionaryLike: TypeAlias = StrPath | Sequence[StrPath] | None
Tag: TypeAlias = tuple[str, ...]
Spans: TypeAlias = tuple[np.ndarray, np.ndarray, np.ndarray]  # each word's start, end and tag

_NEEDED = ("sys.dic", "matrix.bin", "unk.dic", "char.bin", "dicrc", "left-id.def")
_NUMBERS = "%pL %phl "  # the length in bytes, with any spaces before it, and the left context id
_NUMBERS_AND_FORMS = _NUMBERS + r"\n%m\n%H\n"  # and the word, and its entry's fields
_LEMMA, _BASE = 7, 10  # among UniDic's fields
# MeCab stops at a NUL, and a lone surrogate has no UTF-8.
_UNREADABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")

_parsing = threading.Lock()  # each parse overwrites the result of the one before


class Form(NamedTuple):
    """A word as written (わかっ), uninflected (わかる), and as the dictionary heads it (分かる)."""

    surface: str
    base: str
    lemma: str


@dataclass(frozen=True)
class Dictionary:
    """A compiled UniDic and any user dictionaries. It starts MeCab once in each process.

    A `location` of None is unidic-lite, wherever the process in hand has it installed.
    """

    location: Path | None = None
    additions: tuple[UserDictionary, ...] = ()

    def __reduce__(self) -> tuple[object, ...]:
        """Another UniDic takes its tags along, so that prepared texts can be counted without it."""
        state = {"tags": self.tags} if self.location else None
        return _shared, (self.location, self.additions), state

    @cached_property
    def folder(self) -> Path:
        if self.location:
            return self.location
        import unidic_lite

        return Path(unidic_lite.DICDIR)

    @cached_property
    def name(self) -> str:
        system = "unidic-lite" if self.folder.parent.name == "unidic_lite" else self.folder.name
        return " + ".join([system, *(each.path.name for each in self.additions)])

    @cached_property
    def signature(self) -> str:
        """Tells dictionaries apart wherever they lie, without reading all 250 MB."""
        digest = hashlib.sha256()
        for name in _NEEDED:
            with (self.folder / name).open("rb") as file:
                digest.update(b"%d:%b" % ((self.folder / name).stat().st_size, file.read(1 << 18)))
        return "+".join([digest.hexdigest()[:16], *(each.signature for each in self.additions)])

    @cached_property
    def tags(self) -> list[Tag]:
        """For each left context id: four levels of part of speech, conjugation type and form."""
        return [context[:6] for context in self._contexts("left-id.def")]

    def parse(self, text: str) -> Spans:
        """Each word's start, end and context id. Blanks and control characters are no words."""
        return self.parse_each([text])[0]

    def parse_each(self, texts: Sequence[str]) -> list[Spans]:
        """The same for each of several texts. MeCab's output is read for all of them at once."""
        parts = [part for text in texts or [""] for part in _readable_pieces(text)]
        starts, ends, tags = _spans_and_tags(parts, [self._run(_NUMBERS, part) for part in parts])
        offsets = [0, *accumulate(map(len, texts))]
        words = starmap(slice, pairwise(starts.searchsorted(offsets).tolist()))
        return [
            (starts[own] - offset, ends[own] - offset, tags[own])
            for own, offset in zip(words, offsets, strict=False)
        ]

    def parse_forms(self, text: str) -> tuple[np.ndarray, np.ndarray, np.ndarray, list[Form]]:
        """The same, and each word's forms, which takes longer."""
        parts, numbers = _readable_pieces(text), []
        forms: list[Form] = []
        for part in parts:
            lines = self._run(_NUMBERS_AND_FORMS, part).split("\n")
            numbers.append("".join(lines[::3]))
            forms += map(_form, lines[1::3], lines[2::3])
        return *_spans_and_tags(parts, numbers), forms

    def _run(self, output: str, piece: str) -> str:
        with _parsing:
            return _tagger(self, output).parse(piece)

    def _start(self, output: str, user_files: list[Path]) -> fugashi.GenericTagger:
        # Without -r and -d a user's mecabrc would choose; without -O and -U, -F is not enough.
        options = ["-r", str(self.folder / "dicrc"), "-d", str(self.folder), "-O", ""]
        options += ["-F", output, "-U", output, "-B", "", "-E", ""]
        if user_files:
            options += ["-u", ",".join(f'"{file}"' for file in user_files)]
        try:
            tagger = fugashi.GenericTagger(shlex.join(options))
        except RuntimeError as error:
            raise self._unusable("mismatch" if user_files else "unopened") from error
        if tagger.dictionary_info[0]["charset"].lower().replace("-", "") != "utf8":
            raise self._unusable("not-utf8")
        return tagger

    def _contexts(self, name: str) -> list[Tag]:
        if not (self.folder / name).is_file():
            raise self._unusable("missing", file=name)
        lines = (self.folder / name).read_text("utf-8", "replace").splitlines()
        entries = (line.partition(" ") for line in lines if line)
        by_number = {number: tuple(fields.split(",")) for number, _, fields in entries}
        contexts = [by_number.get(str(number), ()) for number in range(len(by_number))]
        if any(len(context) < 6 for context in contexts):
            raise self._unusable("not-unidic")
        return contexts

    def _unusable(self, cause: str, **fields: str) -> OptionError:
        name = self.name if self.additions else str(self.folder)
        return OptionError(
            "tokens.unusable", name=name, fault=Message(f"tokens.fault.{cause}", **fields)
        )


@cache  # each Tagger leaks 248 MB of address space
def _tagger(dictionary: Dictionary, output: str) -> fugashi.GenericTagger:
    """MeCab, writing each word in the format `output`."""
    if not dictionary.additions:
        return dictionary._start(output, [])
    contexts = dictionary._contexts("left-id.def"), dictionary._contexts("right-id.def")
    # MeCab maps its files into memory, so they may go as soon as it has started.
    with TemporaryDirectory(prefix="authorship-", ignore_cleanup_errors=True) as scratch:
        additions = enumerate(dictionary.additions)
        files = [each.compiled(Path(scratch, str(at)), *contexts) for at, each in additions]
        return dictionary._start(output, files)


@cache
def _shared(location: Path | None, additions: tuple[UserDictionary, ...]) -> Dictionary:
    return Dictionary(location, additions)


def open_dictionary(given: DictionaryLike = None) -> Dictionary:
    """The UniDic whose folder is given, or else unidic-lite, with each user dictionary given."""
    paths = [Path(expand_home(each)).resolve() for each in dictionary_paths(given)]
    for path in paths:
        if not path.exists():
            raise OptionError("tokens.no-dictionary", path=str(path))
    folders = [path for path in paths if path.is_dir()]
    if len(folders) > 1:
        raise OptionError("tokens.two-dictionaries", names=[folder.name for folder in folders])
    additions = tuple(UserDictionary.at(path) for path in paths if path not in folders)
    dictionary = _shared(folders[0] if folders else None, additions)
    if missing := [name for name in _NEEDED if not (dictionary.folder / name).is_file()]:
        raise dictionary._unusable("missing", file=missing[0])
    return dictionary


def dictionary_paths(*given: DictionaryLike) -> tuple[StrPath, ...]:
    """All the paths in one or several values of a `dictionary` option."""
    lists: list[Any] = [each if isinstance(each, list | tuple) else [each] for each in given]
    paths = tuple(path for each in lists for path in each if path is not None)
    for path in paths:
        if not isinstance(path, str | os.PathLike):
            raise OptionError("tokens.no-dictionary", path=repr(path))
    return paths


def part_of_speech(tag: Tag, depth: int = 2) -> str:
    """The first levels of a tag: 名詞-普通名詞."""
    return "-".join(level for level in tag[:depth] if level != "*")


def _readable_pieces(text: str) -> list[str]:
    return list(pieces(text if text.isprintable() else _UNREADABLE.sub(" ", text)))


def _spans_and_tags(parts: list[str], outputs: list[str]) -> Spans:
    """MeCab counts bytes from the start of each part; we count characters from the text's."""
    encoded, found, offset = [part.encode() for part in parts], [], 0
    for part, numbers in zip(encoded, outputs, strict=True):
        lengths, tags = np.fromstring(numbers, np.int32, sep=" ").reshape(-1, 2).T
        found.append((offset + lengths.cumsum(), tags))
        offset += len(part)
    ends, tags = map(np.concatenate, zip(*found, strict=True))
    data = np.frombuffer(b"".join([*encoded, b"."]), np.uint8)
    character_at = np.cumsum(data & 0xC0 != 0x80, dtype=np.int32) - 1
    return character_at[_word_starts(data, ends)], character_at[ends], tags.astype(np.uint16)


def _word_starts(data: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """A word starts at the first byte after the word before it that is not a space."""
    starts = np.concatenate([[0], ends])[:-1]
    is_space = data == ord(" ")
    after_spaces = np.flatnonzero(is_space[:-1] > is_space[1:]) + 1
    spaced = is_space[starts]
    starts[spaced] = after_spaces[after_spaces.searchsorted(starts[spaced])]
    return starts


@lru_cache(1 << 16)
def _form(surface: str, features: str) -> Form:
    """A word that the dictionary does not know is its own base and lemma."""
    fields = next(csv.reader([features])) + ["*"] * (_BASE + 1)
    forms = fields[_BASE], fields[_LEMMA].partition("-")[0]  # 私-代名詞 → 私
    return Form(surface, *(surface if form in ("", "*") else form for form in forms))
