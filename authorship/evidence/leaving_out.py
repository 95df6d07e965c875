"""The default method's verdicts without each known work in turn, in closed form.

The regression is solved exactly as if the work had never been in it. The columns, the probability
scale and the thresholds stay those of the whole corpus, which one work in many hardly moves.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from authorship.attribution.background import Background
from authorship.attribution.matrices import inner_products, view_matrix
from authorship.attribution.model import Model
from authorship.attribution.passages import Passages, parts
from authorship.attribution.ridge import _lexicons, _Ridge, _similarities
from authorship.attribution.verdicts import Attribution
from authorship.attribution.views import count_views
from authorship.features.prose import Prose


def judge_without_each(
    model: Model, known: Passages, disputed: Sequence[Prose], background: Background
) -> dict[int, list[Attribution]]:
    """For each work's number, a verdict on each disputed text."""
    rows = known.joined()
    verdicts: dict[int, list[Attribution]] = {work: [] for work in rows.works.tolist()}
    counts = list(count_views(rows.proses))
    lexicons, shared = _lexicons(counts, background)
    vectors = view_matrix(counts, rows.lengths, lexicons)
    lean = vectors[:, shared] @ background.axes
    ridge = _Ridge(_similarities(vectors, lean), rows.authors)
    for prose in disputed:
        pieces = parts(prose, model.linear.longest)
        asked = view_matrix(count_views(pieces), np.array(list(map(len, pieces))), lexicons)
        similarities = inner_products(asked, vectors) - asked[:, shared] @ background.axes @ lean.T
        scores = ridge.trials(np.tile(similarities.mean(axis=0), (len(rows), 1)), rows, rows).known
        given: Any = _Given(scores)
        answers = replace(model, linear=given).judge([prose] * len(rows))
        for own, answer in zip(verdicts.values(), answers, strict=True):
            own.append(answer)
    return verdicts


@dataclass(frozen=True)
class _Given:
    """Stands in for a scorer, so that the model's own rules turn these scores into verdicts."""

    table: np.ndarray

    def scores(self, proses: Sequence[Prose]) -> np.ndarray:
        return self.table
