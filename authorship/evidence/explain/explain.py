"""`explain`: why a text got its verdict, or what sets each author apart."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, overload

import numpy as np

from authorship.attribution.opening import Known, is_model, open_model
from authorship.attribution.settings import (
    BackgroundLike,
    Classifier,
    Features,
    Params,
    Seed,
    Settings,
    Spelling,
)
from authorship.cases.corpus import Corpus, as_corpus
from authorship.cases.prepared import PreparedCorpus, prepare_corpus
from authorship.errors import InputError, OptionError, check_count
from authorship.evidence.explain.explanation import Explanation, explain_verdict
from authorship.evidence.explain.habits import HABIT_FEATURES, Habits, find_habits
from authorship.evidence.explain.passage_table import SHORTEST_PASSAGE
from authorship.evidence.explain.short_messages import join_short_messages
from authorship.features.names import is_measure
from authorship.features.recipe import Recipe
from authorship.reading.texts import Text, as_document
from authorship.tokens.mecab import DictionaryLike

_MOST_WORKS = 200  # where there are no authors, so that each work is set against the others


@overload
def explain(
    known: Known,
    text: Text,
    *,
    top: int = 10,
    features: Features = None,
    classifier: Classifier = None,
    params: Params = None,
    background: BackgroundLike = None,
    random_state: Seed = 0,
    spelling: Spelling = None,
    narration_only: bool = False,
    pos_depth: int | None = None,
    min_count: int | None = None,
    max_columns: int | None = None,
    dictionary: DictionaryLike = None,
    encoding: str | None = None,
    n_jobs: int | None = None,
) -> Explanation: ...
@overload
def explain(
    known: Known,
    text: None = None,
    *,
    top: int = 10,
    features: Features = None,
    classifier: Classifier = None,
    params: Params = None,
    background: BackgroundLike = None,
    random_state: Seed = 0,
    spelling: Spelling = None,
    narration_only: bool = False,
    pos_depth: int | None = None,
    min_count: int | None = None,
    max_columns: int | None = None,
    dictionary: DictionaryLike = None,
    encoding: str | None = None,
    n_jobs: int | None = None,
) -> Habits: ...
def explain(
    known: Known,
    text: Text | None = None,
    *,
    top: int = 10,
    features: Features = None,
    classifier: Classifier = None,
    params: Params = None,
    background: BackgroundLike = None,
    random_state: Seed = 0,
    spelling: Spelling = None,
    narration_only: bool = False,
    pos_depth: int | None = None,
    min_count: int | None = None,
    max_columns: int | None = None,
    dictionary: DictionaryLike = None,
    encoding: str | None = None,
    n_jobs: int | None = None,
) -> Explanation | Habits:
    """Say why a text got its verdict; or, without a text, what sets each author apart.

    Parameters
    ----------
    known : Corpus, path, DataFrame, Attributor or model
        The known texts, or a model that was fitted on them. Only a corpus can be quoted, and
        habits need one. If it has one author or none, its works are set against one another.
    text : str, Path or Document, optional
        The disputed text. A str is the text itself.
    top : int, default 10
        The length of each list of markers or keywords. It cuts the list and changes nothing else.
    features, classifier, params, background, random_state
        As in `Attributor`. With a model they may only repeat its own settings. Habits use no
        classifier, and their features are words and commas unless others are named.
    spelling, narration_only, pos_depth, min_count, max_columns, dictionary
        As in `StyleVectorizer`.
    encoding : str, optional
        The encoding of the files that are read, where it is not detected.
    n_jobs : int, optional
        How many processes to use. The default is all cores.

    Returns
    -------
    Explanation or Habits
        With a text: its `attribution`; `best` and `runner_up`, each with `supporting` and
        `opposing` markers; the evidence in each of its `sentences`; and what was `set_aside`.
        Without one: `authors`, each with `preferred` and `avoided` keywords, and `rules`.

    Examples
    --------
    >>> text = authorship.read_text("corpora/sample/disputed/祭り1.txt")
    >>> why = authorship.explain("corpora/sample/known", text, top=3)
    >>> why.best.author, len(why.best.supporting)
    ('やさしい敬体', 3)
    """
    arguments = dict(locals())
    check_count("explain.top", top, 1)
    if text is None:
        if is_model(known):
            raise InputError("habits.of-model")
        if classifier not in (None, "default"):
            raise OptionError("habits.classifier")
        recipe = _habit_recipe(arguments)
        return _habits(as_corpus(known, encoding, anonymous=True), recipe, top, n_jobs)
    document = as_document(text, encoding)
    model, training = open_model(known, Settings.from_arguments(arguments), n_jobs, encoding)
    corpus = training.corpus if training else None
    [prepared] = model.prepare([document])
    [answer] = model.judge([prepared])
    return explain_verdict(model, corpus, prepared, answer, top)


def _habit_recipe(arguments: Mapping[str, Any]) -> Recipe:
    settings = Settings.from_arguments({**arguments, "classifier": None})
    recipe = settings.recipe
    if settings.is_default:
        recipe = replace(recipe, features=HABIT_FEATURES)
    if measures := list(filter(is_measure, recipe.sets)):
        raise OptionError("habits.measure", name=measures[0])
    return recipe


def _habits(corpus: Corpus, recipe: Recipe, top: int, n_jobs: int | None) -> Habits:
    by_work = len(set(corpus.authors)) == 1
    if by_work and (count := len(set(corpus.works))) > _MOST_WORKS:
        raise InputError("habits.many-works", count=count, limit=_MOST_WORKS)
    # `as_corpus` refuses a text that has no author among those that have.
    texts = corpus if by_work else join_short_messages(as_corpus(corpus))
    # Only the passages that are used get tokenised, so the texts are prepared without words.
    prepared = prepare_corpus(texts, replace(recipe, features=("char-1",)), n_jobs)
    if by_work:
        prepared = _without_short_texts(prepared.relabelled(corpus.works))
    habits = find_habits(prepared, top, recipe.sets, n_jobs)
    return replace(habits, by_work=by_work, messages_joined=len(texts) < len(corpus))


def _without_short_texts(by_work: PreparedCorpus) -> PreparedCorpus:
    """All passages have one length, so one very short work would shorten them all."""
    kept = by_work.subset(np.flatnonzero(by_work.lengths >= SHORTEST_PASSAGE))
    if len(kept.authors) < 2:
        raise InputError("habits.one-work", length=SHORTEST_PASSAGE)
    return kept
