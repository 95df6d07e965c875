"""Finding the characters that mark a source of texts, before they can make a group."""

from collections.abc import Sequence

import numpy as np

from authorship.attribution.default.embedded import Embedded
from authorship.attribution.default.method import DefaultMethod
from authorship.attribution.default.ngrams import GAP
from authorship.attribution.passages import Passages
from authorship.evidence.cluster.likeness import Likeness

_SAMPLED = 120  # works


def embed(texts: Sequence[str], method: DefaultMethod, marks: str = "") -> Embedded:
    for mark in marks:
        texts = [text.replace(mark, GAP) for text in texts]
    background = method.background
    typed = background.typed.vectors(texts, method.fitting.own_columns)
    return Embedded(texts, background.wording.vectors(texts), typed, background)


def find_source_marks(works: Passages, method: DefaultMethod) -> str:
    return ""
