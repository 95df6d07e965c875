"""Making disputed texts ready to be judged against known ones."""

from collections.abc import Sequence

from authorship.cases.known_texts import KnownTexts
from authorship.cases.prepared import PreparedText, prepare_texts
from authorship.errors import InputError
from authorship.features.recipe import Recipe
from authorship.messages import say
from authorship.reading.document import Document
from authorship.reading.documents import check_one_sender


def prepare_disputed(
    documents: Sequence[Document],
    recipe: Recipe,
    known: KnownTexts,
    n_jobs: int | None = None,
    *,
    together: bool = False,
) -> list[PreparedText]:
    """Each text screened against the known ones; or, `together`, all as one person's text."""
    if together:
        return [_pooled(documents, recipe, known, n_jobs)]
    return known.screen(prepare_texts(documents, recipe, n_jobs))


def _pooled(
    documents: Sequence[Document], recipe: Recipe, known: KnownTexts, n_jobs: int | None
) -> PreparedText:
    if not documents:
        raise InputError("cases.no-texts")
    name = say("cases.pooled", count=len(documents))
    check_one_sender(documents, name)
    whole = Document("\n\n".join(each.text for each in documents), name=name)
    return known.screen(prepare_texts([whole], recipe, n_jobs))[0]
