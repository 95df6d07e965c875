"""The words of a text."""

from dataclasses import replace

from authorship.messages import say
from authorship.report.tables.headings import headings
from authorship.results import Table
from authorship.tokens.sequence import Tokens

_COLUMNS = ("start", "surface", "pos", "lemma")


def tables(tokens: Tokens) -> list[Table]:
    return [replace(data(tokens), columns=headings("tokens", _COLUMNS))]


def data(tokens: Tokens) -> Table:
    rows = [(token.start, token.surface, token.pos, token.lemma) for token in tokens]
    return Table(say("tokens.title"), _COLUMNS, rows)
