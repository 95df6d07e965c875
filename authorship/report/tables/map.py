"""The tables of a map, and its distances as CSV."""

from collections.abc import Iterator, Sequence

import numpy as np

from authorship.evidence.maps.kinds import (
    ComponentMap,
    ConsensusTree,
    KohonenMap,
    ScalingMap,
    StyleMap,
    TreeMap,
)
from authorship.evidence.maps.trees import leaves_under
from authorship.messages import say
from authorship.report.formats import BYTE_ORDER_MARK, csv_line
from authorship.report.tables.headings import headings
from authorship.results import Cell, Table

_BRANCHES = 20


def tables(result: StyleMap) -> list[Table]:
    if isinstance(result, ComponentMap):
        return [_texts(result), _loadings(result)]
    return [_texts(result), *([_branches(result)] if isinstance(result, ConsensusTree) else [])]


def data(result: StyleMap) -> Table:
    names, places = _places(result)
    columns = ["text", "author", *names, "nearest", "its author", "distance", "group"]
    rows = [
        (t.name, t.author, *place, t.nearest, t.nearest_author, t.distance, t.group)
        for t, place in zip(result.texts, places, strict=True)
    ]
    shown = slice(None if result.settings["colour"] else -1)
    return Table(say("map.table.texts"), columns[shown], [row[shown] for row in rows])


def distance_lines(result: StyleMap) -> Iterator[str]:
    names = result.unique_names
    yield BYTE_ORDER_MARK + csv_line(["text", *names])
    for name, row in zip(names, np.asarray(result.distances), strict=True):
        yield csv_line([name, *row.astype(float).round(6).tolist()])


def _places(result: StyleMap) -> tuple[Sequence[str], Sequence[Sequence[Cell]]]:
    if isinstance(result, ScalingMap):
        return ["PC1", "PC2"] if isinstance(result, ComponentMap) else ["x", "y"], result.points
    if isinstance(result, KohonenMap):
        return ["column", "row"], result.cells
    assert isinstance(result, TreeMap)
    return ["leaf"], (np.argsort(result.order)[:, None] + 1).tolist()


def _texts(result: StyleMap) -> Table:
    """The disputed texts, or every text if none is disputed. Empty columns are left out."""
    table = data(result)
    disputed = [row for text, row in zip(result.texts, table.rows, strict=True) if text.disputed]
    rows = disputed or table.rows
    shown = [n for n in range(len(table.columns)) if any(row[n] is not None for row in rows)]
    title = say("map.disputed") if disputed else table.title
    columns = headings("map", (table.columns[n].replace(" ", "-") for n in shown))
    return Table(title, columns, [[row[n] for n in shown] for row in rows], _notes(result))


def _notes(result: StyleMap) -> list[str]:
    if result.agreement is None:
        return [say("map.caution"), say("map.harm"), *map(str, result.notes)]
    return [
        say("map.agreement", share=result.agreement),
        say("map.caution"),
        *map(str, result.notes),
    ]


def _loadings(result: ComponentMap) -> Table:
    rows = [(str(each.description), each.x, each.y) for each in result.loadings]
    note = say("map.explained", first=result.explained[0], second=result.explained[1])
    return Table(say("map.loadings"), headings("map", "feature PC1 PC2"), rows, [note])


def _branches(result: ConsensusTree) -> Table:
    """The largest branches, each by its first and last leaf."""
    nodes = enumerate(result.branches[:-1], len(result.texts))
    rows = []
    for node, branch in sorted(nodes, key=lambda pair: -pair[1].size)[:_BRANCHES]:
        first, *_, last = (result.texts[text].name for text in leaves_under(result.branches, node))
        rows.append((first, last, branch.size, branch.support))
    count, resamples = len(result.branches) - 1, result.settings["resamples"]
    notes = [say("map.branches", count=count, resamples=resamples), say("map.support")]
    columns = headings("map", "from to texts support")
    return Table(say("map.table.branches"), columns, rows, notes)
