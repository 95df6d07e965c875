import pickle
import unicodedata

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import RidgeClassifier
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import NearestCentroid

from authorship import (
    Attributor,
    AuthorshipError,
    Document,
    StyleVectorizer,
    load_model,
    make_classifier,
)
from authorship.attribution.settings import Settings
from authorship.attribution.training import train
from authorship.classifiers.names import CLASSIFIERS
from authorship.features.prose import prepare
from tests.reading.inputs import invented

EXPECTED = [("attributed", "やさしい敬体"), ("attributed", "硬い論説調"), ("none", None)]


def verdicts(model, texts):
    return [(each.verdict, each.author) for each in model.attribute(texts)]


def test_two_candidates_are_named_and_the_stranger_is_not(fitted, disputed):
    assert verdicts(fitted, disputed) == EXPECTED
    record = fitted.attribute(disputed)[0].record
    assert (record.works, record.accuracy) == (15, pytest.approx(1))
    assert record.low == pytest.approx(0.796, abs=0.001)


@pytest.mark.slow
@pytest.mark.parametrize("name", CLASSIFIERS)
def test_no_classifier_names_the_stranger_and_each_is_saved_whole(name, known, disputed, tmp_path):
    features = StyleVectorizer(["char-1", "particle"], max_columns=40)
    model = Attributor(features, name).fit(known.texts, known.authors)
    answers = model.attribute(disputed)
    assert answers[2].verdict != "attributed"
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


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:self.within_class_std_dev_")
@pytest.mark.parametrize("own", [RidgeClassifier(alpha=1e-6), NearestCentroid()])
def test_a_users_own_estimator(own, known, disputed, tmp_path):
    model = Attributor(["char-1"], own).fit(known.texts, known.authors)
    assert list(model.predict(disputed[:2])) == ["やさしい敬体", "硬い論説調"]
    with pytest.raises(AuthorshipError, match=type(own).__name__):
        model.save(tmp_path / "own.model")
    assert not list(tmp_path.iterdir())


def test_an_answer_is_the_same_alone_saved_or_pickled(fitted, known, disputed, tmp_path):
    unclosed, quoting = "「" + disputed[1][:300], disputed[2] + known[3].text[:200]
    texts = [unclosed, *disputed, "", "😀𠮷" * 60, quoting, known[0].text, disputed[0][:150]]
    together = fitted.attribute(texts)
    fitted.save(tmp_path / "a.model")
    assert [fitted.attribute([text])[0] for text in texts] == list(together)
    assert load_model(tmp_path / "a.model").attribute(texts) == together
    assert pickle.loads(pickle.dumps(fitted)).attribute(texts) == together


@pytest.mark.slow
def test_an_answer_is_the_same_in_any_batch(fitted, disputed):
    texts = [disputed[n % 3][n % 200 :][: 20 + n % 150] for n in range(5000)]
    texts[2500] = invented("long", 70_000)
    answers = fitted.attribute(texts)
    for row in (0, 2499, 2500, 2501, 4095, 4096, 4999):
        assert answers[row] == fitted.attribute([texts[row]])[0]


def test_no_texts_get_no_answers(fitted):
    assert list(fitted.attribute([])) == fitted.predict([]).tolist() == []
    assert fitted.predict_proba([]).shape == (0, 3)
    with pytest.raises(AuthorshipError, match="no texts"):
        fitted.attribute([], together=True)


def test_scraps_too_short_alone_are_judged_together(fitted, disputed):
    scraps = [disputed[0][start : start + 80] for start in range(0, 800, 80)]
    assert {each.cause for each in fitted.attribute(scraps)} == {"short"}
    [answer] = fitted.attribute(scraps, together=True)
    assert answer.author == "やさしい敬体"


def test_emoji_and_rare_kanji_change_no_verdict(fitted, disputed):
    marked = [text.replace("。", "😀。", 4).replace("、", "𠮷、", 2) for text in disputed[:2]]
    assert verdicts(fitted, marked) == EXPECTED[:2]


@pytest.mark.slow
def test_a_candidate_without_japanese_harms_nobody(known, disputed):
    latin = [Document(" ".join(f"w{n * m}x" for m in range(300)), "E") for n in (3, 5, 7)]
    answers = Attributor().fit([*known, *latin]).attribute([*disputed, latin[0].text[::-1]])
    assert [each.author for each in answers] == ["やさしい敬体", "硬い論説調", None, None]


