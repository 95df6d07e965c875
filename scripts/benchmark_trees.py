"""Time the tree methods beside their fastest peers, on one core and with equal settings.

python -m scripts.benchmark_trees NOVELS [--draws 10] [--only small|large]

Needs the xgboost extra, and R with ranger and randomForest. Times are CPU time for one fit and
prediction. Exits with 1 if a method is not as many times as fast as its target.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn import ensemble
from sklearn.base import clone
from sklearn.tree import DecisionTreeClassifier
from threadpoolctl import threadpool_limits
from xgboost import XGBClassifier

from authorship import StyleVectorizer, make_classifier, read_corpus


class Task(NamedTuple):
    label: str
    X: Any
    y: np.ndarray
    draws: list[np.ndarray]  # each marks the training rows


class Race(NamedTuple):
    name: str
    params: dict[str, Any]
    peer_name: str
    peer: Any  # a scikit-learn classifier, or None for a peer in R
    target: float


def boosting(rounds: int) -> dict[str, Any]:
    return {"n_estimators": rounds, "max_depth": 3, "learning_rate": 0.1, "subsample": 0.5}


def adaboost_race(trees: int, target: float) -> Race:
    peer = ensemble.AdaBoostClassifier(DecisionTreeClassifier(max_depth=3), n_estimators=trees)
    equal = {"n_estimators": trees, "max_depth": 3, "bootstrap": False}
    return Race("adaboost", equal, "scikit-learn", peer, target)


def small_races(n_columns: int) -> list[Race]:
    # XGBoost's exact method samples columns by level. Its default leaf weight stops most splits.
    equal = {"colsample_bylevel": n_columns**-0.5, "min_child_weight": 0, "tree_method": "exact"}
    xgboost = XGBClassifier(**boosting(100), **equal, n_jobs=1)
    return [
        Race("random-forest", {"n_estimators": 500}, "ranger", None, 4),
        Race("bagging", {"n_estimators": 100}, "randomForest", None, 2),
        Race("gradient-boosting", boosting(100), "XGBoost", xgboost, 2),
        adaboost_race(100, 10),
    ]


def large_races() -> list[Race]:
    """Few trees, to keep the run short. That favours the peers, which sort nothing in advance."""
    peers = [
        ("cart", {"ccp_alpha": 0.0}, DecisionTreeClassifier, {}),
        ("random-forest", {"n_estimators": 50}, ensemble.RandomForestClassifier, {}),
        ("bagging", {"n_estimators": 3}, ensemble.BaggingClassifier, {}),
        (
            "gradient-boosting",
            boosting(20),
            ensemble.GradientBoostingClassifier,
            {"max_features": "sqrt"},
        ),
    ]
    races = [
        Race(name, ours, "scikit-learn", kind(**ours, **more), 1)
        for name, ours, kind, more in peers
    ]
    return [*races, adaboost_race(5, 1)]


def novel_tasks(folder: Path, n_draws: int) -> Iterator[Task]:
    """The study's 151 columns of pos-2, with 3 and with 15 training works per author."""
    corpus, random = read_corpus(folder), np.random.default_rng(0)
    X = StyleVectorizer(features=["pos-2"], max_columns=150).fit_transform(corpus.texts).toarray()
    y = np.unique(corpus.authors, return_inverse=True)[1]
    for size in 3, 15:
        draws = [draw(y, size, random) for _ in range(n_draws)]
        yield Task(f"{draws[0].sum()} × {X.shape[1]}", X, y, draws)


def draw(y: np.ndarray, size: int, random: np.random.Generator) -> np.ndarray:
    rows = [random.choice(np.flatnonzero(y == author), size, replace=False) for author in set(y)]
    return np.isin(np.arange(len(y)), rows)


def large_tasks() -> Iterator[Task]:
    """Made-up frequencies of ten authors: long texts use most items, short ones about a tenth."""
    random, y = np.random.default_rng(0), np.arange(2500) % 10
    rates = random.lognormal(0, 0.4, (10, 5000)) / np.arange(10, 5010)
    for label, length, form in ("dense", 10_000, np.asarray), ("sparse", 130, sparse.csr_matrix):
        counts = random.poisson(length * rates[y] * random.lognormal(0, 0.3, (len(y), 5000)))
        X = form(counts / counts.sum(axis=1, keepdims=True))
        yield Task(f"2,000 × 5,000, {label}", X, y, [np.arange(len(y)) < 2000])


def in_python(classifier: Any, task: Task) -> np.ndarray:
    """(draws, 2): seconds and accuracy."""
    clone(classifier).fit(np.eye(8), np.arange(8) % 2).predict(np.eye(8))  # compiles, or loads
    measured = []
    for seed, train in enumerate(task.draws):
        fresh, known, asked = (
            clone(classifier).set_params(random_state=seed),
            task.X[train],
            task.X[~train],
        )
        start = time.process_time()
        found = fresh.fit(known, task.y[train]).predict(asked)
        measured.append((time.process_time() - start, np.mean(found == task.y[~train])))
    return np.array(measured)


def in_r(race: Race, task: Task) -> np.ndarray:
    header = ",".join(["train", "y", *(f"x{column}" for column in range(task.X.shape[1]))])
    with TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.csv") for number in range(len(task.draws))]
        for file, train in zip(files, task.draws, strict=True):
            table = np.column_stack([train, task.y, task.X])
            np.savetxt(file, table, delimiter=",", header=header, comments="")
        script, trees = Path(__file__).with_suffix(".R"), str(race.params["n_estimators"])
        output = subprocess.check_output(
            ["Rscript", script, race.peer_name, trees, *files], text=True
        )
    return np.loadtxt(output.splitlines(), ndmin=2)


def run(race: Race, task: Task) -> bool:
    """Print one line of the table, and say whether the target was met."""
    ours = in_python(make_classifier(race.name, **race.params), task)
    theirs = in_r(race, task) if race.peer is None else in_python(race.peer, task)
    our_time, their_time = 1000 * np.median(ours[:, 0]), 1000 * np.median(theirs[:, 0])
    print(
        f"| `{race.name}` | {race.peer_name} | {task.label} | {our_time:,.1f} | {their_time:,.0f} "
        f"| {their_time / our_time:.1f} | {race.target} "
        f"| {ours[:, 1].mean():.3f} / {theirs[:, 1].mean():.3f} |",
        flush=True,
    )
    return their_time >= race.target * our_time


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("novels", type=Path, metavar="NOVELS")
    parser.add_argument("--draws", type=int, default=10)
    parser.add_argument("--only", choices=["small", "large"])
    options = parser.parse_args()
    small = [] if options.only == "large" else list(novel_tasks(options.novels, options.draws))
    large = [] if options.only == "small" else list(large_tasks())
    print(
        "| method | peer | matrix | ours, ms | peer, ms | ratio | target | accuracy, ours / peer |"
    )
    print("| --- " * 8 + "|")
    with threadpool_limits(1):
        met = [run(race, task) for task in small for race in small_races(task.X.shape[1])]
        met += [run(race, task) for task in large for race in large_races()]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
