"""Finding authors and works of Aozora Bunko by name, in the catalogue that ships with us."""

import gzip
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple

from authorship.errors import InputError, check_count, unknown_name
from authorship.files import StrPath
from authorship.messages import Message
from authorship.reading.bundled import corpora_folder
from authorship.reading.downloads import download
from authorship.reading.kanji import OLD_TO_NEW
from authorship.reading.manifests import Entry

SOURCE = (
    "https://raw.githubusercontent.com/aozorahack/aozorabunko_text/"
    "0984f7dc18a2270bdfd2ff99bf14fd1b3ebb4f65"
)
CATALOGUE = corpora_folder() / "aozora.tsv.gz"
COLUMNS = (
    *("person", "author", "signed", "title", "translator"),
    *("characters", "spelling", "file", "sha256"),
)
SPELLINGS = ("modern", "old")

_SAME_LETTERS = str.maketrans(OLD_TO_NEW | {"ヶ": "ケ", "ヰ": "イ", "ヱ": "エ", "嶋": "島"})
# What Windows allows in no file's name, and the full-width signs that stand in for it.
_FILE_SAFE = str.maketrans('\\/:*?"<>|', "＼／：＊？”＜＞｜")


class Work(NamedTuple):
    """One file of the archive. A long work may be several files, and an edition is one too."""

    author: str
    signed: str  # the name in the file's header, which may be a pen name
    title: str
    translator: str  # empty unless it is a translation
    characters: int
    spelling: str  # one of SPELLINGS
    entry: Entry


class Author(NamedTuple):
    name: str
    works: int  # without the translations
    translations: int


def search_authors(query: str, most: int = 20) -> list[Author]:
    """The authors with `query` in a name of theirs: exact matches first, then the most prolific."""
    wanted = _comparable(query)
    found = {author for name in _names() if wanted in name for author in _names()[name]}
    exact = _names().get(wanted, ())
    authors = map(_summary, found)
    return sorted(authors, key=lambda each: (each.name not in exact, -each.works, each.name))[:most]


def list_works(
    author: str,
    *,
    title: str | None = None,
    spelling: str | None = None,
    min_length: int | None = None,
    max_length: int | None = None,
    translations: bool = False,
) -> list[Work]:
    """The author's works that pass every filter. `title` is any part of a title."""
    if spelling not in (None, *SPELLINGS):
        raise unknown_name("downloads.spelling", spelling, SPELLINGS)
    for length in (min_length, max_length):
        check_count("downloads.length", length or 0, 0)
    return [
        work
        for work in _catalogue()[find_author(author)]
        if _comparable(title or "") in _comparable(work.title)
        and spelling in (None, work.spelling)
        and (min_length or 0) <= work.characters
        and (max_length is None or work.characters <= max_length)
        and (translations or not work.translator)
    ]


def download_works(
    works: Iterable[Work], folder: StrPath, *, mirror: str | None = None
) -> list[Path]:
    """Download into FOLDER/AUTHOR/TITLE.txt, and return the files. No file is overwritten."""
    entries = list(dict.fromkeys(work.entry for work in works))
    return download(entries, mirror or SOURCE, folder, overwrite=False)


def find_author(name: str) -> str:
    """The catalogue's form of a whole name or pen name: 芥川竜之介 → 芥川龍之介."""
    found = _names().get(_comparable(name), [])
    if len(found) == 1:
        return found[0]
    close = get_close_matches(_comparable(name), _names(), 5)
    near = found or [each.name for each in search_authors(name, 5)]
    near = near or list(dict.fromkeys(author for each in close for author in _names()[each]))
    guess = Message("downloads.guess", names=near) if near else ""
    raise InputError("downloads.no-author", name=name, guess=guess)


def _comparable(name: str) -> str:
    """The name in new kanji, without spaces or dots: 森　鷗外 → 森鴎外."""
    letters = unicodedata.normalize("NFKC", name).translate(_SAME_LETTERS)
    return re.sub(r"[\W_]", "", letters).casefold()


def _summary(author: str) -> Author:
    translated = [bool(work.translator) for work in _catalogue()[author]]
    return Author(author, translated.count(False), translated.count(True))


@cache
def _names() -> dict[str, list[str]]:
    """Who goes by each name. An author's main name outranks the same name on another's work."""
    main, signed = defaultdict(list), defaultdict(list)
    for author, works in _catalogue().items():
        main[_comparable(author)].append(author)
        forms = {form for name in {author, *(w.signed for w in works)} for form in _forms(name)}
        for form in forms:
            signed[form].append(author)
    return {**signed, **main}


def _forms(name: str) -> set[str]:
    """ポー Poe → the whole, ポー and Poe."""
    parts = re.split(r" (?=[A-Za-z'])", name, maxsplit=1)
    return set(map(_comparable, [name, *parts])) - {""}


@cache
def _catalogue() -> dict[str, list[Work]]:
    rows = defaultdict(list)
    for line in gzip.decompress(CATALOGUE.read_bytes()).decode().split("\n")[1:]:
        row = dict(zip(COLUMNS, line.split("\t"), strict=True))
        rows[row["author"]].append(row)
    return {author: _works(listed) for author, listed in rows.items()}


def _works(rows: list[dict[str, str]]) -> list[Work]:
    """One author's works. Where files share a title, each is named after its number too."""
    uses = Counter(row["title"].casefold() for row in rows)
    return [_work(row, is_unique=uses[row["title"].casefold()] == 1) for row in rows]


def _work(row: dict[str, str], is_unique: bool) -> Work:
    author, title, file = row["author"], row["title"], row["file"]
    names = author, f"{title}.txt" if is_unique else f"{title}_{file}.txt"
    target = "/".join(name.translate(_FILE_SAFE).strip(". ") for name in names)
    entry = Entry(target, f"cards/{row['person']}/files/{file}/{file}.txt", row["sha256"])
    signed, characters = row["signed"] or author, int(row["characters"])
    return Work(author, signed, title, row["translator"], characters, row["spelling"], entry)
