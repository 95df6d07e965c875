"""Putting works into the default method's spaces."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from authorship.attribution.default.embedded import Embedded
from authorship.attribution.default.method import DefaultMethod

# Works times characters, which is about what all the inner products cost: 3,000 works of 2,000.
_MOST_TYPED = 18e9


class _WordingOnly(Embedded):
    """The wording stands for the texts as typed too, which halves the time."""

    @cached_property
    def grams(self) -> tuple[np.ndarray, np.ndarray]:
        gram = self.wording.inner_products(self.wording)
        return gram, gram


def embed(texts: Sequence[str], method: DefaultMethod) -> Embedded:
    background = method.background
    wording = background.wording.vectors(texts)
    if len(texts) * sum(map(len, texts)) > _MOST_TYPED:
        return _WordingOnly(texts, wording, wording, background)
    typed = background.typed.vectors(texts, method.fitting.own_columns)
    return Embedded(texts, wording, typed, background)
