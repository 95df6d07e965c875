"""The answer for one text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, overload

from authorship.attribution.calibration.choice import TrackRecord
from authorship.cases.prepared import PreparedText
from authorship.results import Result, layout_of, plain

Verdict = Literal["attributed", "undecided", "none"]

VERDICTS: dict[str, Verdict] = {"fits": "attributed", "copy": "attributed", "no-fit": "none"}
UNWEIGHED = ("not-japanese", "short", "verbatim")  # causes for which there is no evidence to give


@dataclass(frozen=True)
class Passage:
    """Characters `start` to `end` of the text as written, which were set aside.

    `cause` is "known" if the known text `source` has them too, and "repeated" if the text has.
    """

    start: int
    end: int
    cause: str
    source: str | None


def passages_of(text: PreparedText) -> tuple[Passage, ...]:
    return tuple(
        Passage(*text.alignment.whole_span(each.start, each.end), each.cause, each.source)
        for each in text.set_aside
    )


@dataclass(frozen=True, repr=False)
class Attribution(Result):
    """Who wrote one text.

    Parameters
    ----------
    text : str
        The text's name.
    verdict : {"attributed", "undecided", "none"}
        `author` is None unless this is "attributed".
    author, best, runner_up : str
        The author, and the two closest candidates whatever the verdict.
    probabilities : dict
        For each candidate, supposing that one of them wrote it. The verdict does not suppose so.
    cause : str
        The rule that gave the verdict. The property `reason` puts it in words.
    length : int
        The characters that were counted.
    copy_of : str or None
        The known text that this one repeats.
    record : TrackRecord or None
        How often the closest candidate was right on held-out works like this text.
    likelihood_ratio : float or None
        For `best` against another writer of such texts; None if the text could not be weighed.
    bounds : tuple of float
        The lowest and highest ratio that the calibration can bear out.
    needed_ratio : float
        The ratio from which one of this many candidates is named.
    differences : tuple of str
        How the text differs from the known works: "register", "classical", "dialogue", "genre".
    set_aside : tuple of Passage
        Verbatim passages, which were not counted.
    background : str
        The background of the model.

    Examples
    --------
    >>> known = authorship.read_corpus("corpora/sample/known")
    >>> text = authorship.read_text("corpora/sample/disputed/祭り3.txt")
    >>> [answer] = authorship.Attributor().fit(known).attribute([text])
    >>> answer.verdict, answer.author
    ('none', None)
    """

    topic: ClassVar[str] = "verdicts"
    worded: ClassVar[tuple[str, ...]] = ("reason",)

    text: str
    verdict: Verdict
    author: str | None
    best: str
    runner_up: str
    probabilities: Mapping[str, float]
    cause: str
    length: int
    copy_of: str | None
    record: TrackRecord | None
    likelihood_ratio: float | None
    bounds: tuple[float, float]
    needed_ratio: float
    differences: tuple[str, ...]
    set_aside: tuple[Passage, ...]
    background: str

    @property
    def reason(self) -> str:
        return layout_of(self.topic).reason(self)

    @property
    def has_evidence(self) -> bool:
        """Whether there was enough Japanese to weigh, so that `best` means something."""
        return self.cause not in UNWEIGHED


@dataclass(frozen=True, repr=False, eq=False)
class Attributions(Result, Sequence[Attribution]):
    """An `Attribution` for each text, in the order given."""

    topic: ClassVar[str] = "verdicts"

    answers: Sequence[Attribution]
    labels_in_pandas: Any = field(default=None, repr=False)
    is_ranked: bool = False  # as `with_top` leaves them: only the closest candidates, in order

    def __len__(self) -> int:
        return len(self.answers)

    def __iter__(self) -> Iterator[Attribution]:
        return iter(self.answers)

    @overload
    def __getitem__(self, index: int) -> Attribution: ...
    @overload
    def __getitem__(self, index: slice) -> "Attributions": ...
    def __getitem__(self, index: int | slice) -> "Attribution | Attributions":
        if isinstance(index, slice):
            return Attributions(
                self.answers[index],
                None if self.labels_in_pandas is None else self.labels_in_pandas[index],
                self.is_ranked,
            )
        return self.answers[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def with_top(self, count: int) -> "Attributions":
        """The same with only the `count` closest candidates in each `probabilities`."""
        return replace(self, answers=[_with_top(answer, count) for answer in self], is_ranked=True)

    def to_json(self) -> Any:
        return plain(list(self))


def _with_top(answer: Attribution, count: int) -> Attribution:
    ranked = sorted(answer.probabilities.items(), key=lambda pair: -pair[1])
    return replace(answer, probabilities=dict(ranked[:count]))
