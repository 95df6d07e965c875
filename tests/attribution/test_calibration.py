from dataclasses import replace

import numpy as np
import pytest

from authorship import Attributor
from authorship.attribution.calibration.choice import ChoiceCalibration
from authorship.attribution.calibration.guards import Guards
from authorship.attribution.calibration.intervals import wilson
from authorship.attribution.calibration.kinds import MEASURES, measure_styles
from authorship.attribution.calibration.trials import Trials
from authorship.attribution.calibration.validation import Validation
from authorship.attribution.default.blending import Blending
from authorship.attribution.default.scorer import Scores
from authorship.attribution.rules import clearing_ratio, naming_ratio


@pytest.fixture(scope="module")
def choice():
    """Own scores lead by 0.2 at 300 characters and 0.4 at 2,000, with a deviation of 0.1."""
    random, size = np.random.default_rng(0), 8000
    lengths, authors = np.repeat([300, 2000], size // 2), random.integers(0, 10, size)
    leads = np.eye(10)[authors] * np.where(lengths == 300, 0.2, 0.4)[:, None]
    scores = random.normal(0, 0.1, (size, 10)) + leads
    return ChoiceCalibration.of(Trials(lengths, authors, np.arange(size), scores))


def test_the_temperature_is_the_variance_over_the_lead(choice):
    assert choice.temperatures == pytest.approx([1 / 20, 1 / 40], rel=0.15)
    scores = np.tile(np.eye(10)[0] / 10, (3, 1))
    shortest, short, long = choice.probabilities(scores, np.array([50, 300, 2000]))[:, 0]
    assert shortest < short < long


def test_no_record_is_shown_for_a_length_that_was_not_tried(choice):
    untried, longest = choice.records_at(np.array([100, 50_000]))
    assert (untried, longest.length, longest.works) == (None, 2000, 4000)


def test_a_work_counts_once_however_many_passages_it_gave():
    works, scores = np.array([0] * 9 + [1]), np.array([[1.0, 0]] * 9 + [[0, 1.0]])
    [record] = ChoiceCalibration.of(
        Trials(np.full(10, 300), np.zeros(10, int), works, scores)
    ).records
    assert (record.works, record.accuracy) == (2, 0.5)


def test_the_ratio_rises_with_the_score_within_its_bounds(fitted, disputed):
    model, steps = fitted.fitted_model(), np.linspace(-9, 9, 181)
    kinds = model.default.measure(disputed[:1]).kinds.pick(np.zeros(len(steps), int))
    scores = np.tile(steps[:, None], 3)
    ratios = np.exp(model.ratios.log_ratios(Scores(scores, scores, kinds)))
    assert (np.diff(ratios, axis=0) >= 0).all()
    assert (ratios.min(), ratios.max()) == pytest.approx(model.ratios.bounds)


def test_typing_alone_names_nobody(fitted, disputed):
    model = fitted.fitted_model()
    kinds = model.default.measure(disputed).kinds
    ratios = np.exp(model.ratios.log_ratios(Scores(np.zeros((3, 3)), np.full((3, 3), 5.0), kinds)))
    assert ratios.max() < naming_ratio(3)


def test_more_candidates_need_more_evidence():
    assert naming_ratio(1) == 1 / clearing_ratio(1) == 10
    assert naming_ratio(2) < naming_ratio(2000)
    assert clearing_ratio(2000) < 1


@pytest.mark.parametrize(
    ("sentence", "high"),
    [
        ("猫が走ります。", ["register"]),
        ("猫が走った。", []),
        ("猫走りけり。", ["classical"]),
        ("「猫が走ります。」", ["dialogue"]),
    ],
)
def test_kinds_of_text(sentence, high):
    [measures] = measure_styles([sentence * 20])
    assert [name for name, share in zip(MEASURES, measures, strict=True) if share > 0.2] == high
    assert not high or measures.max() > 0.8


@pytest.mark.parametrize(("own", "other", "cllr"), [(1, 1, 1), (3, 1 / 3, 0.415), (1 / 3, 1, 1.5)])
def test_cllr(own, other, cllr):
    ratios, is_own = np.log([own, other, other]), np.array([True, False, False])
    trials = Validation(ratios, is_own, np.full(3, 300), np.arange(3), {})
    assert trials.cllr() == pytest.approx(cllr, abs=0.001)


def test_wilson():
    assert wilson(0.9, 10) == pytest.approx((0.596, 0.982), abs=0.001)


def test_the_guards_only_make_answers_less_firm(fitted, disputed):
    model, random = fitted.fitted_model(), np.random.default_rng(0)
    kinds = model.default.measure(disputed).kinds.pick(random.integers(3, size=500))
    kinds = kinds._replace(letters=random.integers(100, 9000, 500), symbols=random.random(500))
    scores = Scores(*random.uniform(-0.2, 0.6, (2, 500, 3)), kinds)
    costs = {name: 0.0 for name in vars(Guards()) if name.startswith("cost_")}
    idle = Guards(leak=0.0, lowest_in_doubt=1e-9, most_by_typing=1e6, **costs)
    plain, guarded = (
        each.log_ratios(scores) for each in (replace(model.ratios, guards=idle), model.ratios)
    )
    assert (np.abs(guarded) <= np.abs(plain)).all()
    assert (guarded * plain >= 0).all()
    assert (np.abs(guarded) < np.abs(plain)).mean() > 0.1


@pytest.mark.parametrize(
    ("letters", "works", "known_letters", "cost", "doubt"),
    [
        (600, 8, 20_000, 0.0, 0.0),
        (200, 8, 2000, 0.0, 0.25),
        (200, 8, 20_000, 0.5, 0.25),
        (400, 8, 20_000, 0.25, 0.125),
        (3000, 12, 20_000, 0.5, 0.0),
        (200, 100, 2000, 1.0, 0.25),
    ],
)
def test_a_short_text_or_many_works_weaken_a_ratio(
    fitted, disputed, letters, works, known_letters, cost, doubt
):
    model = fitted.fitted_model()
    scores = model.default.measure(disputed[:1])
    scores = scores._replace(kinds=scores.kinds._replace(letters=np.array([letters])))
    sizes = {"works": np.full(3, works), "letters": np.full(3, known_letters)}
    guards = Guards(doubt_if_short=0.25, cost_if_short_beside_long=0.5, cost_of_many_works=1.0)
    assert guards.costs(scores, replace(model.ratios.profiles, **sizes)) == pytest.approx(cost)
    assert guards.doubts(scores) == pytest.approx(doubt)


@pytest.mark.parametrize(("oddity", "excess"), [(0.1, 0.0), (0.14, 0.035), (0.2, 0.08)])
def test_misprinted_works_leave_less_room_for_typing(fitted, disputed, oddity, excess):
    """The usual gap is 0.4 × 0.1 + 0.09 / 3. One of 0.06 counts up to 2.5 times."""
    model = fitted.fitted_model()
    kinds = model.default.measure(disputed).kinds
    guards = Guards(gap_if_alone=0.09, gap_per_symbols=0.0, gap_by_chance=0.0)
    profiles = replace(model.ratios.profiles, oddities=np.full(3, oddity), highest=np.zeros((3, 3)))
    found = guards.excess(Scores(*np.full((3, 3, 2), [0.1, 0.16]).T, kinds), profiles)
    assert found == pytest.approx(excess)


@pytest.mark.parametrize(
    ("letters", "score", "differs", "is_floored"),
    [
        (5000, 0.11, None, True),
        (5000, 0.09, None, False),
        (2000, 0.11, None, False),
        (20_000, 0.11, None, False),
        (5000, 0.05, "register", True),
        (200, -0.1, "classical", True),
    ],
)
def test_where_nobody_can_be_cleared(fitted, disputed, letters, score, differs, is_floored):
    kinds = fitted.fitted_model().default.measure(disputed[:1]).kinds
    scores = Scores(*np.full((2, 1, 3), score), kinds._replace(letters=np.array([letters])))
    floors = Guards().floors(scores, {name: np.full((1, 3), name == differs) for name in MEASURES})
    assert (np.exp(floors) > clearing_ratio(2000)).all() == is_floored


def test_a_candidate_who_alone_writes_classical_counts_as_alone(known):
    classical = [text.replace("。", "なり。") for text in known.texts[:5]]
    model = Attributor().fit(classical + known.texts[5:], known.authors).fitted_model()
    peers = np.exp(model.ratios.profiles.traits["candidates"])
    assert peers == pytest.approx([1 if a == known[0].author else 2 for a in model.authors])


def test_typing_counts_for_more_among_symbols_and_in_short_texts(fitted, disputed):
    kinds = fitted.fitted_model().default.measure(disputed).kinds
    kinds = kinds._replace(letters=np.array([999, 999, 99]), symbols=np.array([0, 0.5, 0]))
    blending = Blending(share=0.5)
    blends = blending.blend(np.zeros((3, 1)), np.ones((3, 1)), blending.limits(kinds))
    assert blends.ravel() == pytest.approx([0.03, 0.15, 0.075])
