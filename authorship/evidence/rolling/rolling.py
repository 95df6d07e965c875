"""Rolling attribution: who wrote which part of a text."""

from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np

from authorship.attribution.model import Model
from authorship.attribution.opening import Known, open_model
from authorship.attribution.settings import (
    BackgroundLike,
    Classifier,
    Features,
    Params,
    Seed,
    Settings,
    Spelling,
)
from authorship.attribution.verdicts import Attribution, passages_of
from authorship.cases.prepared import PreparedText
from authorship.evidence.rolling.changes import WINDOW, Windows, find_changes
from authorship.evidence.rolling.results import Segment, Segmentation, Step
from authorship.reading.texts import Text, as_document
from authorship.tokens.mecab import DictionaryLike

_OPENING = 16  # characters


def rolling(
    known: Known,
    text: Text,
    *,
    features: Features = None,
    classifier: Classifier = None,
    params: Params = None,
    background: BackgroundLike = None,
    spelling: Spelling = None,
    narration_only: bool = False,
    pos_depth: int | None = None,
    min_count: int | None = None,
    max_columns: int | None = None,
    dictionary: DictionaryLike = None,
    random_state: Seed = 0,
    encoding: str | None = None,
    n_jobs: int | None = None,
) -> Segmentation:
    """Divide a text into parts that end with a sentence, each by one candidate or by none.

    Parameters
    ----------
    known : corpus, Attributor, model, or the path of a corpus or a model
    text : str, Path or Document
        A str is the text itself.
    features, classifier, background, spelling, random_state, n_jobs
        As in `Attributor`.
    params : dict, optional
        The classifier's parameters.
    narration_only, pos_depth, min_count, max_columns, dictionary
        As in `StyleVectorizer`.
    encoding : str, optional
        The files' encoding, where it is not detected.

    Returns
    -------
    Segmentation
        Its `segments` each have a `start`, an `end`, a `verdict` and an `author`.

    Examples
    --------
    >>> parts = [authorship.read_text(f"corpora/sample/disputed/祭り{n}.txt") for n in (1, 2)]
    >>> found = authorship.rolling("corpora/sample/known", "".join(parts))
    >>> [segment.author for segment in found.segments]
    ['やさしい敬体', '硬い論説調']
    """
    settings, document = Settings.from_arguments(locals()), as_document(text, encoding)
    model, _ = open_model(known, settings, n_jobs, encoding)
    [prepared] = model.prepare([document])
    alignment, steps = prepared.alignment, []
    cuts = [0, len(alignment.written) - 1]
    if len(prepared.prose):
        windows = Windows.of(model, prepared.prose, alignment.counted)
        cuts = find_changes(model, prepared.prose, alignment.counted, windows)
        spans = pairwise(alignment.written[windows.cuts].tolist())
        steps = [
            Step(*s, tuple(r)) for s, r in zip(spans, windows.log_ratios.tolist(), strict=True)
        ]
    return Segmentation(
        text=document.name,
        segments=_segments(model, prepared, cuts),
        authors=model.authors,
        length=len(prepared.prose),
        window=WINDOW,
        copy_of=model.known.name_of_copy(prepared),
        set_aside=passages_of(prepared),
        settings=dict(model.settings),
        steps=tuple(steps),
    )


def _segments(model: Model, text: PreparedText, cuts: list[int]) -> tuple[Segment, ...]:
    """Each part is judged, and neighbours with one answer are joined and judged again."""
    while True:
        answers = _judge(model, text, cuts)
        runs = [len(list(run)) for _, run in groupby(answers, _conclusion)]
        if len(runs) == len(answers):
            break
        cuts = [cuts[part] for part in np.cumsum([0, *runs])]
    written, spans = text.document.text, pairwise(text.alignment.written[cuts].tolist())
    return tuple(
        Segment(start, end, "".join(written[start:end].split())[:_OPENING], answer)
        for (start, end), answer in zip(spans, answers, strict=True)
    )


def _judge(model: Model, text: PreparedText, cuts: list[int]) -> list[Attribution]:
    """A part was picked for its score among all stretches of its length, so it needs more."""
    if len(cuts) == 2:
        return model.judge([text])
    bounds = text.alignment.counted[cuts]
    parts = [text.with_prose(text.prose.excerpt(*span)) for span in pairwise(bounds)]
    if text.copy_of is not None:  # it was kept whole, and only some parts may be the copy
        parts = model.known.screen(parts)
    chances = len(text.prose) / np.maximum(np.diff(bounds), 1)
    answers = model.judge(parts, chances=chances, two_hands=np.zeros(len(parts), bool))
    return [replace(answer, set_aside=()) for answer in answers]


def _conclusion(answer: Attribution) -> tuple[str, str | None]:
    return answer.verdict, None if answer.verdict == "none" else answer.best
