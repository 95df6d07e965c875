"""Bytes to characters."""

from charset_normalizer import from_bytes

from authorship.errors import InputError, OptionError

_ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp", "iso2022_jp"]


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """The characters of the file `name`, in the given encoding or else the detected one."""
    if encoding is not None:
        return _decode_as(data, name, encoding)
    # The default threshold takes 7% of Aozora Bunko's files for noise.
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10.0).best()
    if match is None:
        raise InputError(
            f"Cannot decode {name}: it is not whole text in UTF-8, UTF-16, Shift_JIS, EUC-JP or "
            "ISO-2022-JP. Save it again as UTF-8, or name its encoding with --encoding."
        )
    return str(match)


def _decode_as(data: bytes, name: str, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise InputError(
            f"Cannot decode {name} as {encoding}. Name another encoding with --encoding "
            "(cp932 is Windows' Shift_JIS), or leave the option out to have it detected."
        ) from error
    except (LookupError, ValueError) as error:
        raise OptionError(
            f"Unknown encoding {encoding!r}. Give one such as {', '.join(_ENCODINGS)}."
        ) from error
