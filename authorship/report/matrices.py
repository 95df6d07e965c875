"""A corpus's feature table as CSV, TSV or a sparse .npz."""

from collections.abc import Iterator
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np

from authorship.cases.corpus import Corpus
from authorship.features.names import is_measure
from authorship.features.table import FeatureTable
from authorship.report.formats import BYTE_ORDER_MARK, LINE_END, csv_line

_CELLS_AT_ONCE = 200_000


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
    labels = zip(corpus.names, corpus.authors, corpus.works, strict=True)
    rows = _numerals(values, columns, bounds, table.vocabulary.width)
    for own, numerals in zip(labels, rows, strict=True):
        head = csv_line(own, delimiter).removesuffix(LINE_END)
        yield (head + delimiter + delimiter.join(numerals) + LINE_END).encode()


def _numerals(
    values: np.ndarray, columns: np.ndarray, bounds: np.ndarray, width: int
) -> Iterator[list[str]]:
    """Each row's cells. Writing out a float is slow and values recur, so each is written once."""
    step = max(1, _CELLS_AT_ONCE // width)
    for first in range(0, len(bounds) - 1, step):
        edges = bounds[first : first + step + 1]
        own, sizes = slice(edges[0], edges[-1]), np.diff(edges)
        distinct, places = np.unique(np.append(values[own], 0), return_inverse=True)
        cells = np.full((len(sizes), width), places[-1])
        cells[np.repeat(np.arange(len(sizes)), sizes), columns[own]] = places[:-1]
        yield from np.array(list(map(repr, distinct.tolist())), dtype=object)[cells].tolist()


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
