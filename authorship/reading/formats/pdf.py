"""A PDF with a text layer. PDFium gives the characters and their places."""

from collections.abc import Iterator
from contextlib import closing
from math import hypot
from threading import Lock
from typing import Any

import pypdfium2
from pypdfium2 import raw

from authorship.messages import Message
from authorship.reading.document import UnreadFormatError
from authorship.reading.file import Extract, File, parsing
from authorship.reading.formats.pdf_layout import Glyph, Page, lay_out, running_text
from authorship.reading.limits import PAGE_CHARACTERS, PDF_CHARACTERS, PDF_PAGES, check_amount
from authorship.reading.prose import clean_prose

_PDFIUM = Lock()  # the library must never run in two threads
_STAMP = 30  # characters: a scanned page may bear a page number or a library's stamp as text
_UNKNOWN = "\ufffd"


def parse(file: File) -> Extract:
    pages: list[Page] = []
    scans = characters = unknown = 0
    with _PDFIUM, parsing(file.location, "pdf"), closing(pypdfium2.PdfDocument(file.data)) as pdf:
        check_amount(file.location, len(pdf), PDF_PAGES, "pages")
        for page in pdf:
            glyphs = list(_glyphs(page, file.location))
            characters += len(glyphs)
            check_amount(file.location, characters, PDF_CHARACTERS, "characters")
            unknown += sum(glyph.character == _UNKNOWN for glyph in glyphs)
            scans += len(glyphs) < _STAMP and _has_picture(page)
            pages.append(lay_out(glyphs, page.get_bbox()))
            page.close()
    if not characters or 2 * scans > len(pages):
        raise _needs_ocr(file, "scanned-pdf")
    if 10 * unknown > characters:
        raise _needs_ocr(file, "unmapped-pdf")
    return clean_prose(running_text(pages))


def _glyphs(page: Any, path: str) -> Iterator[Glyph]:
    """The characters in the order they were drawn, without the spaces that PDFium guesses."""
    box, matrix = raw.FS_RECTF(), raw.FS_MATRIX()
    with closing(page.get_textpage()) as layer:
        handle = layer.raw
        check_amount(path, layer.count_chars(), PAGE_CHARACTERS, "page-characters")
        for at in range(layer.count_chars()):
            code = raw.FPDFText_GetUnicode(handle, at)
            if code in (0x0A, 0x0D, 0x20) and raw.FPDFText_IsGenerated(handle, at):
                continue
            is_known = 0 < code <= 0x10FFFF and not raw.FPDFText_HasUnicodeMapError(handle, at)
            raw.FPDFText_GetLooseCharBox(handle, at, box)
            raw.FPDFText_GetMatrix(handle, at, matrix)
            size = abs(raw.FPDFText_GetFontSize(handle, at)) * hypot(matrix.c, matrix.d)
            x, y = (box.left + box.right) / 2, (box.bottom + box.top) / 2
            yield Glyph(chr(code) if is_known else _UNKNOWN, x, y, size)


def _has_picture(page: Any) -> bool:
    return any(True for _ in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))


def _needs_ocr(file: File, kind: str) -> UnreadFormatError:
    described = Message(f"reading.format.{kind}")
    return UnreadFormatError("reading.needs-ocr", path=file.location, kind=described)
