"""Page numbers and running heads, which stand in mid-sentence in text copied from a PDF."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

_LONGEST_HEAD = 60
_HEAD_WITHIN = 2  # lines of a page number
_SENTENCE_ENDS = tuple("。．.！？!?」』）)…―：:")

_DASH = "[-－–―‐─]"
_DIGITS = "[0-9０-９]{1,4}"
# A quick search for a line that begins or ends with a number. Most texts have none.
_HINT = re.compile(
    rf"\n[ 　]*+(?:{_DASH} ?\d+ ?{_DASH}|\d+(?:[ 　/]|ページ|頁)|.{{1,60}}+(?<=\d)(?!.))"
)
_DIGIT = re.compile(_DIGITS)
_MARKED_NUMBER = re.compile(
    rf"{_DASH} ?({_DIGITS}) ?{_DASH}|({_DIGITS}) ?(?:/ ?{_DIGITS}|ページ|頁)"
    rf"|(?i:p\.|page) ?({_DIGITS})"
)
_NUMBER_AND_HEAD = re.compile(
    f"({_DIGITS})(?:[ 　]+([^。、]+))?|([^。、]*[^。、 　])[ 　]+({_DIGITS})"
)

_JAPANESE = "[、-ヿ㐀-鿿！-～]"
_STRAY_SPACE = f" (?:(?<={_JAPANESE} )(?={_JAPANESE}|[0-9])|(?<=[0-9] )(?={_JAPANESE}))"


class _PageNumber(NamedTuple):
    line: int
    value: int


def strip_page_furniture(text: str) -> str:
    """The text without numbers that count its pages, and the lines that recur beside them."""
    if not _HINT.search(text):
        return text
    lines = list(filter(str.strip, text.split("\n")))
    furniture = {at for series in _series(lines).items() for at in _furniture(lines, *series)}
    if not furniture:
        return text
    return strip_stray_spaces("\n".join(s for at, s in enumerate(lines) if at not in furniture))


def is_page_number(line: str) -> bool:
    return line.strip().isdecimal() or _MARKED_NUMBER.fullmatch(line.strip()) is not None


def strip_stray_spaces(text: str) -> str:
    """昭和 25 年 → 昭和25年. OCR and typesetting put them there, not the author."""
    return re.sub(_STRAY_SPACE, "", text)  # slow to compile, and seldom needed


def _series(lines: list[str]) -> dict[str | None, list[_PageNumber]]:
    """The lines that could be page numbers, by the head beside the number; None for "- 12 -"."""
    series: defaultdict[str | None, list[_PageNumber]] = defaultdict(list)
    for at, line in _short_lines_with_digits(lines):
        if marked := _MARKED_NUMBER.fullmatch(line):
            series[None].append(_PageNumber(at, int(marked[1] or marked[2] or marked[3])))
        elif bare := _NUMBER_AND_HEAD.fullmatch(line):
            series[bare[2] or bare[3] or ""].append(_PageNumber(at, int(bare[1] or bare[4])))
    return dict(series)


def _short_lines_with_digits(lines: list[str]) -> list[tuple[int, str]]:
    short = [(at, line) for at, line in enumerate(lines) if len(line) <= _LONGEST_HEAD]
    return [(at, line.strip()) for at, line in short if "。" not in line and _DIGIT.search(line)]


def _furniture(lines: list[str], head: str | None, found: list[_PageNumber]) -> set[int]:
    """Sections are numbered too, but only pages end in the middle of sentences."""
    numbers = _counting_up(found)
    if not numbers:  # two pages have one break, where only a mark such as "- 12 -" is certain
        alone = {number.line for number in found if head is None and len(found) == 1}
        return {at for at in alone if _is_dashed(lines[at]) and _breaks_sentence(lines, at, alone)}
    furniture = {number.line for number in numbers} | _running_heads(lines, numbers)
    breaks = sum(_breaks_sentence(lines, number.line, furniture) for number in numbers)
    return furniture if head is None or (breaks >= 2 and 3 * breaks >= len(numbers)) else set()


def _is_dashed(line: str) -> bool:
    return re.match(_DASH, line.strip()) is not None


def _counting_up(numbers: list[_PageNumber]) -> list[_PageNumber]:
    """Those that follow one another by 1, or by 2 as on facing pages, with text between them."""
    steps = [
        (first, second)
        for first, second in pairwise(numbers)
        if second.value - first.value in (1, 2) and second.line - first.line > 1
    ]
    return sorted({number for step in steps for number in step})


def _running_heads(lines: list[str], numbers: list[_PageNumber]) -> set[int]:
    near = {at for number in numbers for at in _heads_near(lines, number.line)}
    counts = Counter(lines[at].strip() for at in near)
    return {at for at in near if counts[lines[at].strip()] > 1}


def _heads_near(lines: list[str], number: int) -> Iterator[int]:
    for at in range(max(0, number - _HEAD_WITHIN), min(len(lines), number + _HEAD_WITHIN + 1)):
        if len(lines[at]) <= _LONGEST_HEAD and not lines[at].rstrip().endswith(("。", "」")):
            yield at


def _breaks_sentence(lines: list[str], number: int, furniture: set[int]) -> bool:
    """Whether the prose above the number is unfinished, and goes on below it to a full stop."""
    nearby = range(max(0, number - _HEAD_WITHIN - 1), min(len(lines), number + _HEAD_WITHIN + 3))
    above = [lines[at].rstrip() for at in nearby if at < number and at not in furniture]
    below = "".join(lines[at] for at in nearby if at > number and at not in furniture)
    is_open = bool(above) and not above[-1].endswith(_SENTENCE_ENDS)
    return is_open and not below.startswith("　") and any(stop in below for stop in "。、．，")
