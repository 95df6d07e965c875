"""Verification: did this one person write it?"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from authorship.attribution.default.background import load_background
from authorship.attribution.default.cohort import resembles, standings
from authorship.attribution.default.ridge import fit_linear
from authorship.attribution.known import KnownTexts
from authorship.attribution.passages import Passages
from authorship.attribution.settings import Settings
from authorship.attribution.verdicts import LEAST_JAPANESE, LEAST_KNOWN, SHORTEST_TEXT
from authorship.cases.corpus import Corpus, as_corpus
from authorship.errors import OptionError, unknown_name
from authorship.evidence.verify.ratios import Scale, cohort_scales, decide, fit_scales, read_scales
from authorship.evidence.verify.results import CAUSES, Spread, Verification, Verifications
from authorship.features.prose import Prose, prepare
from authorship.files import StrPath
from authorship.reading.document import Document
from authorship.reading.texts import Text, as_documents
from authorship.splits import numbered
from authorship.tokens.scripts import japanese_share


def verify(
    corpus: Corpus | StrPath,
    texts: Text | Iterable[Text],
    author: str,
    *,
    n_jobs: int | None = None,
    **options: Any,
) -> Verifications:
    """Yes, no or cannot tell for each text: `author` against writers like the corpus's others.

    With no others, the background's authors stand in, if the author's works are of their kind.
    """
    setup, documents = _setup(options), as_documents(texts)
    corpus = as_corpus(corpus)
    if author not in corpus.authors:
        raise unknown_name("author", author, sorted(set(corpus.authors)))
    proses = prepare([document.text for document in documents], setup.recipe, n_jobs)
    known = _known_passages(corpus, author, setup, n_jobs)
    against = _alternative(known, proses, setup)
    copies = KnownTexts.of(corpus.texts, corpus.names, numbered(corpus.authors).tolist())
    question = _Question(author, against.scales, copies, against.obstacle)
    answers = tuple(map(question.answer, documents, proses, against.scores.tolist()))
    spreads = tuple(map(_spread, against.scales))
    return Verifications(answers, author, against.name, against.authors, setup.describe(), spreads)


def _setup(options: dict[str, Any]) -> Settings:
    setup = Settings.of(**options)
    if not setup.is_default:
        raise OptionError(
            "verify takes no features or classifier: a classifier only chooses among the authors "
            "it knows, and cannot refuse a stranger. Leave them out, or use attribute."
        )
    return setup


def _known_passages(corpus: Corpus, author: str, setup: Settings, n_jobs: int | None) -> Passages:
    """The texts that hold anything to count. The author in question is number 0."""
    proses = prepare(corpus.texts, setup.recipe, n_jobs)
    kept = [row for row, prose in enumerate(proses) if len(prose)]
    authors = numbered([author, *(corpus[row].author for row in kept)])[1:]
    works = numbered(corpus.work_of[kept])
    return Passages([proses[row] for row in kept], authors, works)


@dataclass(frozen=True)
class _Alternative:
    """Who "another writer" is, and the texts' scores. `obstacle` is the cause, if there is none."""

    scores: np.ndarray
    name: str | None = None
    authors: int = 0
    scales: Sequence[Scale] = ()
    obstacle: str = "little-calibration"


def _alternative(known: Passages, proses: Sequence[Prose], setup: Settings) -> _Alternative:
    own, background = known.authors == 0, load_background(setup.background)
    if len(set(known.works[own])) < 2 or known.lengths[own].sum() < LEAST_KNOWN:
        return _Alternative(np.zeros(len(proses)), obstacle="little-known")
    if not own.all():
        scorer, trials = fit_linear(known, background, setup.seed)
        others = int(known.authors.max())
        return _Alternative(scorer.scores(proses)[:, 0], "corpus", others, fit_scales(trials))
    works = known.joined().proses
    if background.cohort is None or not resembles(background, works):
        return _Alternative(np.zeros(len(proses)), obstacle="no-alternative")
    scores, scales = standings(background, works, proses), cohort_scales(background.cohort)
    return _Alternative(scores, "background", background.n_authors, scales)


def _spread(scale: Scale) -> Spread:
    own, impostors = (
        np.percentile(side.values, range(101), weights=side.weights, method="inverted_cdf").tolist()
        for side in (scale.own, scale.impostors)
    )
    return Spread(round(scale.length), tuple(own), tuple(impostors))


@dataclass(frozen=True)
class _Question:
    author: str
    scales: Sequence[Scale]
    known: KnownTexts
    obstacle: str

    def answer(self, document: Document, prose: Prose, score: float) -> Verification:
        copy = self.known.copied_by(document.text)
        rules = {
            "short": len(prose) < SHORTEST_TEXT,
            "not-japanese": japanese_share(prose.text) < LEAST_JAPANESE,
            "copy": copy is not None,
            self.obstacle: not self.scales,
        }
        cause = next((cause for cause, applies in rules.items() if applies), None)
        figures: dict[str, Any] = {}
        if cause is None:
            cause, figures = self._weigh(score, len(prose))
        answer, reason = CAUSES[cause]
        ratio, copy_of = figures.get("likelihood_ratio", 1), copy[0] if copy else None
        reason = reason.format(
            best=self.author, ratio=max(ratio, 1 / ratio), length=len(prose), copy_of=copy_of
        )
        return Verification(
            document.name, self.author, answer, cause, reason, len(prose), copy_of, **figures
        )

    def _weigh(self, score: float, length: int) -> tuple[str, dict[str, Any]]:
        log_ratio, low, high = read_scales(self.scales, score, length)
        decision, reachable = decide(np.array([log_ratio, high if log_ratio > 0 else low]))
        causes = {1: "like", -1: "unlike", 0: "weak" if reachable else "little-calibration"}
        nearest = min(self.scales, key=lambda scale: abs(np.log(scale.length / length)))
        ratio, *bounds = np.exp([log_ratio, low, high]).tolist()
        figures = {"likelihood_ratio": ratio, "bounds": tuple(bounds), "score": score}
        return causes[int(decision)], figures | {"rates": nearest.error_rates()}
