"""`cluster`: how many hands wrote these texts, and which go together?"""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from authorship.attribution import rules
from authorship.attribution.calibration.calibrator import DECISIVE, shipped_calibrator
from authorship.attribution.default.method import DefaultMethod, choose_method
from authorship.attribution.passages import Passages
from authorship.attribution.settings import BackgroundLike, Settings, Spelling
from authorship.cases.corpus import Corpus, CorpusLike, as_corpus
from authorship.cases.prepared import PreparedCorpus, prepare_corpus
from authorship.errors import InputError, OptionError, check_count
from authorship.evidence.cluster.describing import group_habits, named
from authorship.evidence.cluster.grouping import find_groups, grouped_tree
from authorship.evidence.cluster.likeness import Likeness, cut
from authorship.evidence.cluster.results import Clustering, Group, Placement
from authorship.evidence.cluster.sources import embed_without_sources
from authorship.evidence.cluster.weighing import Memberships, weigh_memberships
from authorship.evidence.cluster.works import Works
from authorship.evidence.maps.trees import Branch
from authorship.reading.texts import Texts, as_documents, index_of

MOST_TEXTS = 6000
# A work of fewer characters matches nothing as a rule, and so is no sign of a new hand.
_FAINT_BELOW = 500


class _Found(NamedTuple):
    """For each work, its label and its ratios."""

    labels: np.ndarray
    ratios: Memberships
    hands_range: tuple[int, int]
    tree: tuple[Branch, ...] = ()
    marks: str = ""


def cluster(
    texts: Texts,
    known: CorpusLike | None = None,
    *,
    hands: int | None = None,
    background: BackgroundLike = None,
    spelling: Spelling = None,
    narration_only: bool = False,
    encoding: str | None = None,
    n_jobs: int | None = None,
) -> Clustering:
    """Group unsigned texts by the hand that wrote them.

    Linking a living person's anonymous texts can do them harm. A group is a lead, and no proof.

    Parameters
    ----------
    texts : several of str, Path or Document; or a folder's Path, a Series or a DataFrame
        Up to 6,000 texts. A str is the text itself. Any authors that they state are not used.
    known : Corpus, path, Documents or DataFrame, optional
        Texts by known authors. They put names to groups, and do not change the groups.
    hands : int, optional
        The number of groups. By default it is estimated.
    background, spelling, narration_only, n_jobs
        As in `Attributor`.
    encoding : str, optional
        The files' encoding, where it is not detected.

    Returns
    -------
    Clustering
        `labels` has each text's group in the order given, or -1 if it cannot be placed.
        There are also `hands`, `hands_range`, `texts`, `groups` and `habits`.

    Examples
    --------
    >>> texts = authorship.read_corpus("corpora/sample/known").texts
    >>> authorship.cluster(texts).hands
    3
    """
    settings = Settings.from_arguments(locals())
    if hands is not None:
        check_count("cluster.kind.hands", hands, 1)
    corpus = _corpus(texts, encoding)
    authors = None if known is None else as_corpus(known, encoding)
    prepared = prepare_corpus(corpus, settings.recipe, n_jobs)
    method = choose_method(prepared.proses, settings)
    works = Works.of(prepared, corpus.copy_of, method.fitting.longest_work)
    found = _find(works.passages, method, hands)
    placements = _placements(prepared, works, found)
    labels, groups = [each.label for each in placements], _groups(placements)
    if authors and groups:
        candidates = prepare_corpus(authors, settings.recipe, n_jobs)
        groups = named(groups, prepared, np.array(labels), candidates, method)
    placed = np.flatnonzero(found.labels >= 0)
    return Clustering(
        labels=labels,
        hands=len(groups),
        hands_range=found.hands_range,
        texts=tuple(placements),
        groups=tuple(groups),
        marks=found.marks,
        settings=settings.describe()
        | {"background": method.background.name, "hands": hands and int(hands)}
        | {"known_authors": authors and len(set(authors.authors))},
        tree=found.tree,
        leaves=tuple(works.firsts.tolist()),
        find_habits=partial(
            group_habits, prepared.subset(works.firsts[placed]), found.labels[placed], n_jobs
        ),
        labels_in_pandas=index_of(texts, len(labels)),
    )


def _corpus(texts: Texts, encoding: str | None) -> Corpus:
    documents = texts if isinstance(texts, Corpus) else as_documents(texts, encoding)
    if len(documents) > MOST_TEXTS:
        raise InputError("cluster.error.too-many", count=len(documents), limit=MOST_TEXTS)
    if len(documents) < 2:
        raise InputError("cluster.error.too-few", count=len(documents))
    return as_corpus(documents, anonymous=True)


def _find(works: Passages, method: DefaultMethod, hands: int | None) -> _Found:
    if (hands or 0) > len(works):
        raise OptionError("cluster.error.many-hands", hands=hands, count=len(works))
    if len(works) < 2:
        return _Found(np.zeros(len(works), int), Memberships.unknown(len(works)), (len(works),) * 2)
    embedded, marks = embed_without_sources(works, method)
    grouping = find_groups(Likeness.of(embedded), method)
    tree = grouped_tree(grouping)
    groups = grouping.groups if hands is None else cut(tree, hands)
    sizes = np.bincount(groups)
    labels = np.argsort(np.lexsort((-np.bincount(groups, works.lengths), -sizes)))[groups]
    ratios = weigh_memberships(grouping.likeness, method, labels).tempered(grouping.likeness)
    # Labels go by size and then by length, so leaving out the faint ones leaves no gap.
    is_faint = (sizes[groups] == 1) & (works.lengths < _FAINT_BELOW) & (hands is None)
    count = int(sizes.size - is_faint.sum())
    fewest = grouping.fewest if hands else min(grouping.fewest, max(1, count))
    branches = tuple(Branch((int(a), int(b)), h, int(size)) for a, b, h, size in tree.tolist())
    return _Found(np.where(is_faint, -1, labels), ratios, (fewest, grouping.most), branches, marks)


def _placements(corpus: PreparedCorpus, works: Works, found: _Found) -> list[Placement]:
    own, rival = found.ratios.own, found.ratios.rival
    is_firm = (own >= np.log(DECISIVE)) & ~(rival > own - np.log(rules.RIVAL_RATIO))
    causes = {"faint": found.labels < 0, "alone": np.isnan(own), "firm": is_firm}
    of_works, highest = rules.first_that_holds(causes, "doubtful"), found.labels.max(initial=-1)
    placements = []
    for row, (name, work) in enumerate(zip(corpus.names, works.work_of.tolist(), strict=True)):
        length, number = len(corpus.texts[row].prose), int(corpus.work_of[row])
        text = Placement(name, -1, works.causes[row], length, number)
        if work >= 0:
            text = replace(text, label=int(found.labels[work]), cause=of_works[work])
            text = replace(text, likelihood_ratio=_ratio(own[work]))
            if 0 <= (other := int(found.ratios.rival_group[work])) <= highest:
                text = replace(text, rival=other, rival_ratio=_ratio(rival[work]))
        placements.append(text)
    return placements


def _groups(placements: list[Placement]) -> list[Group]:
    members: dict[int, list[Placement]] = {}
    for text in placements:
        members.setdefault(text.label, []).append(text)
    return [
        Group(label, len(own), len({t.work for t in own}), sum(t.cause == "firm" for t in own))
        for label, own in sorted(members.items())
        if label >= 0
    ]


def _ratio(logarithm: float) -> float | None:
    return None if np.isnan(logarithm) else float(shipped_calibrator().as_ratios(logarithm))
