"""Aozora Bunko's XHTML, which gives the same prose as the text file that it was made from."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from authorship.reading.characters import clean_characters
from authorship.reading.file import Extract
from authorship.reading.formats.aozora import strip_unmarked_matter
from authorship.reading.formats.gaiji import decode_gaiji
from authorship.reading.prose import trimmed

_CREDITS = ("title", "subtitle", "author", "translator")
_NOT_PROSE = (
    ":is(script, style, rt, rp, .notes, .kaeriten, .okurigana, .caption, [class*=midashi], "
    "h1, h2, h3, h4, h5, h6)"
)
_CODE_IN_PATH = re.compile(r"([12]-\d\d-\d\d)\.\w+$")  # gaiji/1-09/1-09-63.png is é
_LINE_END = "\x0b"  # stands for <br /> until the line ends of the markup itself are gone


def aozora_prose(page: LexborHTMLParser) -> Extract:
    body = page.css(".main_text")[0]
    _decode_gaiji(body)
    for node in reversed(body.css(_NOT_PROSE)):
        node.decompose()
    for note in reversed(body.css(".warichu")):  # the converter adds these brackets
        note.replace_with(re.sub(r"\A（(.*)）\Z", r"\1", note.text(), flags=re.S))
    for line_end in body.css("br, p"):
        line_end.insert_after(_LINE_END)
    text, credits = clean_characters(body.text().replace("\n", "")), _credits(page)
    return Extract(trimmed(strip_unmarked_matter(text, credits)), credits)


def _decode_gaiji(body: LexborNode) -> None:
    """A gaiji is a picture if JIS X 0213 has it, and otherwise ※ with a note after it."""
    for note in reversed(body.css(".notes")):
        before = note.prev
        if before and before.tag == "-text" and before.text().endswith("※"):
            before.replace_with(before.text()[:-1] + decode_gaiji(note.text()))
    for image in body.css("img.gaiji"):
        code = _CODE_IN_PATH.search(image.attributes.get("src") or "")
        image.replace_with(decode_gaiji(code[1] if code else image.attributes.get("alt") or ""))


def _credits(page: LexborHTMLParser) -> dict[str, str]:
    nodes = {key: page.css_first(f".metadata .{key}") for key in _CREDITS}
    credits = {key: node.text().strip() for key, node in nodes.items() if node}
    if "translator" in credits:
        credits["translator"] = re.sub("[翻編共改]?[訳譯]$", "", credits["translator"])
    colophon = page.css_first(".bibliographical_information")
    if colophon and (edition := re.search("[底定]本：(.+)", colophon.text())):
        credits["底本"] = edition[1].strip()
    return credits
