"""Finding where the author changes: the best path through windows, then the best sentence end.

A state is a candidate's number, or the number of candidates for "none of these".
"""

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from authorship.attribution.model import Model
from authorship.features.prose import Prose
from authorship.messages import say
from authorship.progress import track

WINDOW = 600  # characters
_STEPS = 3  # to a window
_SWITCH = 4.0  # the price of a change, in the natural logarithm of a likelihood ratio
_NOBODY = 0.8  # the log ratio that some candidate or other reaches in a stranger's window
_FAINT = 0.3  # of the fit that a candidate usually has in their own windows
_STRONGEST = 4.0  # no one window counts for more, lest a letter or a poem pass for a new author
_SENTENCE = 100  # characters; a shorter sentence counts for less
_BATCH = 200


@dataclass(frozen=True)
class Windows:
    """Step `i` is sentences `cuts[i]` to `cuts[i + 1]`, scored with the text around it."""

    cuts: np.ndarray
    log_ratios: np.ndarray  # (steps, candidates)
    support: np.ndarray  # (steps, states), shared out so that overlap is not counted twice

    @classmethod
    def of(cls, model: Model, prose: Prose, bounds: np.ndarray) -> "Windows":
        """`bounds` are those of the sentences in the prose."""
        inner = bounds.searchsorted(np.arange(0, len(prose), WINDOW // _STEPS))
        cuts = np.unique([0, *inner[(inner > 0) & (bounds[inner] < len(prose))], len(bounds) - 1])
        starts, ends = bounds[cuts[:-1]], bounds[cuts[1:]]
        lengths = np.maximum(ends - starts, WINDOW)
        firsts = np.maximum(0, np.minimum((starts + ends - lengths) // 2, len(prose) - lengths))
        spans = np.column_stack([firsts, firsts + lengths])
        batches = np.split(spans, range(_BATCH, len(spans), _BATCH))
        scored = [
            _weigh(model, prose, batch)
            for batch in track(batches, say("rolling.scoring"), len(batches))
        ]
        log_ratios, fits = (np.vstack(part) for part in zip(*scored, strict=True))
        support = _support(fits, _fits_to_nobody(fits))
        return cls(cuts, log_ratios, support * ((ends - starts) / WINDOW)[:, None])


def find_changes(model: Model, prose: Prose, bounds: np.ndarray, windows: Windows) -> list[int]:
    """The sentences that begin a part, followed by the number of sentences."""
    path = best_path(windows.support, _SWITCH)
    steps = [0, *(np.flatnonzero(np.diff(path)) + 1), len(path)]
    cuts = windows.cuts[steps].tolist()
    for part, step in enumerate(steps[1:-1], 1):
        near = bounds.searchsorted(bounds[cuts[part]] + np.array([-WINDOW, WINDOW]))
        first, last = max(near[0], cuts[part - 1] + 1), min(near[1], cuts[part + 1] - 1)
        if first < last:
            cuts[part] = first + _best_cut(
                model, prose, bounds[first : last + 1], *path[step - 1 : step + 1]
            )
    return cuts


def best_path(support: np.ndarray, switch: float) -> np.ndarray:
    """Viterbi: the state at each step with the most support, less `switch` for each change."""
    totals, origins = np.zeros(support.shape[1]), np.empty(support.shape, np.int32)
    for step, gains in enumerate(support):
        moved = totals.max() - switch
        origins[step] = np.where(totals >= moved, np.arange(len(totals)), totals.argmax())
        totals = np.maximum(totals, moved) + gains
    path = [totals.argmax()]
    for origin in origins[:0:-1]:
        path.append(origin[path[-1]])
    return np.array(path[::-1])


def _best_cut(model: Model, prose: Prose, bounds: np.ndarray, before: int, after: int) -> int:
    """How many of these sentences go to the state `before`."""
    # The guards that hold back a verdict on so little text would give every sentence to nobody.
    guards = model.ratios.guards.regardless_of_size()
    unguarded = replace(model, ratios=replace(model.ratios, guards=guards))
    _, fits = _weigh(unguarded, prose, np.array(list(pairwise(bounds))))
    support = _support(fits, np.full(len(fits), _NOBODY))
    leaning = (support[:, before] - support[:, after]) * np.minimum(1, np.diff(bounds) / _SENTENCE)
    return int(np.cumsum([0, *leaning]).argmax())


def _weigh(model: Model, prose: Prose, spans: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each span's log likelihood ratios, and its fit to each candidate.

    The closest candidate's fit is the highest ratio, and each other's is less, by how much less
    probable they are.
    """
    probabilities, log_ratios, _ = model.weigh([prose.excerpt(*span) for span in spans.tolist()])
    behind = np.log(probabilities / probabilities.max(axis=1, keepdims=True))
    return log_ratios, behind + log_ratios.max(axis=1, keepdims=True)


def _fits_to_nobody(fits: np.ndarray) -> np.ndarray:
    """Where a candidate fits much of the text very well, a faint fit suggests another writer."""
    closest, best = fits.argmax(axis=1), fits.max(axis=1)
    nobody = np.full(len(fits), _NOBODY)
    for candidate in np.unique(closest[best > _NOBODY]):
        usual = np.quantile(best[(closest == candidate) & (best > _NOBODY)], 0.75)
        nobody[closest == candidate] = max(_NOBODY, _FAINT * usual)
    return nobody


def _support(fits: np.ndarray, nobody: np.ndarray) -> np.ndarray:
    """The fit to each state, lowered so that the best state has 0."""
    support = np.column_stack([fits, nobody])
    return np.maximum(support - support.max(axis=1, keepdims=True), -_STRONGEST)
