"""Making disputed texts ready to be judged against known ones."""

from collections.abc import Iterator, Sequence

import numpy as np

from authorship.cases.known_texts import KnownTexts
from authorship.cases.prepared import PreparedText, prepare_texts
from authorship.cases.verbatim import SetAside, by_text, find_boilerplate
from authorship.cases.works import group_copies
from authorship.errors import InputError
from authorship.features.prose import joined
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
    """The texts end to end, less what is verbatim in any of them.

    Knowing where each begins, we can tell what a joined text would hide: a signature or a form that
    they share, a message sent twice, and a short one that is itself among the known texts. And
    separate texts are a fairer sample of a style than one stretch, which calibration allows for.
    """
    if not documents:
        raise InputError("cases.no-texts")
    name = say("cases.pooled", count=len(documents))
    check_one_sender(documents, name)
    texts = known.screen(prepare_texts(documents, recipe, n_jobs))
    offsets = np.cumsum([0, *(len(text.whole) for text in texts)]).tolist()
    verbatim = list(_verbatim(texts, known))
    found = [
        (0, passage._replace(start=passage.start + offset, end=passage.end + offset))
        for offset, passages in zip(offsets, verbatim, strict=False)
        for passage in passages
    ]
    whole = Document("\n\n".join(each.text for each in documents), name=name)
    counted, set_aside = joined([text.whole for text in texts]), by_text(found, 1)[0]
    pieces = effective_number(list(map(_length_left, texts, verbatim)))
    return PreparedText(whole, recipe, counted, set_aside, pieces=pieces)


def effective_number(lengths: Sequence[int]) -> float:
    """How many texts of equal length these are worth (Kish's effective sample size)."""
    return max(1.0, sum(lengths) ** 2 / max(1, sum(length**2 for length in lengths)))


def _length_left(text: PreparedText, passages: tuple[SetAside, ...]) -> int:
    return max(0, len(text.whole) - sum(passage.end - passage.start for passage in passages))


def _verbatim(texts: Sequence[PreparedText], known: KnownTexts) -> Iterator[tuple[SetAside, ...]]:
    counted = [text.whole.text for text in texts]
    copies, seen = group_copies(counted), set()
    for text, copy, shared in zip(
        texts, copies.tolist(), find_boilerplate(counted, copies), strict=True
    ):
        if text.copy_of is not None:
            yield (SetAside(0, len(text.whole), "known", known.names[text.copy_of]),)
        elif copy in seen and len(text.whole):
            yield (SetAside(0, len(text.whole), "repeated"),)
        else:
            yield (*text.set_aside, *(each._replace(cause="repeated") for each in shared))
        seen.add(copy)
