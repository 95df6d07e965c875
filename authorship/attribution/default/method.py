"""The default method, as an object."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from authorship.attribution.default.background import Background, load_background
from authorship.features.prose import Prose

if TYPE_CHECKING:
    from authorship.attribution.default.vectors import StyleVectors
    from authorship.attribution.settings import Settings


@dataclass(frozen=True, eq=False)
class DefaultMethod:
    background: Background

    def vectors(self, proses: Sequence[Prose]) -> "StyleVectors":
        """The texts in the space where they group by author, and not by topic."""
        from authorship.attribution.default.algebra import view_vectors
        from authorship.attribution.default.vectors import StyleVectors

        matrix = view_vectors(proses, self.background.lexicons)
        return StyleVectors(matrix, self.background.axes)


def choose_method(proses: Sequence[Prose], settings: "Settings") -> DefaultMethod:
    """The default method with the background that the user named, or that suits these texts."""
    return DefaultMethod(load_background(settings.background))
