"""Measure the default method beside its peers, on strangers, and with each of its parts removed.

    python -m scripts.measure_accuracy CORPORA [peers] [strangers] [parts]

CORPORA holds the folders novels, novels-old-spelling, writers and background, as `authorship fetch`
makes them, and optionally blogs.
"""

import argparse
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from authorship import learn_background, read_corpus
from authorship.attribution import background_learning, ridge, views
from scripts.tables import print_row
from scripts.tasks import (
    STRANGER,
    WHOLE,
    answer,
    attributor,
    named_shares,
    score,
    tasks,
    with_strangers,
    works_in,
)


def character_svm(passage):
    """TF-IDF of character 1–3-grams and a linear SVM, which names nobody below −0.3."""

    def system(case):
        pieces = [
            (text[start : start + passage], author)
            for text, author in zip(case.known, case.authors, strict=True)
            for start in range(0, max(1, len(text) - passage + 1), passage)
        ]
        counter = TfidfVectorizer(analyzer="char", ngram_range=(1, 3), min_df=2, sublinear_tf=True)
        model = make_pipeline(counter, LinearSVC(C=10)).fit(*zip(*pieces, strict=True))
        margins = model.decision_function(case.disputed)
        best = model.classes_[margins.argmax(axis=1)]
        return best, np.where(margins.max(axis=1) > -0.3, best, STRANGER), []

    return system


def calibration_error(truth, best, confidence):
    """The mean gap between confidence and accuracy, in ten bins of confidence."""
    gaps = np.array(confidence) - (np.array(truth) == np.array(best))
    return np.abs(np.bincount(np.digitize(confidence, np.arange(1, 10) / 10), gaps)).sum() / len(
        gaps
    )


def peers(root, seed):
    every = tasks(root, seed)
    print_row("method", *every, "seconds")
    systems = {
        "default": attributor(),
        "SVM": character_svm(WHOLE),
        "SVM on passages": character_svm(1000),
    }
    for name, system in systems.items():
        started = time.perf_counter()
        answers = [answer(cases, system) for cases in every.values()]
        seconds = round(time.perf_counter() - started)
        print_row(name, *(score(*each[:3]) for each in answers), seconds)
        if name == "default":
            errors = [
                "–" if STRANGER in t else calibration_error(t, b, p) for t, b, _, p in answers
            ]
            print_row("its calibration error", *errors, "")


def strangers(root, seed):
    """Candidates' texts attributed rightly, and strangers' texts attributed at all."""
    random = np.random.default_rng(seed)
    literature = works_in(root / "writers") | works_in(root / "novels")
    sizes = [(2, 2, 30), (2, 5, 20), (3, 9, 15), (5, 5, 10), (39, 5, 3)]
    cases = [("literature", literature, *size) for size in sizes]
    if (root / "blogs").is_dir():
        cases += [("blogs", works_in(root / "blogs"), *size) for size in [(2, 5, 20), (4, 5, 20)]]
    lengths = (500, 2000, WHOLE)
    print_row("texts", "candidates", "works each", *lengths)
    for kind, works, n_candidates, n_known, repeats in cases:
        cells = []
        for length in lengths:
            drawn = with_strangers(works, n_candidates, n_known, length, repeats, random)
            truth, _, named, _ = answer(drawn, attributor())
            cells.append("{:.0%} / {:.1%}".format(*named_shares(truth, named)))
        print_row(kind, n_candidates, n_known, *cells)


def parts(root, seed):
    every, corpus = tasks(root, seed), read_corpus(root / "background")
    print_row("without", *every)
    for name, patches in removals().items():
        with ExitStack() as stack:
            for each in patches:
                stack.enter_context(each)
            spelling = "as-written" if name == "respelling" else "modern"
            background = learn_background(corpus, spelling=spelling)
            if name == "the background's directions":
                background = replace(background, scales=0 * background.scales)
            system = attributor(background=background, spelling=spelling)
            print_row(name, *(score(*answer(cases, system)[:3]) for cases in every.values()))


def removals():
    def without_view(kind):
        rest = {other: orders for other, orders in views.VIEWS.items() if other != kind}
        return [patch.dict(views.VIEWS, rest, clear=True)]

    def with_single_items(known, lean):
        return (ridge.inner_products(known, known) - lean @ lean.T).astype(float)

    return {
        "nothing": [],
        "the background's directions": [],
        "weights by rarity": [patch.object(background_learning, "_RARITY_POWER", 0)],
        "weights by constancy": [patch.object(background_learning, "_CONSTANCY_POWER", 0)],
        "levelling off": [patch.object(views, "_CEILING", 1e6)],
        "respelling": [],
        "leaving single items out": [patch.object(ridge, "_similarities", with_single_items)],
        "evening": [patch.object(ridge, "_EVENING", 0)],
        **{f"the view `{kind}`": without_view(kind) for kind in views.VIEWS},
    }


def main():
    measures = {measure.__name__: measure for measure in (peers, strangers, parts)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, metavar="CORPORA")
    parser.add_argument("measures", nargs="*", default=list(measures))
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    for name in options.measures:
        measures[name](options.root, options.seed)
        print()


if __name__ == "__main__":
    main()
