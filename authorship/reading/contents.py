"""From a file of any format to its documents. A parser is imported only when a file needs it."""

import warnings
from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import NamedTuple

from authorship.errors import InputError
from authorship.messages import Message, say
from authorship.progress import track
from authorship.reading.detection import detect_format
from authorship.reading.document import (
    Document,
    Skipped,
    UnreadFormatError,
    skip,
    skip_damaged_file,
)
from authorship.reading.file import Entry, Extract, File, Parsed, ReadingOptions
from authorship.reading.names import TABLE_SUFFIXES
from authorship.reading.sources import Source
from authorship.results import printable

_WARNINGS_PER_REASON = 10


class Contents(NamedTuple):
    """What one file holds. A document has an author only if a column or a sender gives one."""

    source: Source
    documents: list[Document]
    skipped: list[Skipped]


def parse_file(file: File) -> Parsed:
    if not file.data:
        return Extract("", {})
    return import_module(f"authorship.reading.formats.{detect_format(file)}").parse(file)


def read_contents(source: Source, options: ReadingOptions) -> Contents:
    file = File(source.read(), source.name, source.location, options)
    parsed = parse_file(file)
    entries: list[Entry] = (
        [file.document(parsed, file.name)] if isinstance(parsed, Extract) else parsed
    )
    documents = [entry for entry in entries if isinstance(entry, Document)]
    return Contents(source, documents, [entry for entry in entries if isinstance(entry, Skipped)])


def read_each(
    sources: Sequence[Source], options: ReadingOptions, dispensable: Iterable[Source] = ()
) -> list[Contents]:
    """The contents of a folder's files.

    A file in a format that is not read is listed as skipped. One that is damaged stops the
    reading, unless it is among the `dispensable`.
    """
    if len(sources) == 1:
        return [read_contents(sources[0], options)]
    steps = track(sources, say("reading.progress"), len(sources))
    may_skip = {source.location for source in dispensable}
    return [_read_or_skip(source, options, source.location in may_skip) for source in steps]


def _read_or_skip(source: Source, options: ReadingOptions, skip_damaged: bool) -> Contents:
    try:
        return read_contents(source, options)
    except UnreadFormatError as error:
        return Contents(source, [], [skip(source.name, "format", kind=error.fields["kind"])])
    except InputError as error:
        if not skip_damaged:
            raise
        return Contents(source, [], [skip_damaged_file(source.name, error)])


def without_stray_tables(sources: list[Source]) -> tuple[list[Source], list[Skipped]]:
    """A table that lies among texts is more often a list of them than one more corpus."""
    texts = [source for source in sources if source.suffix not in TABLE_SUFFIXES]
    if not texts:
        return sources, []
    tables = (source for source in sources if source.suffix in TABLE_SUFFIXES)
    return texts, [skip(table.name, "table-among-texts") for table in tables]


def warn_of(skipped: Iterable[Skipped]) -> None:
    """A warning for each, or one for all that share a reason, if they are many."""
    by_reason: defaultdict[Message, list[Skipped]] = defaultdict(list)
    for each in skipped:
        by_reason[each.reason].append(each)
    for reason, group in by_reason.items():
        if len(group) > _WARNINGS_PER_REASON:
            warn("reading.skipped-many", name=group[0].name, others=len(group) - 1, reason=reason)
        else:
            for each in group:
                warn("reading.skipped", name=each.name, reason=reason)


def warn(key: str, /, **fields: object) -> None:
    warnings.warn(printable(say(key, **fields)), stacklevel=3)


def no_texts(path: object, skipped: Sequence[Skipped], advice: str) -> InputError:
    """The error for a path that gave nothing. It says why the first file or row was left out."""
    first = Message("reading.skipped", **skipped[0]._asdict()) if skipped else None
    example = Message("reading.next-sentence", sentence=first) if first else ""
    return InputError("reading.no-texts", path=str(path), example=example, advice=Message(advice))
