"""The tables of a comparison."""

from collections.abc import Sequence
from dataclasses import astuple, fields

import numpy as np

from authorship.evaluation.comparison import Comparison, Difference, Entry, Ranking
from authorship.messages import say
from authorship.report.tables.glossary_notes import glossary_notes
from authorship.report.tables.headings import headings
from authorship.results import Table

FEWEST_CORPORA = 6  # for Wilcoxon's test to reach 5%
_ENTRY = [field.name for field in fields(Entry)]


def tables(result: Comparison) -> list[Table]:
    each = [table for ranking in result.rankings for table in _ranking(ranking)]
    names = Table(say("study.glossary"), [], [], glossary_notes(result.rankings[0].entries))
    return [*(_overall(result) if result.wilcoxon else []), *each, names]


def data(result: Comparison) -> Table:
    rows = [(r.corpus, *astuple(each), r.chance) for r in result.rankings for each in r.entries]
    return Table(say("compare.title"), ["corpus", *_ENTRY, "chance"], rows)


def _overall(result: Comparison) -> list[Table]:
    entries = [entry for ranking in result.rankings for entry in ranking.entries]
    methods = dict.fromkeys(entry.method for entry in entries)
    rows = [_summed([each for each in entries if each.method == method]) for method in methods]
    columns = headings("study", "method mean_macro_f1 wins ties losses")
    title = say("compare.table.overall", count=len(result.rankings))
    notes = [say("compare.few-corpora")] if len(result.rankings) < FEWEST_CORPORA else []
    return [
        Table(title, columns, sorted(rows, key=lambda row: -row[1])),
        _best_against_others("compare.table.wilcoxon", result.wilcoxon, notes),
    ]


def _summed(entries: list[Entry]) -> tuple[str, float, int, int, int]:
    wins, ties, losses = np.sum([(e.wins, e.ties, e.losses) for e in entries], axis=0).tolist()
    return entries[0].method, float(np.mean([e.macro_f1 for e in entries])), wins, ties, losses


def _ranking(ranking: Ranking) -> list[Table]:
    notes = [say("compare.table.interval"), say("compare.table.wins", chance=ranking.chance)]
    title, rows = say("compare.table.ranking", corpus=ranking.corpus), map(astuple, ranking.entries)
    table = Table(title, headings("study", _ENTRY), list(rows), [*notes, *map(str, ranking.notes)])
    if not ranking.tests:
        return [table]
    return [table, _best_against_others("compare.table.five-by-two", ranking.tests)]


def _best_against_others(
    title: str, pairs: Sequence[Difference], notes: Sequence[str] = ()
) -> Table:
    best = pairs[0].better
    rows = [astuple(pair)[1:] for pair in pairs if pair.better == best]
    columns = headings("study", "against gap p p_adjusted significant")
    corrected = say("compare.table.adjusted", count=len(pairs))
    return Table(say(title, best=best), columns, rows, [corrected, *notes])
