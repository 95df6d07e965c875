"""Learning a background from many authors' works."""

from dataclasses import asdict, replace
from hashlib import sha256
from typing import Literal

import numpy as np

from authorship.attribution.default.algebra import averaging, matrices
from authorship.attribution.default.background import Background, fingerprints_of
from authorship.attribution.default.constants import Counting, Learning
from authorship.attribution.default.directions import learn_directions
from authorship.attribution.default.learn_lexicon import item_characters, learn_lexicon
from authorship.attribution.default.small_matrix import SmallMatrix
from authorship.attribution.passages import Passages, rank
from authorship.attribution.rules import SHORTEST_TEXT
from authorship.cases.corpus import CorpusLike, as_corpus
from authorship.cases.prepared import prepare_corpus
from authorship.cases.shingles import sparse_shingles
from authorship.errors import InputError
from authorship.features.recipe import Recipe

MOST_WORKS = 4_000  # the works-by-works matrix is never larger
MOST_IMPOSTORS = 300
FEWEST_AUTHORS = 5
FEWEST_TO_VALIDATE = 30  # a third of them are held out
_STEPS = 31  # on either side of zero, in what a background stores


def learn_background(
    corpus: CorpusLike,
    *,
    spelling: Literal["modern", "as-written"] = "modern",
    narration_only: bool = False,
    encoding: str | None = None,
    n_jobs: int | None = None,
) -> Background:
    """Learn how writers of one kind of text vary, from authors who are not candidates.

    Parameters
    ----------
    corpus : Corpus, path, Documents or DataFrame
        At least five authors with two works each. Fifty or more work best.
    spelling, narration_only
        As in `StyleVectorizer`. A model must count texts the way its background did.
    encoding : str, optional
        The files' encoding, where it is not detected.
    n_jobs : int, optional
        Processes to use; all cores by default.

    Returns
    -------
    Background
        Give it as `background=`, or write it with `.save(path)`.

    Examples
    --------
    >>> known = authorship.read_corpus("corpora/sample/known")
    >>> writers = [authorship.Document(text, f"W{n // 3}") for n, text in enumerate(known.texts)]
    >>> authorship.learn_background(writers).n_works
    15
    """
    recipe = Recipe(Counting().feature_sets, spelling, narration_only)
    prepared = prepare_corpus(as_corpus(corpus, encoding), recipe, n_jobs)
    return learn_validated(Passages.of_corpus(prepared), recipe, Learning())


def learn_validated(texts: Passages, recipe: Recipe, learning: Learning) -> Background:
    """The background, and how well one learnt without some of the authors verifies them."""
    works = one_passage_a_work(texts, learning)
    background = learn_from_works(works, recipe, learning)
    if background.n_authors < FEWEST_TO_VALIDATE:
        return background
    from authorship.attribution.calibration.simulation import validate

    held_out = works.authors % 3 == 0
    rest, tried = (works.pick(np.flatnonzero(side)).renumbered() for side in (~held_out, held_out))
    return replace(background, validation=validate(learn_from_works(rest, recipe, learning), tried))


def learn_from_works(works: Passages, recipe: Recipe, learning: Learning) -> Background:
    texts, authors = works.texts, works.authors
    lexicon, counted = learn_lexicon(texts, authors, learning)
    wording, typed, _ = matrices(lexicon, counted)
    directions = learn_directions((wording, typed), texts, authors, lexicon, learning)
    centroids = (averaging(authors) @ wording)[:MOST_IMPOSTORS].toarray()
    # An order that the names cannot tell, and yet the same in every run.
    shuffled = sorted(centroids, key=lambda centroid: sha256(centroid.tobytes()).digest())
    counting = {"spelling": recipe.spelling, "narration_only": bool(recipe.narration_only)}
    return Background(
        name="own",
        lexicon=lexicon,
        wording_directions=SmallMatrix.of(directions[0], _STEPS),
        typed_directions=SmallMatrix.of(directions[1], _STEPS),
        impostors=SmallMatrix.of(np.array(shuffled).T, _STEPS // 2),
        item_characters=item_characters(lexicon, texts),
        fingerprints=np.unique(fingerprints_of(np.concatenate(sparse_shingles(texts)))),
        recipe=counting | {"learning": asdict(learning)},
        n_authors=len(set(authors)),
        n_works=len(works),
    )


def one_passage_a_work(texts: Passages, learning: Learning) -> Passages:
    """The works of authors who have at least two."""
    works = texts.joined(learning.longest_work)
    works = works.pick(np.flatnonzero(works.lengths >= SHORTEST_TEXT))
    works = works.pick(np.flatnonzero(np.bincount(works.authors)[works.authors] > 1))
    if (n_authors := len(set(works.authors))) < FEWEST_AUTHORS:
        raise InputError("attribution.small-background", count=n_authors, fewest=FEWEST_AUTHORS)
    works = works.pick(np.flatnonzero(rank(works.authors) < max(4, MOST_WORKS // n_authors)))
    return works.pick(np.argsort(works.authors, kind="stable")[:MOST_WORKS]).renumbered()
