"""The repeats of an attribution, each compared with the first verdict."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from authorship.attribution.settings import Settings
from authorship.attribution.training import Training
from authorship.attribution.verdicts import Attribution, Attributions
from authorship.cases.prepared import PreparedText
from authorship.evidence.robustness.altering import characters_per_work
from authorship.evidence.robustness.variations import Dispute, Variation
from authorship.results import Result, plain

METHOD_KINDS = ("features", "classifier", "masking")
KINDS = (*METHOD_KINDS, "works")
AGREEMENTS = ("same", "shifted", "contrary")  # from the best to the worst


@dataclass(frozen=True)
class Check:
    """One repeat of the attribution."""

    kind: str  # one of KINDS
    name: str
    agreement: str  # one of AGREEMENTS
    verdict: str
    best: str
    probability: float
    accuracy: float | None  # of this method on held-out works of about the text's length
    left_out: tuple[str, ...]


@dataclass(frozen=True)
class Tally:
    """How many of some repeats had each agreement."""

    same: int
    shifted: int
    contrary: int

    @classmethod
    def of(cls, checks: Sequence[Check]) -> "Tally":
        return cls(*(sum(check.agreement == each for check in checks) for each in AGREEMENTS))

    @property
    def total(self) -> int:
        return self.same + self.shifted + self.contrary


@dataclass(frozen=True)
class CheckedText:
    """A text's own attribution and every repeat of it. A copy or a very short text has none.

    The repeats that leave out one work are many and nearly always agree. They are tallied apart,
    so that they do not hide disagreement among the other methods.
    """

    attribution: Attribution
    checks: tuple[Check, ...]

    @property
    def methods(self) -> Tally:
        return Tally.of([check for check in self.checks if check.kind != "works"])

    @property
    def works(self) -> Tally:
        return Tally.of(self.of_kind("works"))

    @property
    def dissent(self) -> list[Check]:
        return [check for check in self.checks if check.agreement != "same"]

    @property
    def n_same_answer(self) -> int:
        """How many other methods give the same answer. Under "none", any closest one will do."""
        if self.attribution.verdict != "none":
            return self.methods.same
        return sum(check.verdict == "none" for check in self.checks if check.kind != "works")

    @property
    def is_doubtful(self) -> bool:
        """Whether most of the other methods give another answer."""
        return 2 * self.n_same_answer < self.methods.total

    def of_kind(self, kind: str) -> list[Check]:
        return [check for check in self.checks if check.kind == kind]


@dataclass(frozen=True, repr=False)
class Robustness(Result):
    """Each text's verdict, with its repeats.

    `grouped` says that the works were too many to be left out one by one.
    `characters_per_work` is how much of each known work the refitted models used, or None if all.
    """

    topic: ClassVar[str] = "robustness"

    texts: tuple[CheckedText, ...]
    grouped: bool
    characters_per_work: int | None
    settings: dict[str, Any]

    @property
    def attributions(self) -> Attributions:
        return Attributions([text.attribution for text in self.texts])

    @property
    def repeated(self) -> list[CheckedText]:
        """The texts that have repeats."""
        return [text for text in self.texts if text.checks]

    def with_top(self, count: int) -> "Robustness":
        """The same with only the `count` closest candidates' probabilities."""
        pairs = zip(self.texts, self.attributions.with_top(count), strict=True)
        return replace(self, texts=tuple(replace(text, attribution=top) for text, top in pairs))

    def to_json(self) -> Any:
        """As for `attribute`, with one more key for each text."""
        return [plain(t.attribution) | {"robustness": plain(t.checks)} for t in self.texts]


def check_verdicts(
    training: Training,
    settings: Settings,
    disputed: Sequence[PreparedText],
    answers: Sequence[Attribution],
    n_jobs: int | None,
) -> Robustness:
    """The robustness of the `answers` that the trained model gave."""
    known, names = training.corpus, training.corpus.names
    dispute = Dispute(training.model, settings, known, disputed)
    repeats = dispute.repeats(training, n_jobs) if any(map(_is_repeatable, answers)) else []
    texts = []
    for row, answer in enumerate(answers):
        tried = repeats if _is_repeatable(answer) else []
        checks = (_check(answer, again[row], variation, names) for variation, again in tried)
        texts.append(CheckedText(answer, tuple(checks)))
    grouped = any(len(set(known.work_of[list(each.left_out)])) > 1 for each, _ in repeats)
    described = dict(training.model.settings)
    return Robustness(tuple(texts), grouped, characters_per_work(known), described)


def agreement(first: Attribution, again: Attribution) -> str:
    if again.best != first.best:
        return "contrary"
    return "same" if again.verdict == first.verdict else "shifted"


def masked_answer(first: Attribution, again: Attribution) -> Attribution:
    """What a repeat on masked texts can claim: it may withdraw a name, but never give one.

    Masking makes all the case's texts alike beside the background's, which are not masked. So a
    stranger's text seems to fit, even if the nouns are cut out and leave no mark.
    """
    if first.verdict == "none":
        return replace(again, verdict="none", author=None)
    if again.author not in (None, first.author):
        return replace(again, verdict="undecided", author=None)
    return again


def _is_repeatable(answer: Attribution) -> bool:
    """Every method would recognise a copy of a known text, so their agreement says nothing."""
    return answer.has_evidence and answer.copy_of is None


def _check(
    first: Attribution, again: Attribution, variation: Variation, names: Sequence[str]
) -> Check:
    if variation.kind == "masking":
        again = masked_answer(first, again)
    return Check(
        kind=variation.kind,
        name=variation.name,
        agreement=agreement(first, again),
        verdict=again.verdict,
        best=again.best,
        probability=again.probabilities[again.best],
        accuracy=again.record.accuracy if again.record else None,
        left_out=tuple(names[row] for row in variation.left_out),
    )
