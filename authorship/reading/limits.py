"""How much is read at most. Every limit is far above a real corpus, and is checked first."""

from authorship.errors import InputError

MEGABYTE = 1_000_000
FILE_BYTES = 250 * MEGABYTE  # one text or table
MARKUP_BYTES = 20 * MEGABYTE  # one Markdown or HTML file, whose parsers need far more memory
ARCHIVE_BYTES = 1_000 * MEGABYTE  # a zip once unpacked, with the zips inside it
ARCHIVE_DEPTH = 3  # a zip of zips of zips
OPEN_TAGS = 5_000  # at once, in HTML
SHEET_CELLS = 20_000_000  # from A1 to the last cell in use


def check_size(name: str, size: int, limit: int, what: str) -> None:
    """Refuse `size` bytes if they pass the limit for `what`: "one file"."""
    if size > limit:
        raise InputError(
            f"{name} is larger than the limit of {limit // MEGABYTE:,} MB for {what}. "
            "Check that it is the right file, or split it."
        )
