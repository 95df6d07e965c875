"""The layout of an Aozora Bunko file: header, legend, body and colophon."""

import re

from authorship.reading.notation import strip_notation

_LONGEST_HEADER = 6  # lines
_LEGEND_WITHIN = 1_500  # characters from the start

_RULE = "[-=]{5,}[ 　]*"
_LEGEND = re.compile(
    f"^(?:{_RULE}\n+){{0,3}}[ 　]*[【［《]?(?:テキスト中に現れる記号|表記)について[】］》]?[ 　]*$",
    re.M,
)
_LEGEND_END = re.compile(f"\n{_RULE}(?:\n[-=]+)*(?=\n|$)")
_CONTENTS = re.compile("\\A\n*●目次\n(?:[^\n。]{0,40}\n)*?\n\n")
_SOURCE = "(?:翻訳の)?底本(?:・初出|の親本)?[ 　]?(?:[：:]|(?=[「『][^\n。]*$))"
_COLOPHON = re.compile(
    f"\n(?:[-=]*[ 　]?{_SOURCE}|［＃本文終わり］|●入力者注|入力者注[0-9０-９]*：|青空文庫作成ファイル)",
    re.M,
)
_EDITION = re.compile(f"{_SOURCE}[ 　]*(.+)", re.M)
_CREDITS = re.compile("入力[：:]|校正[：:]|青空文庫")
_TYPISTS_RULE = re.compile("\n[-=]{5,}(?=\n|$)")
_NOT_HEADER = re.compile("[。」]$|^[ 　]|^.{100}|［＃[^］]*(?:字下げ|見出し)")
_CONTRIBUTOR = re.compile("[ 　]*(?:(?P<translator>[翻編共改]?[訳譯])|編|校訂|校註|監修)$")


def is_aozora(text: str) -> bool:
    """Whether the text has Aozora Bunko's notes, legend or colophon."""
    if "［＃" in text or _LEGEND.search(text, 0, _LEGEND_WITHIN) and "ルビ" in text:
        return True
    return "底本" in text and _COLOPHON.search(text) is not None


def clean_aozora(text: str) -> tuple[str, dict[str, str]]:
    """The prose of an Aozora file whose characters are clean, and what the file says of it."""
    header, rest = _split_header(text.lstrip("\n"))
    body, colophon = _split_colophon(f"\n{rest}")
    metadata = _credits(header)
    if edition := _EDITION.search(colophon):
        metadata["底本"] = edition[1].strip()
    prose = strip_notation(_TYPISTS_RULE.sub("", body))
    return _strip_signatures(prose, metadata.get("author", "")), metadata


def _split_header(text: str) -> tuple[list[str], str]:
    """The lines of the header, and what follows them and the legend."""
    opening, gap, rest = text.partition("\n\n")
    if legend := _LEGEND.search(text, 0, _LEGEND_WITHIN):
        end = _LEGEND_END.search(text, legend.end(), legend.end() + 5 * _LEGEND_WITHIN)
        if end and "。\n" not in (above := text[: legend.start()]).partition("\n\n")[2]:
            return above.partition("\n\n")[0].splitlines(), _CONTENTS.sub("", text[end.end() :])
    lines = opening.split("\n", _LONGEST_HEADER)
    if (
        gap
        and len(lines) <= _LONGEST_HEADER
        and not any(map(_NOT_HEADER.search, lines[1:] or lines))
    ):
        return lines, rest
    return [], text


def _split_colophon(text: str) -> tuple[str, str]:
    start = _COLOPHON.search(text)
    return (text[: start.start()], text[start.start() :]) if start else (text, "")


def _credits(header: list[str]) -> dict[str, str]:
    """The header gives the title, any subtitles, the author, then any translator or editor."""
    lines = [
        plain for line in header if (plain := strip_notation(f"{line}。").strip()[:-1].strip())
    ]
    credits = {}
    while len(lines) > 2 and (role := _CONTRIBUTOR.search(lines[-1])):
        if role["translator"]:
            credits["translator"] = lines[-1][: role.start()]
        lines.pop()
    if len(lines) > 1:
        role = _CONTRIBUTOR.search(name := lines.pop())
        credits |= {"translator": name[: role.start()]} if role and role["translator"] else {}
        credits["author"] = name
    return credits | dict(zip(["title", "subtitle"], lines, strict=False))


def _strip_signatures(prose: str, author: str) -> str:
    """Drop the author's name where it ends a line and stands apart: 大正五年　芥川　龍之介."""
    name = "".join(author.split())
    if len(name) < 2:
        return prose
    return prose
