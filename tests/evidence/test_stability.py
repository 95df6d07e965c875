from dataclasses import replace

import numpy as np
import pytest

from authorship import Attributor, Corpus, robustness
from authorship.attribution.calibration import Calibration
from authorship.attribution.default import ridge
from authorship.evidence.robustness import variations
from authorship.evidence.robustness.robustness import agreement
from authorship.evidence.robustness.variations import masked
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe


def test_a_plain_case_holds_and_each_work_is_left_out_once(known, disputed, model):
    result = robustness(known, disputed[:1])
    [text] = result.texts
    assert result.attributions == model.attribute(disputed[:1])
    assert {check.kind for check in text.checks} == {"features", "classifier", "masking", "works"}
    assert text.count("contrary") == 0
    assert sorted(name for c in text.checks for name in c.left_out) == sorted(known.names)


def test_a_verdict_that_rests_on_one_work_is_shown_to(known, disputed):
    misfiled = replace(known[5], author=known[0].author)  # the only work in the gentle voice
    result = robustness(Corpus([*known[:2], misfiled, *known[10:13]]), disputed[0])
    [text] = result.texts
    works = [check for check in text.checks if check.kind == "works"]
    weakest = min(works, key=lambda check: (check.agreement == "same", check.probability))
    assert weakest.left_out == (misfiled.name,)
    assert weakest.agreement != "same"
    assert f"without {misfiled.name}" in [row[2] for row in result.tables()[-1].rows]


def test_the_closed_form_follows_refits(known, disputed, monkeypatch):
    def probabilities():
        [text] = robustness(known, disputed[2]).texts
        return {c.left_out: (c.best, c.probability) for c in text.checks if c.kind == "works"}

    monkeypatch.setattr(variations, "_other_methods", lambda setup: ())
    monkeypatch.setattr(Calibration, "probabilities", lambda self, scores, lengths: scores)
    refitted = probabilities()
    monkeypatch.setattr(variations, "_REFITTED", 0)
    solved = probabilities()
    scores = np.array([[side[work][1] for work in refitted] for side in (refitted, solved)])
    assert np.corrcoef(scores)[0, 1] > 0.9
    assert np.abs(scores[0] - scores[1]).max() < np.ptp(scores[0]) / 2


def test_many_works_go_in_groups_for_a_classifier(known, disputed, monkeypatch):
    monkeypatch.setattr(variations, "_other_methods", lambda setup: ())
    monkeypatch.setattr(variations, "_REFITTED", 0)
    result = robustness(known, disputed[0], features="comma")
    left_out = [check.left_out for check in result.texts[0].checks]
    assert (result.grouped, len(left_out)) == (True, 10)
    assert sorted(name for names in left_out for name in names) == sorted(known.names)


def test_works_that_share_a_row_are_left_out_together(known, disputed, monkeypatch):
    monkeypatch.setattr(variations, "_other_methods", lambda setup: ())
    monkeypatch.setattr(variations, "_REFITTED", 0)
    monkeypatch.setattr(ridge, "MOST_ROWS", 9)
    result = robustness(known, disputed[0])
    left_out = [check.left_out for check in result.texts[0].checks]
    assert (result.grouped, len(left_out)) == (True, 9)
    assert sorted(name for names in left_out for name in names) == sorted(known.names)
    assert result.texts[0].count("contrary") == 0


def test_another_classifier_answers_as_it_would_alone(known, disputed):
    checks = robustness(known, disputed[2]).texts[0].checks
    [check] = [check for check in checks if check.name == "comma"]
    [alone] = Attributor("comma").fit(known.texts, known.authors).attribute([disputed[2]])
    assert (check.best, check.probability) == (alone.best, alone.probabilities[alone.best])


@pytest.mark.parametrize(
    ("tag", "expected"), [("固有名詞", "某某は某某で猫を見た"), ("名詞", "某某は某某で某を見た")]
)
def test_masks(tag, expected):
    [prose] = prepare(["太郎は東京で猫を見た"], Recipe("word-1"))
    assert masked(prose, tag).text == expected


@pytest.mark.parametrize(
    ("first", "again", "expected"),
    [
        ("attributed A", "attributed A", "same"),
        ("attributed A", "undecided A", "shifted"),
        ("attributed A", "undecided B", "contrary"),
        ("none A", "none B", "same"),
        ("none A", "undecided B", "shifted"),
        ("none A", "attributed A", "contrary"),
    ],
)
def test_agreement(model, first, again, expected):
    def answer(words):
        verdict, best = words.split()
        author = best if verdict == "attributed" else None
        return replace(model.attribute([""])[0], verdict=verdict, best=best, author=author)

    assert agreement(answer(first), answer(again)) == expected
