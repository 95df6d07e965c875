"""Robustness: whether a verdict survives other features and classifiers, masks and lost works."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from authorship.attribution.known import KnownTexts
from authorship.attribution.passages import Passages
from authorship.attribution.settings import Settings
from authorship.attribution.training import fit_model
from authorship.attribution.verdicts import Attribution, Attributions
from authorship.cases.corpus import Corpus, as_corpus
from authorship.cases.prepared import from_proses
from authorship.evidence.robustness.variations import Dispute, Variation, repeat
from authorship.features.prose import prepare
from authorship.files import StrPath
from authorship.reading.document import Document
from authorship.reading.texts import Text, as_documents
from authorship.results import Result, Table, plain

SIGNS = {"same": "=", "shifted": "~", "contrary": "X"}
KINDS = {"features": "features", "classifier": "classifiers", "masking": "masks", "works": "works"}
_MOST_ROWS = 60
_LEGEND = (
    "= the same verdict.  ~ another verdict, but nobody else comes first.  "
    "X someone else comes first."
)
MOST_SIGNS = 30  # more checks of one kind than this are counted, not listed


@dataclass(frozen=True)
class Check:
    """One repeat of the attribution. `agreement` is a key of `SIGNS`."""

    kind: str  # a key of KINDS
    name: str
    agreement: str
    verdict: str
    best: str
    probability: float
    accuracy: float | None  # of this method on held-out works of about the text's length
    left_out: tuple[str, ...]

    @property
    def label(self) -> str:
        forms = {"masking": "{} masked", "works": "without {}"}
        return forms.get(self.kind, "{}").format(self.name)


@dataclass(frozen=True)
class CheckedText:
    """A text's own attribution, and every repeat of it."""

    attribution: Attribution
    checks: tuple[Check, ...]

    def count(self, agreement: str) -> int:
        return sum(check.agreement == agreement for check in self.checks)

    def signs(self, kind: str) -> str:
        signs = "".join(SIGNS[check.agreement] for check in self.checks if check.kind == kind)
        if len(signs) <= MOST_SIGNS:
            return signs
        return ", ".join(f"{signs.count(sign)} {sign}" for sign in SIGNS.values() if sign in signs)


@dataclass(frozen=True, repr=False)
class Robustness(Result):
    """`grouped` says that the works were too many to be left out one by one."""

    texts: tuple[CheckedText, ...]
    grouped: bool
    settings: dict[str, Any]

    @property
    def attributions(self) -> Attributions:
        return Attributions([text.attribution for text in self.texts])

    def tables(self) -> list[Table]:
        return [*self.attributions.tables(), self._overview(), *self._disagreements()]

    def data(self) -> Table:
        columns = [
            "text",
            "kind",
            "name",
            "agreement",
            "verdict",
            "best",
            "probability",
            "accuracy",
        ]
        rows = [
            [
                text.attribution.text,
                *(getattr(check, name) for name in columns[1:]),
                "; ".join(check.left_out),
            ]
            for text in self.texts
            for check in text.checks
        ]
        return Table("Robustness", [*columns, "left_out"], rows)

    def to_json(self) -> Any:
        """As for `attribute`, with one more key for each text."""
        return [plain(t.attribution) | {"robustness": plain(t.checks)} for t in self.texts]

    def _overview(self) -> Table:
        rows = [
            (t.attribution.text, f"{t.count('same')} of {len(t.checks)}", *map(t.signs, KINDS))
            for t in self.texts
        ]
        checks = self.texts[0].checks if self.texts else ()
        notes = [_LEGEND] + [
            f"{title}: {', '.join(check.name for check in checks if check.kind == kind)}."
            for kind, title in KINDS.items()
            if kind != "works"
        ]
        how = "in groups, since there are many" if self.grouped else "by itself"
        notes.append(f"works: each known work is left out once, {how}.")
        return Table("Does the verdict hold?", ["text", "same", *KINDS.values()], rows, notes)

    def _disagreements(self) -> Iterator[Table]:
        columns = ["text", "", "check", "verdict", "closest", "probability", "held-out accuracy"]
        rows = [
            (
                t.attribution.text,
                SIGNS[c.agreement],
                c.label,
                c.verdict,
                c.best,
                c.probability,
                c.accuracy,
            )
            for t in self.texts
            for c in t.checks
            if c.agreement != "same"
        ]
        notes = ["A method that is often wrong on held-out works is weak evidence either way."]
        if self.grouped:
            notes.append("JSON and CSV list the works in each group.")
        if len(rows) > _MOST_ROWS:
            notes.append(f"These are the first {_MOST_ROWS}; JSON and CSV have all {len(rows):,}.")
        if rows:
            yield Table("Where it does not", columns, rows[:_MOST_ROWS], notes)


def robustness(
    corpus: Corpus | StrPath,
    texts: Text | Iterable[Text],
    *,
    n_jobs: int | None = None,
    **options: Any,
) -> Robustness:
    """Each text's verdict, and the verdicts when one thing at a time is changed."""
    setup, documents = Settings.of(**options), as_documents(texts)
    corpus = as_corpus(corpus)
    dispute = _prepare(corpus, documents, setup, n_jobs)
    authors = list(map(dispute.model.authors.index, corpus.authors))
    known = KnownTexts.of(corpus.texts, corpus.names, authors)
    answers = replace(dispute.model, known=known).attribute(documents)
    tried, repeats = zip(*repeat(dispute, setup, n_jobs), strict=True)
    checked = (
        CheckedText(answer, tuple(_checks(answer, again, tried, dispute.names)))
        for answer, *again in zip(answers, *repeats, strict=True)
    )
    return Robustness(tuple(checked), any(each.grouped for each in tried), setup.describe())


def _prepare(corpus: Corpus, texts: list[Document], setup: Settings, n_jobs: int | None) -> Dispute:
    with_words = replace(setup.recipe, features=("word-1",))
    proses = prepare(corpus.texts, with_words, n_jobs)
    works = corpus.work_of
    model = fit_model(from_proses(proses, corpus.authors, works), setup)
    known = Passages(proses, np.array(list(map(model.authors.index, corpus.authors))), works)
    kept = np.flatnonzero(known.lengths)
    disputed = prepare([text.text for text in texts], with_words, n_jobs)
    return Dispute(model, known.pick(kept), [corpus[row].name for row in kept.tolist()], disputed)


def _checks(
    answer: Attribution,
    repeats: Sequence[Attribution],
    tried: Sequence[Variation],
    names: Sequence[str],
) -> Iterator[Check]:
    for again, variation in zip(repeats, tried, strict=True):
        yield Check(
            kind=variation.kind,
            name=variation.name,
            agreement=agreement(answer, again),
            verdict=again.verdict,
            best=again.best,
            probability=again.probabilities[again.best],
            accuracy=again.record.accuracy if again.record else None,
            left_out=tuple(names[row] for row in variation.left_out),
        )


def agreement(first: Attribution, again: Attribution) -> str:
    """Where no candidate fits, who is closest does not matter unless they are named."""
    rival = again.author is not None if first.verdict == "none" else again.best != first.best
    if rival:
        return "contrary"
    return "same" if again.verdict == first.verdict else "shifted"
