"""Ruby, the reading written beside a word: ｜語《ご》."""

import re

_READING = "《[^《》\n]*》"
_AOZORA_READING = re.compile(_READING)
_AOZORA_BAR = re.compile("｜(?=[^｜《\n]*《)")

# Outside Aozora files a reading is short, and may be broken by wrapping.
_BARRED = re.compile("[｜|]([^｜|《》。]{1,30})《[^《》。]{1,40}》")
_AFTER_KANJI = re.compile("《(?<=[一-鿿々〆ヶ〓]《)[ぁ-ゖゝゞー／″＼\n]{1,30}》")
_EMPHASIS = re.compile("《《([^《》]*)》》")


def strip_ruby(text: str) -> str:
    """Aozora text without readings. Every 《》 there is one; a ｜ before none is a character."""
    return _AOZORA_READING.sub("", _AOZORA_BAR.sub("", text))


def strip_web_ruby(text: str) -> str:
    """Other text without readings. 《》 are brackets there: 彼は《重要》と言った stays whole.

    漢字《かんじ》 has the same shape as 絵画《ひまわり》, so it counts as ruby only in a text
    where most 《》 look like ruby.
    """
    if "《" not in text:
        return text
    text, barred = _BARRED.subn(r"\1", _EMPHASIS.sub(r"\1", text))
    bare, readings = _AFTER_KANJI.subn("", text)
    return bare if barred + readings > bare.count("《") else text
