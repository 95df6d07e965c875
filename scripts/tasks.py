"""The attribution tasks that accuracy is measured on: seeded splits of real corpora.

Known and disputed texts never come from one work.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from authorship import Attributor, read_corpus
from scripts.sections import chosen

STRANGER = ""
WHOLE = 20_000  # characters
STRANGERS_TEXTS = 60  # in a case, at least


@cache
def works_in(folder):
    """Each author's texts, one for each work."""
    works = {}
    for document in {(d.author, d.work): d for d in read_corpus(folder)}.values():
        works.setdefault(document.author, []).append(document.text)
    return works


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


@dataclass(frozen=True)
class Task:
    """`draw` makes a case from a random generator and what `read` finds in each folder."""

    folders: str  # separated by spaces
    draws: int
    draw: Callable
    read: Callable = works_in

    def is_in(self, root):
        return all((root / folder).is_dir() for folder in self.folders.split())

    def cases(self, root, seed, draws=None):
        corpora = [self.read(root / folder) for folder in self.folders.split()]
        random = np.random.default_rng(seed)
        return [self.draw(random, *corpora) for _ in range(draws or self.draws)]


def shuffled(items, random):
    items = list(items)
    return [items[index] for index in random.permutation(len(items))]


def excerpt(text, length, random):
    start = random.integers(max(1, len(text) - length))
    return text[start : start + length]


def excerpts(texts, author, length, random):
    return [(excerpt(text, length, random), author) for text in texts]


def split(works, n_known, known_length, length, random):
    """`n_known` works of each author (a number, or numbers to choose from) against the rest."""
    known, disputed = [], []
    for author, texts in works.items():
        texts, n = shuffled(texts, random), random.choice(np.atleast_1d(n_known))
        known += excerpts(texts[:n], author, known_length, random)
        disputed += excerpts(texts[n:], author, length, random)
    return known, disputed


def pick_authors(works, count, random, fewest_works=1):
    able = [author for author, texts in works.items() if len(texts) >= fewest_works]
    return {author: works[author] for author in shuffled(able, random)[:count]}


def strangers_to(candidates, works, length, random):
    """Texts by everyone but the candidates, taken from each in turn."""
    others = [shuffled(works[a], random) for a in shuffled(works, random) if a not in candidates]
    each = -(-STRANGERS_TEXTS // len(others))
    return excerpts([text for texts in others for text in texts[:each]], STRANGER, length, random)


def closed(random, works, n_known, length, known_length=WHOLE):
    return Case.of(*split(works, n_known, known_length, length, random))


def with_strangers(random, works, n_candidates, n_known=5, length=2000, known_length=WHOLE):
    candidates = pick_authors(works, n_candidates, random, fewest_works=n_known + 1)
    known, disputed = split(candidates, n_known, known_length, length, random)
    return Case.of(known, disputed + strangers_to(candidates, works, length, random))


def editions(random, new, old):
    """Half the authors are known in old spelling and half in new; each is disputed in the other."""
    known, disputed = [], []
    for place, author in enumerate(shuffled(old, random)):
        first, second = (old, new) if place % 2 else (new, old)
        known += excerpts(shuffled(first[author], random)[:4], author, WHOLE, random)
        disputed += excerpts(shuffled(second[author], random)[:8], author, WHOLE, random)
    return Case.of(known, disputed)


def genre_of(text):
    """0 for a story, by its dialogue; 1 for an essay, which has next to none; otherwise None."""
    speeches = len(re.findall(r"^\s*「.*」\s*$", text, re.MULTILINE)) / len(text) * 1000
    return 0 if speeches > 1.5 else 1 if speeches < 0.2 else None


def register_of(text):
    """0 if the narration ends its sentences in です and ます, 1 if it is plain; otherwise None."""
    narration = re.sub("「.*?」", "", text)
    polite = len(re.findall("(?:[でま]す|[でま]した|ません|[でま]し[ょよ]う)。", narration))
    share = polite / max(1, narration.count("。"))
    return 0 if share > 0.4 else 1 if share < 0.05 else None


@cache
def works_by_kind(folder, kind_of):
    """Each author's works of the one kind, and those of the other."""
    return {
        author: [[text for text in texts if kind_of(text) == kind] for kind in (0, 1)]
        for author, texts in works_in(folder).items()
    }


def across_kinds(random, works, n_candidates, has_strangers=True):
    """Each candidate is known by three to five works of one kind, and disputed in the other."""
    known, disputed = [], []
    able = [a for a, kinds in works.items() if all(kinds) and max(map(len, kinds)) >= 3]
    candidates = shuffled(able, random)[:n_candidates]
    for author in candidates:
        first, second = sorted(shuffled(works[author], random), key=lambda texts: len(texts) < 3)
        known += excerpts(shuffled(first, random)[:5], author, WHOLE, random)
        disputed += excerpts(shuffled(second, random)[:6], author, 2000, random)
    if has_strangers:
        mixed = {author: first + second for author, (first, second) in works.items()}
        disputed += strangers_to(candidates, mixed, 2000, random)
    return Case.of(known, disputed)


by_genre = partial(works_by_kind, kind_of=genre_of)
by_register = partial(works_by_kind, kind_of=register_of)

TASKS = {
    "three-works": Task("novels", 3, partial(closed, n_known=3, length=WHOLE)),
    "short": Task("novels", 10, partial(closed, n_known=16, length=800, known_length=800)),
    "200-characters": Task("novels", 2, partial(closed, n_known=5, length=200)),
    "many": Task("writers", 1, partial(closed, n_known=5, length=800)),
    "uneven": Task("novels", 3, partial(closed, n_known=[2, 10], length=800)),
    "editions": Task("novels novels-old-spelling", 3, editions),
    "genres": Task(
        "writers", 3, partial(across_kinds, n_candidates=10, has_strangers=False), by_genre
    ),
    "strangers": Task("writers", 3, partial(with_strangers, n_candidates=10)),
    "blogs": Task("blogs", 10, partial(closed, n_known=3, length=800, known_length=800)),
    "posts": Task("posts", 2, partial(closed, n_known=5, length=800)),
    "web-fiction": Task("web-fiction", 2, partial(closed, n_known=5, length=800)),
    "posts-strangers": Task("posts", 3, partial(with_strangers, n_candidates=6)),
    "web-fiction-strangers": Task("web-fiction", 3, partial(with_strangers, n_candidates=6)),
}


def tasks(root: Path, seed: int, names=(), draws=None, table=TASKS):
    """Name → cases. A task whose corpus is not under `root` is left out."""
    wanted = chosen(table, names).items()
    return {name: task.cases(root, seed, draws) for name, task in wanted if task.is_in(root)}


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


def fitted(case, **options):
    return Attributor(**options).fit(case.known, case.authors)


def attributor(**options):
    """A system that gives the closest author, the one named, and the closest's probability."""

    def system(case):
        found = fitted(case, **options).attribute(case.disputed)
        best = [each.best for each in found]
        named = [each.author or STRANGER for each in found]
        return best, named, [each.probabilities[each.best] for each in found]

    return system
