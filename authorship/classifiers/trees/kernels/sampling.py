"""Random draws of rows and columns. Numba keeps one generator per thread; each kernel seeds it."""

import numpy as np

from authorship.classifiers.trees.kernels.compiling import inner_step, step
from authorship.classifiers.trees.kernels.layout import Strata


@inner_step
def between(start: int, stop: int) -> int:
    return start + int(np.random.random() * (stop - start))


@inner_step
def draw_next(pool: np.ndarray, place: int, stop: int) -> int:
    """One step of a Fisher-Yates shuffle: a draw without replacement from `pool[place:stop]`."""
    other = between(place, stop)
    pool[place], pool[other] = pool[other], pool[place]
    return pool[place]


@inner_step
def fill(values: np.ndarray, value: float) -> None:
    for index in range(len(values)):
        values[index] = value


@step
def draw_rows(strata: Strata, counts: np.ndarray) -> None:
    """Set `counts` to how often each row is drawn."""
    fill(counts, 0.0)
    for stratum in range(len(strata.draws)):
        start, stop = strata.starts[stratum], strata.starts[stratum + 1]
        for place in range(start, start + strata.draws[stratum]):
            if strata.replace:
                counts[strata.rows[between(start, stop)]] += 1.0
            else:
                counts[draw_next(strata.rows, place, stop)] += 1.0
