"""The words of a text."""

from authorship.messages import say
from authorship.results import Table
from authorship.tokens.sequence import Tokens


def tables(tokens: Tokens) -> list[Table]:
    rows = [(token.start, token.surface, token.pos, token.lemma) for token in tokens]
    return [Table(say("tokens.title"), ("start", "surface", "pos", "lemma"), rows)]
