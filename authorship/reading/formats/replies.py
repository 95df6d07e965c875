"""What a mail holds besides its sender's words: headers, quotations and the signature."""

import re
from itertools import pairwise

from authorship.reading.characters import without_trailing_spaces

_LONGEST_REPLY = 3_000  # characters; in longer prose, a mail is part of the story
_LONGEST_SIGNATURE = 15  # lines
_LONGEST_FOOTER = 40  # lines, with what a mailing list adds to the signature
_LONGEST_CONTACT_LINE = 80

_SENDER = "From|差出人|送信者|送信元"
_FIELD = (
    f"{_SENDER}|To|Cc|Bcc|Subject|Date|Sent|Importance|Attachments|[A-Z]+(?:-[A-Z]+){{1,3}}"
    "|宛先|件名|題名|日付|日時|送信日時|送信日|受信日時|返信先|重要度|添付ファイル|添付"
)
# Two or more fields, of which one is the sender. An address list may go on in indented lines.
_HEADERS = re.compile(
    rf"^(?=\*?(?:{_FIELD}) ?[:：])(?=(?:.+\n){{0,8}}\*?(?:{_SENDER}) ?[:：])"
    rf"((?:\*?(?:{_FIELD}) ?[:：].*+(?:\n[ \t](?=.*@).*+)*+(?:\n|\Z)){{2,}})",
    re.M | re.I,
)
_SENDER_LINE = re.compile(rf"^\*?(?:{_SENDER}) ?[:：](.*)", re.M | re.I)
_ORIGINAL = re.compile(
    r"\n ?(?:-{2,} ?(?:Original Message|Forwarded message|元の(?:メッセージ|メール)"
    r"|オリジナル ?メッセージ|転送(?:された)?メッセージ) ?-{2,}"
    r"|(?:Begin forwarded message|転送されたメッセージ)[:：]) *$",
    re.M | re.I,
)
_QUOTED = re.compile("[ 　]{0,2}[>＞](?![_＿.．]?[<＜])")  # ＞＜ is a face
_QUOTED_JAPANESE = re.compile("\n[>＞][ 　]?[^\x00-\x7f＜＿．　]")
_ADDRESS = r"[A-Za-z0-9_]@[A-Za-z0-9-]+\.[A-Za-z]"
_REAL = re.compile(f"{_ADDRESS}|Sent:|送信日時")
_INTRODUCTION = re.compile(
    r"(?:(?:wrote|writes|書きました|(?:の|からの)(?:メール|メッセージ|引用))[ 　]?[:：]"
    r"|さんは書きました。?"
    rf"|{_ADDRESS}[A-Za-z0-9.-]*[ >)]*[:：]|\d:\d\d[^。]{{0,60}}[:：]) *$"
)
_DATE_FIRST = re.compile(r"On .*\d{4}|\d{4}[年/-] ?\d")
_SIGNATURE_MARK = re.compile("-- *")
_SPACED_MARK = re.compile("\n-- +\n")  # with its space, it is surely no dash
_RULE = re.compile(r"[ 　]*[^\w\s。、…「」！？!?]{8,}[ 　]*|[_＿]{8,}")
_CONTACT = re.compile(
    rf"{_ADDRESS}|〒|\b(?:tel|fax|e-?mail)\b|(?:電話|内線|ＴＥＬ)[ 　:：]|\d-\d{{2,4}}-\d{{4}}",
    re.I,
)
_DEVICE = re.compile(
    r"Sent from my \w+|\w{0,12}(?:iPhone|iPad|Android|スマートフォン)から送信(?:されました)?"
    r"|(?:Get )?Outlook for \w+(?: ?を取得)?"
)


def strip_pasted_mail(text: str) -> str:
    """A text that shows signs of being mail is cleaned as mail. Any other stays as it is."""
    if "\n" not in text:
        return text
    if _has_headers(text):
        return "\n".join(map(own_words, _mails_of_first_sender(text)))
    if _ORIGINAL.search(f"\n{text[:_LONGEST_REPLY]}"):
        return own_words(text)
    is_quoting = (">" in text or "＞" in text) and _has_quotation(text)
    is_signed = _SPACED_MARK.search(text[-_LONGEST_REPLY:]) is not None
    return _unquoted(text) if is_quoting or is_signed else text


