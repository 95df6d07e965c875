"""A talk exported from LINE. Each message is a text, and its speaker is the author."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from authorship.reading.characters import clean_characters, without_trailing_spaces
from authorship.reading.file import Entry, File, parsing
from authorship.reading.prose import clean_prose

_DAY = re.compile(
    r"(?:[RH]?\d{1,4}[/.]\d\d?[/.]\d{1,4} ?(?:[(（]\w{1,3}[)）]|\w曜日|[A-Z][a-z]{2,8})"
    r"|[A-Z][a-z]{2}, \d\d?/\d\d?/\d{4})"
)
_TIME = r"(?:午[前後] ?)?\d\d?:\d\d(?: ?[AaPp][Mm])?"
_FROM_PHONE = re.compile(rf"({_TIME})\t(?:([^\t]*)\t)?(.*)")  # 09:00⇥甲⇥おはよう
_FROM_COMPUTER = re.compile(rf"({_TIME}) (\S+) ?(.*)")  # 09:00 甲 おはよう

_ATTACHMENT = (
    "スタンプ|写真|画像|動画|ファイル|アルバム|ノート|ボイスメッセージ|連絡先|位置情報"
    "|プレゼント|ギフト|投票|イベント"
    "|Stickers?|Photos?|Videos?|File|Albums?|Notes?|Voice message|Contact|Location|Gift|Poll"
)
_NOT_WORDS = re.compile(
    rf"\[(?:{_ATTACHMENT})\].*|(?:{_ATTACHMENT})|☎.*"
    r"|通話時間 ?[\d:]+|不在着信|通話をキャンセルしました。?"
    r"|.{0,40}(?:メッセージの送信を取り消しました|unsent a message)[。.]?"
    r"|.{0,80}(?:グループに(?:参加|招待|追加)|グループを退会|を(?:グループから)?退会させ)し?ました。?",
    re.S,
)
_EMOJI = re.compile(r"\(emoji\)|\(絵文字\)|[\U000f0000-\U0010ffff]")


class _Message(NamedTuple):
    number: int  # of its first line in the file
    sent: str
    speaker: str
    lines: list[str]


def parse(file: File) -> list[Entry]:
    """Stamps, photos, calls and the app's own notices are no one's words, and are passed over."""
    text = without_trailing_spaces(clean_characters(file.text))
    from_phone = re.search(f"\n{_TIME}\t", text) is not None
    messages = list(_messages(text, _FROM_PHONE if from_phone else _FROM_COMPUTER))
    with parsing(file.location, "line"):
        if not messages:
            raise ValueError("no messages")
    entries: list[Entry] = []
    for number, sent, speaker, lines in messages if from_phone else _with_full_names(messages):
        words = _unquoted("\n".join(lines).strip("\n"))
        if speaker and not _NOT_WORDS.fullmatch(words):
            extract = clean_prose(_EMOJI.sub("", words), {"date": sent})
            name = f"{file.name}:{number} {speaker}"
            entries += [file.document(extract, name, speaker)] if extract.text else []
    return entries


def _messages(text: str, start: re.Pattern[str]) -> Iterator[_Message]:
    """A line that starts neither a day nor a message goes on with the message above it."""
    day = ""
    lines: list[str] = []
    for number, (line, below) in enumerate(pairwise([*text.split("\n"), ""]), 1):
        if _DAY.fullmatch(line) and start.match(below):
            day, lines = line, []
        elif found := start.fullmatch(line):
            lines = [found[3]]
            yield _Message(number, f"{day} {found[1]}".strip(), (found[2] or "").strip(), lines)
        else:
            lines.append(line)


def _unquoted(words: str) -> str:
    """A message of several lines is quoted as in CSV."""
    is_quoted = "\n" in words and words.startswith('"') and words.endswith('"')
    return words[1:-1].replace('""', '"') if is_quoted else words


def _with_full_names(messages: list[_Message]) -> Iterator[_Message]:
    """The computer's export parts name and words by a space, which 山田 太郎 has too.

    A word is taken for the rest of a name if it follows the first word in all their messages.
    """
    following = defaultdict(list)
    for message in messages:
        word, space, _ = message.lines[0].partition(" ")
        if not _NOT_WORDS.fullmatch(message.lines[0]):
            following[message.speaker].append(word if space else "")
    rests = {name: words[0] for name, words in following.items() if _is_one_word(words)}
    for message in messages:
        if rest := rests.get(message.speaker):
            lines = [message.lines[0].removeprefix(rest).lstrip(" "), *message.lines[1:]]
            message = message._replace(speaker=f"{message.speaker} {rest}", lines=lines)
        yield message


def _is_one_word(words: list[str]) -> bool:
    return len(words) > 1 and len(set(words)) == 1
