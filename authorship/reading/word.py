"""The prose of a Word file, with tracked changes accepted."""

from io import BytesIO
from typing import Any

import docx

from authorship.reading.archives import check_office_file, parsing

_KIND = "a Word (.docx) file"
_NOT_PROSE = ("title", "subtitle", "heading", "toc", "caption", "quote", "intense quote")
_PARAGRAPHS = ".//w:p[not(ancestor::w:txbxContent)]"
_PIECES = (
    ".//w:r/*[self::w:t or self::w:br or self::w:cr or self::w:tab]"
    "[not(ancestor::w:rt or ancestor::w:del or ancestor::w:moveFrom or ancestor::w:txbxContent)]"
)


def word_prose(data: bytes, name: str) -> str:
    """Paragraphs and table cells, without ruby, headings, quotations, comments and footnotes."""
    check_office_file(data, name, _KIND)
    with parsing(name, _KIND):
        document = docx.Document(BytesIO(data))
        unwanted = {
            style.style_id
            for style in document.styles
            if (style.name or "").lower().startswith(_NOT_PROSE)
        }
        paragraphs = document.element.body.xpath(_PARAGRAPHS)
        return "\n".join(_text(each) for each in paragraphs if each.style not in unwanted)


def _text(paragraph: Any) -> str:
    return "".join(map(str, paragraph.xpath(_PIECES)))
