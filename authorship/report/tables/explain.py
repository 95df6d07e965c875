"""An explanation as tables: the verdict, the markers, and lines that show them."""

from collections.abc import Iterator

from authorship.attribution.verdicts import Passage
from authorship.evidence.explain.explanation import Case, Explanation
from authorship.evidence.explain.markers import Marker
from authorship.evidence.explain.tree_views import Branch
from authorship.features.names import is_measure
from authorship.messages import say
from authorship.report.tables.headings import headings
from authorship.results import Cell, Table

_MOST_PASSAGES, _OPENING = 10, 24  # passages set aside that are listed, and characters of each


def tables(result: Explanation) -> list[Table]:
    cases = result.best, result.runner_up
    notes = [say(f"explain.note.{each}") for each in ("effect", "rates", "listed")]
    return [
        *result.attribution.tables(),
        *_caution(result),
        *_set_aside(result),
        *(table for case in cases for table in _markers(result, case)),
        Table(say("explain.how-to-read"), [], [], notes),
        *(_quotations(case) for case in cases if case.supporting),
        *_trees(result),
    ]


def data(result: Explanation) -> Table:
    cases = result.best, result.runner_up
    columns = ["candidate", "feature", "description", "count", "effect", "rate"]
    rows = [_data_row(result, case, m) for case in cases for m in case.supporting + case.opposing]
    rates = [f"rate:{case.author}" for case in cases]
    return Table(say("explain.markers"), [*columns, *rates, "quotation"], rows)


def why_set_aside(passage: Passage) -> str:
    reason = say(f"explain.aside.{passage.cause}")
    if not passage.source:
        return reason
    return say("explain.aside.in", reason=reason, source=passage.source)


def branch_line(branch: Branch) -> str:
    """The question, and at a leaf who it leads to."""
    key = "explain.above" if branch.above else "explain.at-most"
    threshold = format(branch.threshold, ".4g" if is_measure(branch.feature) else ".3%")
    question = say(key, feature=branch.description, threshold=threshold)
    votes = [say("explain.vote", author=author, rows=rows) for author, rows in branch.votes.items()]
    return say("explain.leaf", question=question, votes=votes) if votes else question


def _caution(result: Explanation) -> Iterator[Table]:
    if result.attribution.verdict != "attributed":
        names = {"best": result.best.author, "runner_up": result.runner_up.author}
        yield Table("", [], [], [say("explain.not-attributed", **names)])


def _data_row(result: Explanation, case: Case, marker: Marker) -> list[Cell]:
    names = case.author, marker.feature, str(marker.description)
    return [*names, marker.count, *_numbers(result, marker), str(marker.quotations[0])]


def _opening(text: str, passage: Passage) -> str:
    return " ".join(text[passage.start : passage.end][:_OPENING].split())


def _set_aside(result: Explanation) -> Iterator[Table]:
    shown = result.set_aside[:_MOST_PASSAGES]
    rows = [(p.start, p.end, why_set_aside(p), _opening(result.content, p)) for p in shown]
    if rows:
        more = len(result.set_aside) - len(rows)
        notes = [say("explain.aside.more", count=more)] if more else []
        yield Table(
            say("explain.aside.title"), headings("explain", "start end why opening"), rows, notes
        )


def _markers(result: Explanation, case: Case) -> Iterator[Table]:
    authors = str(result.best.author), str(result.runner_up.author)
    columns = [*headings("explain", "marker effect text"), *authors, *headings("explain", "words")]
    for side, markers in ("supporting", case.supporting), ("opposing", case.opposing):
        rows: list[tuple[Cell, ...]] = [
            (str(m.description), *_numbers(result, m), " ".join(m.words)) for m in markers
        ]
        notes = [] if rows else [say("explain.no-markers")]
        yield Table(say(f"explain.{side}", author=case.author), columns, rows, notes)


def _numbers(result: Explanation, marker: Marker) -> list[float]:
    rates = (marker.known_rates[case.author] for case in (result.best, result.runner_up))
    return [marker.effect, marker.rate, *rates]


def _quotations(case: Case) -> Table:
    lines = []
    for marker in case.supporting:
        quoted = marker.quotations[:1] + marker.known_quotations[:1]
        lines += [str(marker.description), *(f"  {each}  ({each.source})" for each in quoted)]
    return Table(say("explain.lines", author=case.author), [], [], lines)


def _trees(result: Explanation) -> Iterator[Table]:
    if result.importances:
        rows = [(str(each.description), each.share) for each in result.importances]
        notes = [say("explain.importances-note")]
        yield Table(say("explain.importances"), headings("explain", "feature share"), rows, notes)
    if result.tree:
        lines = [f"{'*' if b.taken else ' '} {'│ ' * b.depth}{branch_line(b)}" for b in result.tree]
        yield Table(say("explain.tree-title"), [], [], lines)
