"""The inputs that scripts/benchmark.py times, cut from real prose and written to a folder."""

import csv
import json
import re
from dataclasses import dataclass
from html import escape
from io import BytesIO, StringIO
from pathlib import Path

import authorship

AUTHORS = 5
# The known texts of each author and their length, then the disputed texts and theirs, at a scale.
SHAPES = {
    "few long": lambda scale: (5, 2000 * scale, 2, 2500 * scale),
    "many short": lambda scale: (30 * scale, 150, 30 * scale, 150),
}


@dataclass(frozen=True)
class Workload:
    """`text` is all the `disputed` texts in one file. Output goes to `out`, plus a suffix."""

    known: Path
    disputed: Path
    text: Path
    author: str
    out: str


def prose_by_author(folder):
    """All of each author's prose, the most prolific first."""
    texts = {}
    for document in authorship.read_corpus(folder):
        texts.setdefault(document.author, []).append(document.text)
    joined = {author: "\n".join(each) for author, each in texts.items()}
    return dict(sorted(joined.items(), key=lambda pair: -len(pair[1])))


def pieces(text, count, length):
    if len(text) < count * length:
        raise ValueError(f"{len(text):,} characters do not make {count:,} texts of {length:,}")
    return [text[start : start + length] for start in range(0, count * length, length)]


def write_texts(folder, texts):
    folder.mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(texts):
        (folder / f"{number}.txt").write_text(text, "utf-8")


def write_workloads(novels, scratch):
    """For each shape, a workload and one ten times its size."""
    prose = dict(list(prose_by_author(novels).items())[:AUTHORS])
    return {
        shape: [_write_workload(prose, scratch / f"{shape}-{n}", *sizes(n)) for n in (1, 10)]
        for shape, sizes in SHAPES.items()
    }


def _write_workload(prose, folder, n_known, known_length, n_disputed, length):
    for author, text in prose.items():
        write_texts(folder / "known" / author, pieces(text, n_known, known_length))
    author = next(iter(prose))
    disputed = pieces(prose[author][n_known * known_length :], n_disputed, length)
    write_texts(folder / "disputed", disputed)
    (folder / "text.txt").write_text("\n".join(disputed), "utf-8")
    paths = (folder / name for name in ("known", "disputed", "text.txt"))
    return Workload(*paths, author, str(folder / "out"))


def write_crowds(folders, scratch):
    """Corpora of ten authors and of all, three short works each; their sizes; a disputed text."""
    prose = {
        author: text
        for folder in folders
        for author, text in prose_by_author(folder).items()
        if len(text) >= 8000
    }
    for count in (10, len(prose)):
        for author in list(prose)[:count]:
            write_texts(scratch / str(count) / author, pieces(prose[author], 3, 2000))
    (scratch / "text.txt").write_text(next(iter(prose.values()))[6000:8000], "utf-8")
    return {count: scratch / str(count) for count in (10, len(prose))}, scratch / "text.txt"


def sentences_in(folder):
    prose = "".join("".join(prose_by_author(folder).values()).split())
    return list(dict.fromkeys(re.findall("[^。]{15,60}。", prose)))


EXTREMES = {
    "long-line": lambda sentences, scale: ["".join(sentences)[: 200_000 * scale]],
    "digits": lambda sentences, scale: ["1" * 40_000 * scale],
    "one-sentence-files": lambda sentences, scale: sentences[: 200 * scale],
}


def write_extremes(novels, scratch):
    """For each awkward input, a corpus of two authors that holds it, and one ten times its size."""
    sentences = sentences_in(novels)
    for name, make in EXTREMES.items():
        for scale in (1, 10):
            texts = [*make(sentences, scale), sentences[-1]]
            for author in (0, 1):
                write_texts(scratch / f"{name}-{scale}" / str(author), texts[author::2])
    return {name: [scratch / f"{name}-{scale}" for scale in (1, 10)] for name in EXTREMES}


def file_formats():
    """Name → the file's suffix, and what makes its content from a list of paragraphs."""
    from tests.reading import builders, inputs

    def tagged(texts):
        return "".join(f"<p>{escape(text)}</p>" for text in texts)

    def word(texts):
        return builders.word("".join(f"<w:p>{builders.run(escape(t))}</w:p>" for t in texts))

    def pdf(texts):
        lines = re.findall(".{1,30}", "".join(texts))
        pages = (enumerate(lines[at : at + 30]) for at in range(0, len(lines), 30))
        rows = ("".join(builders.row(line, 50, 530 - 15 * n) for n, line in p) for p in pages)
        return builders.pdf(*rows)

    def talk(texts):
        return builders.talk(f"10:00\t甲\t{text}" for text in texts)

    return {
        "text": ("txt", "\n".join),
        "aozora": ("txt", lambda texts: inputs.aozora("\n".join(texts))),
        "markdown": ("md", "\n\n".join),
        "html": ("html", lambda texts: builders.xhtml(tagged(texts))),
        "tei": ("xml", lambda texts: builders.tei(tagged(texts))),
        "word": ("docx", word),
        "epub": ("epub", lambda texts: builders.epub({"a.xhtml": builders.xhtml(tagged(texts))})),
        "pdf": ("pdf", pdf),
        "mail": ("eml", lambda texts: builders.mail("\n".join(texts))),
        "mailbox": ("mbox", lambda texts: builders.mailbox(map(builders.mail, texts))),
        "line": ("txt", talk),
        "movable-type": ("txt", lambda texts: "".join(builders.blog_post("甲", t) for t in texts)),
        "csv": ("csv", _csv),
        "excel": ("xlsx", _excel),
        "json-lines": ("jsonl", lambda texts: "\n".join(json.dumps({"text": t}) for t in texts)),
        "zip": ("zip", lambda texts: inputs.zipped({f"{n}.txt": t for n, t in enumerate(texts)})),
    }


def _csv(texts):
    table = StringIO()
    csv.writer(table).writerows([text] for text in ["text", *texts])
    return table.getvalue()


def _excel(texts):
    from openpyxl import Workbook

    book, content = Workbook(), BytesIO()
    for text in ["text", *texts]:
        book.active.append([text])
    book.save(content)
    return content.getvalue()
