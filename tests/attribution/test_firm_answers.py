"""On real works, firm answers are seldom wrong. The margins catch a fault, not bad luck."""

import re
from collections import Counter, defaultdict

import numpy as np
import pytest

from authorship import Attributor, Document, learn_background, read_corpus
from scripts.situations import scanning_errors

FOOTER = (
    "\nこの作品は若葉同人会の機関誌から再録しました。転載を希望される方は事務局へ御連絡ください。"
)
MARKS = {
    "commas": lambda text: text.translate(str.maketrans("、。", "，．")),
    "footer": lambda text: re.sub("(?s).{1000}", lambda m: m[0] + FOOTER, text),
    "bullets": lambda text: text.replace("。", "。◆"),
    "running head": lambda text: re.sub("(?s).{500}", lambda m: f"{m[0]}若葉文集{m.start()}", text),
    "scanner": lambda text: text.translate(str.maketrans("りへ", "リヘ")),
    "scattered misprints": lambda text: scanning_errors(text, np.random.default_rng(len(text))),
}


@pytest.fixture(scope="module")
def works(shared):
    """Each of 39 authors' works, cut short."""
    found = defaultdict(list)
    for document in read_corpus(shared / "corpora" / "writers"):
        found[document.author].append(document.text[:6000])
    return [found[author] for author in sorted(found)]


def outcomes(works, mark=str, quoted=0, **options):
    """Shares of the verdicts, with five candidates of five works.

    The first candidate's works and every disputed text bear the `mark`, and every disputed text
    quotes so many characters of that candidate.
    """
    counts = Counter()
    for first in (0, 5, 10):
        candidates = range(first, first + 5)
        known = [
            Document(mark(text) if author == first else text, author)
            for author in candidates
            for text in works[author][:5]
        ]
        texts = [(a, t) for a in candidates for t in works[a][5:10]]
        texts += [(None, works[a][first // 5]) for a in range(15, 39)]
        asked = [mark(text[300:2300]) + known[0].text[500:][:quoted] for _, text in texts]
        answers = Attributor(**options).fit(known).attribute(asked)
        counts.update(map(outcome, (author for author, _ in texts), answers))
    totals = {"right": 75, "misnamed": 75, "cleared": 75, "accused": 72, "refused": 72}
    return {name: counts[name] / total for name, total in totals.items()}


def outcome(author, answer):
    if author is None:
        return {"attributed": "accused", "none": "refused"}.get(answer.verdict)
    named = "right" if answer.author == author else "misnamed"
    return {"attributed": named, "none": "cleared"}.get(answer.verdict)


def assert_sound(shares, right):
    assert shares["misnamed"] <= 0.04, shares
    assert shares["cleared"] <= 0.07, shares
    assert shares["accused"] <= 0.1, shares
    assert shares["right"] >= right, shares


@pytest.mark.parametrize("mark", MARKS)
def test_a_mark_of_one_candidates_source(works, mark):
    assert_sound(outcomes(works, MARKS[mark]), right=0.6)


def test_a_quotation_from_one_candidate(works):
    assert_sound(outcomes(works, quoted=500), right=0.7)


@pytest.mark.parametrize(("classifier", "right"), [(None, 0.75), ("random-forest", 0.5)])
def test_strangers_are_refused(works, classifier, right):
    shares = outcomes(works, classifier=classifier)
    assert_sound(shares, right)
    assert shares["refused"] >= 0.45


def test_a_small_background_names_few_strangers(works, shared):
    others = read_corpus(shared / "corpora" / "background")
    authors = sorted(set(others.authors))[:5]
    texts = [d for a in authors for d in [d for d in others if d.author == a][:2]]
    background = learn_background([Document(d.text[:3000], d.author) for d in texts])
    assert_sound(outcomes(works, background=background), right=0)
