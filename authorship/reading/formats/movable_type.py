"""A blog exported in Movable Type's format, as Hatena Blog, livedoor and FC2 write it."""

import re

from authorship.reading.characters import clean_characters, without_trailing_spaces
from authorship.reading.document import skip
from authorship.reading.file import Entry, File
from authorship.reading.formats.html import html_text
from authorship.reading.prose import clean_prose

_POST_END = re.compile(r"^-{8}$(?=\n*(?:[A-Z][A-Z ]+:|\Z))", re.M)
_SECTION_END = re.compile(r"^-{5}$(?=\n*(?:[A-Z][A-Z ]+:\n|\Z))", re.M)
_FIELD = re.compile(r"^([A-Z][A-Z ]+):(.*)", re.M)
_METADATA = {"TITLE": "title", "DATE": "date", "CATEGORY": "category"}
_OWN_SECTIONS = ("BODY:", "EXTENDED BODY:")  # not COMMENT, PING, EXCERPT or KEYWORDS


def parse(file: File) -> list[Entry]:
    """Each post is a text, by its AUTHOR."""
    posts = filter(str.strip, _POST_END.split(without_trailing_spaces(clean_characters(file.text))))
    return [_post(file, post, f"{file.name}:{number}") for number, post in enumerate(posts, 1)]


def _post(file: File, post: str, place: str) -> Entry:
    head, *sections = _SECTION_END.split(post)
    fields = {name: value.strip() for name, value in _FIELD.findall(head)}
    titled = (section.strip("\n").partition("\n") for section in sections)
    markup = "\n".join(body for title, _, body in titled if title in _OWN_SECTIONS)
    metadata = {key: fields[name] for name, key in _METADATA.items() if fields.get(name)}
    extract = clean_prose(html_text(markup, file.location), metadata)
    name = f"{place} {fields.get('TITLE', '')}".strip()
    author = fields.get("AUTHOR", "")
    return file.document(extract, name, author) if extract.text else skip(name, "no-prose")
