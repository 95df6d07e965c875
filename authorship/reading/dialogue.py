"""Telling 「dialogue」 from narration."""

import re

_LONGEST_SPEECH = 5_000  # brackets further apart are two slips, or frame a whole told story


def blank_dialogue(text: str) -> str:
    """The text, of the same length, with each 「…」 replaced by spaces.

    A bracket without a partner is left as it is, so a slip never blanks the narration after it.
    """
    pieces, position = [], 0
    for start, end in _speeches(text):
        pieces += [text[position:start], " " * (end - start)]
        position = end
    return "".join([*pieces, text[position:]])


def _speeches(text: str) -> list[tuple[int, int]]:
    """The outermost pairs of brackets, in order."""
    spans: list[tuple[int, int]] = []
    opened: list[int] = []
    for mark in re.finditer("[「」]", text):
        if mark[0] == "「":
            opened.append(mark.start())
        elif opened and mark.start() - (start := opened.pop()) <= _LONGEST_SPEECH:
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, mark.end()))
    return spans
