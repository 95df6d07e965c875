"""Markers: the features of a text that move a candidate's score most, made readable."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

import numpy as np

from authorship.cases.alignment import Quotation
from authorship.cases.prepared import PreparedText
from authorship.evidence.explain.concordance import quote_each
from authorship.evidence.explain.occurrences import Item, SetOccurrences, Spans
from authorship.evidence.wording import Wording, describe
from authorship.tokens.sequence import Tokens, tokenize

# Markers are made from this many items however few are asked for, so that a short list is always
# the head of a longer one.
_STRONGEST_ITEMS = 300
# Every text is full of の, which adds much to some score. To be a marker, an item must be this
# many times as frequent in the text as it is in the average candidate's works.
_ABOVE_USUAL = 1.25
_SAME_PLACES = 0.6  # two items are merged if this share of each one's occurrences overlaps
_WORDS, _QUOTATIONS, _KNOWN_QUOTATIONS = 3, 5, 3  # given with each marker
_SAMPLED = 200  # a marker's words are taken from about this many of its occurrences

Span = tuple[int, int]


@dataclass(frozen=True)
class Marker:
    """One habit of the disputed text.

    `effect` is what it adds to the candidate's raw score, together with `merged`: other features
    that occur in the same places. Rates are per 1,000 characters, and are those of `feature` alone.
    """

    feature: str  # kana-3:漢の漢
    description: Wording
    merged: tuple[str, ...]
    effect: float
    count: int
    rate: float
    known_rates: dict[str, float]
    words: tuple[str, ...]  # the commonest whole words that it occurs in
    quotations: tuple[Quotation, ...]
    known_quotations: tuple[Quotation, ...]  # from the candidate's works, if a corpus was given
    spans: tuple[Span, ...] = field(repr=False)  # every occurrence, as written


@dataclass(frozen=True)
class MarkerFinder:
    """Turns a model's evidence about one text into markers. `known` texts are there to quote."""

    text: PreparedText
    found: Sequence[SetOccurrences]
    authors: Sequence[str]
    known: Sequence[PreparedText]

    def markers(self, author: int, rival: int, sign: int, top: int) -> tuple[Marker, ...]:
        """Those for the author if `sign` is 1, or against if it is -1; the largest effect first."""
        groups = list(_merge_overlapping(self._strongest_items(author, rival, sign)))
        groups.sort(key=lambda group: -sign * _effect(group, author))
        return tuple(self._marker(group, author) for group in groups[:top])

    def _strongest_items(self, author: int, rival: int, sign: int) -> list[Item]:
        candidates = [
            (sign * each.effects[row, author], each, row)
            for each in self.found
            for row in np.flatnonzero(self._can_be_markers(each, author, rival, sign)).tolist()
        ]
        candidates.sort(key=lambda candidate: -candidate[0])
        return [each.item(row) for _, each, row in candidates[:_STRONGEST_ITEMS]]

    def _can_be_markers(
        self, items: SetOccurrences, author: int, rival: int, sign: int
    ) -> np.ndarray:
        """Which items are frequent in the text and have an effect that the known rates bear out.

        An item for the author must be commoner in their works than in the average candidate's and
        in the rival's. An item against them must be rarer than in both.
        """
        own, usual = items.known_rates[:, author], items.known_rates.mean(axis=1)
        borne_out = (sign * (own - usual) > 0) & (sign * (own - items.known_rates[:, rival]) > 0)
        frequent_here = self._rate(items.counts) > _ABOVE_USUAL * usual
        return borne_out & frequent_here & (sign * items.effects[:, author] > 0)

    def _marker(self, group: Sequence[Item], author: int) -> Marker:
        item = group[0]
        places = list(zip(item.spans.starts.tolist(), item.spans.ends.tolist(), strict=True))
        spans = tuple(self.text.alignment.span(*place) for place in places)
        return Marker(
            feature=item.feature,
            description=describe(item.feature_set, item.name),
            merged=tuple(other.feature for other in group[1:]),
            effect=_effect(group, author),
            count=len(spans),
            rate=float(self._rate(len(spans))),
            known_rates=dict(zip(self.authors, item.known_rates.tolist(), strict=True)),
            words=self._words(spans),
            quotations=self._quotations(places, spans),
            known_quotations=self._known_quotations(item, author),
            spans=spans,
        )

    def _rate(self, counts: np.ndarray | int) -> np.ndarray | float:
        return 1000 * counts / max(1, len(self.text.prose))

    def _quotations(self, places: Sequence[Span], spans: Sequence[Span]) -> tuple[Quotation, ...]:
        """A few occurrences from all through the text, but none that spans a passage set aside."""
        lengths = [end - start for start, end in spans]
        usual = np.median(lengths)
        whole = [place for place, length in zip(places, lengths, strict=True) if length <= usual]
        shares = filter(len, np.array_split(np.array(whole), _QUOTATIONS))
        middles = (share[len(share) // 2].tolist() for share in shares)
        name = self.text.document.name
        return tuple(self.text.alignment.quote(start, end, name) for start, end in middles)

    def _known_quotations(self, item: Item, author: int) -> tuple[Quotation, ...]:
        if not item.known_rates[author]:
            return ()
        own = (text for text in self.known if text.document.author == self.authors[author])
        return tuple(islice(quote_each(own, item.feature_set, item.key), _KNOWN_QUOTATIONS))

    @cached_property
    def _tokens(self) -> Tokens:
        return tokenize(self.text.document.text, dictionary=self.text.recipe.dictionary)

    def _words(self, spans: Sequence[Span]) -> tuple[str, ...]:
        """Each span widened to whole words, and the commonest of those: れど → けれども"""
        tokens = self._tokens
        starts, ends = np.array(spans[:: 1 + len(spans) // _SAMPLED]).T
        word_starts = tokens.starts.take(tokens.ends.searchsorted(starts, "right"), mode="clip")
        word_ends = tokens.ends.take(tokens.starts.searchsorted(ends) - 1, mode="clip")
        widened = zip(np.minimum(word_starts, starts), np.maximum(word_ends, ends), strict=True)
        words = Counter("".join(tokens.text[start:end].split()) for start, end in widened)
        return tuple(word for word, _ in words.most_common(_WORDS))


def _effect(group: Sequence[Item], author: int) -> float:
    return sum(float(item.effects[author]) for item in group)


def _merge_overlapping(items: Sequence[Item]) -> Iterator[list[Item]]:
    """Each item joins the first one before it that stands in the same places, as だ。 does だ."""
    if not items:
        return
    counts = np.array([len(item.spans.starts) for item in items])
    item_of = np.repeat(np.arange(len(items)), counts)
    every_span = Spans(*np.hstack([item.spans for item in items]))
    is_free = np.ones(len(items), bool)
    for number, leader in enumerate(items):
        if is_free[number]:
            inside = np.bincount(item_of, every_span.overlap(leader.spans)) / counts
            near = np.flatnonzero(is_free & (inside >= _SAME_PLACES)).tolist()
            same = [n for n in near if leader.spans.overlap(items[n].spans).mean() >= _SAME_PLACES]
            is_free[same] = False
            yield [items[n] for n in same]
