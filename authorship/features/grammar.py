"""What a dictionary's tags mean to the feature sets, as tables indexed by tag."""

from functools import cache

import numpy as np

from authorship.features.keys import string_keys
from authorship.tokens.mecab import Dictionary, part_of_speech

FUNCTION_WORDS = ("助詞", "助動詞", "接続詞", "連体詞", "副詞", "代名詞")
CONTENT_WORDS = ("名詞", "動詞", "形容詞", "形状詞", "記号")
NOUNS = ("名詞", "代名詞")
MODIFIERS = ("形容詞", "形状詞", "副詞", "連体詞")
SYMBOLS = ("補助記号", "空白")
DEPENDENT_WORDS = ("助詞", "助動詞", "接尾辞", "助動詞語幹", *SYMBOLS)


@cache
def tag_names(dictionary: Dictionary, depth: int) -> list[str]:
    """Each tag's first `depth` levels: 名詞-普通名詞."""
    return [part_of_speech(tag, depth) or "*" for tag in dictionary.tags]


@cache
def tag_keys(dictionary: Dictionary, depth: int) -> np.ndarray:
    return ~string_keys(tag_names(dictionary, depth))  # inverted: the tag 名詞 is not the word 名詞


@cache
def tags_among(dictionary: Dictionary, names: tuple[str, ...]) -> np.ndarray:
    """Which tags have one of these names at their first or second level."""
    wanted = set(names)
    return np.array([tag[0] in wanted or tag[1] in wanted for tag in dictionary.tags])
