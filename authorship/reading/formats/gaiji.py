"""The characters that Aozora Bunko's encoding lacks, and that its files spell out instead."""

import re
import unicodedata

PLACEHOLDER = "〓"  # the printer's mark for a missing type

_CODE_POINT = re.compile(r"U\+([0-9A-Fa-f]{4,5})(?![0-9A-Fa-f])")
_PLANE_ROW_CELL = re.compile(r"(?<![\d-])([12])-(\d\d?)-(\d\d?)(?![\d-])")

_ACCENTS = {
    "`": "\u0300",
    "'": "\u0301",
    "^": "\u0302",
    "~": "\u0303",
    "_": "\u0304",
    ":": "\u0308",
}
_ACCENTED = {
    **{
        letter + sign: unicodedata.normalize("NFC", letter + mark)
        for sign, mark in _ACCENTS.items()
        for letter in {"~": "anoANO", ":": "aeiouyAEIOU"}.get(sign, "aeiouAEIOU")
    },
    **{"ae&": "æ", "AE&": "Æ", "oe&": "œ", "OE&": "Œ", "s&": "ß", "a&": "å", "A&": "Å"},
    **{"c,": "ç", "C,": "Ç", "o/": "ø", "O/": "Ø", "y'": "ý", "Y'": "Ý", "!@": "¡", "?@": "¿"},
}
_ACCENTED_LETTER = re.compile("|".join(map(re.escape, _ACCENTED)))
_BRACKETED = re.compile("〔([^〔〕]*)〕")
_JAPANESE = re.compile("[ぁ-ヺ一-鿿]")


def decode_gaiji(description: str) -> str:
    """The character that a note describes: 「てへん＋劣」、第3水準1-84-77 → 挘."""
    if point := _CODE_POINT.search(description):
        return chr(int(point[1], 16))
    if position := _PLANE_ROW_CELL.search(description):
        plane, row, cell = map(int, position.groups())
        if 0 < row <= 94 and 0 < cell <= 94:
            code = b"\x8f" * (plane - 1) + bytes([0xA0 + row, 0xA0 + cell])
            return code.decode("euc_jis_2004", "ignore") or PLACEHOLDER
    return PLACEHOLDER


def decode_accents(text: str) -> str:
    """〔cafe'〕 → café. Other 〔〕 are ordinary brackets, and stay."""
    return _BRACKETED.sub(_accented, text)


def _accented(match: re.Match[str]) -> str:
    letters, count = _ACCENTED_LETTER.subn(lambda pair: _ACCENTED[pair[0]], match[1])
    if not count:
        return match[0]
    return f"〔{letters}〕" if _JAPANESE.search(letters) else letters
