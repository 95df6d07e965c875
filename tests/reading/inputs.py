"""Texts and files for the tests of reading."""

import random
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from authorship.reading.contents import parse_file
from authorship.reading.file import File

PROSE = (
    "　朝から雨が降っていた。私は窓を開けて、庭のガラス鉢を眺めた。\n"
    "「今日は三時～五時に出かけます」と姉が言った。"
)
LEGEND = (
    f"{'-' * 55}\n【テキスト中に現れる記号について】\n\n《》：ルビ\n（例）雨《あめ》\n{'-' * 55}\n"
)
COLOPHON = (
    "底本：「雨の本」見本書房\n　　　1950（昭和25）年1月1日発行\n"
    "入力：甲\n校正：乙\n青空文庫作成ファイル：\n"
    "入力、校正、制作にあたったのは、ボランティアの皆さんです。\n"
)


def aozora(body, header="雨の朝\n見本太郎", legend=LEGEND, colophon=COLOPHON):
    return f"{header}\n\n{legend}\n{body}\n\n\n\n{colophon}"


def invented(seed, length=3_000):
    """Random words and particles: no two seeds have a passage in common."""
    generator = random.Random(seed)
    endings = ["が", "を", "に", "の", "は、", "と", "した。", "である。\n"]
    words = (
        "".join(chr(generator.randrange(0x4E00, 0x5600)) for _ in range(2))
        + generator.choice(endings)
        for _ in range(length // 3 + 1)
    )
    return "".join(words)[:length].strip()


def wrapped(text, width):
    lines = text.split("\n")
    return "\n".join(
        line[start : start + width] for line in lines for start in range(0, len(line) or 1, width)
    )


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def zipped(files):
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return buffer.getvalue()


def extracted(content, name):
    """The prose and metadata of a file of one text."""
    return parse_file(File(as_bytes(content), name, name))
