"""The prose of a web page."""

import re
from collections import Counter

from selectolax.lexbor import LexborHTMLParser, LexborNode

from authorship.errors import InputError
from authorship.reading.gaiji import decode_gaiji
from authorship.reading.limits import OPEN_TAGS

_NOT_PROSE = (
    "script, style, noscript, template, svg, math, iframe, object, button, select, textarea, "
    "nav, header, footer, aside, menu, [role=navigation], [hidden], "
    "#nav, #menu, #header, #footer, #sidebar, .nav, .navbar, .breadcrumb, .breadcrumbs, "
    "rt, rp, rtc, pre:has(code), code, blockquote, figcaption, .main_text .notes"
)
_CONTENT = (".main_text", "main, [role=main]", "body")  # the first is Aozora Bunko's
_BLOCKS = (
    "p, div, br, li, dt, dd, td, th, pre, hr, section, article, center, h1, h2, h3, h4, h5, h6"
)
_NEVER_NESTED = "br|hr|img|input|link|meta|wbr|p|li|dt|dd|tr|td|th|option|r[btp]|path|area|col"
_NESTING_TAG = re.compile(rf"<(/?)(?!(?:{_NEVER_NESTED})\b)([a-z][a-z0-9-]*)")
_AOZORA_CREDITS = ("title", "subtitle", "author", "translator")


def html_prose(markup: str, name: str) -> tuple[str, dict[str, str]]:
    """The text without ruby, navigation, headings, code and quotations; and its credits."""
    _check_depth(markup, name)
    page = LexborHTMLParser(markup)
    metadata = _metadata(page)
    for node in reversed(page.css(_NOT_PROSE)):
        if node.tag not in ("html", "body"):
            node.decompose()
    content = next(filter(None, map(page.css_first, _CONTENT)), None)
    return (_text(content) if content else ""), metadata


def _check_depth(markup: str, name: str) -> None:
    """Parsing takes time in the square of the number of tags that are open at once."""
    opened: Counter[str] = Counter()
    depth = 0
    for closing, tag in _NESTING_TAG.findall(markup.lower()):
        step = -min(1, opened[tag]) if closing else 1
        opened[tag] += step
        depth += step
        if depth > OPEN_TAGS:
            raise InputError(
                f"{name} has more than the limit of {OPEN_TAGS:,} tags open at once. "
                "Save its text as .txt."
            )


def _text(content: LexborNode) -> str:
    for image in content.css("img.gaiji"):
        image.replace_with(decode_gaiji(image.attributes.get("alt") or ""))
    for heading in reversed(content.css("h1, h2, h3, h4, h5, h6")):
        if "。" not in heading.text():  # else it is prose set large
            heading.decompose()
    for block in content.css(_BLOCKS):
        block.insert_before("\n")
        block.insert_after("\n")
    return "\n".join(filter(None, (line.strip(" \t\r") for line in content.text().split("\n"))))


def _metadata(page: LexborHTMLParser) -> dict[str, str]:
    nodes = {"title": page.css_first("title")} | {
        key: node for key in _AOZORA_CREDITS if (node := page.css_first(f".metadata .{key}"))
    }
    metadata = {key: node.text().strip() for key, node in nodes.items() if node}
    colophon = page.css_first(".bibliographical_information")
    if colophon and (edition := re.search("底本：(.+)", colophon.text())):
        metadata["底本"] = edition[1].strip()
    return metadata
