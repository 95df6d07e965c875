"""The notations of Narou, Kakuyomu and pixiv: ruby, emphasis, pictures and page breaks."""

import re

# A reading is short, and may be broken by wrapping.
_KANA = "[ぁ-ゖゝゞァ-ヺーヽヾ・･﹅／″＼ 　\n]{1,30}"
_BARRED = re.compile(
    "[｜|]([^｜|《》≪≫。]{1,30})(?:《[^《》。]{1,40}》|≪[^≪≫。]{1,40}≫)"  # ｜語《ご》, ｜語≪ご≫
)
_BARRED_IN_PARENTHESES = re.compile(
    f"[｜|]([^｜|《》（）()。、\\s]{{1,20}})[（(]{_KANA}[）)](?![ \t]*\\|(?:\\s|$))"  # |語(ご)
)
# 魔剣《グラム》 has a reading, but 映画《タイタニック》 a title.
_KIND_OF_WORK = "映画|絵画|歌劇|作品|小説|番組|雑誌|.[曲集]"
_AFTER_KANJI = re.compile(f"《(?<=[一-鿿々〆ヶ〓]《)(?!(?<=(?:{_KIND_OF_WORK})《)[ァ-ヺ]){_KANA}》")
_ESCAPE = re.compile("[｜|](?:(?=[《≪（])|(?<=[一-鿿々].)(?=\\())")  # ｜《 is a plain bracket
_ESCAPED_BRACKETS = re.compile("[｜|]《([^《》\n]*)》")
_EMPHASIS = re.compile("《《([^《》]*)》》")
_PICTURE = re.compile(r"<i\d+\|\d+>")  # Narou's

_PIXIV_WORDS = re.compile(
    r"\[\[(?:rb|emphasismark|jumpuri): *([^\[\]>＞\n]{0,200}?) {0,3}(?:[>＞]|&gt;)[^\[\]\n]*\]\]"
    r"|\[[bi]:([^\[\]\n]*)\]"
)
_PIXIV_TAG = re.compile(r"\[(?:newpage|(?:chapter|jump|pixivimage|uploadedimage):[^\[\]\n]*)\]")


def strip_web_notation(text: str) -> str:
    """The text without readings and tags. Other 《》 are brackets, as in 彼は《重要》と言った.

    漢字《かんじ》 has the same shape as 絵画《ひまわり》, so it counts as ruby only in a text that
    has ruby with a bar, or in which most 《》 look like ruby.
    """
    text, barred = _strip_barred_ruby(_strip_site_tags(text))
    if "《" in text:
        bare, readings = _AFTER_KANJI.subn("", text)
        text = bare if barred or readings > bare.count("《") else text
    return _ESCAPE.sub("", text) if "｜" in text or "|" in text else text


def as_aozora_notation(text: str) -> str:
    """The text with only what Aozora Bunko's notation has too. There ｜《 is written as a gaiji."""
    text, _ = _strip_barred_ruby(_strip_site_tags(text))
    return _ESCAPED_BRACKETS.sub(r"※［＃1-1-52］\1※［＃1-1-53］", text)


def _strip_site_tags(text: str) -> str:
    """[[rb:港 > みなと]] → 港; 《《強調》》 → 強調; [newpage] and pictures → nothing."""
    if "[" in text:
        text = _PIXIV_TAG.sub("", _PIXIV_WORDS.sub(r"\1\2", text))
    if "<" in text:
        text = _PICTURE.sub("", text)
    return _EMPHASIS.sub(r"\1", text) if "《" in text else text


def _strip_barred_ruby(text: str) -> tuple[str, int]:
    if "｜" not in text and "|" not in text:
        return text, 0
    text, in_parentheses = _BARRED_IN_PARENTHESES.subn(r"\1", text)
    text, in_brackets = _BARRED.subn(r"\1", text) if "《" in text or "≪" in text else (text, 0)
    return text, in_parentheses + in_brackets
