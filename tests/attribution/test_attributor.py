import pickle
import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import RidgeClassifier
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import NearestCentroid

from authorship import Attributor, AuthorshipError, StyleVectorizer, load_model, make_classifier
from authorship.attribution.settings import Settings
from authorship.attribution.training import train
from authorship.classifiers.names import CLASSIFIERS
from authorship.features.prose import prepare

EXPECTED = [("attributed", "やさしい敬体"), ("attributed", "硬い論説調"), ("none", None)]


def verdicts(model, texts):
    return [(each.verdict, each.author) for each in model.attribute(texts)]


def test_two_candidates_are_named_and_the_stranger_is_not(fitted, disputed):
    assert verdicts(fitted, disputed) == EXPECTED
    record = fitted.attribute(disputed)[0].record
    assert (record.works, record.accuracy) == (15, pytest.approx(1))
    assert record.low == pytest.approx(0.796, abs=0.001)


@pytest.mark.parametrize("name", CLASSIFIERS)
def test_no_classifier_names_the_stranger_and_each_is_saved_whole(name, known, disputed, tmp_path):
    features = StyleVectorizer(["char-1", "particle"], max_columns=40)
    model = Attributor(features, name).fit(known.texts, known.authors)
    answers = model.attribute(disputed)
    assert answers[2].verdict == "none"
    assert all(
        each.author in (None, right) for each, (_, right) in zip(answers, EXPECTED, strict=True)
    )
    if name == "xgboost":
        with pytest.raises(AuthorshipError, match="cannot be saved"):
            model.save(tmp_path / "a.model")
    else:
        model.save(tmp_path / "a.model")
        assert load_model(tmp_path / "a.model").attribute(disputed) == answers
        assert [model.attribute([text])[0] for text in disputed] == list(answers)


@pytest.mark.parametrize("own", [RidgeClassifier(alpha=1e-6), NearestCentroid()])
def test_a_users_own_estimator(own, known, disputed, tmp_path):
    model = Attributor(["char-1"], own).fit(known.texts, known.authors)
    assert list(model.predict(disputed[:2])) == ["やさしい敬体", "硬い論説調"]
    with pytest.raises(AuthorshipError, match=type(own).__name__):
        model.save(tmp_path / "own.model")
    assert not list(tmp_path.iterdir())


def test_an_answer_is_the_same_alone_saved_or_pickled(fitted, disputed, tmp_path):
    together = fitted.attribute(disputed)
    fitted.save(tmp_path / "a.model")
    assert [fitted.attribute([text])[0] for text in disputed] == list(together)
    assert load_model(tmp_path / "a.model").attribute(disputed) == together
    assert pickle.loads(pickle.dumps(fitted)).attribute(disputed) == together


def test_wrapping_and_normal_form_change_nothing(fitted, disputed):
    text = disputed[0]
    wrapped = "\r\n".join(text[start : start + 40] for start in range(0, len(text), 40))
    forms = fitted.attribute([text, unicodedata.normalize("NFD", wrapped)])
    assert forms[0] == forms[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "short"),
        ("はい。", "short"),
        ("It was the best of times, it was the worst of times. " * 20, "not-japanese"),
        ("天地玄黄宇宙洪荒日月盈昃辰宿列張。" * 20, "not-japanese"),
        ("1234567890" * 100, "not-japanese"),
    ],
    ids=range(5),
)
def test_texts_that_cannot_be_judged(fitted, text, cause):
    [answer] = fitted.attribute([text])
    assert (answer.verdict, answer.author, answer.cause) == ("undecided", None, cause)


def test_half_and_half_is_too_close(fitted, disputed):
    mixes = [disputed[0][:n] + disputed[1][: 800 - n] for n in range(300, 500, 10)]
    assert "close" in {each.cause for each in fitted.attribute(mixes)}


def test_a_known_text_is_said_to_be_known(fitted, known):
    [answer] = fitted.attribute([known.texts[3][100:]])
    assert answer.copy_of == known.names[3]
    assert known.names[3] in answer.reason
    assert answer.record is None


def test_two_works_each_are_enough_and_one_is_not(known, disputed):
    def first(n):
        texts = [
            t
            for a in ("やさしい敬体", "硬い論説調")
            for t in [d for d in known if d.author == a][:n]
        ]
        return Attributor().fit(texts, [text.author for text in texts])

    assert verdicts(first(2), disputed) == EXPECTED
    answers = first(1).attribute(disputed[:2])
    assert [(each.cause, each.best) for each in answers] == [
        ("little-known", a) for _, a in EXPECTED[:2]
    ]


def test_chapters_and_copies_count_as_one_work(known, disputed):
    chapters = Attributor().fit(known.texts, known.authors, groups=known.authors)
    copies = Attributor().fit(known.texts[::5] * 3, known.authors[::5] * 3)
    assert {model.attribute(disputed)[0].cause for model in (chapters, copies)} == {"little-known"}


def test_it_is_a_scikit_learn_classifier(known):
    numbers = np.unique(known.authors, return_inverse=True)[1] * 10
    assert cross_val_score(Attributor(), known.texts, numbers, cv=2).mean() == 1
    forest = Attributor(classifier=make_classifier("random-forest"))
    assert (
        forest.set_params(classifier__n_estimators=7).get_params()["classifier__n_estimators"] == 7
    )


@pytest.mark.parametrize("classifier", [None, "logistic"])
def test_evidence(classifier, known, disputed):
    model = train(known, Settings.of(classifier=classifier))[0]
    [prose] = prepare(disputed[:1], model.recipe)
    effects = sum(each.effects.sum(axis=0) for each in model.scorer.evidence(prose))
    assert model.authors[effects.argmax()] == "やさしい敬体"
    if classifier is None:
        assert effects == pytest.approx(model.scorer.scores([prose])[0], abs=1e-4)


@given(st.text(st.characters() | st.sampled_from("猫が走る。、「」\n\ud800"), max_size=300))
def test_any_text_gets_an_answer(fitted, text):
    [answer] = fitted.attribute([text])
    assert sum(answer.probabilities.values()) == pytest.approx(1)
    assert answer.author == (answer.best if answer.verdict == "attributed" else None)


@given(
    st.lists(st.tuples(st.text("猫犬が走る。 ", max_size=150), st.sampled_from("ABC")), max_size=6)
)
def test_any_tiny_corpus_fits_or_is_refused(rows):
    try:
        model = Attributor().fit([text for text, _ in rows], [author for _, author in rows])
    except AuthorshipError:
        return
    [answer] = model.attribute(["猫が走る。" * 40])
    assert answer.verdict == "undecided"
    assert sum(answer.probabilities.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("settings", "texts", "authors", "message"),
    [
        ({}, ["猫", "犬"], ["A", "A"], "only one author, A"),
        ({}, ["猫", "犬"], ["A"], "2 texts but 1 authors"),
        ({}, ["猫", " "], ["A", "B"], "no text to count for B"),
        ({}, ["猫", "犬"], ["A", None], "NoneType"),
        ({}, "猫犬", ["A", "B"], "list of texts"),
        ({"classifier": "forest"}, ["猫", "犬"], ["A", "B"], "random-forest"),
        ({"random_state": -1}, ["猫", "犬"], ["A", "B"], "seed"),
        ({"background": "missing"}, ["猫", "犬"], ["A", "B"], "no background file missing"),
    ],
)
def test_mistakes(settings, texts, authors, message):
    with pytest.raises(AuthorshipError, match=message):
        Attributor(**settings).fit(texts, authors)


def test_asking_before_fitting():
    with pytest.raises(AuthorshipError, match="not fitted"):
        Attributor().attribute(["猫"])
