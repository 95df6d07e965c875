"""Everything that a report on an attribution shows, gathered from one model."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from authorship.attribution.calibration.choice import TrackRecord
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
from authorship.attribution.verdicts import Attributions
from authorship.cases.corpus import as_corpus
from authorship.evidence.check.check_corpus import CorpusCheck, run_finders
from authorship.evidence.check.inspection import Inspection
from authorship.evidence.explain.explanation import Explanation, explain_verdict
from authorship.evidence.provenance import FileHash
from authorship.evidence.robustness.checks import Robustness, check_verdicts
from authorship.evidence.robustness.robustness import refuse_model
from authorship.messages import say
from authorship.progress import track
from authorship.reading.texts import Texts, as_documents
from authorship.results import Result
from authorship.tokens.mecab import DictionaryLike

MOST_EXPLAINED = 12  # texts
_MARKERS, _MARKERS_AMONG_SEVERAL = 8, 4


@dataclass(frozen=True, repr=False)
class Dossier(Result):
    """The verdicts and their evidence. Tables, JSON and CSV give only the `summary`.

    `explanations` are keyed by the text's index. `check` is None if a model stood for the corpus.
    """

    topic: ClassVar[str] = "dossier"

    attributions: Attributions
    explanations: Mapping[int, Explanation]
    records: tuple[TrackRecord, ...]
    robustness: Robustness | None
    check: CorpusCheck | None
    authors: tuple[str, ...]
    known_hashes: tuple[FileHash, ...]
    settings: dict[str, Any]

    @property
    def summary(self) -> Result:
        """The verdicts, with their robustness if that was asked for."""
        return self.robustness or self.attributions

    @property
    def n_with_evidence(self) -> int:
        """How many of the texts had enough Japanese of their own to weigh."""
        return sum(answer.has_evidence for answer in self.attributions)

    def with_top(self, count: int) -> "Dossier":
        """The same with only the `count` closest candidates' probabilities."""
        repeats = self.robustness and self.robustness.with_top(count)
        return replace(self, attributions=self.attributions.with_top(count), robustness=repeats)

    def to_json(self) -> Any:
        return self.summary.to_json()


def gather_dossier(
    known: Known,
    texts: Texts,
    *,
    robustness: bool = False,
    together: bool = False,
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
) -> Dossier:
    """Attribute the texts, and gather the evidence, error rates and checks for `write_report`.

    Parameters
    ----------
    known : Corpus, path, DataFrame, Attributor or model
        The known texts, or a model that was fitted on them. Only a corpus can be quoted or checked.
    texts : str, Path, Document, or several of them
        The disputed texts. A str is the text itself.
    robustness : bool, default False
        Whether to repeat the attribution as `robustness` does. This needs a corpus.
    together : bool, default False
        The texts are one person's, and get one answer.
    features, classifier, params, background, random_state
        As in `Attributor`.
    spelling, narration_only, pos_depth, min_count, max_columns, dictionary
        As in `StyleVectorizer`.
    encoding : str, optional
        The encoding of the files that are read, where it is not detected.
    n_jobs : int, optional
        How many processes to use. The default is all cores.

    Returns
    -------
    Dossier
        `attributions` for all the texts, `explanations` for up to twelve of them, the held-out
        `records`, and the `robustness` and the corpus's `check` where there are any.

    Examples
    --------
    >>> text = authorship.read_text("corpora/sample/disputed/祭り1.txt")
    >>> dossier = authorship.gather_dossier("corpora/sample/known", text)
    >>> dossier.attributions[0].author, list(dossier.explanations)
    ('やさしい敬体', [0])
    """
    settings = Settings.from_arguments(locals())
    if robustness:
        refuse_model(known)
    documents = as_documents(texts, encoding)
    corpus = None if is_model(known) else as_corpus(known, encoding)
    model, training = open_model(corpus or known, settings, n_jobs)
    prepared = training.corpus if training else None
    disputed = model.prepare(documents, n_jobs, together=together)
    answers = Attributions(model.judge(disputed))
    check = repeats = None
    if corpus and training:
        check = run_finders(
            Inspection(corpus, [text.document for text in disputed], training.corpus, disputed)
        )
        if robustness:
            repeats = check_verdicts(training, settings, disputed, answers, n_jobs)
    rows, top = _rows_to_explain(answers), _MARKERS if len(answers) == 1 else _MARKERS_AMONG_SEVERAL
    return Dossier(
        attributions=answers,
        explanations={
            row: explain_verdict(model, prepared, disputed[row], answers[row], top)
            for row in track(rows, say("dossier.explaining"), len(rows))
        },
        records=model.choice.records,
        robustness=repeats,
        check=check,
        authors=model.authors,
        known_hashes=tuple(map(FileHash, model.known.names, model.known.hashes)),
        settings=dict(model.settings),
    )


def _rows_to_explain(answers: Attributions) -> list[int]:
    """A fair choice: the first text with each conclusion, then the second with each, and so on.

    In each round the rarer conclusions go first.
    """
    conclusions = [(each.verdict, each.author) for each in answers]
    sizes, seen, turns = Counter(conclusions), Counter[tuple](), {}
    for row, conclusion in enumerate(conclusions):
        if answers[row].has_evidence:
            turns[row] = seen[conclusion], sizes[conclusion]
            seen[conclusion] += 1
    return sorted(sorted(turns, key=turns.__getitem__)[:MOST_EXPLAINED])
