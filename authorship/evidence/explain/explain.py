"""Why this author: the markers behind a verdict, from the model that gave it."""

import os
from itertools import pairwise
from typing import Any

from authorship.attribution.model import Model
from authorship.attribution.opening import as_model, is_model
from authorship.attribution.settings import Settings
from authorship.cases.corpus import Corpus, as_corpus, read_corpus
from authorship.errors import InputError, OptionError
from authorship.evaluation.design import check_count
from authorship.evidence.explain.concordance import Concordance
from authorship.evidence.explain.habits import HABIT_FEATURES, Habits, find_habits
from authorship.evidence.explain.markers import MarkerFinder
from authorship.evidence.explain.occurrences import Occurrences
from authorship.evidence.explain.results import Case, Explanation, Sentence
from authorship.evidence.explain.tree_views import tree_views
from authorship.reading.document import Document
from authorship.reading.texts import Text, as_document


def explain(
    known: Any,
    text: Text | None = None,
    *,
    top: int = 10,
    n_jobs: int | None = None,
    **options: Any,
) -> Explanation | Habits:
    """The `top` markers for and against the two closest candidates; or, with no text, habits.

    `known` is a corpus, a model, or the path of either. Habits need a corpus.
    """
    check_count("number of markers", top, 1)
    if text is None:
        return _habits(known, top, n_jobs, options)
    document = as_document(text)
    return explain_document(*as_model(known, n_jobs, **options), document, top)


def _habits(known: Any, top: int, n_jobs: int | None, options: dict[str, Any]) -> Habits:
    is_path, encoding = isinstance(known, str | os.PathLike), options.pop("encoding", None)
    if is_model(known) if is_path else hasattr(known, "attribute"):
        raise InputError("A model holds no texts to find habits in. Give a corpus, or add a text.")
    if options.get("classifier") is not None:
        raise OptionError("Habits use no classifier. Leave it out, or add a text to explain.")
    setup = Settings.of(options.pop("features", None) or HABIT_FEATURES, **options)
    corpus = read_corpus(known, encoding=encoding) if is_path else as_corpus(known)
    if len(set(corpus.authors)) < 2:
        raise InputError("Habits set authors apart, so they need two. Add another author's texts.")
    return find_habits(corpus, setup.recipe, top, n_jobs)


def explain_document(
    model: Model, corpus: Corpus | None, document: Document, top: int
) -> Explanation:
    [text] = model.prepare([document])
    [answer], prose = model.judge([text]), text.prose
    alignment, found = text.alignment, Occurrences(model, prose)
    others = [known for known in corpus or () if known.name != answer.copy_of]
    finder = MarkerFinder(found, alignment, document.name, model, Concordance(others, model.recipe))
    [scores] = model.scorer.scores([prose]).tolist()
    best, runner_up = map(model.authors.index, (answer.best, answer.runner_up))
    cases = (
        Case(
            model.authors[own], scores[own], *(finder.markers(own, rival, s, top) for s in (1, -1))
        )
        for own, rival in ((best, runner_up), (runner_up, best))
    )
    leaning = found.apportion(
        found.effects[:, best] - found.effects[:, runner_up], alignment.counted
    )
    spans = zip(pairwise(alignment.written.tolist()), leaning.tolist(), strict=True)
    sentences = tuple(Sentence(*span, evidence) for span, evidence in spans)
    importances, tree = tree_views(model, prose, top)
    return Explanation(
        answer,
        next(cases),
        next(cases),
        document.text,
        sentences,
        importances,
        tree,
        dict(model.settings),
    )
