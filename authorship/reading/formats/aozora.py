"""The layout of an Aozora Bunko file: header, legend, body and colophon."""

import re

from authorship.reading.formats.aozora_notation import strip_notation

_LONGEST_HEADER = 6  # lines
_LEGEND_WITHIN = 1_500  # characters from the start
_LONGEST_LEGEND = 8_000
_LONGEST_NAME = 40

_RULE = "[-=]{5,}[ 　]*"
_LEGEND_TITLE = "[【［《]?(?:テキスト中に現れる記号|表記)について[】］》]?"
_LEGEND = re.compile(f"^(?:{_RULE}\n+(?:[-=]+\n+)?)?[ 　]*{_LEGEND_TITLE}[ 　]*$", re.M)
_LEGEND_END = re.compile(f"\n{_RULE}(?:\n[-=]+)*(?=\n|$)")
_PARAGRAPH = re.compile("^　.*。$", re.M)
_CONTENTS = re.compile("\\A\n*●目次\n(?:[^\n。]{0,40}\n){1,300}?\n\n")

_SOURCE = "(?:(?:翻訳の)?底本(?:・初出|の親本)?[ 　]?(?:[：:]|(?=[「『][^\n。]{1,200}$))|定本[：:])"
_EDITION = re.compile(f"{_SOURCE}[ 　]*(.+)", re.M)
_TYPISTS_NOTES = "●入力者注|入力者注[0-9０-９]*：|青空文庫作成ファイル"
_COLOPHON = re.compile(f"\n(?:[-=]*[ 　]?{_SOURCE}|［＃本文終わり］|{_TYPISTS_NOTES})", re.M)
_VOLUNTEERS = re.compile("\n(?:入力：|校正：|テキスト入力：|青空文庫|［＃本文終わり］)")
_END_OF_FILE = re.compile("あたったのは、ボランティアの皆さんです。")
_TYPISTS_LINE = re.compile(
    "\n(?:[-=]{5,}|※.*（(?:入力者注|校正者注|青空文庫[^（）\n]{0,20})）)(?=\n|$)"
)

_END_NOTES = re.compile(
    "\n[ 　]*+[●○■＊※【［〔（〈]?(?:入力者|校正者|翻?[訳譯]者?)"
    "(?:による|の)?(?:補?[注註]釈?|[付附]記|あとがき)[】］〕）〉：:]?[ 　]*(?=\n)"
)

# Older files do not mark headings. They set a number on a line of its own (その二, 第三章, 上),
# or indent a numbered or very short title between blank lines.
_NUMERAL = "[0-9０-９〇一二三四五六七八九十百廿卅壱弐参上中下]{1,6}"
_NUMBER = f"[（(]?(?:第|その|其の?)?{_NUMERAL}[章回節話編篇部]?[）)]?"
_WORDS = "[^\n　。、！？…「」『』]"
_BARE_HEADING = re.compile(
    f"\n(?:(?:(?<=\n\n)|(?=[ 　]))[ 　]*{_NUMBER}[ 　]*(?=\n)"
    f"|(?<=\n\n)　{{3,}}(?:{_NUMBER}[　、]{_WORDS}{{1,30}}|{_WORDS}{{1,8}})(?=\n\n))"
)
_ROLE = re.compile("(?:(?P<translator>[翻編共改]?[訳譯])|編|校訂|校註|監修)$")


def is_aozora(text: str) -> bool:
    """Whether the text has Aozora Bunko's notes, legend or colophon."""
    return "［＃" in text or is_from_archive(text)


def is_from_archive(text: str) -> bool:
    """Whether the text has the legend or a colophon, and not only notes, which others use too."""
    opening = text[: _LEGEND_WITHIN + _LONGEST_LEGEND]
    if "：ルビ" in opening and _LEGEND.search(opening, 0, _LEGEND_WITHIN):
        return True
    return "\n" in text and _colophon_start(text) < len(text)


def clean_aozora(text: str) -> tuple[str, dict[str, str]]:
    """The prose of an Aozora file whose characters are clean, and what the file says of it.

    Files that were joined into one are cleaned one by one; the first gives the metadata.
    """
    first, *further = _END_OF_FILE.split(text)
    prose, metadata = _clean_file(first)
    others = [_clean_file(file)[0] for file in further if is_aozora(file)]
    return "\n".join([prose, *others]), metadata


