"""A corpus's feature table as CSV, TSV or a sparse .npz."""

from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np

from authorship.cases.corpus import Corpus
from authorship.features.names import is_measure
from authorship.features.table import FeatureTable
from authorship.report.formats import BYTE_ORDER_MARK, LINE_END, csv_line


def encode_table(
    corpus: Corpus, table: FeatureTable, ending: str, *, counts: bool = False
) -> Iterator[bytes]:
    """The file's bytes, piece by piece. `ending` is .csv, .tsv or .npz."""
    values, columns, bounds = table.cells(relative=not counts)
    if counts and not any(map(is_measure, table.vocabulary.items)):
        values = values.astype(np.int64)
    if ending == ".npz":
        yield _archive(corpus, table, data=values, indices=columns, indptr=bounds)
        return
    delimiter = "\t" if ending == ".tsv" else ","
    header = csv_line(["text", "author", "work", *table.vocabulary.names], delimiter)
    yield (BYTE_ORDER_MARK + header).encode()
    for row, labels in enumerate(zip(corpus.names, corpus.authors, corpus.works, strict=True)):
        own = slice(bounds[row], bounds[row + 1])
        head = csv_line(labels, delimiter).removesuffix(LINE_END)
        numerals = _numerals(values[own], columns[own], table.vocabulary.width)
        yield (head + delimiter + delimiter.join(numerals) + LINE_END).encode()


def _numerals(values: np.ndarray, columns: np.ndarray, width: int) -> list[str]:
    """Writing out a float is slow, and a row repeats a few values, so each is written once."""
    distinct, places = np.unique(np.append(values, 0), return_inverse=True)
    numerals = np.array(list(map(repr, distinct.tolist())), dtype=object)
    row = np.full(width, places[-1])
    row[columns] = places[:-1]
    return numerals[row].tolist()


def _archive(corpus: Corpus, table: FeatureTable, **cells: np.ndarray) -> bytes:
    """The members that `scipy.sparse.load_npz` reads, and the names beside them."""
    members: dict = {"format": b"csr", "shape": table.shape, "columns": table.vocabulary.names}
    members |= {"rows": corpus.names, "authors": corpus.authors, "works": corpus.works, **cells}
    archive = BytesIO()
    # NumPy's own `savez_compressed` takes several times as long, for a file a little smaller.
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
        for name, values in members.items():
            with zipped.open(f"{name}.npy", "w", force_zip64=True) as member:
                np.save(member, values, allow_pickle=False)
    return archive.getvalue()
