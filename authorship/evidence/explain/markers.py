"""Markers: the features of a text that move a candidate's score most, made readable."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

import numpy as np

from authorship.attribution.model import Model
from authorship.cases.alignment import Alignment, Quotation
from authorship.evidence.explain.concordance import Concordance
from authorship.evidence.explain.occurrences import Occurrences
from authorship.evidence.wording import Wording, describe
from authorship.tokens.sequence import Tokens, tokenize

_SAME_PLACES = 0.6  # share of each one's occurrences that must touch the other's, to be one marker
_TRIED = 12  # items looked at for each marker wanted
_EXAMPLES, _QUOTATIONS, _SAMPLED = 3, 2, 200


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
    spans: tuple[tuple[int, int], ...] = field(repr=False)  # every occurrence, as written


class MarkerFinder:
    """Turns a model's evidence about one text into markers."""

    def __init__(
        self, found: Occurrences, alignment: Alignment, name: str, model: Model, known: Concordance
    ) -> None:
        self.found, self.alignment, self.name = found, alignment, name
        self.model, self.known = model, known

    def markers(self, author: int, rival: int, sign: int, most: int) -> tuple[Marker, ...]:
        """Those for the author if `sign` is 1, and those against if it is -1.

        The author's known rate must differ that way from the usual one, and from the rival's.
        """
        effects, rates = sign * self.found.effects[:, author], self.found.rates
        usual = rates.mean(axis=1)
        here = 1000 * self.found.counts / max(1, len(self.alignment.prose))
        # Every text is full of の, which adds much to some score: rank by what is beyond the usual.
        beyond = np.maximum(0, 1 - np.sqrt(usual / here))
        gaps = sign * (rates[:, author] - np.array([usual, rates[:, rival]]))
        borne_out = (gaps > 0).all(axis=0)
        groups = self._groups(effects * beyond * borne_out, most)
        groups.sort(key=lambda group: -effects[group].sum())
        return tuple(self._marker(group, author) for group in groups)

    def _groups(self, weights: np.ndarray, most: int) -> list[list[int]]:
        """The items with the largest positive `weights`, those in the same places together."""
        ranked = np.argsort(-weights, kind="stable")[: _TRIED * most]
        groups: list[list[int]] = []
        for item in ranked[weights[ranked] > 0].tolist():
            home = next((group for group in groups if self._coincide(group[0], item)), None)
            if home is not None:
                home.append(item)
            elif len(groups) < 2 * most:
                groups.append([item])
        return sorted(groups, key=lambda group: -weights[group].sum())[:most]

    def _marker(self, group: list[int], author: int) -> Marker:
        found, item, authors = self.found, group[0], self.model.authors
        places = list(zip(*(side.tolist() for side in found.places(item)), strict=True))
        spans = tuple(self.alignment.span(*place) for place in places)
        quoted = places[len(places) // (2 * _QUOTATIONS) :: -(-len(places) // _QUOTATIONS)]
        return Marker(
            feature=found.feature(item),
            description=describe(*found.name(item)),
            merged=tuple(map(found.feature, group[1:])),
            effect=float(found.effects[group, author].sum()),
            count=len(spans),
            rate=1000 * len(spans) / len(self.alignment.prose),
            known_rates=dict(zip(authors, found.rates[item].tolist(), strict=True)),
            words=self._words(spans),
            quotations=tuple(self.alignment.quote(start, end, self.name) for start, end in quoted),
            known_quotations=self._known_quotations(item, author),
            spans=spans,
        )

    def _known_quotations(self, item: int, author: int) -> tuple[Quotation, ...]:
        if not self.found.rates[item, author]:
            return ()
        wanted = self.model.authors[author], self.found.sets[item], self.found.keys[item]
        return tuple(islice(self.known.quotations(*wanted), _QUOTATIONS))

    def _coincide(self, first: int, second: int) -> bool:
        one, other = self.found.places(first), self.found.places(second)
        return min(_touching(one, other), _touching(other, one)) >= _SAME_PLACES

    @cached_property
    def _tokens(self) -> Tokens:
        return tokenize(self.alignment.text, dictionary=self.model.recipe.dictionary)

    def _words(self, spans: Sequence[tuple[int, int]]) -> tuple[str, ...]:
        """れど → けれども"""
        tokens = self._tokens
        starts, ends = np.array(spans[:: 1 + len(spans) // _SAMPLED]).T
        first = tokens.starts.take(tokens.ends.searchsorted(starts, "right"), mode="clip")
        last = tokens.ends.take(tokens.starts.searchsorted(ends) - 1, mode="clip")
        whole = zip(np.minimum(first, starts), np.maximum(last, ends), strict=True)
        words = Counter("".join(tokens.text[start:end].split()) for start, end in whole)
        return tuple(word for word, _ in words.most_common(_EXAMPLES))


def _touching(spans: tuple[np.ndarray, ...], others: tuple[np.ndarray, ...]) -> float:
    """The share of `spans` that overlap one of `others`. Each is sorted starts and ends."""
    following = others[1].searchsorted(spans[0], "right")
    return float((np.append(others[0], np.inf)[following] < spans[1]).mean())
