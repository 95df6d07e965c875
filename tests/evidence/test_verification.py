import numpy as np
import pytest
from authorship.evidence.verify.ratios import fit_scales
from hypothesis import given
from hypothesis import strategies as st

from authorship import AuthorshipError, Corpus, Document, read_corpus, verify
from authorship.attribution.calibration.trials import Trials

GENTLE = "やさしい敬体"


def test_yes_for_the_voice_and_never_for_others(known, disputed):
    own, other, stranger = verify(known, disputed, GENTLE)
    assert (own.answer, other.answer) == ("yes", "no")
    assert stranger.answer != "yes"
    assert own.bounds == pytest.approx((1 / 16, 16))  # 15 works
    assert own.likelihood_ratio <= own.bounds[1]
    assert own.rates.false_accept.works == 15
    assert verify(known, disputed[0], GENTLE)[0] == own


def test_four_works_cannot_bear_an_answer(known, disputed):
    few = Corpus([document for row, document in enumerate(known) if row >= 5 and row % 5 < 2])
    [answer] = verify(few, disputed[0], GENTLE)
    assert (answer.answer, answer.cause) == ("cannot tell", "little-calibration")
    assert 1 < answer.likelihood_ratio <= 5 + 1e-9


def test_what_cannot_be_weighed_has_no_ratio(known, disputed):
    texts = ["", "The quick brown fox jumps. " * 20, known[5]]
    alone = Corpus([Document(words * 200, GENTLE, words) for words in ("ヴァヂョ。", "ぴゅゎゔ。")])
    answers = [
        *verify(known, texts, GENTLE),
        *verify(alone, disputed[0], GENTLE),
        *verify(known[:6], disputed[0], GENTLE),
    ]
    causes = ["short", "not-japanese", "copy", "no-alternative", "little-known"]
    assert [answer.cause for answer in answers] == causes
    assert {(each.answer, each.likelihood_ratio) for each in answers} == {("cannot tell", None)}


def test_mistakes_are_named(known):
    with pytest.raises(AuthorshipError, match=f"Did you mean {GENTLE}"):
        verify(known, "猫", "やさしい")
    with pytest.raises(AuthorshipError, match="no features or classifier"):
        verify(known, "猫", GENTLE, classifier="svm")


def scale(n_works, gap, seed=0):
    own, others = np.random.default_rng(seed).normal(size=(2, n_works, 1))
    lengths, authors = np.full(n_works, 2000), np.zeros(n_works, int)
    [fitted] = fit_scales(Trials(lengths, authors, np.arange(n_works), own + gap, others))
    return fitted


def test_normal_scores_give_the_ratio_and_the_errors_of_theory():
    fitted = scale(20_000, gap=2)  # the log ratio is 2x − 2, which reaches ln 10 at x = 2.15
    assert (fitted.slope, fitted.intercept) == pytest.approx((2, -2), abs=0.08)
    rates = fitted.error_rates()
    assert rates.false_accept.share == pytest.approx(0.0157, abs=0.004)
    assert rates.false_reject.share == pytest.approx(0.0157, abs=0.004)


@given(st.integers(1, 30), st.floats(-3, 9), st.integers(0, 99))
def test_the_ratio_rises_with_the_score_within_its_bounds(n_works, gap, seed):
    ratios = scale(n_works, gap, seed).log_ratio(np.linspace(-50, 50, 21))
    assert (np.diff(ratios) >= 0).all()
    assert np.abs(ratios).max() <= np.log(n_works + 1)


def test_the_background_stands_in_for_literature_but_not_for_blogs(shared):
    novels, blogs = (read_corpus(shared / "corpora" / name) for name in ("novels", "blogs"))
    own, other = ([d for d in novels if d.author == name] for name in ("太宰治", "森鴎外"))
    result = verify(Corpus(own[4:10]), [own[3].text[:3000], other[3].text[:3000]], "太宰治")
    assert (result.alternative, [each.answer for each in result]) == ("background", ["yes", "no"])
    [answer] = verify(blogs[:9], blogs[9], blogs[0].author)
    assert answer.cause == "no-alternative"
