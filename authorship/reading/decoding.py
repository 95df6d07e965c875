"""Bytes to characters."""

import re
from contextlib import suppress

from charset_normalizer import from_bytes

from authorship.errors import InputError, OptionError
from authorship.reading.cp50221 import decode_cp50221

_DETECTED = ["utf_8", "utf_16", "cp932", "euc_jp", "euc_jis_2004"]
_UNDETECTED = ["utf_16_le", "utf_16_be", "shift_jis_2004"]
_JIS_NAME = re.compile("cp5022[01]|iso[-_]?2022[-_]?jp", re.I)
_JIS_ESCAPE = re.compile(rb"\x1b(?:\$[@B(]|\(I)")
_HIRAGANA = re.compile("[ぁ-ん]")
_BINARY = re.compile("[\x00-\x08]")
_SAMPLE = 2_000


def decode(data: bytes, path: str, encoding: str | None = None) -> str:
    """The characters of the file at `path`, in the given encoding or else the detected one."""
    if encoding is not None:
        return _decode_as(data, path, encoding)
    if is_jis(data):
        return _decode_as(data, path, "cp50221")
    # The default threshold takes 7% of Aozora Bunko's files for noise.
    match = from_bytes(data, cp_isolation=_DETECTED, threshold=10.0).best()
    if match is None or _is_noise(text := str(match)):
        raise _undecodable(data, path)
    return text


def is_jis(data: bytes) -> bool:
    """Whether the bytes shift into ISO-2022-JP, which would pass for ASCII in any encoding."""
    return b"\x1b" in data and _JIS_ESCAPE.search(data) is not None


def _decode_as(data: bytes, path: str, encoding: str) -> str:
    try:
        return decode_cp50221(data) if _JIS_NAME.fullmatch(encoding) else data.decode(encoding)
    except UnicodeError as error:
        raise InputError("reading.wrong-encoding", path=path, encoding=encoding) from error
    except (LookupError, ValueError) as error:
        raise OptionError("reading.unknown-encoding", encoding=encoding, valid=_DETECTED) from error


def _is_noise(text: str) -> bool:
    """Binary data, or UTF-16 taken for another encoding: 、 is 01 30 there, and a space 20 00."""
    sample = text[:_SAMPLE]
    controls = len(_BINARY.findall(sample))
    return 100 * controls > len(sample) > 10 * len(_HIRAGANA.findall(sample))


def _undecodable(data: bytes, path: str) -> InputError:
    """The error names an encoding in which the bytes are Japanese, if there is one."""
    for encoding in _UNDETECTED:
        with suppress(UnicodeError):
            sample = data.decode(encoding)[:_SAMPLE]
            if 10 * len(_HIRAGANA.findall(sample)) > len(sample):
                return InputError("reading.undetected-encoding", path=path, encoding=encoding)
    return InputError("reading.undecodable", path=path)
