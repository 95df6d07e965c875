import pickle

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline

from authorship import AuthorshipError, StyleVectorizer, parallel, read_corpus
from authorship.features import prose
from authorship.features.keys import string_keys


def test_rare_and_unseen_items_are_pooled_on_training_texts_alone():
    vectorizer = StyleVectorizer(["char-1", "comma"], min_count=2).fit(["あああい", "いう"])
    names = ["char-1:あ", "char-1:い", "char-1:(other)", "comma:(other)"]
    assert list(vectorizer.get_feature_names_out()) == names
    rows = vectorizer.transform(["あうええ", "い、", ""]).toarray()
    assert rows.tolist() == [[0.25, 0, 0.75, 0], [0, 0.5, 0.5, 1], [0, 0, 0, 0]]


def test_texts_come_in_any_form(sample):
    corpus = read_corpus(sample / "known")
    frame, vectorizer = corpus.to_pandas(), StyleVectorizer("comma")
    expected = vectorizer.fit_transform(X=corpus.texts, y=corpus.authors).toarray()
    paths = [sample / "known" / name for name in corpus.names]
    for texts in (corpus, list(corpus), paths, frame, frame["text"], iter(corpus.texts)):
        assert np.array_equal(vectorizer.transform(X=texts).toarray(), expected)
    assert vectorizer.transform([]).shape == (0, expected.shape[1])
    with pytest.raises(AuthorshipError, match="each entry must make one row"):
        vectorizer.transform([sample / "disputed"])


def test_the_commonest_columns_are_kept():
    vectorizer = StyleVectorizer("char-1", max_columns=1, counts=True)
    assert vectorizer.fit_transform(["いあああいう"]).toarray().tolist() == [[3, 3]]


@pytest.mark.slow
def test_pipeline_grid_search_and_frames(sample):
    corpus = read_corpus(sample / "known")
    pipeline = make_pipeline(StyleVectorizer(), LogisticRegression(C=1e4))
    grid = {"stylevectorizer__features": [["char-2"], ["pos-2", "comma"]]}
    assert GridSearchCV(pipeline, grid, cv=2).fit(corpus.texts, corpus.authors).best_score_ > 0.8
    framed = clone(StyleVectorizer(["particle"]).set_output(transform="pandas"))
    assert framed.fit_transform(["猫が走る"]).loc[0, "particle:が"] == 1
    assert pickle.loads(pickle.dumps(framed)).transform(["犬が猫を"]).loc[0, "particle:が"] == 0.5


@pytest.mark.slow
def test_workers_change_nothing(sample, monkeypatch):
    texts = read_corpus(sample / "known").texts
    alone = StyleVectorizer(n_jobs=1).fit_transform(texts)
    monkeypatch.setattr(parallel, "WORTH_WORKERS", 0)
    monkeypatch.setattr(prose, "_BATCH", 2000)
    assert np.array_equal(StyleVectorizer(n_jobs=2).fit_transform(texts).toarray(), alone.toarray())


@pytest.mark.parametrize(
    ("settings", "texts", "message"),
    [
        ({"features": ["partical"]}, ["猫"], "Did you mean particle"),
        ({"features": ["char-99"]}, ["猫"], "from 1 to 10"),
        ({"spelling": "old"}, ["猫"], "as-written"),
        ({"pos_depth": 0}, ["猫"], "from 1 to 4"),
        ({"n_jobs": 0}, ["猫"], "number of jobs"),
        ({}, "猫が走る", "list of texts"),
        ({}, ["猫", None], "Text 2"),
        ({}, [], "no texts"),
    ],
)
def test_mistakes(settings, texts, message):
    with pytest.raises(AuthorshipError, match=message):
        StyleVectorizer(**settings).fit(texts)


def test_batches_change_nothing(sample, monkeypatch):
    texts = read_corpus(sample / "known").texts[:5]
    whole, cut = (StyleVectorizer("char-2,particle,richness", min_count=3) for _ in range(2))
    expected = whole.fit_transform(texts).toarray()
    monkeypatch.setattr(prose, "_BATCH", 1)
    assert np.array_equal(cut.fit_transform(texts).toarray(), expected)
    assert cut.vocabulary_.names == whole.vocabulary_.names


def test_keys_tell_order_apart():
    assert len(set(string_keys(["猫が", "が猫", "猫", "猫猫"]))) == 4
