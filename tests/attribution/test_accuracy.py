"""Floors well under the measured figures: they catch a broken method, not a lucky split."""

import pytest

from scripts.tasks import answer, attributor, named_shares, score, tasks


@pytest.fixture(scope="module")
def cases(shared):
    return tasks(shared / "corpora", seed=1)


@pytest.mark.parametrize(
    ("task", "floor"),
    [("three-works", 0.91), ("many", 0.87), ("uneven", 0.8), ("editions", 0.86), ("blogs", 0.8)],
)
def test_the_default_method(cases, task, floor):
    assert score(*answer(cases[task][: 10 if task == "blogs" else 3], attributor())[:3]) > floor


@pytest.mark.parametrize(("classifier", "floor"), [(None, 0.82), ("random-forest", 0.3)])
def test_strangers_are_seldom_named(cases, classifier, floor):
    truth, _, named, _ = answer(cases["strangers"][:2], attributor(classifier=classifier))
    rightly, strangers = named_shares(truth, named)
    assert rightly > floor
    assert strangers < 0.08
