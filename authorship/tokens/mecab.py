"""MeCab, through fugashi: the only module that knows either."""

import hashlib
import re
import shlex
import threading
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import fugashi
import numpy as np

from authorship.errors import OptionError
from authorship.files import StrPath
from authorship.tokens.pieces import pieces

_NEEDED = ("sys.dic", "matrix.bin", "unk.dic", "char.bin", "dicrc", "left-id.def")
_FORMAT = "%pe %pl %phl "  # the end and length in bytes, and the left context id
_LEMMA = 7
# MeCab stops at a NUL, and a lone surrogate has no UTF-8.
_UNREADABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class Dictionary:
    """A compiled UniDic. It pickles as its folder, and starts MeCab once in each process."""

    folder: Path

    def __reduce__(self) -> tuple[object, tuple[Path]]:
        return _open, (self.folder,)

    @cached_property
    def name(self) -> str:
        bundled = self.folder.parent.name == "unidic_lite"
        return "unidic-lite" if bundled else self.folder.name

    @cached_property
    def signature(self) -> str:
        """Tells dictionaries apart wherever they lie, without reading all 250 MB."""
        digest = hashlib.sha256()
        for name in _NEEDED:
            with (self.folder / name).open("rb") as file:
                digest.update(b"%d:%b" % ((self.folder / name).stat().st_size, file.read(1 << 18)))
        return digest.hexdigest()[:16]

    @cached_property
    def tags(self) -> list[tuple[str, ...]]:
        """For each context id: four levels of part of speech, conjugation type and form."""
        lines = (self.folder / "left-id.def").read_text("utf-8", "replace").splitlines()
        entries = (line.partition(" ") for line in lines if line)
        tags = {number: tuple(fields.split(",", 6)[:6]) for number, _, fields in entries}
        if any(len(tags.get(str(number), ())) < 6 for number in range(len(tags))):
            raise self._unusable("its left-id.def does not list UniDic's tags")
        return [tags[str(number)] for number in range(len(tags))]

    def parse(self, text: str) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each word's start, end and context id. Blanks and control characters are no words."""
        text = _UNREADABLE.sub(" ", text)
        found, offset = [], 0
        for piece in pieces(text):
            words = np.fromstring(self._tagger.parse(piece), np.int32, sep=" ").reshape(-1, 3)
            words[:, 0] += offset
            found.append(words)
            offset += len(piece.encode())
        ends, lengths, tags = np.concatenate(found).T
        begins_character = np.frombuffer(text.encode() + b" ", np.uint8) & 0xC0 != 0x80
        character_at = np.cumsum(begins_character, dtype=np.int32) - 1
        return character_at[ends - lengths], character_at[ends], tags.astype(np.uint16)

    def lemmas(self, text: str) -> list[str]:
        """The lemma of each word that `parse` finds; empty where the word is unknown."""
        found = []
        for piece in pieces(_UNREADABLE.sub(" ", text)):
            with _nodes_in_use:  # the next parse overwrites the nodes
                found += [node.feature_raw for node in self._tagger.parseToNodeList(piece)]
        fields = (features.split(",")[_LEMMA : _LEMMA + 1] for features in found)
        return ["".join(lemma).partition("-")[0] for lemma in fields]  # 私-代名詞 → 私

    @cached_property
    def _tagger(self) -> fugashi.GenericTagger:
        # Without -r and -d a user's mecabrc would choose; without -O and -U, -F is not enough.
        options = ["-r", str(self.folder / "dicrc"), "-d", str(self.folder), "-O", ""]
        formats = ["-F", _FORMAT, "-U", _FORMAT, "-B", "", "-E", ""]
        try:
            tagger = fugashi.GenericTagger(shlex.join(options + formats))
        except RuntimeError as error:
            raise self._unusable("MeCab cannot open it") from error
        if tagger.dictionary_info[0]["charset"].lower().replace("-", "") != "utf8":
            raise self._unusable("it is not compiled for UTF-8")
        return tagger

    def _unusable(self, cause: str) -> OptionError:
        return OptionError(
            f"Cannot use the dictionary {self.folder}: {cause}. "
            "Give the folder of a compiled UniDic, the one that holds sys.dic."
        )


_nodes_in_use = threading.Lock()


def open_dictionary(folder: StrPath | None = None) -> Dictionary:
    """The UniDic in `folder`; unidic-lite by default."""
    if folder is not None:
        return _open(Path(folder).resolve())
    try:
        import unidic_lite
    except ImportError as error:
        raise OptionError("No dictionary is installed. Run: pip install unidic-lite") from error
    return _open(Path(unidic_lite.DICDIR))


@cache  # each Tagger leaks 248 MB of address space
def _open(folder: Path) -> Dictionary:
    dictionary = Dictionary(folder)
    if missing := [name for name in _NEEDED if not (folder / name).is_file()]:
        raise dictionary._unusable(f"it has no {missing[0]}")
    return dictionary


def part_of_speech(tag: tuple[str, ...], depth: int = 2) -> str:
    """The first levels of a tag: 名詞-普通名詞."""
    return "-".join(level for level in tag[:depth] if level != "*")
