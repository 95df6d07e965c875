"""A feature table as CSV, TSV or a sparse .npz."""

from collections.abc import Iterator
from io import BytesIO

import numpy as np

from authorship.features.table import FeatureTable
from authorship.report.formats import BYTE_ORDER_MARK, LINE_END, csv_line


def encode_table(table: FeatureTable, ending: str) -> Iterator[bytes]:
    """The file's bytes, piece by piece. `ending` is .csv, .tsv or .npz."""
    if ending == ".npz":
        return iter([_archive(table)])
    return (line.encode() for line in _lines(table, "\t" if ending == ".tsv" else ","))


def _lines(table: FeatureTable, delimiter: str) -> Iterator[str]:
    corpus = table.corpus
    yield BYTE_ORDER_MARK + csv_line(["text", "author", "work", *table.columns], delimiter)
    for *labels, row in zip(corpus.names, corpus.authors, corpus.works, table.values, strict=True):
        head = csv_line(labels, delimiter).removesuffix(LINE_END)
        yield delimiter.join([head, *_numerals(row)]) + LINE_END


def _numerals(row: np.ndarray) -> list[str]:
    """Writing out a float is slow, and a row repeats a few values, so each is written once."""
    distinct, places = np.unique(row, return_inverse=True)
    return np.array(list(map(repr, distinct.tolist())), dtype=object)[places].tolist()


def _archive(table: FeatureTable) -> bytes:
    """The members that `scipy.sparse.load_npz` reads, and the names beside them."""
    rows, columns = np.nonzero(table.values)
    archive = BytesIO()
    np.savez_compressed(
        archive,
        format=b"csr",
        shape=table.values.shape,
        data=table.values[rows, columns],
        indices=columns.astype(np.int32),
        indptr=np.searchsorted(rows, np.arange(len(table.values) + 1)),
        rows=table.corpus.names,
        columns=table.columns,
        authors=table.corpus.authors,
        works=table.corpus.works,
    )
    return archive.getvalue()
