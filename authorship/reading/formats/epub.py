"""EPUB: the chapters of the book, in its own order, as one text."""

import re
from collections.abc import Iterator

from authorship.messages import Message
from authorship.reading.archives import Member, linked_part, open_package
from authorship.reading.decoding import decode
from authorship.reading.detection import unread_format
from authorship.reading.document import UnreadFormatError
from authorship.reading.file import Extract, File, parsing
from authorship.reading.formats.html import page_text, parse_html, remove_nodes
from authorship.reading.formats.xml import Element, parse_xml
from authorship.reading.limits import XML_BYTES, check_size
from authorship.reading.prose import clean_prose

# The book's matter other than its text, as EPUB 2's guide, epub:type and file names call it.
_OTHER_MATTER = (
    "cover|title-?page|halftitlepage|toc|landmarks|copyright(?:-page)?|colophon|okuduke|okuzuke"
    "|imprint|caution|index|bibliography|(?:foot|end|rear)?notes?|noteref|pagebreak"
)
_ROLE = re.compile(rf"(?<!\S)(?:doc-|p-)?(?:{_OTHER_MATTER})(?!\S)")
_FILE_NAME = re.compile(r"(?:^|/)(?:p-)?(?:cover|title-?page|toc|nav|colophon|caution|okuduke)\.")


def parse(file: File) -> Extract:
    parts = open_package(file.data, file.location, "epub")
    with parsing(file.location, "epub"):
        container = _xml(parts["META-INF/container.xml"], file)
        origin = linked_part("", container.find(".//{*}rootfile").get("full-path"))
        package = _xml(parts[origin], file)
        chapters = {name: parts[name] for name in _chapters(package, origin)}
        if chapters.keys() & _encrypted(parts, file):
            raise unread_format(file, "locked-epub")
    check_size(file.location, sum(each.size for each in chapters.values()), XML_BYTES, "xml")
    text = "\n".join(filter(None, (_text(file, *chapter) for chapter in chapters.items())))
    if not text.strip():
        kind = Message("reading.format.picture-epub")
        raise UnreadFormatError("reading.needs-ocr", path=file.location, kind=kind)
    return clean_prose(text, _credits(package))


def _xml(part: Member, file: File) -> Element:
    check_size(file.location, part.size, XML_BYTES, "xml")
    return parse_xml(part.read())


def _chapters(package: Element, origin: str) -> Iterator[str]:
    items = {item.get("id"): item for item in package.iter("{*}item")}
    guide = (each for each in package.iter("{*}reference") if _ROLE.match(each.get("type", "")))
    other = {linked_part(origin, link) for each in guide if "#" not in (link := each.get("href"))}
    for entry in package.iter("{*}itemref"):
        item = items[entry.get("idref")]
        name = linked_part(origin, item.get("href"))
        is_text = "html" in item.get("media-type", "html") and entry.get("linear") != "no"
        is_other = name in other or _FILE_NAME.search(name) or "nav" in item.get("properties", "")
        if is_text and not is_other:
            yield name


def _encrypted(parts: dict[str, Member], file: File) -> set[str]:
    """Fonts are often encrypted in a book that is not locked."""
    listing = parts.get("META-INF/encryption.xml")
    entries = _xml(listing, file).iter("{*}CipherReference") if listing else ()
    return {linked_part("", entry.get("URI")) for entry in entries}


def _text(file: File, name: str, chapter: Member) -> str:
    path = f"{file.location}/{name}"
    page = parse_html(decode(chapter.read(), path), path)
    labelled = page.css(r":is([epub\:type], [role], body)")
    other = [node for node in labelled if _is_other_matter(node.tag, node.attributes)]
    if any(node.tag == "body" for node in other):
        return ""
    remove_nodes(other)
    return page_text(page)


def _is_other_matter(tag: str | None, attributes: dict[str, str | None]) -> bool:
    names = ("epub:type", "role", "class") if tag == "body" else ("epub:type", "role")
    return any(_ROLE.search(attributes.get(name) or "") for name in names)


def _credits(package: Element) -> dict[str, str]:
    tags = {"title": "title", "author": "creator"}
    texts = {key: package.findtext(f".//{{*}}{tag}", "").strip() for key, tag in tags.items()}
    return {key: text for key, text in texts.items() if text}
