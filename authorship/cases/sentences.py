"""Cutting a text, as written, into sentences."""

import re

import numpy as np

from authorship.tokens.pieces import pieces

_CLOSERS = "」』）)】〉》”’"
_END = re.compile(
    # 走る。 「走れ！」 but neither ３．５ nor 「走れ！」と言った
    rf"(?:[。｡！？!?]|．(?!\d))++[{_CLOSERS}]*+(?!(?<=[{_CLOSERS}])\s*(?:と|って))\s*"
    r"|[」』]\s*(?=[「『])"  # 「走れ」「はい」
    r"|[」』]\n(?!\s*と)\s*"  # a speech that ends its line
    r"|\n\n\s*"  # a heading; one line break alone may be mere wrapping
)


def sentence_bounds(text: str) -> np.ndarray:
    """Sentence `i` is `text[bounds[i]:bounds[i + 1]]`. Together they are the whole text.

    Blanks go with the sentence before them. A very long run without a full stop is cut anyway.
    """
    ends = [*(found.end() for found in _END.finditer(text)), len(text)]
    sentences = (text[start:end] for start, end in zip([0, *ends], ends, strict=False))
    lengths = [len(piece) for sentence in sentences for piece in pieces(sentence) if piece]
    return np.cumsum([0, *lengths])
