"""From characters placed on pages to running text, horizontal or vertical.

Each page is turned so that its lines run from left to right. `along` is then a place within a
line, and `across` grows from one line to the next. Distances are in ems, the size of the type.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from operator import attrgetter
from statistics import median
from typing import NamedTuple, TypeVar

from authorship.reading.characters import clean_characters
from authorship.reading.formats.page_furniture import is_page_number, strip_stray_spaces

T = TypeVar("T")
Box = tuple[float, float, float, float]  # left, bottom, right, top

_RUBY, _HEADING = 0.65, 1.2  # sizes, beside that of the text
_SAME_LINE = 0.75  # 、 and 。 sit in a corner of their square
_GUTTER = 2.2  # from the centre of one character to that of the next
_APART = 3.0
_MARGIN = 0.15  # of the page
_SAMPLE = 100  # pairs of characters, which tell a page's direction
_RIGHTWARDS = (1, 0)

_KANA_OR_SPACE = re.compile(r"[ぁ-ヿ\s]")
_PUNCTUATION = re.compile("[。、．，！？」』]")
_SENTENCE_ENDS = tuple("。．！？」』")
_LATIN_BREAK = re.compile(r"(?<=[A-Za-z,.])\Z")


class Glyph(NamedTuple):
    character: str
    along: float  # of its centre; x until the page is turned
    across: float  # y until then
    size: float


class Run(NamedTuple):
    """Characters that were drawn one after another in one line."""

    text: str
    start: float
    end: float
    across: float
    size: float


class Page(NamedTuple):
    runs: list[Run]
    edges: list[list[Run]]  # the lines in the margins, which may be running heads
    em: float


def lay_out(glyphs: list[Glyph], box: Box) -> Page:
    """A page's runs, without ruby."""
    sizes = [each.size for each in glyphs if not _KANA_OR_SPACE.match(each.character)]
    em = median(sizes or [each.size for each in glyphs] or [1])
    glyphs = [each for each in glyphs if each.size >= _RUBY * em]
    direction = _direction(glyphs, em)
    corners = _turned([Glyph("", *box[:2], 0), Glyph("", *box[2:], 0)], direction)
    glyphs = _turned(glyphs, direction)
    if direction != _RIGHTWARDS:
        glyphs = _without_crosswise_heads(glyphs, corners, em)
    runs = [_run(each) for each in _grouped(glyphs, lambda a, b: _continues(a, b, em))]
    runs = [run for run in runs if run.text.strip()]
    return Page(runs, _edges(_lines(runs, em), corners), em)


def running_text(pages: Sequence[Page]) -> str:
    """The pages' lines without furniture and headings. Lines are joined until a sentence ends."""
    recurring = Counter(each for page in pages for each in set(map(_without_digits, page.edges)))
    em = _commonest_size(pages)
    lines = (
        _text(line)
        for page in pages
        for line in _reading_order(_body(page, recurring), page.em)
        if not _is_heading(line, em)
    )
    return strip_stray_spaces("".join(map(_ended, lines)))


def _grouped(items: Iterable[T], belong_together: Callable[[T, T], bool]) -> Iterator[list[T]]:
    """The items, cut between each two neighbours that do not belong together."""
    group: list[T] = []
    for item in items:
        if group and not belong_together(group[-1], item):
            yield group
            group = []
        group.append(item)
    yield from [group] if group else []


def _direction(glyphs: list[Glyph], em: float) -> tuple[int, int]:
    """The way that most characters follow one another: (0, -1) is downwards."""
    votes = Counter([_RIGHTWARDS])
    step = 1 + len(glyphs) // _SAMPLE
    for first, second in zip(glyphs[::step], glyphs[1::step], strict=False):
        x, y = second.along - first.along, second.across - first.across
        if 0.3 * em < abs(x) + abs(y) < _GUTTER * em:
            votes[(1 if x > 0 else -1, 0) if abs(x) > abs(y) else (0, 1 if y > 0 else -1)] += 1
    return votes.most_common(1)[0][0]


def _turned(glyphs: list[Glyph], direction: tuple[int, int]) -> list[Glyph]:
    """Rows follow one another downwards, and columns leftwards: both a quarter turn clockwise."""
    right, up = direction
    return [
        Glyph(text, x * right + y * up, x * up - y * right, size) for text, x, y, size in glyphs
    ]


