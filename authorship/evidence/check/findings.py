"""The things in a corpus that could mislead an attribution, each with its remedy."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from authorship.cases.corpus import Corpus
from authorship.reading.document import Document
from authorship.reading.names import is_numbered
from authorship.tokens.scripts import japanese_share

FEWEST_WORKS = 3
FEWEST_CHARACTERS = 10_000  # per author
SHORTEST_TEXT = 300
GREATEST_RATIO = 10  # between two authors' characters
LEAST_JAPANESE = 0.5

# Every kind of finding, from the gravest to the slightest.
REMEDIES = {
    "one-author": "Add texts by the other candidates, in a folder for each.",
    "two-authors": "Keep the text under its true author only, or leave it out.",
    "other-author": "Move each text to its author, unless the names are one person's.",
    "not-japanese": "Leave them out. If they should be Japanese, try `authorship show`.",
    "damaged": "Convert them again from their originals.",
    "translation": "Leave them out: a translation shows its translator's style.",
    "skipped": "Nothing, unless these were meant to be read.",
    "few-works": f"Add works: with fewer than {FEWEST_WORKS}, style is hard to tell from topic.",
    "little-text": f"Add text: verdicts are weak below about {FEWEST_CHARACTERS:,} characters.",
    "duplicate": "Keep one. They count as one work, but their shared text weighs double.",
    "parts": "If they are one work, put them in one sub-folder or give them one `work` value.",
    "grouped": "If they are separate works, move them up into the author's folder.",
    "name-in-text": "Remove the name where it is a signature or a title line rather than prose.",
    "imbalance": "Add text for the smaller author, and judge by macro-F1 rather than accuracy.",
    "short-text": "Join short pieces of one work, or leave them out.",
    "mixed-spelling": "Keep the default, which modernises spelling; avoid `--spelling as-written`.",
}

_PART_NUMBER = re.compile(
    r"[\s_（(-]*(?:第?[\d一二三四五六七八九十]{1,4}[章回部巻]|[上中下前後][巻編篇]|(?<=[\s_（(-])[上中下])+[）)]?$"
)


@dataclass(frozen=True)
class Finding:
    """`kind` is a key of `REMEDIES`. `names` are those of the texts, or else of the authors."""

    kind: str
    names: tuple[str, ...]
    message: str
    remedy: str


def find_problems(corpus: Corpus, authors: Mapping[str, Corpus], old: set[str]) -> list[Finding]:
    """Everything found, the gravest first. `old` names the texts in old spelling."""
    findings = [
        *_copies(corpus),
        *_unfit_texts(corpus),
        *_skipped_files(corpus),
        *_amounts(authors),
        *_spellings(corpus, old),
        *(finding for author, own in authors.items() for finding in _credits(author, own)),
        *_parts(corpus),
    ]
    return sorted(findings, key=lambda finding: list(REMEDIES).index(finding.kind))


def _found(kind: str, message: str, names: Iterable[str]) -> Iterator[Finding]:
    """A finding, if it concerns anything."""
    if concerned := tuple(names):
        yield Finding(kind, concerned, message, REMEDIES[kind])


def _groups(corpus: Corpus, keys: Iterable[Hashable]) -> list[Corpus]:
    """The sets of two or more documents that have the same key."""
    groups = defaultdict(list)
    for document, key in zip(corpus, keys, strict=True):
        groups[key].append(document)
    return [Corpus(group) for group in groups.values() if len(group) > 1]


def _copies(corpus: Corpus) -> Iterator[Finding]:
    labels = corpus.copy_of.tolist()
    for copies in _groups(corpus, labels):
        authors = list(dict.fromkeys(copies.authors))
        if len(authors) > 1:
            message = f"One text stands under {' and '.join(authors)}."
            yield from _found("two-authors", message, copies.names)
        else:
            yield from _found(
                "duplicate", "Copies, editions or excerpts of one work.", copies.names
            )
    label_of = dict(zip(corpus.names, labels, strict=True))
    for work in _groups(corpus, corpus.works):
        if len({label_of[name] for name in work.names}) > 1 and not _are_chapters(work):
            message = f"These count as one work, {work.works[0]}, but do not look like chapters."
            yield from _found("grouped", message, work.names)


def _are_chapters(work: Corpus) -> bool:
    titles = {document.metadata.get("title") for document in work if "底本" in document.metadata}
    return len(titles) < 2 and any(is_numbered(name.rpartition("/")[2]) for name in work.names)


def _parts(corpus: Corpus) -> Iterator[Finding]:
    for group in _groups(corpus, map(_title_without_part, corpus)):
        if len(set(group.works)) > 1:
            message = "These seem to be parts of one work or series, which inflates scores."
            yield from _found("parts", message, group.names)


def _title_without_part(document: Document) -> tuple[str, str]:
    """夜明け前_第一部上 and 家（下巻） → 夜明け前 and 家"""
    title = document.metadata.get("title") or document.work or document.name
    stem = _PART_NUMBER.sub("", title[-100:])
    return document.author, title if stem.endswith("/") or not stem else stem


def _unfit_texts(corpus: Corpus) -> Iterator[Finding]:
    tests: dict[tuple[str, str], Callable[[Document], bool]] = {
        ("not-japanese", "Texts that are mostly not Japanese."): (
            lambda document: japanese_share(document.text) < LEAST_JAPANESE
        ),
        ("damaged", "Texts in which a faulty conversion left the mark U+FFFD."): (
            lambda document: "\ufffd" in document.text
        ),
        ("translation", "Texts whose header names a translator."): (
            lambda document: "translator" in document.metadata
        ),
        ("short-text", f"Texts of under {SHORTEST_TEXT} characters, which say little of style."): (
            lambda document: len(document.text) < SHORTEST_TEXT
        ),
    }
    for (kind, message), test in tests.items():
        yield from _found(kind, message, (document.name for document in corpus if test(document)))


def _skipped_files(corpus: Corpus) -> Iterator[Finding]:
    for reason in dict.fromkeys(file.reason for file in corpus.skipped):
        names = (file.name for file in corpus.skipped if file.reason == reason)
        yield from _found("skipped", f"Not read: {reason}.", names)


def _amounts(authors: Mapping[str, Corpus]) -> Iterator[Finding]:
    sizes = {author: sum(map(len, own.texts)) for author, own in authors.items()}
    few = (author for author, own in authors.items() if len(set(own.works)) < FEWEST_WORKS)
    little = (author for author, size in sizes.items() if size < FEWEST_CHARACTERS)
    yield from _found("few-works", "Authors with few works.", few)
    yield from _found("little-text", "Authors with little text.", little)
    if len(sizes) == 1:
        yield from _found("one-author", "There is only one author, so nobody to compare.", sizes)
    ranked = sorted(sizes, key=sizes.__getitem__)
    if ranked and (ratio := sizes[ranked[-1]] / max(1, sizes[ranked[0]])) > GREATEST_RATIO:
        message = f"One author has {ratio:,.0f} times as much text as another."
        yield from _found("imbalance", message, [ranked[-1], ranked[0]])


def _spellings(corpus: Corpus, old: set[str]) -> Iterator[Finding]:
    if len(old) < len(corpus):
        message = "Some texts are in old spelling, which marks an edition and not an author."
        yield from _found("mixed-spelling", message, (name for name in corpus.names if name in old))


def _credits(author: str, own: Corpus) -> Iterator[Finding]:
    """Texts whose header names someone else, and texts that hold their author's name."""
    credited = {each.name: "".join(each.metadata.get("author", "").split()) for each in own}
    counts = Counter(filter(None, credited.values()))
    usual = author if author in counts else max(counts, key=counts.__getitem__, default=author)
    strays = (name for name, credit in credited.items() if credit not in ("", usual))
    yield from _found("other-author", f"Texts under {author} whose header names another.", strays)
    if patterns := [pattern for name in {author, usual} if (pattern := _name_pattern(name))]:
        naming = (each.name for each in own if any(p.search(each.text) for p in patterns))
        yield from _found("name-in-text", f"Texts by {author} that hold that name.", naming)


def _name_pattern(name: str) -> re.Pattern[str] | None:
    """The name with or without spaces; nothing for a label, such as A or 007, that any text has."""
    letters = "".join(name.split())
    if len(letters) < (3 if letters.isascii() else 2) or letters.isdigit():
        return None
    spaced = r"\s?".join(map(re.escape, letters))
    return re.compile(f"(?<![A-Za-z]){spaced}(?![A-Za-z])" if letters.isascii() else spaced)