@pytest.mark.slow
def test_the_order_of_the_known_texts_changes_no_ratio(fitted, known, disputed):
    ours, theirs = (each.attribute(disputed) for each in (fitted, Attributor().fit(known[::-1])))
    assert [each.verdict for each in ours] == [each.verdict for each in theirs]
    assert np.log([each.likelihood_ratio for each in ours]) == pytest.approx(
        np.log([each.likelihood_ratio for each in theirs]), abs=0.1
    )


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


def test_a_verdict_follows_its_ratio(fitted, disputed):
    answers = fitted.attribute([text[:n] for text in disputed for n in range(110, 800, 60)])
    assert {each.verdict for each in answers} >= {"attributed", "none"}
    for each in answers:
        low, high = each.bounds
        assert low * 0.999 <= each.likelihood_ratio <= high * 1.001
        assert each.verdict != "attributed" or each.likelihood_ratio >= each.needed_ratio * 0.999
        assert each.verdict != "none" or each.likelihood_ratio < 1


def test_a_known_text_is_said_to_be_known(fitted, known):
    [answer] = fitted.attribute([known.texts[3][100:]])
    assert answer.copy_of == known.names[3]
    assert known.names[3] in answer.reason
    assert (answer.cause, answer.record, answer.likelihood_ratio) == ("copy", None, None)


@pytest.mark.slow
def test_two_works_each_are_enough_and_one_is_not(known, disputed):
    def first(n):
        texts = [
            t
            for a in ("やさしい敬体", "硬い論説調")
            for t in [d for d in known if d.author == a][:n]
        ]
        return Attributor().fit(texts, [text.author for text in texts])

    assert [each.author for each in first(2).attribute(disputed)] == [a for _, a in EXPECTED]
    answers = first(1).attribute(disputed[:2])
    assert [(each.cause, each.best) for each in answers] == [
        ("little-known", a) for _, a in EXPECTED[:2]
    ]


@pytest.mark.slow
def test_chapters_and_copies_count_as_one_work(known, disputed):
    chapters = Attributor().fit(known.texts, known.authors, groups=known.authors)
    copies = Attributor().fit(known.texts[::5] * 3, known.authors[::5] * 3)
    assert {model.attribute(disputed)[0].cause for model in (chapters, copies)} == {"little-known"}


@pytest.mark.slow
def test_it_is_a_scikit_learn_classifier(known):
    numbers = np.unique(known.authors, return_inverse=True)[1] * 10
    assert cross_val_score(Attributor(), known.texts, numbers, cv=2).mean() == 1
    forest = Attributor(classifier=make_classifier("random-forest"))
    assert (
        forest.set_params(classifier__n_estimators=7).get_params()["classifier__n_estimators"] == 7
    )


@pytest.mark.parametrize("classifier", [None, pytest.param("logistic", marks=pytest.mark.slow)])
def test_evidence(classifier, known, disputed):
    model = train(known, Settings.of(classifier=classifier)).model
    [prose] = prepare(disputed[:1], model.recipe)
    effects = sum(each.effects.sum(axis=0) for each in model.scorer.evidence(prose))
    assert model.authors[effects.argmax()] == "やさしい敬体"
    if classifier is None:
        assert effects == pytest.approx(model.scorer.scores([prose])[0], abs=1e-4)


@pytest.mark.slow
@given(st.text(st.characters() | st.sampled_from("猫が走る。、「」\n\ud800"), max_size=300))
def test_any_text_gets_an_answer(fitted, text):
    [answer] = fitted.attribute([text])
    assert sum(answer.probabilities.values()) == pytest.approx(1)
    assert answer.author == (answer.best if answer.verdict == "attributed" else None)


@pytest.mark.slow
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
        ({}, {"猫": "A", "犬": "B"}, ["A", "B"], "not a dict"),
        ({}, [], [], "no texts"),
        ({}, ["猫", "犬"], None, "has no author"),
        ({}, None, None, "no texts"),
        ({"classifier": "default", "features": "char-1"}, ["猫", "犬"], ["A", "B"], "own features"),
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
