"""A PDF with a text layer. PDFium gives the characters and their places."""

import re
from collections.abc import Iterator
from contextlib import closing
from ctypes import c_float
from math import hypot
from threading import Lock
from typing import Any

import pypdfium2
from pypdfium2 import raw

from authorship.messages import Message
from authorship.reading.contents import warn
from authorship.reading.document import UnreadFormatError
from authorship.reading.file import Extract, File, parsing
from authorship.reading.formats.pdf_layout import Glyph, Page, lay_out, running_text
from authorship.reading.limits import PAGE_CHARACTERS, PDF_CHARACTERS, PDF_PAGES, check_amount
from authorship.reading.prose import clean_prose

_PDFIUM = Lock()  # the library must never run in two threads
_STAMP = 30  # characters: a scanned page may bear a page number or a library's stamp as text
_DEEPEST_FORM = 15  # a page may draw forms, and those further forms
_LATIN = re.compile("[!-~]{2}")
_UNKNOWN = "\ufffd"


def parse(file: File) -> Extract:
    with _PDFIUM, parsing(file.location, "pdf"), closing(pypdfium2.PdfDocument(file.data)) as pdf:
        check_amount(file.location, len(pdf), PDF_PAGES, "pages")
        pages = _read_pages(pdf, file.location)
    text = running_text(pages)
    if 10 * text.count(_UNKNOWN) > len(text):
        raise _needs_ocr(file.location, "unmapped-pdf")
    return clean_prose(text)


def _read_pages(pdf: Any, path: str) -> list[Page]:
    pages, scans, characters = [], 0, 0
    for page in pdf:
        with closing(page):
            glyphs = _glyphs(page, path)
            characters += len(glyphs)
            check_amount(path, characters, PDF_CHARACTERS, "characters")
            scans += len(glyphs) < _STAMP and _has_picture(page)
            pages.append(lay_out(glyphs, page.get_bbox()))
    if not characters or 2 * scans > len(pages):
        raise _needs_ocr(path, "scanned-pdf")
    if scans:
        warn("reading.scanned-pages", path=path, count=scans, total=len(pages))
    return pages


def _glyphs(page: Any, path: str) -> list[Glyph]:
    _outline_blank_text(page)
    with closing(page.get_textpage()) as layer:
        check_amount(path, layer.count_chars(), PAGE_CHARACTERS, "page-characters")
        return list(_placed(layer.raw, layer.count_chars()))


def _outline_blank_text(page: Any) -> None:
    """PDFium leaves out text that has no width, as when its font is missing from this computer.

    An outline, given to it only in memory, makes it wide enough to be kept.
    """
    left, bottom, right, top = c_float(), c_float(), c_float(), c_float()
    for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], max_depth=_DEEPEST_FORM):
        raw.FPDFPageObj_GetBounds(text.raw, left, bottom, right, top)
        if right.value - left.value < 0.1:
            raw.FPDFTextObj_SetTextRenderMode(text.raw, raw.FPDF_TEXTRENDERMODE_STROKE)
            raw.FPDFPageObj_SetStrokeWidth(text.raw, 1)
            raw.FPDFPageObj_Transform(text.raw, 1, 0, 0, 1, 0, 0)  # has its width measured again


def _placed(layer: Any, count: int) -> Iterator[Glyph]:
    """The characters as they were drawn. PDFium guesses spaces, which only English needs."""
    box, matrix, glyph = raw.FS_RECTF(), raw.FS_MATRIX(), Glyph(_UNKNOWN, 0, 0, 0)
    for at in range(count):
        character = _character(layer, at)
        if character.isspace() and raw.FPDFText_IsGenerated(layer, at):
            if character == " " and _LATIN.fullmatch(glyph.character + _character(layer, at + 1)):
                yield (glyph := glyph._replace(character=" "))
            continue
        raw.FPDFText_GetLooseCharBox(layer, at, box)
        raw.FPDFText_GetMatrix(layer, at, matrix)
        size = abs(raw.FPDFText_GetFontSize(layer, at)) * hypot(matrix.c, matrix.d)
        yield (
            glyph := Glyph(character, (box.left + box.right) / 2, (box.bottom + box.top) / 2, size)
        )


def _character(layer: Any, at: int) -> str:
    code = raw.FPDFText_GetUnicode(layer, at)
    is_known = 0 < code <= 0x10FFFF and not raw.FPDFText_HasUnicodeMapError(layer, at)
    return chr(code) if is_known else _UNKNOWN


def _has_picture(page: Any) -> bool:
    return any(True for _ in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))


def _needs_ocr(path: str, kind: str) -> UnreadFormatError:
    return UnreadFormatError("reading.needs-ocr", path=path, kind=Message(f"reading.format.{kind}"))
