import numpy as np
import pytest
from scipy import sparse
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.pipeline import make_pipeline

from authorship.classifiers.export import export_predictor
from authorship.classifiers.fitting import fit_classifier
from authorship.errors import OptionError
from tests.classifiers.examples import frequencies, small

X, y = frequencies(3)


def test_the_seed_decides_the_answer():
    a, b, c = (fit_classifier("bagging", X, y, random_state=s).predict_proba(X) for s in (1, 1, 2))
    assert (a == b).all()
    assert (a != c).any()


def test_fits_a_copy_and_seeds_only_what_has_no_seed():
    own = make_pipeline(ExtraTreesClassifier(2))
    assert fit_classifier(own, X, y, random_state=7)[0].random_state == 7
    assert own[0].random_state is None
    assert not hasattr(own[0], "classes_")
    assert fit_classifier(small("cart", random_state=3), X, y, random_state=7).random_state == 3


def test_gives_dense_rows_to_a_classifier_that_needs_them():
    fitted = fit_classifier(GaussianNB(), sparse.csr_array(X), y, groups=np.arange(len(y)))
    assert fitted.score(X, y) == 1


@pytest.mark.parametrize("wrong", [None, 3, GaussianNB])
def test_refuses_what_is_not_a_classifier(wrong):
    with pytest.raises(OptionError, match="is not a classifier"):
        fit_classifier(wrong, X, y)


@pytest.mark.parametrize(
    "classifier", ["xgboost", GaussianNB(), small("voting", members=["cart", GaussianNB()])]
)
def test_foreign_models_predict_but_are_not_exported(classifier):
    fitted = fit_classifier(classifier, X, y, random_state=0)
    assert fitted.score(X, y) == 1
    assert export_predictor(fitted) is None


@pytest.mark.filterwarnings("error")
def test_many_authors_with_few_works_draw_no_warning():
    y = np.arange(45) % 30
    assert len(fit_classifier("logistic", np.eye(45), y).classes_) == 30
