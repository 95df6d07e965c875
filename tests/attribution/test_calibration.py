import numpy as np
import pytest

from authorship.attribution.calibration import Calibration
from authorship.attribution.calibration.intervals import wilson
from authorship.attribution.calibration.trials import Trials


@pytest.fixture(scope="module")
def calibration():
    """Own scores lead by 0.2 at 300 characters and 0.4 at 2,000, with a deviation of 0.1."""
    random, size = np.random.default_rng(0), 8000
    lengths, authors = np.repeat([300, 2000], size // 2), random.integers(0, 10, size)
    own, noise = np.eye(10, dtype=bool)[authors], random.normal(0, 0.1, (size, 10))
    known = noise + own * np.where(lengths == 300, 0.2, 0.4)[:, None]
    trials = Trials(lengths, authors, np.arange(size), known, np.where(own, np.nan, noise))
    return Calibration.of(trials, trials)


def test_sharpness_is_the_lead_over_the_variance(calibration):
    assert calibration.choice[:, 1] == pytest.approx([20, 40], rel=0.15)
    short, long = calibration.probabilities(
        np.tile(np.eye(10)[0] / 10, (2, 1)), np.array([300, 2000])
    )
    assert short[0] < long[0]


def test_few_strangers_pass_the_threshold(calibration):
    tops = np.random.default_rng(1).normal(0, 0.1, (20_000, 10)).max(axis=1)
    threshold, floor = calibration.bounds(np.array([2000]))
    assert 0.02 < np.mean(tops > threshold) < 0.06
    assert floor <= threshold


def test_log_odds_rise_with_the_score(calibration):
    [odds] = calibration.log_odds(np.linspace(-1, 2, 50)[None], np.array([2000]))
    assert (np.diff(odds) > 0).all()
    assert odds[0] < 0 < odds[-1]


def test_no_record_is_shown_for_a_length_that_was_not_tried(calibration):
    assert calibration.record(100) is None
    assert calibration.record(50_000).length == 2000


def test_wilson():
    assert wilson(0.9, 10) == pytest.approx((0.596, 0.982), abs=0.001)
