"""What the app can ask: for each question, one public function and the command that equals it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

import authorship
from authorship.results import Result


class Question(NamedTuple):
    """The key in `QUESTIONS` is the name of the command."""

    function: str
    texts: str  # how many disputed texts it takes: none, one or many
    authors: int  # how many known authors it needs
    switches: tuple[str, ...] = ()


QUESTIONS = {
    "attribute": Question(
        "gather_dossier", "many", 2, ("together", "robustness", "narration_only")
    ),
    "verify": Question("verify", "many", 1, ("together", "narration_only")),
    "rolling": Question("rolling", "one", 2, ("narration_only",)),
    "cluster": Question("cluster", "many", 0),
    "compare": Question("compare", "none", 2, ("narration_only",)),
    "explain": Question("explain", "one", 2, ("narration_only",)),
    "check": Question("check_corpus", "many", 1),
}
OPENING_QUESTIONS = ("attribute", "verify", "rolling", "cluster", "compare")


@dataclass(frozen=True)
class Inquiry:
    """A question as it was put. Its paths are relative to the case's folder."""

    question: str
    known: str = ""
    texts: list[str] = field(default_factory=list)
    options: dict[str, Any] = field(default_factory=dict)

    def is_ours(self) -> bool:
        """Whether the app itself could have asked this. A case may have come from someone else."""
        options = {*QUESTIONS[self.question].switches, "author", "hands"}
        paths = [PureWindowsPath(path).parts for path in self.inputs]  # split at / and at \
        is_within = all(each[0] in ("known", "disputed") and ".." not in each for each in paths)
        return is_within and options.issuperset(self.options)

    @property
    def inputs(self) -> list[str]:
        return [*filter(None, [self.known]), *self.texts]

    def arguments(self) -> list[str]:
        """The arguments of the command that gives the same result."""
        paths = self.texts if self.question == "cluster" else self.inputs
        words = [self.question, *paths]
        for name, value in self._keywords().items():
            words += [f"--{name.replace('_', '-')}", *([] if value is True else [str(value)])]
        return words

    def answer(self) -> Result:
        """Call the library, from within the case's folder."""
        question = QUESTIONS[self.question]
        function: Callable[..., Result] = getattr(authorship, question.function)
        texts = list(map(Path, self.texts))
        if self.question == "cluster":
            return function(texts, **self._keywords())
        if not texts:
            return function(self.known, **self.options)
        return function(self.known, texts[0] if question.texts == "one" else texts, **self.options)

    def _keywords(self) -> dict[str, Any]:
        is_option = self.question == "cluster" and self.known
        return ({"known": self.known} if is_option else {}) | self.options
