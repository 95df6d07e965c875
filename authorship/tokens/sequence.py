"""A text's words, as integer arrays that read like a list."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from authorship.errors import InputError
from authorship.results import Result
from authorship.tokens.mecab import (
    Dictionary,
    DictionaryLike,
    dictionary_paths,
    open_dictionary,
    part_of_speech,
)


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

    topic: ClassVar[str] = "tokens"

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
        forms = self.dictionary.parse_forms(self.text)[-1]
        return [
            Token(self.text[start:end], names[tag], form.lemma, start)
            for (start, end, tag), form in zip(spans, forms, strict=True)
        ]

    def to_json(self) -> Any:
        return [vars(token) for token in self]


def tokenize(
    text: str, *, dictionary: DictionaryLike = None, user_dictionary: DictionaryLike = None
) -> Tokens:
    """Cut a text into words with MeCab, exactly as it is written.

    Parameters
    ----------
    text : str
        The text itself. Its spelling is not modernised.
    dictionary : str or Path, optional
        The folder of another UniDic than unidic-lite.
    user_dictionary : str or Path, optional
        Further words for MeCab: a compiled ``.dic``, MeCab's CSV, or a file with a word to a line.

    Returns
    -------
    Tokens
        A sequence of words, each with its `surface`, `pos`, `lemma` and `start`. They cover all of
        the text but its blanks.

    Examples
    --------
    >>> [token.lemma for token in authorship.tokenize("猫が走った")]
    ['猫', 'が', '走る', 'た']
    """
    if not isinstance(text, str):
        raise InputError("tokens.not-a-text", kind=type(text).__name__)
    opened = open_dictionary(dictionary_paths(dictionary, user_dictionary))
    return Tokens(text, *opened.parse(text), opened)
