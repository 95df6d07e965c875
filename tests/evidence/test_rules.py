import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.evidence.explain.rules import find_rules


def mask(bits):
    return np.array([bit == "1" for bit in bits])


OWN, WORKS = mask("11110000"), np.array([0, 0, 1, 1, 2, 2, 3, 3])


def test_two_habits_together_tell_more_than_either():
    [rule] = find_rules({"a": mask("11101100"), "b": mask("11100011")}, OWN, WORKS, 2)
    assert (rule.habits, rule.works) == (("a", "b"), 2)
    assert (rule.support, rule.confidence, rule.lift) == (3 / 8, 1, 2)


def test_a_habit_of_one_work_is_no_rule():
    assert not list(find_rules({"a": mask("11000000")}, OWN, WORKS, 2))
    assert list(find_rules({"a": mask("10100000")}, OWN, WORKS, 2))


@given(st.integers(0, 1000))
def test_figures_agree_with_counting(seed):
    random, own = np.random.default_rng(seed), np.arange(60) < 20
    present = {name: random.random(60) < 0.4 + 0.3 * own for name in "abcdef"}
    rules = list(find_rules(present, own, np.arange(60) // 5, 2))
    assert rules
    for rule in rules:
        holds = np.all([present[habit] for habit in rule.habits], axis=0)
        assert rule.support == pytest.approx((holds & own).mean())
        assert rule.confidence == pytest.approx(own[holds].mean())
        assert 1 < rule.lift == pytest.approx(3 * rule.confidence)