def own_words(body: str) -> str:
    """A mail's body without what it quotes or forwards, and without its signature."""
    body = f"\n{body}"
    for earlier_mail in (_ORIGINAL, _HEADERS):
        if found := earlier_mail.search(body):
            body = body[: found.start()]
    return _unquoted(body)


def _unquoted(body: str) -> str:
    lines = _without_quotations(_SPACED_MARK.sub("\n-- \n", body).split("\n"))
    return without_trailing_spaces("\n".join(_without_signature(lines)))


def _has_headers(text: str) -> bool:
    """A story may show a mail too. Real headers open the text, or follow a reply and look real."""
    opening = text[:_LONGEST_REPLY]
    has_colon = ":" in opening or "：" in opening
    if not has_colon or not any(field in opening for field in _SENDER.split("|")):
        return False
    headers = _HEADERS.search(opening)
    return bool(headers and (not opening[: headers.start()].strip() or _REAL.search(headers[0])))


def _mails_of_first_sender(text: str) -> list[str]:
    """Of mails pasted one after another, the bodies of those with the first one's sender."""
    reply, *rest = _HEADERS.split(text)
    if reply.strip():
        return [reply]
    senders = [_SENDER_LINE.findall(headers) for headers in rest[::2]]
    return [body for sender, body in zip(senders, rest[1::2], strict=True) if sender == senders[0]]


def _has_quotation(text: str) -> bool:
    """Quoted lines of Japanese, or any quoted line that is introduced as in a reply."""
    if _QUOTED_JAPANESE.search(f"\n{text}"):
        return True
    lines = list(filter(None, text.split("\n"))) if "\n>" in text else []
    return any(_QUOTED.match(line) and _introduces(above) for above, line in pairwise(lines))


def _introduces(line: str) -> bool:
    """2026年4月1日(水) 9:00 甲 <a@example.org>:"""
    return _INTRODUCTION.search(line[-200:]) is not None and not _QUOTED.match(line)


def _without_quotations(lines: list[str]) -> list[str]:
    kept: list[str] = []
    was_quoted = False
    for line in lines:
        is_quoted = _QUOTED.match(line) is not None
        if is_quoted and not was_quoted:
            _drop_introduction(kept)
        elif not is_quoted:
            kept.append(line)
        was_quoted = is_quoted
    return kept


def _drop_introduction(lines: list[str]) -> None:
    """It may have been wrapped, so that its date stands on the line above."""
    _drop_blank_end(lines)
    if lines and _introduces(lines[-1]):
        is_whole = _DATE_FIRST.match(lines.pop())
        if not is_whole and lines and _DATE_FIRST.match(lines[-1]) and "。" not in lines[-1]:
            lines.pop()


def _drop_blank_end(lines: list[str]) -> None:
    while lines and not lines[-1].strip():
        lines.pop()


def _without_signature(lines: list[str]) -> list[str]:
    """It follows "-- ". In Japanese mail it more often follows a rule, and gives an address."""
    _drop_blank_end(lines)
    if "-- " in lines[-_LONGEST_FOOTER:]:
        lines = lines[: lines.index("-- ", -_LONGEST_FOOTER)]
    last_lines = range(max(0, len(lines) - _LONGEST_SIGNATURE), len(lines))
    end = next((at for at in last_lines if _opens_signature(lines[at], lines[at + 1 :])), None)
    return [line for line in lines[:end] if not _DEVICE.fullmatch(line)]


def _opens_signature(line: str, below: list[str]) -> bool:
    is_mark = _SIGNATURE_MARK.fullmatch(line)
    if not is_mark and not _RULE.fullmatch(line):
        return False
    if any("。" in each or len(each) > _LONGEST_CONTACT_LINE for each in below):
        return False
    is_boxed = len(below) > 1 and _RULE.fullmatch(below[-1])
    return bool(is_mark or is_boxed or not below or any(map(_CONTACT.search, below)))
