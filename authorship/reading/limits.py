"""How much is read at most. Every limit is far above a real corpus, and is checked first."""

from authorship.errors import InputError
from authorship.messages import Message

MEGABYTE = 1_000_000
FILE_BYTES = 250 * MEGABYTE  # one text, table or export
MARKUP_BYTES = 20 * MEGABYTE  # one Markdown, HTML or TEI file, whose parsers need far more memory
XML_BYTES = 100 * MEGABYTE  # the text of a Word or EPUB file, with its markup
ARCHIVE_BYTES = 1_000 * MEGABYTE  # a zip once unpacked, with the zips inside it
ARCHIVE_DEPTH = 3  # a zip of zips of zips
OPEN_TAGS = 5_000  # at once, in HTML
SHEET_CELLS = 20_000_000  # from A1 to the last cell in use
MAIL_PARTS = 200  # the bodies and attachments of one mail
MIME_HEADER = 10_000  # bytes that describe one of those parts
PDF_PAGES = 5_000
PDF_CHARACTERS = 5_000_000
PAGE_CHARACTERS = 50_000  # on one page of a PDF


def check_size(path: str, size: int, limit: int, what: str) -> None:
    """Refuse `size` bytes if they pass the limit. `what` is a phrase under `reading.limit`."""
    if size > limit:
        subject = Message(f"reading.limit.{what}")
        raise InputError("reading.too-large", path=path, limit=limit // MEGABYTE, what=subject)


def check_amount(path: str, amount: int, limit: int, what: str) -> None:
    """Refuse more of something than the limit. `what` is a phrase under `reading.limit`."""
    if amount > limit:
        subject = Message(f"reading.limit.{what}")
        raise InputError("reading.too-many", path=path, limit=limit, what=subject)