def _clean_file(text: str) -> tuple[str, dict[str, str]]:
    header, rest = _split_header(text.lstrip("\n"))
    rest = f"\n{rest}"
    end = _colophon_start(rest)
    metadata = _credits(header)
    if edition := _EDITION.search(rest, end):
        metadata["底本"] = edition[1].strip()
    body = strip_notation(_TYPISTS_LINE.sub("", rest[:end]))
    return strip_unmarked_matter(body, metadata), metadata


def strip_unmarked_matter(body: str, credits: dict[str, str]) -> str:
    """A body without what no note marks: older files' headings, end notes and the signature."""
    prose = _BARE_HEADING.sub("", f"\n\n{_without_end_notes(body)}\n")
    return _strip_signatures(prose, credits.get("author", ""))


def _without_end_notes(body: str) -> str:
    """A typist's or translator's notes have a title, and stand in the second half of the body."""
    notes = _END_NOTES.search(body, len(body) // 2 if len(body) > _LONGEST_LEGEND else 0)
    return body[: notes.start()] if notes and "。" in body[: notes.start()] else body


def _split_header(text: str) -> tuple[list[str], str]:
    """The lines of the header, and what follows them and the legend."""
    if legend := _LEGEND.search(text, 0, _LEGEND_WITHIN):
        above = text[: legend.start()]
        end = _LEGEND_END.search(text, legend.end(), legend.end() + _LONGEST_LEGEND)
        header, _, between = above.partition("\n\n")
        if end and "。\n" not in between and not _PARAGRAPH.search(header):
            return header.splitlines(), _CONTENTS.sub("", text[end.end() :])
    opening, *rest = re.split("\n[ 　]*\n", text, maxsplit=1)
    lines = opening.split("\n", _LONGEST_HEADER)
    return (lines, rest[0]) if rest and _is_header(lines) else ([], text)


def _is_header(lines: list[str]) -> bool:
    """A few short lines, the last of which could be a name."""
    return (
        len(lines) <= _LONGEST_HEADER
        and all(len(line) < 200 and "字下げ］" not in line for line in lines)
        and not any("。" in line for line in lines[1:])
        and not lines[0].startswith("　")
        and re.fullmatch("[^。「」！？…]+", strip_notation(lines[-1])) is not None
    )


def _colophon_start(text: str) -> int:
    """Where the colophon starts, or the length of a text that has none.

    Without the volunteers' credits, a line 底本： is a colophon only among the last sentences.
    """
    credited = _VOLUNTEERS.search(text)
    earliest = 0 if credited else _last_sentences_start(text)
    colophon = _COLOPHON.search(text, earliest)
    return colophon.start() if colophon else len(text)


def _last_sentences_start(text: str) -> int:
    pieces = text.rsplit("。", 4)
    return len(pieces[0]) if len(pieces) > 1 else 0


def _credits(header: list[str]) -> dict[str, str]:
    """The header gives the title, any subtitles, the author, then any translator or editor."""
    lines = [plain for line in header if (plain := strip_notation(line).strip())]
    credits: dict[str, str] = {}
    while len(lines) > 1 and (role := _ROLE.search(lines[-1])):
        name = lines.pop()[: role.start()].strip()
        credits |= {"translator": name} if role["translator"] else {}
    if len(lines) > 1:
        credits["author"] = lines.pop()
    return credits | dict(zip(["title", "subtitle"], lines, strict=False))


def _strip_signatures(prose: str, author: str) -> str:
    """Drop the author's name where it stands apart and ends a line: 大正五年　芥川　龍之介."""
    letters = [re.escape(letter) for letter in "".join(author.split())]
    if not 1 < len(letters) <= _LONGEST_NAME:
        return prose
    first, rest = letters[0], "[ 　]*".join(["", *letters[1:]])
    return re.sub(
        f"{first}(?<=[\n 　]{first}){rest}(?:　?(?:[誌識記]す?|しるす|述|著))?(?=\n)", "", prose
    )
