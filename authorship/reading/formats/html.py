"""The prose of a web page, in HTML or XHTML."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from html import escape

from selectolax.lexbor import LexborHTMLParser, LexborNode

from authorship.reading.characters import clean_characters
from authorship.reading.file import Extract, File
from authorship.reading.formats.aozora_html import aozora_prose
from authorship.reading.limits import MARKUP_BYTES, OPEN_TAGS, check_amount, check_size
from authorship.reading.prose import clean_prose

_NOT_PROSE = (
    "script, style, noscript, template, svg, math, iframe, object, button, select, textarea, "
    "nav, header, footer, aside, menu, [role=navigation], [hidden], "
    "#nav, #menu, #header, #footer, #sidebar, .nav, .navbar, .breadcrumb, .breadcrumbs, "
    "rt, rp, rtc, pre:has(code), code, blockquote, figcaption"
)
# Where a page's own text is, from the most to the least certain. Two are Narou's, one Kakuyomu's.
_ARTICLE = (
    ".entry-content, .entry-more, [itemprop=articleBody], "
    "#novel_honbun, .p-novel__body, .widget-episodeBody"
)
_CONTENT = (_ARTICLE, "main, [role=main]", "body")
_HEADINGS = "h1, h2, h3, h4, h5, h6"
_BLOCKS = f"p, div, br, li, dt, dd, td, th, pre, hr, section, article, center, {_HEADINGS}"

# A class or id such as comments-area, blog-comment or commentList, but not has-comments.
_BY_READERS = re.compile(
    r"(?<!\S)(?!(?:has|with|no|tag|category)-)(?:\S{0,40}[-_])?"
    r"(?:[Cc]omment(?!ar)|trackback|disqus|respond(?!\S))"
)
_COMMENTS_TITLE = re.compile(
    r"(?:この記事への|\d+ ?件の)?(?:コメント|トラックバック)(?:一覧|欄)?[\s\d(（）)件]*"
    r"|(?:\d+ )?Comments"
)

_NEVER_NESTED = "br|hr|img|input|link|meta|wbr|p|li|dt|dd|tr|td|th|option|r[btp]|path|area|col"
_NESTING_TAG = re.compile(rf"<(/?)(?!(?:{_NEVER_NESTED})\b)([a-z][a-z0-9-]*)")
_SELF_CLOSED = re.compile(r"""<(?!br\b)([a-z][\w:-]*+)((?:\s[^<>]*["'\s]|\s)?)/>""", re.I)
_CDATA = re.compile(r"<!\[CDATA\[(.*?)(?:\]\]>|\Z)", re.S)


def parse(file: File) -> Extract:
    check_size(file.location, len(file.data), MARKUP_BYTES, "markup")
    page = parse_html(file.text, file.location)
    if page.css_first(".main_text"):
        return aozora_prose(page)
    title = page.css_first("title")
    metadata = {"title": title.text().strip()} if title else {}
    _remove_comments(page)
    return clean_prose(page_text(page, _CONTENT), metadata)


def html_text(markup: str, path: str) -> str:
    """The text of a piece of HTML that is all its author's, such as the body of a post."""
    return page_text(parse_html(markup, path))


def parse_html(markup: str, path: str) -> LexborHTMLParser:
    """XHTML is first rewritten as HTML, in which <script/> would swallow the rest of the page."""
    check_size(path, len(markup), MARKUP_BYTES, "markup")
    markup = _CDATA.sub(lambda data: escape(data[1]), clean_characters(markup))
    markup = _SELF_CLOSED.sub(r"<\1\2></\1>", markup)
    check_amount(path, _depth(markup), OPEN_TAGS, "tags")
    return LexborHTMLParser(markup)


def page_text(page: LexborHTMLParser, places: Iterable[str] = ("body",)) -> str:
    """What stands in the first of these places, without ruby, navigation, code and quotations."""
    remove_nodes(page.css(_NOT_PROSE))
    remove_nodes([each for each in page.css(_HEADINGS) if "。" not in each.text()])
    for block in page.css(_BLOCKS):
        block.insert_before("\n")
        block.insert_after("\n")
    parts = next(filter(None, map(page.css, places)), [])
    lines = "\n".join(part.text() for part in _outermost(parts)).split("\n")
    return "\n".join(filter(None, (line.strip(" \t\r") for line in lines)))


def remove_nodes(nodes: Iterable[LexborNode]) -> None:
    """`nodes` are in the page's order, and may lie within one another."""
    for node in _outermost(node for node in nodes if node.tag not in ("html", "body")):
        node.decompose()


def _outermost(nodes: Iterable[LexborNode]) -> list[LexborNode]:
    outermost: list[LexborNode] = []
    inside: set[int] = set()
    for node in nodes:
        if node.mem_id not in inside:
            outermost.append(node)
            inside.update(each.mem_id for each in node.traverse())
    return outermost


def _depth(markup: str) -> int:
    """The most tags that are open at once. Parsing takes time in the square of it."""
    opened: Counter[str] = Counter()
    depth = deepest = 0
    for closing, tag in _NESTING_TAG.findall(markup.lower()):
        step = -min(1, opened[tag]) if closing else 1
        opened[tag] += step
        depth += step
        deepest = max(deepest, depth)
    return deepest


def _remove_comments(page: LexborHTMLParser) -> None:
    """Readers' comments are told by their class or id, or else by the heading above them."""
    around_article = {each for part in (_ARTICLE, "main", "h1") for each in _ancestors(page, part)}
    marked = (node for node in page.css(":is([class], [id], [itemprop])") if _is_by_readers(node))
    remove_nodes(node for node in marked if node.mem_id not in around_article)
    for title in reversed(page.css("h2, h3, h4")):
        if _COMMENTS_TITLE.fullmatch(title.text().strip()):
            while (below := title.next) and below.tag not in ("h1", "h2", "article", title.tag):
                below.decompose()


def _is_by_readers(node: LexborNode) -> bool:
    labels = (node.attributes.get(name) or "" for name in ("class", "id", "itemprop"))
    return _BY_READERS.search(" ".join(labels)) is not None


def _ancestors(page: LexborHTMLParser, selector: str) -> Iterator[int]:
    """The first node that matches, and all that hold it."""
    node = page.css_first(selector)
    while node:
        yield node.mem_id
        node = node.parent
