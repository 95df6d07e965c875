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
    def grams(self) -> list[np.ndarray]:
        return [self.wording.inner_products(self.wording)] * 2


def embed(texts: Sequence[str], method: DefaultMethod) -> Embedded:
    if len(texts) * sum(map(len, texts)) > _MOST_TYPED:
        return _WordingOnly.of(texts, method.background)
    return Embedded.of(texts, method.background, method.fitting.own_columns)
