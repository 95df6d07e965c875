"""Findings about verbatim text: boilerplate, and what a disputed text shares with the known."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from authorship.attribution.default.method import choose_method
from authorship.attribution.default.stock_strings import find_stock_strings
from authorship.attribution.passages import Passages
from authorship.attribution.settings import Settings
from authorship.cases.prepared import PreparedCorpus, PreparedText, SetAside
from authorship.evidence.check.findings import Finding
from authorship.evidence.check.inspection import Inspection
from authorship.tokens.scripts import HIRAGANA

_PROBE = 12  # two passages that share this many characters in a row are the same boilerplate
_COMPARED = 200  # only this many characters at the start of a passage are compared
# A passage in fewer texts, and repeated less often, is a refrain or a writer quoting themselves.
_LEAST_TEXTS, _LEAST_REPEATS = 3, 5
_MOST_PER_AUTHOR = 3
_EXAMPLE = 40  # characters
_HIRAGANA_ALONE = re.compile(f"[{HIRAGANA}、。]+")


@dataclass
class _Boilerplate:
    """One stock passage. Its occurrences may have been cut at slightly different places."""

    forms: Counter[str] = field(default_factory=Counter)
    rows: set[int] = field(default_factory=set)

    @property
    def text(self) -> str:
        return self.forms.most_common(1)[0][0]

    def recurs(self, n_texts: int) -> bool:
        """Its author has `n_texts` texts. If that is only two, being in both is enough."""
        return (
            len(self.rows) >= min(_LEAST_TEXTS, max(2, n_texts))
            or self.forms.total() >= _LEAST_REPEATS
        )

    def is_in(self, text: PreparedText) -> bool:
        start = max(0, len(self.text) - _PROBE) // 2
        return self.text[start : start + _PROBE] in text.whole.text


def copied_texts(texts: Inspection) -> Iterator[Finding]:
    for text in texts.screened:
        if text.copy_of is not None:
            source = texts.corpus[text.copy_of].name
            yield Finding("copied", (text.document.name,), {"source": source})


def shared_passages(texts: Inspection) -> Iterator[Finding]:
    for text in texts.screened:
        shared = [passage for passage in text.set_aside if passage.cause == "known"]
        if shared and text.copy_of is None:
            yield Finding("shared-passage", (text.document.name,), _sharing(text, shared))


def boilerplate(texts: Inspection) -> Iterator[Finding]:
    """The commonest stock passages that are in one candidate's texts alone."""
    if texts.prepared is None or len(texts.candidates) < 2:
        return
    n_listed = Counter[str]()
    for stock in sorted(_boilerplates(texts.prepared), key=lambda each: -each.forms.total()):
        author, *others = {texts.corpus[row].author for row in stock.rows}
        if others or author not in texts.candidates or n_listed[author] == _MOST_PER_AUTHOR:
            continue
        if stock.recurs(len(texts.candidates[author])):
            n_listed[author] += 1
            details = {"author": author, "example": _shortened(stock.text)}
            sharing = tuple(text.document.name for text in texts.screened if stock.is_in(text))
            names = texts.names(sorted(stock.rows))
            yield Finding("boilerplate", names, details, sharing if texts.screened else None)


def _boilerplates(known: PreparedCorpus) -> list[_Boilerplate]:
    """What is left out of the known texts, gathered by its wording."""
    found: list[_Boilerplate] = []
    by_probe: dict[str, _Boilerplate] = {}
    for row, words in _left_out(known):
        probes = [words[at : at + _PROBE] for at in range(max(1, len(words) - _PROBE + 1))]
        stock = next(filter(None, map(by_probe.get, probes)), None)
        if stock is None:
            found.append(stock := _Boilerplate())
            by_probe.update(dict.fromkeys(probes, stock))
        stock.forms[words] += 1
        stock.rows.add(row)
    return found


def _left_out(known: PreparedCorpus) -> Iterator[tuple[int, str]]:
    """The passages set aside, and the stock strings that begin or end a text, each with its row.

    A stock string elsewhere, or in hiragana alone, is more often a topic or a habit.
    """
    for row, text in enumerate(known.texts):
        for passage in text.set_aside:
            yield row, text.whole.text[passage.start : passage.end][:_COMPARED]
    texts, method = Passages.of_corpus(known), choose_method(known.proses, Settings.of())
    for row, start, end in find_stock_strings(texts, method.background.lexicon, method.fitting):
        words = texts.proses[row].text[start:end]
        if (start == 0 or end == len(texts.proses[row])) and not _HIRAGANA_ALONE.fullmatch(words):
            yield row, words


def _sharing(text: PreparedText, shared: Sequence[SetAside]) -> dict[str, object]:
    characters = sum(passage.end - passage.start for passage in shared)
    longest = max(shared, key=lambda passage: passage.end - passage.start)
    start, end = text.alignment.whole_span(longest.start, longest.end)
    return {
        "characters": characters,
        "share": characters / len(text.whole),
        "sources": list(dict.fromkeys(filter(None, (passage.source for passage in shared)))),
        "example": _shortened(" ".join(text.document.text[start:end].split())),
    }


def _shortened(words: str) -> str:
    return words if len(words) <= _EXAMPLE else f"{words[:_EXAMPLE]}…"
