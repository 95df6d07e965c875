"""Finding the words of prose that was prepared without them, as the default method's is."""

from collections.abc import Sequence
from dataclasses import replace

from authorship.features.prose import Prose, prepare
from authorship.features.recipe import Recipe


def tokenised(proses: Sequence[Prose], recipe: Recipe, n_jobs: int | None) -> list[Prose]:
    """The same prose, less any space at either end, with what the recipe's features need."""
    unchanging = replace(recipe, spelling="as-written", narration_only=False)  # both done already
    return prepare([prose.text for prose in proses], unchanging, n_jobs)
