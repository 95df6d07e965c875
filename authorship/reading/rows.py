"""TRANSITION: use formats.excel.read_sheets."""

from authorship.reading.sheets import Sheet


def read_sheets(data: bytes, name: str, *_: object) -> list[Sheet]:
    from authorship.reading.formats import excel

    return excel.read_sheets(data, name)
