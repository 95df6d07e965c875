"""The choices that decide what is counted, and which counts become columns."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeAlias

from authorship.errors import ModelError, OptionError, check_count, unknown_name
from authorship.features.names import WITHOUT_WORDS, WORD_LIST, parse_feature_set
from authorship.files import StrPath, expand_home
from authorship.records import Record, field, require, strings
from authorship.tokens.foldings import FOLDINGS, Foldings
from authorship.tokens.mecab import DictionaryLike, dictionary_paths, open_dictionary

Words: TypeAlias = StrPath | Iterable[str] | None  # a str is the path of a file

SPELLINGS = ("modern", "as-written")
# What a classifier on frequencies gets when no feature set is named.
USUAL_FEATURES = ("char-1", "char-2", "word-1", "pos-2", "comma", "phrase")
MOST_WORDS = 100_000  # in a list


@dataclass(frozen=True)
class Recipe:
    """How texts become features. `StyleVectorizer` documents each field."""

    features: tuple[str, ...] = ()
    spelling: str = "modern"
    narration_only: bool = False
    pos_depth: int = 2
    min_count: int | None = None
    max_columns: int = 2000
    dictionary: DictionaryLike = None  # with any user dictionaries
    foldings: Foldings = FOLDINGS  # applied unless the spelling is as written
    count_words: tuple[str, ...] = ()
    ignore_words: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "features", feature_names(self.features))
        if isinstance(self.dictionary, list):
            object.__setattr__(self, "dictionary", tuple(self.dictionary))
        for name in ("count_words", "ignore_words"):
            object.__setattr__(self, name, word_list(getattr(self, name)))
        if self.spelling not in SPELLINGS:
            raise unknown_name("features.kind.spelling", self.spelling, SPELLINGS)
        check_count("features.kind.pos-depth", self.pos_depth, 1, 4)
        check_count("features.kind.max-columns", self.max_columns, 1)
        if self.min_count is not None:
            check_count("features.kind.min-count", self.min_count, 1)
        if WORD_LIST in self.features and not self.count_words:
            raise OptionError("features.no-list")

    @classmethod
    def of(cls, user_dictionary: DictionaryLike = None, **options: Any) -> "Recipe":
        """From a user's options, where a list of words to count brings its feature set along."""
        if user_dictionary is not None:
            options["dictionary"] = dictionary_paths(options.get("dictionary"), user_dictionary)
        recipe = cls(**options)
        if not recipe.count_words:
            return recipe
        return replace(recipe, features=(*recipe.features, WORD_LIST))

    @property
    def sets(self) -> tuple[str, ...]:
        """The feature sets of a frequency table."""
        return self.features or USUAL_FEATURES

    @property
    def kinds(self) -> set[str]:
        return {parse_feature_set(name)[0] for name in self.sets}

    @property
    def needs_words(self) -> bool:
        """Whether texts must go through MeCab."""
        return bool(self.ignore_words or self.kinds - WITHOUT_WORDS)

    def describe(self) -> dict[str, Any]:
        """The settings that a report lists. Word lists and user dictionaries appear if given."""
        additions = open_dictionary(self.dictionary).additions if self.dictionary else ()
        optional = {
            "count_words": list(self.count_words),
            "ignore_words": list(self.ignore_words),
            "user_dictionary": [each.path.name for each in additions],
        }
        return self._basics() | {name: value for name, value in optional.items() if value}

    def to_record(self) -> Record:
        """Every field. The dictionary is known by its signature, and only if it is used."""
        used = open_dictionary(self.dictionary) if self.needs_words else None
        return self._basics() | {
            "dictionary": used and {"name": used.name, "signature": used.signature},
            "foldings": {"variants": self.foldings.variants, "forms": self.foldings.forms},
            "count_words": list(self.count_words),
            "ignore_words": list(self.ignore_words),
        }

    @classmethod
    def from_record(cls, record: Record, dictionary: DictionaryLike = None) -> "Recipe":
        """Raises `ModelError` for a damaged record, and `OptionError` for another dictionary."""
        try:
            recipe = cls(
                features=tuple(strings(record, "features")),
                spelling=field(record, "spelling", str),
                narration_only=field(record, "narration_only", bool),
                pos_depth=field(record, "pos_depth", int),
                min_count=record.get("min_count"),
                max_columns=field(record, "max_columns", int),
                dictionary=dictionary,
                foldings=_foldings(field(record, "foldings", dict)),
                count_words=tuple(strings(record, "count_words")),
                ignore_words=tuple(strings(record, "ignore_words")),
            )
        except OptionError as error:
            raise ModelError("features.bad-record") from error
        if recipe.needs_words:
            _check_dictionary(field(record, "dictionary", dict), dictionary)
        return recipe

    def _basics(self) -> dict[str, Any]:
        return {
            "features": list(self.sets),
            "spelling": self.spelling,
            "narration_only": bool(self.narration_only),
            "pos_depth": int(self.pos_depth),
            "min_count": self.min_count and int(self.min_count),
            "max_columns": int(self.max_columns),
        }


def feature_names(features: str | Iterable[str] | None) -> tuple[str, ...]:
    """Checked names without repeats, from a list or from "char-2,comma"."""
    if features is None:
        return ()
    if isinstance(features, str) or not isinstance(features, Iterable):
        features = str(features).replace("+", ",").split(",")
    names = tuple(dict.fromkeys(str(name).strip() for name in features))
    for name in names:
        parse_feature_set(name)
    return names


def word_list(words: Words) -> tuple[str, ...]:
    """The words of a file or a list, in order and without repeats."""
    if isinstance(words, str | os.PathLike):
        from authorship.tokens.word_files import read_word_rows

        if not (path := Path(expand_home(words))).is_file():
            raise OptionError("features.no-list-file", path=str(words))
        words = [row[0] for row in read_word_rows(path)]
    listed = list(words) if isinstance(words, Iterable) else [] if words is None else [words]
    for word in listed:
        if not isinstance(word, str):
            raise OptionError("features.not-a-word", value=word)
    if len(listed) > MOST_WORDS:
        raise OptionError("features.long-list", count=len(listed), limit=MOST_WORDS)
    return tuple(dict.fromkeys(filter(None, map(str.strip, listed))))


def _foldings(record: Record) -> Foldings:
    foldings = Foldings(field(record, "variants", str), field(record, "forms", str))
    require(0 < len(foldings.variants) == len(foldings.forms), "its foldings do not pair up")
    return FOLDINGS if foldings == FOLDINGS else foldings  # whose pattern may be compiled already


def _check_dictionary(used: Record, dictionary: DictionaryLike) -> None:
    given, name = open_dictionary(dictionary), field(used, "name", str)
    if field(used, "signature", str) != given.signature:
        cause = "edited" if name == given.name else "other"
        raise OptionError(f"features.{cause}-dictionary", used=name, given=given.name)
