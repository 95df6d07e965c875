"""TEI, the XML of scholarly editions."""

import re
from collections.abc import Iterator

from lxml import etree

from authorship.errors import InputError
from authorship.reading.detection import unread_format
from authorship.reading.file import Extract, File, Parsed, parsing
from authorship.reading.formats.xml import Element, local_name, parse_xml
from authorship.reading.limits import MARKUP_BYTES, check_size
from authorship.reading.prose import clean_prose

_CREDITS = ("title", "author")
_NOT_PROSE = {
    *("front", "back", "head", "note", "fw", "figure", "rt", "rp", "del", "surplus", "desc"),
    *("byline", "docAuthor", "signed", "dateline", "trailer", "speaker", "bibl"),
    *("cit", "epigraph", "metamark", "figDesc", "witDetail"),
}
_NOT_PROSE_TYPES = {"rt", "rp", "notes", "colophon"}  # <span type="rt">
_BLOCKS = {"p", "ab", "l", "lg", "div", "item", "cell", "sp", "stage", "u", "salute", "body"}
# Among alternatives, the author's own form is read, with misprints corrected.
_ALTERNATIVES, _PREFERRED = {"choice", "app"}, {"corr", "orig", "abbr", "lem"}
_INDENT = re.compile(r"(?<![ \t])[ \t]*\n[ \t\n]*")


def parse(file: File) -> Parsed:
    """One text, or one for each member of a teiCorpus. XHTML may have the suffix .xml too."""
    check_size(file.location, len(file.data), MARKUP_BYTES, "markup")
    with parsing(file.location, "xml"):
        root = parse_xml(file.text.lstrip("\ufeff \r\n").encode(), "utf-8")
    if local_name(root) == "html":
        from authorship.reading.formats import html

        return html.parse(file)
    if local_name(root) not in ("TEI", "TEI.2", "teiCorpus"):
        raise unread_format(file, "other-xml")
    if local_name(root) != "teiCorpus":
        return _extract(root, file.location)
    texts = [_extract(member, file.location) for member in root.iter("{*}TEI")]
    return [
        file.document(text, f"{file.name}:{number}", text.metadata.get("author", ""))
        for number, text in enumerate(texts, 1)
    ]


def _extract(root: Element, path: str) -> Extract:
    bodies = root.findall("{*}text")
    for entity in (each for body in bodies for each in body.iter(etree.Entity)):
        raise InputError("reading.entity", path=path, entity=entity.text)
    text = "".join(piece for body in bodies for piece in _pieces(body))
    return clean_prose("\n".join(filter(str.strip, text.split("\n"))), _credits(root))


def _credits(root: Element) -> dict[str, str]:
    found = {key: root.find(f"{{*}}teiHeader//{{*}}titleStmt/{{*}}{key}") for key in _CREDITS}
    texts = {key: "".join(node.itertext()) for key, node in found.items() if node is not None}
    return {key: _INDENT.sub("", text).strip() for key, text in texts.items() if text.strip()}


def _pieces(element: Element) -> Iterator[str]:
    """The line breaks of the XML are its layout. Paragraphs and verses give those of the text."""
    name = local_name(element)
    if name in _NOT_PROSE or element.get("type") in _NOT_PROSE_TYPES or _is_set_off(element):
        return
    if name in _ALTERNATIVES and len(element):
        yield from _pieces(max(element, key=lambda each: local_name(each) in _PREFERRED))
        return
    yield "\n" * (name in _BLOCKS) + _INDENT.sub("", element.text or "")
    for child in element:
        yield from _pieces(child)
        yield _INDENT.sub("", child.tail or "")
    yield "\n" * (name in _BLOCKS)


def _is_set_off(element: Element) -> bool:
    """A quotation between paragraphs. One within a sentence stays, as in any other format."""
    return local_name(element) == "quote" and local_name(element.getparent()) in ("div", "body")
