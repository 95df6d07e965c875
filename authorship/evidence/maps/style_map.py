"""Maps and trees of a corpus, in the default method's space or in Cosine Delta's."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, get_args

import numpy as np

from authorship.attribution.default.method import choose_method
from authorship.attribution.settings import BackgroundLike, Features, Seed, Settings, Spelling
from authorship.cases.corpus import Corpus, CorpusLike, as_corpus
from authorship.cases.prepared import PreparedCorpus, prepare_corpus, prepare_texts
from authorship.errors import InputError, OptionError, check_count, unknown_name
from authorship.evaluation.background_use import background_name, seen_notes
from authorship.evidence.maps.kinds import (
    ComponentMap,
    ConsensusTree,
    Dendrogram,
    KohonenMap,
    Loading,
    Merge,
    ScalingMap,
    StyleMap,
    check_paired,
)
from authorship.evidence.maps.loadings import common_words, strongest_loadings
from authorship.evidence.maps.nearest import agreement, find_nearest, mapped_texts, rows_to_match
from authorship.evidence.maps.projections import (
    classical_scaling,
    kohonen_grid,
    principal_components,
)
from authorship.evidence.maps.spaces import MOST_PAIRED, DeltaVectors, Space, distance_matrix
from authorship.evidence.maps.trees import Branch, consensus_tree, leaves_under, ward_tree
from authorship.features.prose import Prose, lengths_of
from authorship.features.recipe import Recipe
from authorship.messages import Message, say
from authorship.progress import track
from authorship.reading.document import Document
from authorship.reading.texts import Texts, as_documents
from authorship.tokens.mecab import DictionaryLike

Kind = Literal["pca", "mds", "dendrogram", "consensus", "kohonen"]

_FEWEST_TEXTS = 3
_MOST_TEXTS = {"mds": MOST_PAIRED, "dendrogram": MOST_PAIRED, "consensus": 1_000}
_MOST_RESAMPLES = 1_000
_USUAL_FEATURES, _USUAL_COLUMNS = ("word-1", "comma", "pos-2"), 300
_SAME = 1e-5  # cosines that differ by less than this differ only by rounding


def style_map(
    corpus: CorpusLike,
    texts: Texts = (),
    *,
    kind: Kind = "pca",
    colour: str | None = None,
    resamples: int = 100,
    features: Features = None,
    background: BackgroundLike = None,
    spelling: Spelling = None,
    narration_only: bool = False,
    pos_depth: int | None = None,
    min_count: int | None = None,
    max_columns: int | None = None,
    dictionary: DictionaryLike = None,
    random_state: Seed = 0,
    encoding: str | None = None,
    n_jobs: int | None = None,
) -> StyleMap:
    """Place texts on a map or in a tree, by how alike their styles are.

    Parameters
    ----------
    corpus : Corpus, path, DataFrame, or iterable of Document or str
        The texts, with or without authors.
    texts : str, Path, Document, or several of them, optional
        Disputed texts to mark. They do not change the axes of "pca" or the grid of "kohonen".
    kind : {"pca", "mds", "dendrogram", "consensus", "kohonen"}, default "pca"
        Principal components, multidimensional scaling, Ward's tree, the bootstrap consensus of
        such trees, or a self-organising map.
    colour : str, optional
        A column of the corpus's table (`Document.metadata`) to colour by, in place of the author.
    resamples : int, default 100
        The number of bootstrap samples for "consensus".
    features, pos_depth, min_count, max_columns
        With any of these, the map is of Cosine Delta's space, counted as in `StyleVectorizer`.
        With none, it is of the default method's space.
    background, spelling, narration_only, dictionary, random_state
        As in `Attributor`.
    encoding : str, optional
        The files' encoding, where it is not detected.
    n_jobs : int, optional
        The number of processes; by default, all cores.

    Returns
    -------
    StyleMap
        `texts`, each with its nearest, and `distances`; and by its kind `points` and `loadings`,
        `merges`, `branches` or `cells`. All have `save_distances`, and trees have `to_newick`.

    Examples
    --------
    >>> tree = authorship.style_map("corpora/sample/known", kind="consensus", resamples=20)
    >>> tree.agreement
    1.0
    >>> tree.save_newick("voices.nwk")
    """
    settings = _settings(locals())
    _check_options(kind, resamples)
    known, disputed = _read(corpus, texts, encoding, kind)
    documents, works = [*known, *disputed], np.append(known.work_of, [-1] * len(disputed))
    groups = _groups(documents, colour)
    prepared = prepare_corpus(known, settings.recipe, n_jobs)
    proses = prepared.proses + [t.prose for t in prepare_texts(disputed, settings.recipe, n_jobs)]
    space = _space(proses, len(known), settings)
    nearest = find_nearest(space, works, lengths_of(proses) == 0)
    mapped = tuple(mapped_texts(documents, len(known), nearest, groups))
    used = _described(prepared, settings) | {"colour": colour}
    used |= {"resamples": resamples} if kind == "consensus" else {}
    distances = space.distances if space.is_paired else None
    notes = seen_notes(prepared, settings) if settings.is_default and any(known.authors) else []
    matched = [mapped[row] for row in rows_to_match(space)]
    if len(matched) < len(mapped):
        notes.append(Message("map.sampled", sampled=len(space.sample), count=len(known)))
    common = kind, mapped, agreement(matched), used, tuple(notes), distances
    match kind:
        case "pca":
            return ComponentMap(*common, *_components(space, proses, settings.recipe, n_jobs))
        case "mds":
            points, shares = classical_scaling(space.distances)
            return ScalingMap(*common, _tuples(points), tuple(shares.tolist()))
        case "dendrogram":
            tree = ward_tree(space.distances)
            merges = tuple(Merge(b.children[0], b.children[1], b.height, b.size) for b in tree)
            return Dendrogram(*common, tuple(leaves_under(tree)), merges)
        case "consensus":
            tree = _consensus(space, resamples, settings.seed)
            return ConsensusTree(*common, tuple(leaves_under(tree)), tree)
        case "kohonen":
            cells, ridges = kohonen_grid(space, settings.seed)
            return KohonenMap(*common, _tuples(cells), _tuples(ridges))


def _settings(arguments: dict[str, Any]) -> Settings:
    """The default method has no frequency table, so an option for one switches to Cosine Delta."""
    settings = Settings.from_arguments(arguments)
    if settings.is_default and settings.given.keys() & {"pos_depth", "min_count", "max_columns"}:
        columns = arguments["max_columns"] or _USUAL_COLUMNS
        recipe = replace(settings.recipe, features=_USUAL_FEATURES, max_columns=columns)
        return Settings.from_arguments(arguments | {"features": recipe})
    return settings


def _described(corpus: PreparedCorpus, settings: Settings) -> dict[str, Any]:
    described = {**settings.recipe.describe(), "seed": settings.seed}
    if settings.is_default:
        described |= {"classifier": "default", "background": background_name(corpus, settings)}
    return described


def _check_options(kind: str, resamples: int) -> None:
    if kind not in get_args(Kind):
        raise unknown_name("map.kind.map", kind, get_args(Kind))
    check_count("map.kind.resamples", resamples, 2, _MOST_RESAMPLES)


def _read(
    corpus: CorpusLike, texts: Texts, encoding: str | None, kind: str
) -> tuple[Corpus, list[Document]]:
    known, disputed = as_corpus(corpus, encoding, anonymous=True), as_documents(texts, encoding)
    if len(known) < _FEWEST_TEXTS and not any(known.authors):  # as from `map a.txt b.txt c.txt`
        known, disputed = Corpus([*known, *(replace(each, author="") for each in disputed)]), []
    if len(known) < _FEWEST_TEXTS:
        raise InputError("map.error.too-few", count=len(known), least=_FEWEST_TEXTS)
    if kind in _MOST_TEXTS:
        check_paired(len(known) + len(disputed), _MOST_TEXTS[kind])
    return known, disputed


def _groups(documents: Sequence[Document], column: str | None) -> list[str | None]:
    """Each text's value in the column that colours the map."""
    if column is None:
        return [None] * len(documents)
    rows = [
        {**each.metadata, **({"author": each.author} if each.author else {})} for each in documents
    ]
    columns = sorted({name for row in rows for name in row})
    if not columns:
        raise OptionError("map.error.no-columns", column=column)
    if column not in columns:
        raise unknown_name("map.kind.column", column, columns)
    return [str(row.get(column, "")).strip() or None for row in rows]


