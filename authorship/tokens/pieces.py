"""Cutting a text into pieces that are safe to hand to MeCab."""

from collections.abc import Iterator

# MeCab crashes on very long input, and is quadratic in a run of digits or letters.
LONGEST_PIECE = 2_000
_CUT_AFTER = "。．\n、， "  # in order of preference


def pieces(text: str) -> Iterator[str]:
    """Pieces that add up to the text, cut after a full stop where there is one."""
    start = 0
    while len(text) - start > LONGEST_PIECE:
        limit = start + LONGEST_PIECE
        stops = (text.rfind(mark, start, limit) + 1 for mark in _CUT_AFTER)
        end = next(filter(None, stops), limit)
        yield text[start:end]
        start = end
    yield text[start:]
