"""The explanation of one text's verdict, from the model that gave it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar

import numpy as np

from authorship.attribution.model import Model
from authorship.attribution.verdicts import Attribution, Passage
from authorship.cases.prepared import PreparedCorpus, PreparedText
from authorship.evidence.explain.markers import Marker, MarkerFinder
from authorship.evidence.explain.occurrences import SetOccurrences, find_occurrences
from authorship.evidence.explain.tree_views import Branch, Importance, tree_views
from authorship.results import Result


@dataclass(frozen=True)
class Case:
    """The markers that raise one candidate's score most, and those that lower it most."""

    author: str
    score: float
    supporting: tuple[Marker, ...]
    opposing: tuple[Marker, ...]


@dataclass(frozen=True)
class Sentence:
    """`evidence` is what it adds to the best candidate's score, less the runner-up's."""

    start: int
    end: int
    evidence: float


@dataclass(frozen=True, repr=False)
class Explanation(Result):
    """`sentences` cover `content`, the text as written. `importances` and `tree` may be empty."""

    topic: ClassVar[str] = "explain"

    attribution: Attribution
    best: Case
    runner_up: Case
    content: str
    sentences: tuple[Sentence, ...]
    set_aside: tuple[Passage, ...]
    importances: tuple[Importance, ...]
    tree: tuple[Branch, ...]
    settings: dict[str, Any]

    def to_json(self) -> Any:
        """JSON has the content under the key "text"."""
        fields = super().to_json().items()
        return {"text" if name == "content" else name: value for name, value in fields}


def explain_verdict(
    model: Model, corpus: PreparedCorpus | None, text: PreparedText, answer: Attribution, top: int
) -> Explanation:
    """Why the model gave this `answer`. If its `corpus` is given, the known works are quoted."""
    found = find_occurrences(model, text.prose)
    known = [] if corpus is None else [t for n, t in enumerate(corpus.texts) if n != text.copy_of]
    finder = MarkerFinder(text, found, model.authors, known)
    [scores] = model.scorer.scores([text.prose]).tolist()
    best, runner_up = model.authors.index(answer.best), model.authors.index(answer.runner_up)

    def case(author: int, rival: int) -> Case:
        supporting, opposing = (finder.markers(author, rival, sign, top) for sign in (1, -1))
        return Case(model.authors[author], scores[author], supporting, opposing)

    importances, tree = tree_views(model, text.prose, top)
    return Explanation(
        attribution=answer,
        best=case(best, runner_up),
        runner_up=case(runner_up, best),
        content=text.document.text,
        sentences=_sentences(text, found, best, runner_up),
        set_aside=answer.set_aside,
        importances=importances,
        tree=tree,
        settings=dict(model.settings),
    )


def _sentences(
    text: PreparedText, found: Sequence[SetOccurrences], best: int, runner_up: int
) -> tuple[Sentence, ...]:
    leads = np.sum(
        [each.lead_by_part(best, runner_up, text.alignment.counted) for each in found], 0
    )
    spans = pairwise(text.alignment.written.tolist())
    return tuple(Sentence(*span, lead) for span, lead in zip(spans, leads.tolist(), strict=True))
