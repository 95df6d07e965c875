"""The default method's algebra, beside slow and obvious references."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

from authorship import Attributor, load_model
from authorship.attribution.default import regression
from authorship.attribution.default.algebra import inner_products
from authorship.attribution.default.background import load_background
from authorship.attribution.default.blending import Blending
from authorship.attribution.default.constants import Fitting, Learning
from authorship.attribution.default.directions import principal_axes
from authorship.attribution.default.method import DefaultMethod
from authorship.attribution.default.ridge import Products, Ridge
from authorship.attribution.passages import Passages
from authorship.cases.prepared import prepare_corpus
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe

RECIPE = Recipe(("char-1",))
FITTING = Fitting(penalty=0.3, impostor_penalty=0.7, same_person=0.9)
AUTHORS = np.array([0, 0, 0, 0, 1, 1, 2, 2, 2])
WORKS, IMPOSTORS, TEXTS = np.split(np.random.default_rng(0).normal(size=(16, 60)) / 6, [9, 13])


def ridge_of(works, impostors=IMPOSTORS):
    gram = works @ works.T
    products = Products(gram, np.diag(gram).copy(), works @ impostors.T, impostors @ impostors.T)
    return Ridge(products, AUTHORS, FITTING)


def refitted(kept):
    """The weights of ordinary ridge regression on these works and the impostors."""
    rows = np.vstack([WORKS[kept], IMPOSTORS])
    targets = np.vstack([np.eye(3)[AUTHORS[kept]], np.zeros((4, 3))])
    weighted = rows.T / np.repeat([0.3, 0.7], [kept.sum(), 4])
    weights = np.linalg.solve(weighted @ rows + np.eye(60), weighted @ targets)
    sizes = np.bincount(AUTHORS[kept], minlength=3)
    return weights * np.where(sizes > 0, ridge_of(WORKS).balance(sizes), np.nan)


def test_the_duals_give_the_scores_of_ridge_regression():
    scores = TEXTS @ np.vstack([WORKS, IMPOSTORS]).T @ ridge_of(WORKS).duals
    weights = refitted(np.ones(9, bool))
    assert scores == pytest.approx(TEXTS @ weights)
    assert ridge_of(WORKS).weight_norms() == pytest.approx(np.linalg.norm(weights, axis=0))


@pytest.mark.parametrize("groups", [np.arange(9), np.arange(9) // 2, AUTHORS], ids=range(3))
def test_held_out_scores_are_those_of_fitting_again(groups):
    texts, asked = np.tile(TEXTS, (3, 1)), groups[::-1]
    scores = ridge_of(WORKS).held_out(texts @ np.vstack([WORKS, IMPOSTORS]).T, asked, groups)
    for text, group, found in zip(texts, asked, scores, strict=True):
        assert found == pytest.approx(text @ refitted(groups != group), nan_ok=True)


def test_each_row_held_out_scores_as_if_fitted_again():
    ridge = ridge_of(WORKS)
    for row, found in enumerate(ridge.rows_held_out()[:9]):
        rebalanced = ridge.balance(ridge.sizes - np.eye(3)[AUTHORS[row]]) / ridge.balance(
            ridge.sizes
        )
        assert found * rebalanced == pytest.approx(WORKS[row] @ refitted(np.arange(9) != row))


def test_an_impostor_who_may_be_a_candidate_is_left_out():
    double = WORKS[AUTHORS == 1].mean(axis=0)
    assert ridge_of(WORKS, np.insert(IMPOSTORS, 2, double, axis=0)).kept.tolist() == [0, 1, 3, 4]


def test_inner_products_of_common_and_rare_columns():
    random = np.random.default_rng(0)
    left, right = (
        (random.random((n, 400)) < np.linspace(0, 0.3, 400)) * random.random((n, 400))
        for n in (90, 70)
    )
    assert inner_products(sparse.csc_array(left), sparse.csc_array(right)) == pytest.approx(
        left @ right.T
    )


def test_the_directions_are_the_principal_axes_of_works_about_their_authors():
    learning = Learning(directions=4, author_weight=0.3, noise=0.05)
    means = np.array([WORKS[author == AUTHORS].mean(axis=0) for author in AUTHORS])
    _, lengths, axes = np.linalg.svd(np.vstack([WORKS - 0.7 * means, TEXTS]))
    expected = axes[:4].T * lengths[:4] / np.sqrt(lengths[:4] ** 2 + 0.05)
    found = principal_axes(
        sparse.csr_array(WORKS, dtype=np.float32), AUTHORS, list(TEXTS), learning
    )
    assert np.abs(found) == pytest.approx(np.abs(expected), abs=1e-4)
    assert found @ found.T == pytest.approx(expected @ expected.T, abs=1e-4)


@pytest.fixture(scope="module")
def solved(known):
    texts = Passages.of_corpus(prepare_corpus(known, RECIPE))
    return DefaultMethod(load_background("literature")).fit(texts)


@pytest.fixture(scope="module")
def scorers(solved):
    """With a weight for each item and author, and with the factors of those weights."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(regression, "_MOST_DENSE_AUTHORS", 0)
        factored = solved.scorer()
    assert factored.typed.mixing is not None
    return {"dense": solved.scorer(), "factored": factored}


@pytest.mark.parametrize("form", ["dense", "factored"])
def test_the_saved_weights_give_the_scores_of_the_duals(form, solved, scorers, disputed):
    texts = [prose.text for prose in prepare(disputed, RECIPE)]
    found, products = scorers[form].measure(texts), solved.compare(texts)
    assert found.wording == pytest.approx(products.wording @ solved.wording.duals, abs=0.005)
    assert found.typed == pytest.approx(products.typed @ solved.typed.duals, abs=0.005)
    assert found.kinds.genres == pytest.approx(products.kinds.genres, abs=0.005)
    assert found.kinds.unlisted == pytest.approx(products.kinds.unlisted, abs=1e-4)


@pytest.mark.parametrize("form", ["dense", "factored"])
@pytest.mark.parametrize(
    "changes", [{}, {"longest": 300}, {"blending": Blending(most=0.01)}], ids=range(3)
)
def test_effects_add_up_to_the_scores(form, changes, scorers, disputed):
    scorer = replace(scorers[form], **changes)
    margin = 0.01 if "longest" in changes else 1e-4  # a cut makes a few items that the text lacks
    for prose in prepare([disputed[0], disputed[2].replace("、", "😀 a1、", 9)], RECIPE):
        effects = sum(each.effects.sum(axis=0) for each in scorer.evidence(prose))
        assert effects == pytest.approx(scorer.scores([prose])[0], abs=margin)


@pytest.mark.slow
def test_factored_weights_answer_the_same_alone_and_saved(fitted, scorers, disputed, tmp_path):
    model = replace(fitted.fitted_model(), default=scorers["factored"])
    model.save(tmp_path / "a.model")
    answers = model.attribute(texts := ["", *disputed])
    assert [model.attribute([text])[0] for text in texts] == list(answers)
    assert load_model(tmp_path / "a.model").attribute(texts) == answers


@pytest.mark.slow
def test_works_beyond_the_bound_share_rows(known, disputed):
    method = DefaultMethod(load_background("literature"), Fitting(most_rows=7))
    answers = Attributor(background=method).fit(known).attribute(disputed)
    assert [each.author for each in answers] == ["やさしい敬体", "硬い論説調", None]
    assert answers[0].record.works == 6
