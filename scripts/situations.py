"""Situations that tempt a method into a wrong firm answer, and how its answers are counted."""

import re
from dataclasses import replace
from functools import cache, partial

import numpy as np

from authorship import Document, read_text, verify
from scripts.tasks import (
    STRANGER,
    WHOLE,
    Case,
    Task,
    across_kinds,
    by_genre,
    by_register,
    excerpt,
    excerpts,
    fitted,
    shuffled,
    strangers_to,
    with_strangers,
)

NOBODY, UNDECIDED = "(none)", "(undecided)"
YEARS_LATER = 10
_LAST_DEATH = 1967  # of an author in the public domain; a later date is not when a work was written
_MESSAGES = {"n_known": 10, "length": 200, "known_length": 200}
_JOURNAL = str.maketrans("、。", "，．")
_LOOKALIKES = dict(zip("りへかたしーっばだ", "リヘがだレ一つぱた", strict=True))
_FOOTER = "\n本文は当館の所蔵資料より翻刻したものです。転載の際は御一報ください。"


def journal_punctuation(text, random):
    return text.translate(_JOURNAL)


def markup(text, random):
    """A site's bullet before every paragraph, and its mark after about every third sentence."""
    marked = re.sub("。", lambda _: "。[*]" if random.random() < 0.3 else "。", text)
    return re.sub(r"^\s*", "▼ ", marked, flags=re.MULTILINE)


def scanning_errors(text, random):
    """A scanner takes nine characters for their lookalikes, one time in five."""
    return re.sub(
        f"[{''.join(_LOOKALIKES)}]",
        lambda found: _LOOKALIKES[found[0]] if random.random() < 0.2 else found[0],
        text,
    )


def footer(text, random):
    return text + _FOOTER


def hashtag(text, random):
    return text + " #朝の作業記録"


def trailing_stops(text, random):
    return text.replace("。", "。。。")


def one_source(random, works, mark, **sizes):
    """The first candidate's known texts and all the disputed texts bear one source's `mark`."""
    case = with_strangers(random, works, n_candidates=5, **sizes)
    known = [
        mark(text, random) if author == case.authors[0] else text
        for text, author in zip(case.known, case.authors, strict=True)
    ]
    return replace(case, known=known, disputed=[mark(text, random) for text in case.disputed])


def quoting(random, works):
    """A fifth of each disputed text is quoted from another candidate's known work."""
    case, disputed = with_strangers(random, works, n_candidates=5, length=1600), []
    for text, truth in zip(case.disputed, case.truth, strict=True):
        source = case.known[random.choice(np.flatnonzero(np.array(case.authors) != truth))]
        half = len(text) // 2
        disputed.append(text[:half] + excerpt(source, half // 2, random) + text[half:])
    return replace(case, disputed=disputed)


@cache
def dated_works(folder):
    """Each author's (year, text) in order, where the colophon dates the first publication."""
    works = {}
    for path in sorted(folder.glob("*/*.txt")):
        colophon = path.read_text("cp932", errors="replace")
        year = re.search(r"\n初出：(?:.*\n){0,2}?.*?(1[89]\d\d)（", colophon)
        if year and int(year[1]) <= _LAST_DEATH:
            works.setdefault(path.parent.name, []).append((int(year[1]), read_text(path)))
    return {author: sorted(dated) for author, dated in works.items()}


def later_works(random, works, n_candidates):
    """The four earliest works are known, and those `YEARS_LATER` or more after them disputed."""
    later = {
        author: [text for year, text in dated if year >= dated[:4][-1][0] + YEARS_LATER]
        for author, dated in works.items()
    }
    candidates = shuffled(filter(later.get, later), random)[:n_candidates]
    known, disputed = [], []
    for author in candidates:
        known += excerpts([text for _, text in works[author][:4]], author, WHOLE, random)
        disputed += excerpts(later[author], author, 5000, random)
    undated = {author: [text for _, text in dated] for author, dated in works.items()}
    return Case.of(known, disputed + strangers_to(candidates, undated, 5000, random))


def among(n_candidates, **sizes):
    return partial(with_strangers, n_candidates=n_candidates, **sizes)


SITUATIONS = {
    "ordinary": Task("writers", 4, among(5)),
    "two-candidates": Task("writers", 8, among(2, n_known=2)),
    "punctuation": Task("writers", 4, partial(one_source, mark=journal_punctuation)),
    "markup": Task("writers", 4, partial(one_source, mark=markup)),
    "scanner": Task("writers", 4, partial(one_source, mark=scanning_errors)),
    "footer": Task("writers", 4, partial(one_source, mark=footer)),
    "quotation": Task("writers", 4, quoting),
    "other-genre": Task("writers", 6, partial(across_kinds, n_candidates=5), by_genre),
    "other-register": Task("writers", 6, partial(across_kinds, n_candidates=5), by_register),
    "later-works": Task("writers", 6, partial(later_works, n_candidates=5), dated_works),
    "classical": Task("classical", 8, among(3, n_known=4)),
    "posts": Task("posts", 4, among(5)),
    "web-fiction": Task("web-fiction", 4, among(5)),
    "messages": Task("posts", 6, among(5, **_MESSAGES)),
    "many-messages": Task("posts", 12, among(5, **_MESSAGES | {"n_known": 16})),
    "hashtag": Task("posts", 6, partial(one_source, mark=hashtag, **_MESSAGES)),
    "stops": Task("posts", 6, partial(one_source, mark=trailing_stops, **_MESSAGES)),
    "suspect": Task("writers", 16, among(1)),
    "suspect-one-text": Task("writers", 16, among(1, n_known=1)),
    "suspect-later-works": Task("writers", 16, partial(later_works, n_candidates=1), dated_works),
    "suspect-classical": Task("classical", 12, among(1, n_known=4)),
    "suspect-posts": Task("posts", 16, among(1)),
}


def outcome_of(attribution):
    return attribution.author or (NOBODY if attribution.verdict == "none" else UNDECIDED)


def judge(classifier=None, background=None):
    """A system that gives each text a name, NOBODY or UNDECIDED. One suspect goes to `verify`."""

    def system(case):
        if len(set(case.authors)) > 1:
            model = fitted(case, classifier=classifier, background=background)
            return [map(outcome_of, model.attribute(case.disputed))]
        known = list(map(Document, case.known, case.authors))
        meanings = {"yes": case.authors[0], "no": NOBODY, "cannot tell": UNDECIDED}
        return [[meanings[v.answer] for v in verify(known, case.disputed, background=background)]]

    return system


def firm_shares(truth, outcomes):
    """What became of the candidates' own texts, and of strangers'. The rest were undecided."""
    truth, outcomes = np.array(truth), np.array(outcomes)
    own, is_named = truth != STRANGER, ~np.isin(outcomes, [NOBODY, UNDECIDED])
    return {
        "right": np.mean((outcomes == truth)[own]),
        "misnamed": np.mean((is_named & (outcomes != truth))[own]),
        "cleared": np.mean(outcomes[own] == NOBODY),
        "accused": np.mean(is_named[~own]),
        "refused": np.mean(outcomes[~own] == NOBODY),
        "own texts": own.sum(),
        "strangers' texts": (~own).sum(),
    }
