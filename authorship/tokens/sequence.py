"""A text's words, as integer arrays that read like a list."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from authorship.errors import InputError
from authorship.files import StrPath
from authorship.results import Result, Table
from authorship.tokens.mecab import Dictionary, open_dictionary, part_of_speech


@dataclass(frozen=True)
class Token:
    """One word. `start` counts characters from the start of the text."""

    surface: str
    pos: str
    lemma: str
    start: int


@dataclass(frozen=True, repr=False, eq=False)
class Tokens(Result, Sequence[Token]):
    """Word `i` is `text[starts[i]:ends[i]]`, and its tag is `dictionary.tags[tags[i]]`."""

    text: str
    starts: np.ndarray
    ends: np.ndarray
    tags: np.ndarray
    dictionary: Dictionary = field(repr=False)

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, index: Any) -> Any:
        return self._tokens[index]

    @cached_property
    def _tokens(self) -> list[Token]:
        names = [part_of_speech(tag) for tag in self.dictionary.tags]
        spans = zip(self.starts.tolist(), self.ends.tolist(), self.tags.tolist(), strict=True)
        return [
            Token(surface := self.text[start:end], names[tag], lemma or surface, start)
            for (start, end, tag), lemma in zip(
                spans, self.dictionary.lemmas(self.text), strict=True
            )
        ]

    def tables(self) -> list[Table]:
        rows = [(token.start, token.surface, token.pos, token.lemma) for token in self]
        return [Table("Tokens", ("start", "surface", "pos", "lemma"), rows)]

    def to_json(self) -> Any:
        return [vars(token) for token in self]


def tokenize(text: str, *, dictionary: StrPath | None = None) -> Tokens:
    """The words of the text exactly as written; they cover all of it but the blanks.

    `dictionary` is the folder of another UniDic than unidic-lite.
    """
    if not isinstance(text, str):
        raise InputError(f"Cannot tokenise a {type(text).__name__}. Give one text, as a str.")
    opened = open_dictionary(dictionary)
    return Tokens(text, *opened.parse(text), opened)
