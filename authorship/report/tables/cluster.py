"""A clustering in words and tables. People see groups numbered from 1; data has labels from 0."""

from collections.abc import Sequence

from authorship.attribution.calibration.calibrator import shipped_calibrator
from authorship.evidence.cluster.results import Clustering, Group, Placement
from authorship.messages import listed, say
from authorship.report.ratios import times_as_likely, worded_ratio
from authorship.results import Cell, Table

_COLUMNS = ("label", "cause", "likelihood_ratio", "rival", "rival_ratio", "length")
_HABITS_LISTED = 3


def tables(result: Clustering) -> list[Table]:
    placed = Table(say("cluster.texts"), *text_rows(result), [say("cluster.ratio-note")])
    unplaced = [(text.name, text.reason) for text in result.texts if text.label < 0]
    found = [
        Table(say("cluster.groups"), *group_rows(result)),
        placed,
        Table(say("cluster.unplaced"), _headings("text reason"), unplaced),
    ]
    summary = Table(
        headline(result), [], [], [finding(result), *notes(result), say("cluster.harm")]
    )
    return [summary, *(table for table in found if table.rows)]


def data(result: Clustering) -> Table:
    authors = {group.label: group.author for group in result.groups}
    rows = [
        (text.name, *(getattr(text, name) for name in _COLUMNS), authors.get(text.label))
        for text in result.texts
    ]
    return Table(say("cluster.texts"), ("text", *_COLUMNS, "author"), rows)


def headline(result: Clustering) -> str:
    if not result.hands:
        return say("cluster.headline.none")
    key = "given" if result.settings["hands"] else "estimated"
    return say(f"cluster.headline.{key}", hands=result.hands, count=_placed(result))


def finding(result: Clustering) -> str:
    if not result.hands:
        return say("cluster.nothing")
    fewest, most = result.hands_range
    return say(
        "cluster.finding.exact" if fewest == most else "cluster.finding.range",
        fewest=fewest,
        most=most,
        firm=sum(group.firm for group in result.groups),
        count=_placed(result),
    )


def notes(result: Clustering) -> list[str]:
    """What was done to the texts, or found among them, that a reader would not expect."""
    shared = _placed(result) - sum(group.works for group in result.groups)
    names = [group.author for group in result.groups if group.author is not None]
    twice = sorted({str(name) for name in names if names.count(name) > 1})
    found = {
        "one-hand": result.hands == 1 < result.groups[0].works and not result.settings["hands"],
        "maybe-one": result.hands_range[0] == 1 < result.hands and not result.settings["hands"],
        "marks": result.marks,
        "works": shared,
        "named-twice": twice,
        "unnamed": result.settings["known_authors"] and len(names) < result.hands,
    }
    fields = {"marks": [say("cluster.mark", mark=mark) for mark in result.marks], "names": twice}
    return [say(f"cluster.note.{key}", **fields) for key, holds in found.items() if holds]


def reason(text: Placement) -> str:
    return say(f"cluster.cause.{text.cause}", length=text.length)


def group_name(group: Group) -> str:
    key = "cluster.group" if group.author is None else "cluster.named-group"
    return say(key, number=group.label + 1, author=group.author)


def naming(group: Group) -> str:
    """The evidence for the known author whose name the group got."""
    assert group.likelihood_ratio is not None
    times = times_as_likely(group.likelihood_ratio, _bounds())
    return say("cluster.named", author=group.author, times=times)


def group_rows(result: Clustering) -> tuple[list[str], list[list[Cell]]]:
    """The headings and rows of the groups, without the columns that are empty."""
    rows: list[list[Cell]] = [
        [g.label + 1, g.texts, g.firm, g.author, _ratio(g.likelihood_ratio), _habits(result, g)]
        for g in result.groups
    ]
    return _without_empty_columns(_headings("group texts firm author ratio habits"), rows)


def text_rows(result: Clustering) -> tuple[list[str], list[list[Cell]]]:
    """The same for the placed texts."""
    rows = page_rows([text for text in result.texts if text.label >= 0])
    headings = _headings("text group firmness ratio rival rival_ratio")
    return _without_empty_columns(headings, [list(row.values()) for row in rows])


def page_rows(texts: Sequence[Placement]) -> list[dict[str, Cell]]:
    """The texts by group, with the firmest first."""
    return [
        {
            "text": text.name,
            "group": text.label + 1,
            "firmness": say(f"cluster.firmness.{text.cause}"),
            "ratio": _ratio(text.likelihood_ratio),
            "rival": None if text.rival is None else text.rival + 1,
            "rival_ratio": _ratio(text.rival_ratio),
        }
        for text in sorted(texts, key=lambda text: (text.label, -(text.likelihood_ratio or 0)))
    ]


def _without_empty_columns(
    headings: list[str], rows: list[list[Cell]]
) -> tuple[list[str], list[list[Cell]]]:
    kept = [n for n in range(len(headings)) if any(row[n] is not None for row in rows)]
    return [headings[n] for n in kept], [[row[n] for n in kept] for row in rows]


def _habits(result: Clustering, group: Group) -> str | None:
    keywords = result.habits.get(group.label, ())[:_HABITS_LISTED]
    return listed(each.description for each in keywords) or None


def _placed(result: Clustering) -> int:
    return sum(group.texts for group in result.groups)


def _ratio(ratio: float | None) -> str | None:
    return None if ratio is None else worded_ratio(ratio, _bounds())


def _bounds() -> tuple[float, float]:
    """`cluster` takes no saved model, so its ratios are always the shipped calibrator's."""
    return 1 / shipped_calibrator().bound, shipped_calibrator().bound


def _headings(names: str) -> list[str]:
    return [say(f"cluster.column.{name}").lower() for name in names.split()]