def _space(proses: list[Prose], n_known: int, settings: Settings) -> Space:
    if settings.is_default:
        space = Space(choose_method(proses[:n_known], settings).vectors(proses), n_known)
    else:
        space = Space(DeltaVectors.of(proses, n_known, settings.recipe), n_known)
    longest = space.vectors.pick(lengths_of(proses[:n_known]).argmax(0, keepdims=True))
    if np.ptp(longest.similarities(space.vectors)[0, :n_known]) < _SAME:
        raise InputError("map.error.all-alike")
    return space


def _components(
    space: Space, proses: list[Prose], recipe: Recipe, n_jobs: int | None
) -> tuple[Any, Any, tuple[Loading, ...]]:
    points, shares = principal_components(space, 2)
    columns = space.vectors
    if not isinstance(columns, DeltaVectors):
        columns = common_words(proses[: space.n_known], recipe, n_jobs)
    loadings = strongest_loadings(columns, points[: space.n_known])
    return _tuples(points), tuple(shares.tolist()), loadings


def _consensus(space: Space, resamples: int, seed: int | None) -> tuple[Branch, ...]:
    randoms = track(np.random.default_rng(seed).spawn(resamples), say("map.resampling"), resamples)
    samples = (space.vectors.resampled(random) for random in randoms)
    return consensus_tree([ward_tree(distance_matrix(sample)) for sample in samples])


def _tuples(matrix: np.ndarray) -> Any:
    return tuple(map(tuple, matrix.tolist()))
