"""The attribution tasks that accuracy is measured on: seeded splits of real corpora.

Training and test texts never come from one work.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from authorship import read_corpus

STRANGER = ""
WHOLE = 20_000


@dataclass(frozen=True)
class Case:
    known: list[str]
    authors: list[str]
    disputed: list[str]
    truth: list[str]

    @classmethod
    def of(cls, known, disputed):
        """From two lists of (text, author)."""
        return cls(*map(list, zip(*known, strict=True)), *map(list, zip(*disputed, strict=True)))


@cache
def works_in(folder):
    """Each author's texts, one for each work."""
    works = {}
    for document in {d.work: d for d in read_corpus(folder)}.values():
        works.setdefault(document.author, []).append(document.text)
    return works


def excerpt(text, length, random):
    start = random.integers(max(1, len(text) - length))
    return text[start : start + length]


def draw(works, n_known, known_length, disputed_length, random):
    """`n_known` works of each author (a number, or numbers to choose from) against the rest."""
    known, disputed = [], []
    for author, texts in works.items():
        order, n = random.permutation(len(texts)), random.choice(np.atleast_1d(n_known))
        known += [(excerpt(texts[i], known_length, random), author) for i in order[:n]]
        disputed += [(excerpt(texts[i], disputed_length, random), author) for i in order[n:]]
    return known, disputed


def closed(works, n_known, known_length, disputed_length, repeats, random):
    for _ in range(repeats):
        yield Case.of(*draw(works, n_known, known_length, disputed_length, random))


def editions(new, old, repeats, random):
    """Half the authors are known in old spelling and half in new; each is disputed in the other."""
    for _ in range(repeats):
        known, disputed = [], []
        for place, author in enumerate(random.permutation(list(old)).tolist()):
            first, second = (old, new) if place % 2 else (new, old)
            known += draw({author: first[author]}, 4, WHOLE, WHOLE, random)[0]
            disputed += draw({author: second[author]}, 8, WHOLE, WHOLE, random)[0]
        yield Case.of(known, disputed)


def with_strangers(works, n_candidates, n_known, length, repeats, random):
    """The authors who are not candidates send in about 100 texts between them."""
    for _ in range(repeats):
        names = random.permutation(list(works)).tolist()
        candidates, others = (
            {a: works[a] for a in part} for part in np.split(names, [n_candidates])
        )
        known, disputed = draw(candidates, n_known, WHOLE, length, random)
        strangers = draw(others, max(1, 100 // len(others)), length, 1, random)[0]
        yield Case.of(known, disputed + [(text, STRANGER) for text, _ in strangers])


def tasks(root: Path, seed: int):
    """Name → cases. A task whose corpus is not under `root` is left out."""
    random = np.random.default_rng(seed)
    novels, writers = works_in(root / "novels"), works_in(root / "writers")
    found = {
        "three-works": closed(novels, 3, WHOLE, WHOLE, 6, random),
        "short": closed(novels, 16, 800, 800, 20, random),
        "many": closed(writers, 5, WHOLE, 800, 2, random),
        "uneven": closed(novels, [2, 10], WHOLE, 800, 4, random),
        "editions": editions(novels, works_in(root / "novels-old-spelling"), 8, random),
        "strangers": with_strangers(writers, 10, 5, 2000, 4, random),
    }
    if (root / "blogs").is_dir():
        found["blogs"] = closed(works_in(root / "blogs"), 3, 800, 800, 20, random)
    return {name: list(cases) for name, cases in found.items()}


def named_shares(truth, named):
    """The shares of candidates' texts that were named rightly, and of strangers' named at all."""
    truth, named = np.array(truth), np.array(named)
    own = truth != STRANGER
    return np.mean(named[own] == truth[own]), np.mean(named[~own] != STRANGER)


def score(truth, best, named):
    """Macro-F1; with strangers, the mean of candidates named rightly and strangers left unnamed."""
    if STRANGER not in truth:
        return f1_score(truth, best, average="macro")
    rightly, strangers = named_shares(truth, named)
    return (rightly + 1 - strangers) / 2


def answer(cases, system):
    """The truth, and each of `system(case)`'s lists, joined over the cases."""
    answers = [(case.truth, *system(case)) for case in cases]
    return [[each for part in parts for each in part] for parts in zip(*answers, strict=True)]


def attributor(**options):
    """A system that gives the closest author, the one named, and the closest's probability."""
    from authorship import Attributor

    def system(case):
        found = Attributor(**options).fit(case.known, case.authors).attribute(case.disputed)
        best = [each.best for each in found]
        named = [each.author or STRANGER for each in found]
        return best, named, [each.probabilities[each.best] for each in found]

    return system
