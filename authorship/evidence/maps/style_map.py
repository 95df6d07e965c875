"""Maps of a corpus: principal components, a dendrogram, and a Kohonen map.

All three start from Cosine Delta's space (Evert et al. 2017), here on the roots of the frequencies:
z-scores fitted on the known texts, each text scaled to unit length.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np

from authorship.attribution.settings import Settings
from authorship.cases.corpus import Corpus, as_corpus
from authorship.errors import InputError, OptionError, unknown_name
from authorship.evidence.maps.results import (
    ComponentMap,
    Dendrogram,
    KohonenMap,
    Loading,
    MappedText,
    Merge,
    StyleMap,
)
from authorship.evidence.wording import describe_column
from authorship.features.frequencies import CountTable, Vocabulary
from authorship.features.prose import Prose, prepare
from authorship.features.recipe import Recipe
from authorship.files import StrPath
from authorship.reading.document import Document
from authorship.reading.texts import Text, as_documents
from authorship.splits import numbered

KINDS = ("pca", "dendrogram", "kohonen")
MOST_LEAVES = 5_000  # clustering compares every text with every other
_FEATURES, _COLUMNS = ("word-1", "comma", "pos-2"), 300
_LOADINGS = 4  # at each end of each component
_KOHONEN_COMPONENTS, _KOHONEN_STEPS, _KOHONEN_SIDE = 30, 6_000, 20
_BLOCK = 500  # texts compared with all the known at a time


def style_map(
    corpus: Corpus | StrPath,
    texts: Text | Iterable[Text] = (),
    *,
    kind: str = "pca",
    n_jobs: int | None = None,
    **options: Any,
) -> StyleMap:
    """Where the known `corpus` and the disputed `texts` lie, on a map of one of the `KINDS`.

    Disputed texts are placed on the known texts' components or grid without changing them.
    """
    if kind not in KINDS:
        raise unknown_name("kind of map", kind, KINDS)
    setup = _setup(options)
    known, disputed = as_corpus(corpus), as_documents(texts)
    documents, n_known = [*known, *disputed], len(known)
    _check_size(n_known, len(documents), kind)
    proses = prepare([document.text for document in documents], setup.recipe, n_jobs)
    space, names = _delta_space(proses, n_known, setup.recipe)
    mapped = tuple(_with_nearest(space, known, disputed))
    agreement = sum(text.author == text.nearest_author for text in mapped[:n_known]) / n_known
    settings = {k: v for k, v in setup.describe().items() if k not in ("classifier", "params")}
    common = kind, mapped, agreement, settings
    if kind == "pca":
        return ComponentMap(*common, *_components(space, n_known, names))
    if kind == "dendrogram":
        return Dendrogram(*common, *_clusters(space))
    return KohonenMap(*common, *_grid(space, n_known, setup.seed))


def _setup(options: dict[str, Any]) -> Settings:
    if options.get("classifier") is not None:
        raise OptionError("A map uses no classifier. Leave it out, and choose features instead.")
    if not options.get("features"):
        options = {"max_columns": _COLUMNS} | options | {"features": _FEATURES}
    return Settings.of(**options)


def _check_size(n_known: int, n_texts: int, kind: str) -> None:
    if n_known < 3:
        raise InputError(f"A map needs 3 known texts, and the corpus has {n_known}. Add more.")
    if kind == "dendrogram" and n_texts > MOST_LEAVES:
        raise InputError(
            f"There are {n_texts:,} texts, and a dendrogram takes {MOST_LEAVES:,}. "
            "Join short ones, or draw another kind of map."
        )


def _delta_space(proses: list[Prose], n_known: int, recipe: Recipe) -> tuple[np.ndarray, list[str]]:
    """Shape (texts, columns), and the columns' names."""
    table = CountTable.of(proses, recipe)
    vocabulary = Vocabulary.fit(table, recipe, np.arange(n_known)).named(proses, recipe)
    roots = np.sqrt(vocabulary.dense(table))
    varying = np.flatnonzero(np.ptp(roots[:n_known], axis=0) > 0)
    if len(varying) < 2:
        raise InputError(
            f"The known texts hardly differ in {', '.join(recipe.sets)}. "
            "Choose other features, or give longer texts."
        )
    roots = roots[:, varying]
    scores = (roots - roots[:n_known].mean(axis=0)) / roots[:n_known].std(axis=0)
    lengths = np.maximum(np.linalg.norm(scores, axis=1, keepdims=True), 1e-12)
    return scores / lengths, [vocabulary.names[column] for column in varying]


def _with_nearest(
    space: np.ndarray, known: Corpus, disputed: Sequence[Document]
) -> Iterator[MappedText]:
    labels = [*zip(known.names, known.authors, strict=True), *((d.name, None) for d in disputed)]
    works = np.append(numbered(known.works), np.full(len(disputed), -1))
    for start in range(0, len(space), _BLOCK):
        rows = slice(start, start + _BLOCK)
        distances = np.maximum(1 - space[rows] @ space[: len(known)].T, 0)
        distances[works[rows, None] == works[: len(known)]] = np.inf
        for label, row in zip(labels[rows], distances, strict=True):
            nearest = known[int(row.argmin())]
            found = nearest.name, nearest.author, float(row.min())
            yield MappedText(*label, *(found if row.min() < np.inf else (None, None, None)))


def _project(space: np.ndarray, n_known: int, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Every text on the known texts' first components, and each one's share of the variance."""
    from sklearn.decomposition import PCA

    analysis = PCA(min(count, n_known, space.shape[1]), iterated_power=10, random_state=0)
    return analysis.fit(space[:n_known]).transform(space), analysis.explained_variance_ratio_


def _components(space: np.ndarray, n_known: int, names: list[str]) -> tuple[Any, Any, Any]:
    points, explained = _project(space, n_known, 2)
    columns = space[:n_known] - space[:n_known].mean(axis=0)
    norms = np.outer(np.linalg.norm(columns, axis=0), np.linalg.norm(points[:n_known], axis=0))
    correlations = columns.T @ points[:n_known] / np.maximum(norms, 1e-12)
    ranked = np.argsort(-correlations, axis=0, kind="stable")
    ends = dict.fromkeys(np.vstack([ranked[:_LOADINGS], ranked[-_LOADINGS:]]).T.flat)
    loadings = (
        Loading(names[c], describe_column(names[c]), *correlations[c].tolist()) for c in ends
    )
    return tuple(map(tuple, points.tolist())), tuple(explained.tolist()), tuple(loadings)


def _clusters(space: np.ndarray) -> tuple[tuple[Merge, ...], tuple[int, ...]]:
    from scipy.cluster.hierarchy import leaves_list, linkage

    tree = linkage(space, "ward")
    merges = (Merge(int(a), int(b), height, int(size)) for a, b, height, size in tree.tolist())
    return tuple(merges), tuple(leaves_list(tree).tolist())


def _grid(space: np.ndarray, n_known: int, seed: int | None) -> tuple[Any, Any]:
    from minisom import MiniSom

    points, _ = _project(space, n_known, _KOHONEN_COMPONENTS)
    side = min(
        _KOHONEN_SIDE, round((5 * n_known**0.5) ** 0.5) + 1
    )  # Vesanto's 5√n cells, and a rim
    grid = MiniSom(side, side, points.shape[1], sigma=side / 4, random_seed=seed)
    grid.pca_weights_init(points[:n_known])
    grid.train(points[:n_known], _KOHONEN_STEPS, random_order=True)
    cells = (tuple(map(int, grid.winner(point))) for point in points)
    return tuple(cells), tuple(map(tuple, grid.distance_map("mean").tolist()))
