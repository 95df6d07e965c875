"""Check the Bayes classifiers against the accuracies that Flores et al. (2009) published.

python -m scripts.uci_bayes UCI

UCI is a folder with zoo.arff, vowel.arff and credit-g.arff, as Weka distributes them.
"""

import argparse
import re
from io import StringIO
from pathlib import Path

import numpy as np
from scipy.io import arff
from sklearn.model_selection import RepeatedStratifiedKFold, cross_val_score

from authorship import make_classifier

PUBLISHED = {
    "zoo": {"naive-bayes": 90.5, "aode": 91.7, "haode": 94.3},
    "vowel": {"naive-bayes": 50.7, "aode": 61.1, "haode": 78.4},
    "credit-g": {"naive-bayes": 74.2, "aode": 74.4, "haode": 75.3},
}
# The published methods: nothing that adapts them to a few rows of frequencies.
AS_PUBLISHED = {
    "naive-bayes": {"always_cut": False, "discretise": True},
    "aode": {"always_cut": False},
    "haode": {"always_cut": False, "square_root": False, "prior_rows": 1},
}


def read_arff(path: Path) -> tuple[np.ndarray, np.ndarray, list[int]]:
    """The matrix with categories as codes, the classes, and which columns are categorical."""
    text = re.sub(r"\{\s+", "{", path.read_text(encoding="latin-1"))  # SciPy trips on the space
    records, header = arff.loadarff(StringIO(text))
    nominal = [kind == "nominal" for kind in header.types()]
    *columns, classes = (
        np.unique(records[name], return_inverse=True)[1] if is_nominal else records[name]
        for name, is_nominal in zip(header.names(), nominal, strict=True)
    )
    return np.column_stack(columns), classes, np.flatnonzero(nominal[:-1]).tolist()


def accuracy(path: Path, name: str, *, numeric_only: bool = False, **params: object) -> float:
    """Percent right in five repeats of two-fold cross-validation."""
    X, y, categorical = read_arff(path)
    if numeric_only:
        X, categorical = np.delete(X, categorical, axis=1), []
    folds = RepeatedStratifiedKFold(n_splits=2, n_repeats=5, random_state=0)
    classifier = make_classifier(name, categorical=categorical, **params)
    return 100 * cross_val_score(classifier, X, y, cv=folds, error_score="raise").mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="UCI")
    folder = parser.parse_args().folder
    print("| set | classifier | published | ours, as published | ours, defaults |")
    print("| --- | --- | --- | --- | --- |")
    for data_set, figures in PUBLISHED.items():
        for name, published in figures.items():
            path = folder / f"{data_set}.arff"
            ours, default = accuracy(path, name, **AS_PUBLISHED[name]), accuracy(path, name)
            print(f"| {data_set} | `{name}` | {published} | {ours:.1f} | {default:.1f} |")
    numeric = accuracy(folder / "vowel.arff", "haode", numeric_only=True, **AS_PUBLISHED["haode"])
    print(f"\nhaode on the numeric columns of vowel alone: {numeric:.1f}")


if __name__ == "__main__":
    main()