def _without_crosswise_heads(glyphs: list[Glyph], corners: list[Glyph], em: float) -> list[Glyph]:
    """Above and below vertical text, a single row that stands apart is a head or a page number."""
    places = sorted(each.along for each in glyphs)
    bands = list(_grouped(places, lambda first, second: second - first < _GUTTER * em))
    limits = [corner.along for corner in corners]
    body = [
        band for band in bands if band[-1] - band[0] > em / 2 or not _in_margin(band[0], limits)
    ]
    return [each for each in glyphs if body and body[0][0] <= each.along <= body[-1][-1]]


def _in_margin(place: float, limits: list[float]) -> bool:
    return min(abs(place - limit) for limit in limits) < _MARGIN * abs(limits[1] - limits[0])


def _continues(first: Glyph, second: Glyph, em: float) -> bool:
    size = max(em, first.size)
    is_level = abs(second.across - first.across) < _SAME_LINE * size
    return is_level and -size < second.along - first.along < _GUTTER * size


def _run(glyphs: list[Glyph]) -> Run:
    characters, along, across, sizes = zip(*glyphs, strict=True)
    # PDFium gives a character such as 𠮷 as its two halves in UTF-16.
    text = "".join(characters).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    return Run(clean_characters(text), min(along), max(along), median(across), median(sizes))


def _lines(runs: list[Run], em: float) -> list[list[Run]]:
    across = sorted(runs, key=attrgetter("across"))
    lines = _grouped(across, lambda first, second: second.across - first.across < _SAME_LINE * em)
    return [sorted(line, key=attrgetter("start")) for line in lines]


def _edges(lines: list[list[Run]], corners: list[Glyph]) -> list[list[Run]]:
    limits = [corner.across for corner in corners]
    outermost = lines[:2] + lines[2:][-2:]
    return [line for line in outermost if _in_margin(line[0].across, limits)]


def _body(page: Page, recurring: Counter[str]) -> list[Run]:
    edges = (line for line in page.edges if _is_furniture(line, page, recurring))
    furniture = {run for line in edges for run in line}
    return [run for run in page.runs if run not in furniture]


def _is_furniture(line: list[Run], page: Page, recurring: Counter[str]) -> bool:
    """A page number, a line that other pages have too, or a few words that stand apart."""
    text = _text(line)
    if is_page_number(text) or (recurring[_without_digits(line)] > 1 and not _is_prose(text)):
        return True
    distances = (abs(run.across - line[0].across) for run in set(page.runs) - set(line))
    is_apart = min(distances, default=0) > _APART * page.em
    return is_apart and not _PUNCTUATION.search(text)


def _is_prose(text: str) -> bool:
    return "。" in text or text.startswith("「")


def _without_digits(line: list[Run]) -> str:
    return re.sub(r"[\d\s]", "", _text(line))


def _reading_order(runs: list[Run], em: float) -> list[list[Run]]:
    """Tier by tier (段組) and line by line, whatever the order in which they were drawn.

    Where a title or a table lies across the tiers, the order of drawing is the better guide.
    """
    lines = [line for tier in _tiers(runs, em) for line in _lines(tier, em)]
    parted = sum(any(b.start - a.end > _GUTTER * em for a, b in pairwise(line)) for line in lines)
    return lines if parted < 3 else [[run] for run in runs]


def _tiers(runs: list[Run], em: float) -> list[list[Run]]:
    tiers: list[list[Run]] = []
    reach = 0.0
    for run in sorted(runs, key=attrgetter("start")):
        if not tiers or run.start - reach > _GUTTER * em:
            tiers.append([])
            reach = run.end
        tiers[-1].append(run)
        reach = max(reach, run.end)
    return tiers if all(map(_is_wide, tiers)) else [runs]


def _is_wide(tier: list[Run]) -> bool:
    """Narrower ones are the names of speakers, or the numbers of a list."""
    return max(run.end - run.start for run in tier) > 8 * tier[0].size


def _commonest_size(pages: Sequence[Page]) -> float:
    lengths: Counter[float] = Counter({1: 0})
    for run in (run for page in pages for run in page.runs):
        lengths.update({round(run.size, 1): len(run.text)})
    return lengths.most_common(1)[0][0]


def _is_heading(line: list[Run], em: float) -> bool:
    return all(run.size > _HEADING * em for run in line) and not _PUNCTUATION.search(_text(line))


def _text(line: list[Run]) -> str:
    return "".join(run.text for run in line).strip(" ")


def _ended(line: str) -> str:
    return line + "\n" if line.endswith(_SENTENCE_ENDS) else _LATIN_BREAK.sub(" ", line)
