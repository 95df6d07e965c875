"""The names of the feature sets. Importing this loads no NumPy."""

import re

from authorship.errors import OptionError, unknown_name

NGRAM_KINDS = (
    "char",
    "word",
    "lemma",
    "pos",
    "skeleton",
    "kana",
    "outline",
    "run",
    "clause-length",
)
WORD_LIST = "word-list"
# The sets that measure a text as a whole instead of counting items in it, with their columns.
MEASURES = {
    "sentence-stats": ("mean", "median", "deviation"),
    "richness": ("yule-k", "mattr", "mtld", "hd-d"),
    "mvr": ("mvr", "noun-ratio"),
}
SINGLE_KINDS = (
    *("particle", "comma", "word-length", "function-word", "phrase", "sentence-length"),
    *(WORD_LIST, *MEASURES),
)
FEATURE_SETS = (*(f"{kind}-N" for kind in NGRAM_KINDS), *SINGLE_KINDS)
WITHOUT_WORDS = {
    *("char", "kana", "outline", "run", "comma"),
    *("clause-length", "sentence-length", "sentence-stats"),
}
HIGHEST_ORDER = 10
OTHER = "(other)"  # the column that pools a set's rare items


def parse_feature_set(name: str) -> tuple[str, int]:
    """The kind of unit that a set counts, and how many in a row: pos-2 → ("pos", 2)."""
    if name in SINGLE_KINDS:
        return name, 1
    kind, _, order = name.rpartition("-")
    if kind not in NGRAM_KINDS or not re.fullmatch("[0-9]{1,9}", order):
        raise unknown_name("features.kind.set", name, FEATURE_SETS)
    if not 1 <= int(order) <= HIGHEST_ORDER:
        raise OptionError("features.order", name=name, highest=HIGHEST_ORDER, kind=kind)
    return kind, int(order)


def is_measure(column: str) -> bool:
    """Whether a set, or a column such as richness:yule-k, holds measures and not frequencies."""
    return column.partition(":")[0] in MEASURES
