"""Verification: did this one person write it?"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from authorship.attribution import rules
from authorship.attribution.calibration.calibrator import DECISIVE
from authorship.attribution.calibration.ratios import RatioCalibration
from authorship.attribution.default.method import choose_method
from authorship.attribution.default.regression import Regression
from authorship.attribution.hands import has_two_hands
from authorship.attribution.settings import (
    BackgroundLike,
    Classifier,
    Features,
    Params,
    Seed,
    Settings,
    Spelling,
)
from authorship.attribution.training import checked_settings, known_passages
from authorship.attribution.verdicts import UNWEIGHED, passages_of
from authorship.cases.corpus import Corpus, CorpusLike, as_corpus
from authorship.cases.disputed import prepare_disputed
from authorship.cases.known_texts import KnownTexts
from authorship.cases.prepared import PreparedText, prepare_corpus
from authorship.errors import OptionError, unknown_name
from authorship.evidence.verify.error_rates import Trials, find_trials
from authorship.evidence.verify.results import ANSWERS, Verification, Verifications
from authorship.reading.texts import Texts, as_documents, index_of
from authorship.tokens.mecab import DictionaryLike

_UNWEIGHED = (*UNWEIGHED, "copy", "little-known")


def verify(
    corpus: CorpusLike,
    texts: Texts,
    author: str | None = None,
    *,
    together: bool = False,
    background: BackgroundLike = None,
    spelling: Spelling = None,
    narration_only: bool = False,
    random_state: Seed = 0,
    encoding: str | None = None,
    n_jobs: int | None = None,
    features: Features = None,
    classifier: Classifier = None,
    params: Params = None,
    pos_depth: int | None = None,
    min_count: int | None = None,
    max_columns: int | None = None,
    dictionary: DictionaryLike = None,
) -> Verifications:
    """Say whether one person wrote each text: yes, no or cannot tell.

    Parameters
    ----------
    corpus : Corpus, path, Documents, list of str or DataFrame
        The person's known texts: one file or a plain folder will do. Other authors in it are
        compared with them, beside those of the background.
    texts : str, Path, Document or several of them
        The disputed texts. A str is the text itself.
    author : str, optional
        The person in question. It is needed only if the corpus has several authors.
    together : bool, default False
        The texts are one person's, and get one answer.
    background, spelling, random_state, n_jobs
        As in `Attributor`.
    narration_only : bool, default False
        Leave out dialogue in 「」.
    encoding : str, optional
        The files' encoding, where it is not detected.
    features, classifier, params, pos_depth, min_count, max_columns, dictionary
        Only the default method can refuse a stranger, so features and classifiers are refused.

    Returns
    -------
    sequence of Verification
        Each has an `answer`, a `likelihood_ratio` within `bounds`, and error `rates`.

    Examples
    --------
    >>> text = authorship.read_text("corpora/sample/disputed/祭り1.txt")
    >>> authorship.verify("corpora/sample/known", text, "やさしい敬体")[0].answer
    'yes'
    """
    settings = Settings.from_arguments(locals())
    if not settings.is_default:
        raise OptionError("verify.default-only")
    settings = checked_settings(settings)
    documents, known = as_documents(texts, encoding), as_corpus(corpus, encoding, anonymous=True)
    known, author = _with_suspect(known, author)
    prepared = prepare_corpus(known, settings.recipe, n_jobs)
    index, suspect = KnownTexts.of(prepared), prepared.authors.index(author)
    disputed = prepare_disputed(documents, settings.recipe, index, n_jobs, together=together)
    method = choose_method(prepared.proses, settings)
    regression = method.fit(known_passages(prepared))
    ratios = RatioCalibration(method.calibrator, regression.profiles)
    trials = find_trials(regression, ratios, suspect, settings.seed)
    answers = _answers(disputed, regression, ratios, suspect, trials, author, index)
    others = len(prepared.authors) - 1
    described = settings.describe() | {"background": method.background.name}
    impostors, labels = others + len(regression.wording.kept), index_of(texts, len(answers))
    return Verifications(answers, author, impostors, others, described, labels)


def _with_suspect(corpus: Corpus, author: str | None) -> tuple[Corpus, str]:
    """Texts that name no author are the suspect's, whatever the user calls that person."""
    names = sorted(set(corpus.authors))
    if names == [""] and author is not None:
        return Corpus([replace(document, author=author) for document in corpus]), author
    if author is None and len(names) > 1:
        raise OptionError("verify.which-author", names=names[:10] + ["…"] * (len(names) > 10))
    if author is not None and author not in names:
        raise unknown_name("verify.author", author, map(str, names))
    return corpus, names[0] if author is None else author


def _answers(
    texts: Sequence[PreparedText],
    regression: Regression,
    ratios: RatioCalibration,
    suspect: int,
    trials: Trials | None,
    author: str,
    index: KnownTexts,
) -> tuple[Verification, ...]:
    scorer, suspects = regression.scorer(), np.full(len(texts), suspect)
    scores = scorer.measure_prepared(texts)
    log_ratios, firm = ratios.log_ratios(scores)[:, suspect], np.log(DECISIVE)
    differences = ratios.differences(scores.kinds, suspects)
    known = regression.rows.lengths[regression.rows.authors == suspect].sum()
    causes = rules.first_that_holds(
        {
            **rules.obstacles(texts),
            "copy": np.array([text.copy_of is not None for text in texts], bool),
            "little-known": np.full(len(texts), known < rules.LEAST_KNOWN),
            "two-hands": has_two_hands(texts, log_ratios >= firm, suspects, scorer, ratios),
            "like": log_ratios >= firm,
            "unlike": log_ratios <= -firm,
            "other-kind": np.array(list(map(bool, differences)), bool),
        },
        otherwise="weak",
    )
    answers = []
    for row, (text, cause) in enumerate(zip(texts, causes, strict=True)):
        copy_of = index.name_of_copy(text)
        said = author, ANSWERS.get(cause, "cannot tell"), cause
        answer = Verification(
            text.document.name, *said, len(text.prose), copy_of, passages_of(text)
        )
        if cause not in _UNWEIGHED:
            measured = trials.at(answer.length) if trials and not differences[row] else (None, None)
            answer = replace(
                answer,
                differences=differences[row],
                likelihood_ratio=float(ratios.calibrator.as_ratios(log_ratios[row])),
                bounds=ratios.bounds,
                score=float(scores.wording[row, suspect]),
                rates=measured[0],
                tippett=measured[1],
            )
        answers.append(answer)
    return tuple(answers)
