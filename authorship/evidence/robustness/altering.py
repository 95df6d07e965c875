"""How the texts are altered for the repeats: long works are thinned, and nouns are masked."""

from dataclasses import replace

import numpy as np

from authorship.cases.prepared import PreparedCorpus
from authorship.features.grammar import tags_among
from authorship.features.keys import code_points
from authorship.features.prose import Prose, joined

_MASK = "某"
_MOST_CHARACTERS = 400_000  # that the repeats are fitted on, shared equally among the works
_LEAST_PER_WORK = 2_000  # characters, however many works there are
_STRETCH = 1_000  # characters taken at a time from a work that is thinned


def characters_per_work(corpus: PreparedCorpus) -> int | None:
    """The characters of each work that the repeats use, or None if they use every work whole."""
    sizes = np.bincount(corpus.work_of, corpus.lengths)
    share = max(_LEAST_PER_WORK, _MOST_CHARACTERS // len(np.unique(corpus.work_of)))
    return share if sizes.sum() > _MOST_CHARACTERS and sizes.max() > share else None


def thinned(corpus: PreparedCorpus) -> list[Prose]:
    """Each text, shortened in proportion so that its work keeps to `characters_per_work`."""
    if (most := characters_per_work(corpus)) is None:
        return corpus.proses
    work_sizes = np.bincount(corpus.work_of, corpus.lengths)[corpus.work_of]
    lengths = np.ceil(corpus.lengths * most / np.maximum(work_sizes, most)).astype(int)
    return list(map(_stretches, corpus.proses, lengths.tolist()))


def _stretches(prose: Prose, length: int) -> Prose:
    """About `length` characters, taken from all through the text."""
    if length >= len(prose):
        return prose
    count = max(1, length // _STRETCH)
    starts = [part * len(prose) // count for part in range(count)]
    return joined([prose.excerpt(start, start + length // count) for start in starts])


def masked(prose: Prose, tag: str) -> Prose:
    """With 名詞: 吾輩は猫である → 吾輩は某である. Words keep their places and their tags."""
    hidden = tags_among(prose.dictionary, (tag,))[prose.tags]
    edges = np.zeros(len(prose) + 1, np.int8)  # 1 where a hidden word starts, -1 after its end
    edges[prose.starts[hidden]] += 1
    edges[prose.ends[hidden]] -= 1
    codes = np.where(edges.cumsum()[:-1] > 0, np.uint32(ord(_MASK)), code_points(prose.text))
    return replace(prose, text=codes.tobytes().decode("utf-32-le"))
