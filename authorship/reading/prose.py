"""From plain text to its author's prose, whichever file, cell or message it came from."""

from unicodedata import normalize

from authorship.reading.characters import clean_characters
from authorship.reading.file import Extract
from authorship.reading.formats.aozora import clean_aozora, is_aozora, is_from_archive
from authorship.reading.formats.kh_coder import strip_heading_tags
from authorship.reading.formats.page_furniture import strip_page_furniture
from authorship.reading.formats.posts import strip_post_markup
from authorship.reading.formats.replies import strip_pasted_mail
from authorship.reading.formats.web_fiction import as_aozora_notation, strip_web_notation

_CLEANERS = (
    strip_heading_tags,
    strip_pasted_mail,
    strip_page_furniture,
    strip_web_notation,
    strip_post_markup,
)


def clean_prose(text: str, metadata: dict[str, str] | None = None) -> Extract:
    """The text without odd characters and notations. What it says of itself joins `metadata`."""
    text, credits = clean_characters(text), metadata or {}
    if is_aozora(text):
        text, header = clean_aozora(text if is_from_archive(text) else _as_aozora(text))
        return Extract(trimmed(text), credits | header)
    for clean in _CLEANERS:
        text = clean(text)
    return Extract(trimmed(text), credits)


def _as_aozora(text: str) -> str:
    """Writers on the web borrow Aozora Bunko's notes, and use their site's notation beside them."""
    return as_aozora_notation(strip_heading_tags(text))


def trimmed(text: str) -> str:
    """Without blank lines around it, but with the first line's indent."""
    first_line = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    return normalize("NFC", text[first_line:].rstrip())  # markup may have parted か from ゙
