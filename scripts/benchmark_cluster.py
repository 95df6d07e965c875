"""Measures `cluster`: its accuracy on real corpora, or its speed beside TF-IDF and Ward's method.

    python -m scripts.benchmark_cluster accuracy FOLDER... [--draws 18] [--length 2000]
    python -m scripts.benchmark_cluster speed FOLDER... [--texts 5000] [--length 2000]

Each FOLDER is a corpus with authors, which `cluster` is not shown. `speed` cuts the texts from all
of them, runs each system in a process of its own, and exits with 1 unless `cluster` is twice as
fast and stays under 4 GB.
"""

import argparse
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from sklearn.feature_extraction.text import TfidfVectorizer

import authorship
from scripts.tasks import excerpt, excerpts, pick_authors, shuffled, works_in

HANDS = (4, 8, 16)
MOST_WORKS = 7
COLUMNS = "corpus|BCubed F|TF-IDF, told|error in hands|range holds|firm|firm and right|one hand"


def tfidf_ward(texts, hands):
    """Distances come from a sparse product, since dense rows would not fit in memory."""
    vectorizer = TfidfVectorizer(analyzer="char", ngram_range=(1, 3), min_df=2, sublinear_tf=True)
    rows = vectorizer.fit_transform(texts)
    squares = np.maximum(2 - 2 * squareform((rows @ rows.T).toarray(), checks=False), 0)
    return fcluster(linkage(np.sqrt(squares), "ward"), hands, "maxclust")


def product(texts, hands):
    return authorship.cluster(texts).labels


def bcubed(authors, labels):
    """Bagga and Baldwin's (1998) F. An unplaced text is a group of its own."""
    labels = np.where(np.array(labels) < 0, -1 - np.arange(len(labels)), labels)
    same, together = np.equal.outer(authors, authors), np.equal.outer(labels, labels)
    hits = (same & together).sum(axis=1)
    precision, recall = (hits / together.sum(axis=1)).mean(), (hits / same.sum(axis=1)).mean()
    return 2 * precision * recall / (precision + recall)


def draw_case(works, hands, length, random):
    pairs = []
    for author, own in pick_authors(works, hands, random).items():
        chosen = shuffled(own, random)[: random.integers(MOST_WORKS) + 1]
        pairs += excerpts(chosen, author, length, random)
    texts, authors = zip(*pairs, strict=True)
    return list(texts), np.unique(authors, return_inverse=True)[1]


def score_case(texts, authors, background):
    """A firm text is right if its author wrote more of its group than anyone else did."""
    found, hands = authorship.cluster(texts, background=background), authors.max() + 1
    labels, (fewest, most) = np.array(found.labels), found.hands_range
    is_firm = np.array([text.cause == "firm" for text in found.texts])
    shares = (np.bincount(authors[labels == label], minlength=hands) for label in labels)
    is_right = np.array([own[a] == own.max() for own, a in zip(shares, authors, strict=True)])
    return (
        bcubed(authors, labels),
        bcubed(authors, tfidf_ward(texts, hands)),
        abs(found.hands - hands) / hands,
        fewest <= hands <= most,
        is_firm.mean(),
        (is_firm & is_right).mean(),
    )


def stays_whole(texts, background):
    groups = authorship.cluster(texts, background=background).groups
    return groups[0].texts >= 0.9 * len(texts)


def accuracy(options):
    print(f"| {COLUMNS.replace('|', ' | ')} |\n{'| --- ' * len(COLUMNS.split('|'))}|")
    for folder in options.folders:
        works, random = works_in(folder), np.random.default_rng(options.seed)
        cases = [
            draw_case(works, HANDS[n % 3], options.length, random) for n in range(options.draws)
        ]
        scores = np.mean([score_case(*case, options.background) for case in cases], axis=0)
        scores[-1] /= scores[-2]
        alone = [shuffled(own, random)[:10] for own in works.values() if len(own) >= 5]
        cut = ([excerpt(text, options.length, random) for text in own] for own in alone)
        whole = np.mean([stays_whole(texts, options.background) for texts in cut])
        print(f"| {folder.name} |", *(f"{each:.2f} |" for each in (*scores, whole)), flush=True)


def timed(system, texts, authors):
    """Seconds of wall time and of processor time, the peak in gigabytes, and BCubed F."""
    wall, processor = time.perf_counter(), time.process_time()
    labels = system(texts, authors.max() + 1)
    wall, processor = time.perf_counter() - wall, time.process_time() - processor
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e9 if sys.platform == "darwin" else 1e6
    )
    return wall, processor, peak, bcubed(authors, labels)


def speed(options):
    length = options.length
    pieces = [
        (start, text[start : start + length], author)
        for folder in options.folders
        for author, own in works_in(folder).items()
        for text in own
        for start in range(0, len(text) - length + 1, length)
    ]
    _, texts, authors = zip(*sorted(pieces)[: options.texts], strict=True)
    case, figures = (list(texts), np.unique(authors, return_inverse=True)[1]), []
    print(f"{len(texts):,} texts of {length:,} characters by {len(set(authors))} authors")
    for system in product, tfidf_ward:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            figures.append(process.submit(timed, system, *case).result())
        line = "{:.1f} s, {:.1f} s of processor time, {:.2f} GB, BCubed F {:.2f}"
        print(f"{system.__name__}: {line.format(*figures[-1])}", flush=True)
    sys.exit(2 * figures[0][0] > figures[1][0] or figures[0][2] > 4)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("mode", choices=["accuracy", "speed"])
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("--draws", type=int, default=18)
    parser.add_argument("--texts", type=int, default=5000)
    parser.add_argument("--length", type=int, default=2000)
    parser.add_argument("--background", help="by default, chosen from the texts")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    {"accuracy": accuracy, "speed": speed}[options.mode](options)


if __name__ == "__main__":
    main()
