"""The names of the feature sets. Importing this loads no NumPy."""

import re

from authorship.errors import OptionError, unknown_name

NGRAM_KINDS = ("char", "word", "pos", "skeleton", "kana", "outline", "run")
SINGLE_KINDS = ("particle", "comma", "word-length", "function-word", "phrase")
FEATURE_SETS = (*(f"{kind}-N" for kind in NGRAM_KINDS), *SINGLE_KINDS)
HIGHEST_ORDER = 10


def parse_feature_set(name: str) -> tuple[str, int]:
    """The kind of unit that a set counts, and how many in a row: pos-2 → ("pos", 2)."""
    if name in SINGLE_KINDS:
        return name, 1
    kind, _, order = name.rpartition("-")
    if kind not in NGRAM_KINDS or not re.fullmatch("[0-9]{1,9}", order):
        raise unknown_name("feature set", name, FEATURE_SETS)
    if not 1 <= int(order) <= HIGHEST_ORDER:
        raise OptionError(
            f"The feature set {name} is out of range. Give an N from 1 to {HIGHEST_ORDER}, "
            f"such as {kind}-2."
        )
    return kind, int(order)
