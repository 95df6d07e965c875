"""The choices that decide what is counted, and which counts become columns."""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Integral

from authorship.errors import OptionError, unknown_name
from authorship.features.names import parse_feature_set
from authorship.files import StrPath
from authorship.tokens.foldings import FOLDINGS, Foldings

SPELLINGS = ("modern", "as-written")
# Raised whenever the same text and recipe would give other counts; saved models record it.
RECIPE_VERSION = 1
# What a classifier on frequencies gets when no feature set is named.
USUAL_FEATURES = ("char-1", "char-2", "word-1", "pos-2", "comma", "phrase")


@dataclass(frozen=True)
class Recipe:
    """How texts become features. `StyleVectorizer` documents each field."""

    features: tuple[str, ...] = ()
    spelling: str = "modern"
    narration_only: bool = False
    pos_depth: int = 2
    min_count: int | None = None
    max_columns: int = 2000
    dictionary: StrPath | None = None
    foldings: Foldings = FOLDINGS  # applied unless the spelling is as written

    def __post_init__(self) -> None:
        object.__setattr__(self, "features", feature_names(self.features))
        if self.spelling not in SPELLINGS:
            raise unknown_name("spelling", self.spelling, SPELLINGS)
        _check_range("depth of part-of-speech tags", self.pos_depth, 4)
        _check_range("number of columns", self.max_columns)
        if self.min_count is not None:
            _check_range("pooling threshold", self.min_count)

    @property
    def sets(self) -> tuple[str, ...]:
        """The feature sets of a frequency table."""
        return self.features or USUAL_FEATURES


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


def _check_range(what: str, value: int, highest: int = 10**9) -> None:
    if not isinstance(value, Integral) or not 1 <= value <= highest:
        raise OptionError(f"The {what} is {value!r}. Give a whole number from 1 to {highest:,}.")
