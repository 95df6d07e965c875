"""Time the multi-class study of the novels beside a scikit-learn loop with equal settings.

python -m scripts.benchmark_study NOVELS [--repeats 100]

Both run on one core, and times are CPU time. Ours is timed whole, with its tokenising, counting
and scoring. The loop gets its matrices free; one draw of each size is timed, and multiplied.
Exits with 1 if ours is not 20 times as fast.
"""

import argparse
import sys
import time
from pathlib import Path

import numpy as np
from sklearn import ensemble
from sklearn.base import clone
from sklearn.tree import DecisionTreeClassifier
from threadpoolctl import threadpool_limits

from authorship import Corpus, StyleVectorizer, learning_curve, make_classifier, read_corpus
from authorship.cases.prepared import prepare_corpus
from authorship.evaluation.protocols import draws
from scripts.reproduce_study import NOVELS
from scripts.tables import print_head, print_row

TARGET = 20
# scikit-learn's AdaBoost stops at the first perfect tree, so here both grow trees of depth 3.
OURS = [
    "cart",
    "bagging",
    make_classifier("adaboost", max_depth=3),
    "random-forest",
    "gradient-boosting",
]
THEIRS = [
    DecisionTreeClassifier(ccp_alpha=0.009),
    ensemble.BaggingClassifier(n_estimators=100),
    ensemble.AdaBoostClassifier(DecisionTreeClassifier(max_depth=3), n_estimators=100),
    ensemble.RandomForestClassifier(n_estimators=500),
    ensemble.GradientBoostingClassifier(subsample=0.8, max_features="sqrt", min_samples_leaf=3),
]


def run_ours(corpus: Corpus, features: str, repeats: int) -> tuple[float, float]:
    """Seconds, and the mean accuracy."""
    start, columns = time.process_time(), NOVELS.columns[features] - 1
    curves = learning_curve(
        corpus, features, OURS, sizes=NOVELS.sizes, repeats=repeats, max_columns=columns, n_jobs=1
    )
    return time.process_time() - start, float(np.mean([point.accuracy for point in curves]))


def run_theirs(corpus: Corpus, features: str, repeats: int) -> tuple[float, float]:
    vectorizer = StyleVectorizer(features, max_columns=NOVELS.columns[features] - 1, n_jobs=1)
    X = vectorizer.fit_transform(corpus.texts).toarray()
    prepared = prepare_corpus(corpus, vectorizer.recipe(), n_jobs=1)
    splits, y = (
        [draws(prepared, size, 1, seed=size)[0] for size in NOVELS.sizes],
        prepared.author_of,
    )
    start = time.process_time()
    accuracies = [
        clone(peer).set_params(random_state=0).fit(X[train], y[train]).score(X[test], y[test])
        for train, test in splits
        for peer in THEIRS
    ]
    return repeats * (time.process_time() - start), float(np.mean(accuracies))


def print_race(name: str, race: np.ndarray) -> None:
    (ours, our_accuracy), (theirs, their_accuracy) = race
    times = f"{ours:,.0f}", f"{theirs:,.0f}", f"{theirs / ours:.1f}"
    print_row(name, *times, f"{our_accuracy:.3f} / {their_accuracy:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("novels", type=Path, metavar="NOVELS")
    parser.add_argument("--repeats", type=int, default=100)
    options = parser.parse_args()
    corpus, races = read_corpus(options.novels), []
    columns = "features", "ours, s", "scikit-learn, s", "ratio", "accuracy, ours / theirs"
    print_head(f"{options.repeats} draws of each size", *columns)
    with threadpool_limits(1):
        for features in NOVELS.columns:
            races.append([run(corpus, features, options.repeats) for run in (run_ours, run_theirs)])
            print_race(f"`{features}`", np.array(races[-1]))
    whole = np.sum(races, axis=0) / [1, len(races)]
    print_race("the whole study", whole)
    sys.exit(bool(whole[1, 0] < TARGET * whole[0, 0]))


if __name__ == "__main__":
    main()
