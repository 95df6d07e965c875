"""Aozora Bunko's notation within the body of a work: notes, gaiji, ruby and headings.

No pattern reads past the next opening bracket of its own kind, so time is linear in any input.
"""

import re

from authorship.reading.characters import clean_characters
from authorship.reading.formats.gaiji import PLACEHOLDER, decode_accents, decode_gaiji

_DEEPEST_NOTE = 6
_WIDEST_WRAP = 100
_LONGEST_HEADING = 200

# What a note holds once the notes inside it are gone: text, ［plain brackets］ or a quoted 「［」.
_INSIDE = "[^［］\n]*(?:(?:(?<=「)[［］](?=」)|［(?![＃」])[^［］\n]*］)[^［］\n]*)*"
_GAIJI = re.compile(f"※［＃({_INSIDE})］")
_ABOUT_HEADING = "[^［］\n]*(?:見出し?|キャプション)(?:終わ?り)?］"
_NOTE = re.compile(f"［＃(?<!※［＃){_INSIDE}］")
_NOTE_BUT_HEADING = re.compile(f"［＃(?<!※［＃)(?!{_ABOUT_HEADING}){_INSIDE}］")

_HEADING_KIND = "(?:(?:同行|窓)?[大中小]?見出し?|キャプション)"
_HEADING_BEFORE = re.compile(f"［＃「([^［］\n]*)」は{_HEADING_KIND}］")
_HEADING_BETWEEN = re.compile(
    f"［＃(?:ここから)?{_HEADING_KIND}］[^［]{{0,1000}}［＃(?:ここで)?{_HEADING_KIND}終わ?り］"
)

_READING = re.compile("《[^《》\n]*》")
_RUBY_BAR = re.compile("｜(?=[^｜《\n]*《)")

_MISTYPED_NOTES = [
    re.compile(r"\[(?:＃|#(?=「|[０-９]|ここ|改|地))([^\[\]［］\n]*)[\]］]"),
    re.compile("【＃([^【】［］\n]*)】"),
    re.compile(r"［(?:#|＊(?=「)|(?<=※［)(?!＃)|(?=[０-９]{1,2}字下げ))([^\[\]［］\n]*)[\]］]"),
    re.compile(r"［＃([^\[\]［］\n]*)\](?![^［］\n]*］)"),
]
_DISTANT_GAIJI = re.compile("※([^※［\n]{1,20})(［＃(?=[^［］\n]*「※」は)[^［］\n]*］)")
_NOTE_ENDINGS = "傍点|傍線|見出し|ママ|太字|字下げ|字上げ|地付き|終わり|改ページ|改丁|縦中横"
_UNCLOSED_NOTE = re.compile(
    f"［＃(?:「[^「」［\n]*」は底本では「[^「」［\n]*」"
    f"|(?:「[^「」［\n]*」)?(?:[^「」［。、\n]{{0,10}}?(?:{_NOTE_ENDINGS})(?:終わり)?)?)[」〕）]?"
)
_REFERENCE = re.compile("［※[0-9０-９]+］")  # to a note by the typist
_WRAPPED_MARKUP = re.compile(
    "(?:※\n?)?［\n?＃(?:[^［］]|［[^［］]{0,100}］){0,200}］|(?:｜[^｜《]{0,60})?《[^《》]{0,60}》"
)

# A gaiji that is itself a sign of the notation hides as a control character until the end.
_HIDDEN = dict(zip("《》［］｜＃※〔〕", "\x0e\x0f\x10\x11\x12\x13\x14\x15\x16", strict=True))


def strip_notation(body: str) -> str:
    """The prose of a body whose characters are clean."""
    text = _strip_notes(_mend_notes(_mend_wrapping(body)), _NOTE_BUT_HEADING)
    text = _strip_headings(_strip_ruby(text))
    text = _UNCLOSED_NOTE.sub("", _strip_notes(text, _NOTE).replace("※［＃", PLACEHOLDER + "［＃"))
    text = decode_accents(_REFERENCE.sub("", text))
    for sign, hidden in _HIDDEN.items():
        text = text.replace(hidden, sign)
    return text


def _strip_ruby(text: str) -> str:
    """Every 《》 is a reading here. A ｜ that comes before none is a character."""
    return _READING.sub("", _RUBY_BAR.sub("", text))


def _mend_wrapping(text: str) -> str:
    """In hard-wrapped text, take out the line breaks that fell inside markup."""
    if any(len(line) > _WIDEST_WRAP for line in text.split("\n")):
        return text
    return _WRAPPED_MARKUP.sub(lambda markup: markup[0].replace("\n", ""), text)


def _mend_notes(text: str) -> str:
    """[＃…], 【＃…】 and ［＊…］ → ［＃…］; 益※と［＃「※」は…］ → 益※［＃「※」は…］と."""
    for mistyped in _MISTYPED_NOTES:
        text = mistyped.sub(r"［＃\1］", text)
    return _DISTANT_GAIJI.sub(r"※\2\1", text)


def _strip_notes(text: str, note: re.Pattern[str]) -> str:
    """Decode gaiji and drop notes, innermost first. The text between two notes always stays."""
    for _ in range(_DEEPEST_NOTE):
        text, gaiji = _GAIJI.subn(_character, text)
        text, notes = note.subn("", text)
        if not (gaiji or notes) or "［＃" not in text:
            break
    return text


def _character(gaiji: re.Match[str]) -> str:
    character = clean_characters(decode_gaiji(gaiji[1])).strip() or PLACEHOLDER
    return _HIDDEN.get(character, character)


def _strip_headings(text: str) -> str:
    """Drop what is marked as a heading or caption, by a note after it or by two around it."""
    *pieces, rest = _HEADING_BEFORE.split(_HEADING_BETWEEN.sub("", text))
    return "".join([*map(_without_heading, pieces[::2], pieces[1::2]), rest])


def _without_heading(before: str, heading: str) -> str:
    if before.endswith(heading):
        return before.removesuffix(heading)
    earlier, line_break, line = before.rpartition("\n")  # the note misquotes its heading
    is_prose = len(line) > _LONGEST_HEADING or "。" in line
    return before if is_prose else earlier + line_break
