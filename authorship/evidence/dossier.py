"""Everything that a report on an attribution shows, gathered from one model."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from authorship.attribution.calibration import TrackRecord
from authorship.attribution.model import Model
from authorship.attribution.opening import as_model
from authorship.attribution.verdicts import Attributions
from authorship.errors import OptionError
from authorship.evidence.check.check_corpus import CorpusCheck, check_corpus
from authorship.evidence.explain.explain import explain_document
from authorship.evidence.explain.results import Explanation
from authorship.evidence.provenance import FileHash
from authorship.evidence.robustness import robustness as stability
from authorship.progress import track
from authorship.reading.texts import Text, as_documents
from authorship.results import Result, Table

MOST_EXPLAINED = 12  # texts
_MARKERS, _MARKERS_AMONG_SEVERAL = 8, 4
_WITHOUT_EVIDENCE = ("short", "not-japanese")


@dataclass(frozen=True, repr=False)
class Dossier(Result):
    """As tables, JSON or CSV it is the verdicts, with their robustness if that was asked for.

    `explanations` are keyed by the text's index. `check` is None if a model stood for the corpus.
    """

    attributions: Attributions
    explanations: Mapping[int, Explanation]
    records: tuple[TrackRecord, ...]
    robustness: stability.Robustness | None
    check: CorpusCheck | None
    authors: tuple[str, ...]
    known_hashes: tuple[FileHash, ...]
    settings: dict[str, Any]

    def tables(self) -> list[Table]:
        return self._summary.tables()

    def data(self) -> Table:
        return self._summary.data()

    def to_json(self) -> Any:
        return self._summary.to_json()

    @property
    def _summary(self) -> Result:
        return self.robustness or self.attributions


def gather_dossier(
    known: Any,
    texts: Text | Iterable[Text],
    *,
    robustness: bool = False,
    n_jobs: int | None = None,
    encoding: str | None = None,
    **options: Any,
) -> Dossier:
    """The verdicts with their evidence, error rates and corpus checks, for `write_report`.

    `known` is a corpus, a model, or the path of either. `robustness` needs a corpus.
    """
    documents = as_documents(texts)
    model, corpus = as_model(known, n_jobs, encoding=encoding, **options)
    repeated = None
    if robustness:
        if corpus is None:
            raise refusal_of_model()
        repeated = stability.robustness(corpus, documents, n_jobs=n_jobs, **options)
    answers = model.attribute(documents, n_jobs=n_jobs)
    chosen, top = _to_explain(answers), _MARKERS if len(answers) == 1 else _MARKERS_AMONG_SEVERAL
    steps = track(chosen, "Explaining", len(chosen))
    return Dossier(
        attributions=answers,
        explanations={row: explain_document(model, corpus, documents[row], top) for row in steps},
        records=_records(model),
        robustness=repeated,
        check=None if corpus is None else check_corpus(corpus),
        authors=model.authors,
        known_hashes=tuple(map(FileHash, model.known.names, model.known.hashes)),
        settings=dict(model.settings),
    )


def refusal_of_model() -> OptionError:
    return OptionError(
        "Robustness fits the model again in many ways, and a saved model holds no texts. "
        "Give the corpus in place of the model."
    )


def _to_explain(answers: Attributions) -> list[int]:
    """The first text with each conclusion, then the second, and so on, the rarer ones first."""
    conclusions = [(each.verdict, each.author) for each in answers]
    sizes, seen, turns = Counter(conclusions), Counter[tuple](), {}
    for row, conclusion in enumerate(conclusions):
        if answers[row].cause not in _WITHOUT_EVIDENCE:
            turns[row] = seen[conclusion], sizes[conclusion]
            seen[conclusion] += 1
    return sorted(sorted(turns, key=turns.__getitem__)[:MOST_EXPLAINED])


def _records(model: Model) -> tuple[TrackRecord, ...]:
    """At each length that was tried."""
    lengths = model.calibration.choice[:, 0].tolist()
    return tuple(filter(None, map(model.calibration.record, lengths)))
