"""One form for characters that differ only by the program or encoding that saved them."""

import re
import unicodedata


def _span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


_INVISIBLE = (
    "\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f"  # controls, such as U+001A at the end of a DOS file
    "\xad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff"  # zero width
    "\ud800-\udfff\ufff9-\ufffc\ufffe\uffff"  # lone surrogates, anchors and non-characters
    "\ufe00-\ufe0f"  # variation selectors
)
_HALF_WIDTH_KANA = _span("｡", "ﾟ")  # ｶﾞ､ → ガ、
_RADICALS = _span("\u2f00", "\u2fd5")  # ⼈ → 人, as copied from a PDF
# More of what a PDF holds in place of ordinary characters. NFKC leaves these, or gives other forms.
_FURTHER_RADICALS = (
    "⼾戸 ⿊黒 ⾭青 ⺟母 ⺠民 ⻁虎 ⻄西 ⻆角 ⻑長 ⻘青 "
    "⻝食 ⻣骨 ⻤鬼 ⻨麦 ⻩黄 ⻫斉 ⻭歯 ⻯竜 ⻱龜 ⻲亀"
)
_VERTICAL_FORMS = (
    "︐， ︑、 ︒。 ︓： ︔； ︕！ ︖？ ︗〖 ︘〗 ︙… ︰‥ ︱― ︲– "
    "︵（ ︶） ︷｛ ︸｝ ︹〔 ︺〕 ︻【 ︼】 ︽《 ︾》 ︿〈 ﹀〉 ﹁「 ﹂」 ﹃『 ﹄』 ﹇［ ﹈］"
)
_PLAIN_FORMS = {
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("\xa0\u202f\u205f" + _span("\u2000", "\u200a"), " "),
    **{odd: unicodedata.normalize("NFKC", odd) for odd in _HALF_WIDTH_KANA + _RADICALS},
    **{pair[0]: pair[1] for pair in f"{_FURTHER_RADICALS} {_VERTICAL_FORMS}".split()},
    # One JIS character, which EUC-JP or macOS decodes as the first and Windows as the second.
    **dict(zip("〜‖−—¢£¬", "～∥－―￠￡￢", strict=True)),
}
_ODD = re.compile(f"[{_INVISIBLE}{''.join(_PLAIN_FORMS)}]")
# Tags and further selectors. In _ODD, characters past U+FFFF would halve the speed of every search.
_INVISIBLE_PAST_FFFF = re.compile("[\U000e0000-\U000e01ef]")


def clean_characters(text: str) -> str:
    """The text in NFC, with plain line ends, spaces and kana, and nothing invisible.

    Spelling and line breaks stay as written. Cleaning twice changes nothing more.
    """
    if text.isascii() and text.isprintable():
        return text
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")  # the first: converted twice
    text = _ODD.sub(lambda odd: _PLAIN_FORMS.get(odd[0], ""), text)
    if len(text.encode("utf-16-le")) > 2 * len(text):
        text = _INVISIBLE_PAST_FFFF.sub("", text).replace("𠮟", "叱")
    return unicodedata.normalize("NFC", text)


def without_trailing_spaces(text: str) -> str:
    """Editors and copying add spaces to lines, where they would hide an export's markers."""
    return "\n".join(line.rstrip(" ") for line in text.split("\n"))
