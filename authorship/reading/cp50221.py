"""CP50221: ISO-2022-JP as Windows writes it, with ①, 髙 and half-width kana. Python lacks it."""

import re
from functools import cache

_SHIFT = re.compile(rb"(\x1b\$?\([@-Z]|\x1b\$[@B]|[\x0e\x0f])")
_PAIRS = re.compile(rb"[!-~]+")
_HALF_WIDTH_KANA = {code: code - 0x21 + ord("｡") for code in range(0x21, 0x60)}


def decode_cp50221(data: bytes) -> str:
    """Raises UnicodeError, as a codec does."""
    first, *rest = _SHIFT.split(data)
    return first.decode("cp932") + "".join(map(_decode_run, rest[::2], rest[1::2]))


def _decode_run(shift: bytes, run: bytes) -> str:
    """The bytes between two escape sequences, of which the first names their character set."""
    if shift in (b"\x1b(B", b"\x1b(J", b"\x0f"):
        return run.decode("cp932")  # ASCII, and half-width kana with their eighth bit
    if shift in (b"\x1b(I", b"\x0e"):
        return run.decode("ascii").translate(_HALF_WIDTH_KANA)
    if shift not in (b"\x1b$B", b"\x1b$@"):  # the later standards JIS X 0212 and 0213
        return (shift + run).decode("iso2022_jp_1" if shift == b"\x1b$(D" else "iso2022_jp_2004")
    try:
        return (shift + run).decode("iso2022_jp")
    except UnicodeDecodeError:
        run.decode("ascii")  # any other byte is damage
        return _PAIRS.sub(_as_shift_jis, run).decode("cp932")


def _as_shift_jis(pairs: re.Match[bytes]) -> bytes:
    if len(pairs[0]) % 2:
        raise UnicodeError("half a character")
    return b"".join(map(_shifted, pairs[0][::2], pairs[0][1::2]))


@cache
def _shifted(row: int, cell: int) -> bytes:
    """Shift_JIS puts two rows of JIS under one first byte, and never uses 0x7F as a second."""
    first = (row + 1) // 2 + (0x70 if row < 0x5F else 0xB0)
    second = cell + 0x1F + (cell >= 0x60) if row % 2 else cell + 0x7E
    return bytes([first, second])
