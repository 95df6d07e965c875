"""The answers of `verify`, as data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from authorship.attribution.calibration.intervals import Rate
from authorship.attribution.verdicts import Passage
from authorship.results import Result, layout_of, plain

Answer = Literal["yes", "no", "cannot tell"]
ANSWERS: dict[str, Answer] = {"like": "yes", "unlike": "no"}  # by cause; any other cannot tell


@dataclass(frozen=True)
class ErrorRates:
    """The answers given to held-out passages of about `length` characters.

    `measured_on` is "corpus" or "background": whose authors each played the suspect in turn.
    """

    length: int
    measured_on: str
    false_accept: Rate  # other people's passages that got yes
    false_reject: Rate  # suspects' own passages that got no
    own_undecided: Rate
    impostor_undecided: Rate
    cllr: float


@dataclass(frozen=True)
class Tippett:
    """The percentiles, 0 to 100, of the likelihood ratios of those passages."""

    own: tuple[float, ...]
    impostors: tuple[float, ...]


@dataclass(frozen=True)
class Verification:
    """`likelihood_ratio` is for `author` against another writer of such texts, within `bounds`.

    It is None where the text could not be weighed. `rates` and `tippett` are None unless they were
    measured on texts like this one. The other fields are as in an `Attribution`.
    """

    worded: ClassVar[tuple[str, ...]] = ("reason",)

    text: str
    author: str
    answer: Answer
    cause: str
    length: int
    copy_of: str | None
    set_aside: tuple[Passage, ...]
    differences: tuple[str, ...] = ()
    likelihood_ratio: float | None = None
    bounds: tuple[float, float] | None = None
    score: float | None = None
    rates: ErrorRates | None = None
    tippett: Tippett | None = field(default=None, repr=False)

    @property
    def reason(self) -> str:
        return layout_of(Verifications.topic).reason(self)


@dataclass(frozen=True, repr=False, eq=False)
class Verifications(Result, Sequence[Verification]):
    """A `Verification` for each text, in the order given.

    The suspect was set against `impostors` other people. `corpus_impostors` are the corpus's
    other authors and the rest the background's.
    """

    topic: ClassVar[str] = "verify"

    answers: tuple[Verification, ...]
    author: str
    impostors: int
    corpus_impostors: int
    settings: dict[str, Any]
    labels_in_pandas: Any = field(default=None, repr=False)

    @property
    def alternative(self) -> str:
        return "corpus" if self.corpus_impostors else "background"

    def __len__(self) -> int:
        return len(self.answers)

    def __getitem__(self, index: Any) -> Any:
        return self.answers[index]

    def to_json(self) -> Any:
        whose = {"alternative": self.alternative, "impostors": self.impostors}
        return [plain(each) | whose | {"background": self.settings["background"]} for each in self]
