"""Finding a place in normalised prose again in the text as it was written."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import pairwise

import numpy as np

from authorship.cases.sentences import sentence_bounds
from authorship.features.prose import Prose, normalise
from authorship.features.recipe import Recipe
from authorship.reading.dialogue import blank_dialogue

_SHIFTS = sorted(range(-12, 13), key=abs)  # how far respelling may move the end of a sentence
_CONTEXT, _SHOWN = 20, 8  # characters on either side: kept, and shown in a table


@dataclass(frozen=True)
class Quotation:
    """A match in its context, exactly as written. It starts at `start` in the text `source`."""

    source: str
    start: int
    before: str
    match: str
    after: str

    def __str__(self) -> str:
        line = f"{self.before[-_SHOWN:]}【{self.match}】{self.after[:_SHOWN]}"
        return line.replace("\n", "").replace("　", "")


class Alignment:
    """A text beside its prose, which is the `whole` prose less the spans `removed`.

    Sentence `i` is `text[written[i]:written[i + 1]]` and `prose.text[counted[i]:counted[i + 1]]`.
    """

    def __init__(
        self, text: str, whole: Prose, recipe: Recipe, removed: Sequence[tuple[int, int]] = ()
    ) -> None:
        self.text, self.prose, self._whole = text, whole.without(removed), whole
        is_kept = np.ones(len(whole), bool)
        for start, end in removed:
            is_kept[start:end] = False
        self._kept = np.flatnonzero(is_kept)  # where each character of `prose` is in `whole`
        self._fold = recipe.foldings if recipe.spelling == "modern" else str
        self._visible = blank_dialogue(text) if recipe.narration_only else text
        self.written = sentence_bounds(text)
        self._bounds = self._follow(replace(recipe, narration_only=False, spelling="as-written"))
        self.counted = self._kept.searchsorted(self._bounds)
        self._places: dict[int, np.ndarray] = {}

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where `prose.text[start:end]` stands in the text."""
        return self.whole_span(self._kept[start], self._kept[end - 1] + 1)

    def whole_span(self, start: int, end: int) -> tuple[int, int]:
        """The same for a span of the whole prose, such as a passage that was set aside."""
        return self._place(start), self._place(end - 1) + 1

    def quote(self, start: int, end: int, source: str) -> Quotation:
        """`prose.text[start:end]` as written, with what stands around it."""
        start, end = self.span(start, end)
        before, after = self.text[max(0, start - _CONTEXT) : start], self.text[end : end + _CONTEXT]
        return Quotation(source, start, before, self.text[start:end], after)

    def _follow(self, recipe: Recipe) -> np.ndarray:
        """Each sentence ends at its own last character, near where its length puts it."""
        counted, bounds = self._whole.text, [0]
        for start, end in pairwise(self.written.tolist()):
            sentence = normalise(self._fold(self._visible[start:end]), recipe).strip()
            guess = bounds[-1] + len(sentence)
            near = (guess + shift for shift in _SHIFTS if guess + shift > bounds[-1])
            found = (at for at in near if counted[at - 1 : at] == sentence[-1])
            bounds.append(min(next(found, guess) if sentence else guess, len(counted)))
        return np.array([*bounds[:-1], len(counted)])

    def _place(self, place: int) -> int:
        sentence = int(np.searchsorted(self._bounds, place, "right")) - 1
        start, first = self.written[sentence], self._bounds[sentence]
        if sentence not in self._places:
            written = self._fold(self._visible[start : self.written[sentence + 1]])
            counted = self._whole.text[first : self._bounds[sentence + 1]]
            self._places[sentence] = _match_characters(counted, written)
        return int(start + self._places[sentence][place - first])


def _match_characters(counted: str, written: str) -> np.ndarray:
    """For each character of a normalised sentence, its place in the written one."""
    if (start := written.find(counted)) >= 0:
        return start + np.arange(len(counted))
    places = np.zeros(len(counted), int)
    changes = SequenceMatcher(None, counted, written).get_opcodes()
    for _, first, last, start, end in changes:
        places[first:last] = np.minimum(start + np.arange(last - first), max(start, end - 1))
    return np.minimum(places, len(written) - 1)
