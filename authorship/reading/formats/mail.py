"""One mail (.eml), whose author is its sender's address."""

import re
from codecs import BOM_UTF8
from contextlib import suppress
from email import message_from_bytes
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.utils import parseaddr
from functools import lru_cache
from typing import Any

from authorship.errors import AuthorshipError
from authorship.reading.characters import clean_characters
from authorship.reading.decoding import decode, is_jis
from authorship.reading.document import skip
from authorship.reading.file import Entry, File, parsing
from authorship.reading.formats.replies import own_words
from authorship.reading.limits import MAIL_PARTS, MIME_HEADER, check_amount
from authorship.reading.prose import clean_prose

# Mail programs give the standard's name, and then use Windows' further characters too.
_WIDER = {
    **dict.fromkeys(["shift_jis", "shift-jis", "x-sjis", "sjis", "windows-31j"], "cp932"),
    **dict.fromkeys(["euc-jp", "x-euc-jp"], "euc_jis_2004"),
}
_CHARSET = re.compile(r"utf|iso|cp\d|windows|euc|gb|big5|koi")  # not Python's own, such as punycode
_CONTENT_HEADER = re.compile(rb"\ncontent-(type|disposition)(.*+(?:\n[ \t].*+)*+)", re.I)
_METADATA = {"title": "Subject", "date": "Date"}
_NOT_OWN = (
    ".gmail_quote, .gmail_signature, .gmail_signature_prefix, .moz-cite-prefix, .moz-signature, "
    ".moz-forward-container, .yahoo_quoted, #Signature, #AppleMailSignature, "
    "#divRplyFwdMsg, #divRplyFwdMsg ~ *"
)
_LONGEST_HEADER = 1_000


def parse(file: File) -> list[Entry]:
    return [read_mail(file, file.data, file.name, file.location)]


def read_mail(file: File, data: bytes, name: str, path: str) -> Entry:
    """The sender's own words in one mail of `file`."""
    with parsing(path, "mail"):
        mail = parse_mail(data, path)
        if not mail.keys():
            raise ValueError("no headers")
        body = own_words(clean_characters(mail_body(mail, path, file.options.encoding)))
        address, sender = _sender(_raw_header(mail, "From"))
        fields = {key: _decoded(_raw_header(mail, header)) for key, header in _METADATA.items()}
    metadata = {key: value for key, value in (fields | {"sender": sender}).items() if value}
    extract = clean_prose(body, metadata)
    return file.document(extract, name, address) if extract.text else skip(name, "no-own-words")


def parse_mail(data: bytes, path: str) -> Message:
    """The parser slows down with every level of parts, and with the length of their headers."""
    data = b"\n".join([b"", *data.removeprefix(BOM_UTF8).splitlines()])
    headers = _CONTENT_HEADER.findall(data)
    check_amount(path, sum(name.lower() == b"type" for name, _ in headers), MAIL_PARTS, "parts")
    check_amount(path, max((len(each) for _, each in headers), default=0), MIME_HEADER, "header")
    return message_from_bytes(data.lstrip())


def mail_body(part: Any, path: str, encoding: str | None) -> str:
    """The text of a mail, from its plain form if it has two. Attachments are not the sender's."""
    kind = part.get_content_type()
    if part.get_content_disposition() == "attachment" or part.get_filename():
        return ""
    if kind in ("text/plain", "text/html"):
        text = _decode_payload(
            part.get_payload(decode=True), part.get_content_charset(), path, encoding
        )
        return text if kind == "text/plain" else _html_body(text, path)
    if not part.is_multipart() or part.get_content_maintype() != "multipart":
        return ""
    bodies = (
        body for each in part.get_payload() if (body := mail_body(each, path, encoding)).strip()
    )
    return "\n".join(bodies) if kind == "multipart/mixed" else next(bodies, "")


def _decode_payload(data: bytes, charset: str | None, path: str, encoding: str | None) -> str:
    """By the charset that the mail declares, unless it declares none or a wrong one."""
    declared = _WIDER.get(charset or "", charset or "")
    if _CHARSET.match(declared) and not is_jis(data):
        with suppress(AuthorshipError):
            return decode(data, path, declared)
    return data.decode() if data.isascii() and not is_jis(data) else decode(data, path, encoding)


def _html_body(markup: str, path: str) -> str:
    from authorship.reading.formats.html import page_text, parse_html, remove_nodes

    page = parse_html(markup, path)
    remove_nodes(page.css(f":is({_NOT_OWN})"))
    for quotation in page.css("blockquote"):  # so that the line that introduces it goes too
        quotation.insert_before("\n>\n")
    return page_text(page)


def _raw_header(mail: Message, name: str) -> str:
    found = (value for key, value in mail.raw_items() if key.lower() == name.lower())
    return next(found, "")[:_LONGEST_HEADER]


@lru_cache(maxsize=1_000)
def _sender(header: str) -> tuple[str, str]:
    """The address, which unlike the name is the same in all of a person's mail, and the name."""
    shown, bracket, address = header.rpartition("<")
    if bracket:
        return _decoded(address.partition(">")[0]).lower(), _decoded(shown).strip('" ')
    shown, address = parseaddr(header)
    return (
        (_decoded(address).lower(), _decoded(shown)) if "@" in address else (_decoded(header), "")
    )


def _decoded(header: str) -> str:
    """=?UTF-8?B?5riv?= → 港. A header that cannot be decoded is not worth losing the mail for."""
    with suppress(AuthorshipError, HeaderParseError, UnicodeError):
        header = "".join(_decode_payload(*piece, "", None) for piece in _pieces(header))
    return " ".join(clean_characters(header).split())


def _pieces(header: str) -> list[tuple[bytes, str | None]]:
    if "=?" in header and header.isascii():
        return [(p if isinstance(p, bytes) else p.encode(), c) for p, c in decode_header(header)]
    return [(header.encode("ascii", "surrogateescape"), None)]
