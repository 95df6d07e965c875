"""Finding the words of prose that was prepared without them."""

from collections.abc import Sequence
from dataclasses import replace

from authorship.features.prose import Prose
from authorship.messages import say
from authorship.parallel import spread

_SECONDS_PER_CHARACTER = 0.6e-6


def tokenised(proses: Sequence[Prose], n_jobs: int | None = None) -> list[Prose]:
    """The same characters with their words. The default method counts none, so it finds none."""
    seconds = _SECONDS_PER_CHARACTER * sum(len(each) for each in proses if not len(each.tags))
    return spread(
        _with_words, proses, n_jobs=n_jobs, seconds=seconds, description=say("explain.tokenising")
    )


def _with_words(prose: Prose) -> Prose:
    if len(prose.tags):
        return prose
    starts, ends, tags = prose.dictionary.parse(prose.text)
    return replace(prose, starts=starts, ends=ends, tags=tags)
