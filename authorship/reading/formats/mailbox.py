"""An mbox file: mails one after another, as Thunderbird and Gmail export them."""

import re
from codecs import BOM_UTF8

from authorship.errors import InputError
from authorship.reading.document import skip_damaged_file
from authorship.reading.file import Entry, File, parsing
from authorship.reading.formats.mail import read_mail

# The standard library's mailbox needs a file on disk, and takes any "From " for a new mail.
_SEPARATOR = re.compile(rb"\nFrom [^\n]*\n(?=[!-9;-~]+:)")
_ESCAPED_FROM = re.compile(rb"\n>(?=>*From )")


def parse(file: File) -> list[Entry]:
    """A mail that is damaged is skipped, since the user cannot take it out as they could a file."""
    before, *mails = _SEPARATOR.split(b"\n" + file.data.removeprefix(BOM_UTF8))
    with parsing(file.location, "mailbox"):
        if before.strip():
            raise ValueError("no From line")
    return [_entry(file, data, f"{file.name}:{number}") for number, data in enumerate(mails, 1)]


def _entry(file: File, data: bytes, name: str) -> Entry:
    try:
        return read_mail(file, _ESCAPED_FROM.sub(b"\n", data), name, name)
    except InputError as error:
        return skip_damaged_file(name, error)
