from dataclasses import replace

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from authorship import Attributor, AuthorshipError, Corpus, evaluate, read_corpus
from authorship.evaluation.design import Design
from authorship.evaluation.outcomes import measure_rate
from tests.evaluation.corpora import corpus_of


@pytest.mark.parametrize("method", [{}, {"features": "char-1", "classifier": "bagging"}])
def test_what_is_evaluated_is_what_is_trained(method):
    corpus = corpus_of([4] * 3, habit=0.4, topic=0.3, length=1500)
    design = Design.of(corpus)
    texts, authors = np.array(corpus.texts), np.array(corpus.authors)

    def answers(splits):
        for train, test in splits:
            model = Attributor(**method).fit(texts[train].tolist(), authors[train].tolist())
            yield from zip(authors[test], model.attribute(texts[test].tolist()), strict=True)

    result, held_out = evaluate(corpus, folds=2, **method), list(answers(design.folds(2, 0)))
    assert result.accuracy == np.mean([answer.best == author for author, answer in held_out])
    assert result.abstained.share == np.mean([answer.author is None for _, answer in held_out])
    named = [answer.author is not None for _, answer in answers(design.strangers(0))]
    assert result.strangers_named.share == np.mean(named)


def test_a_misfiled_work_shows_in_every_table():
    corpus = corpus_of([5, 5], habit=2)
    result = evaluate(Corpus([replace(corpus[0], author="作者1"), *corpus[1:]]), "char-1", "delta")
    assert result.confusion == ((4, 0), (1, 5))
    assert [(a.precision, a.recall) for a in result.per_author] == [(4 / 5, 1), (1, 5 / 6)]
    assert [(each.text, each.best) for each in result.mistakes] == [("作者0/0/0", "作者0")]
    assert result.strangers_named is None


def test_whole_works_are_held_out():
    only_topics = corpus_of([8] * 4, habit=0, topic=1, chapters=3)
    assert evaluate(only_topics, "char-1", KNeighborsClassifier(1)).macro_f1 < 0.5


def test_an_author_with_one_work_is_a_candidate_only():
    result = evaluate(corpus_of([3, 3, 1]), "char-1", "delta", length=100)
    assert np.sum(result.confusion, axis=1).tolist() == [12, 12, 0]
    assert result.per_author[2].recall is None
    assert "作者2" in result.notes[-1]


def test_one_work_each_is_refused():
    with pytest.raises(AuthorshipError, match="No author has two works"):
        evaluate(corpus_of([1, 1, 1], chapters=2))


def test_excerpts_of_few_works_do_not_narrow_a_rate():
    few = measure_rate(np.array([True, False]), np.arange(2))
    assert measure_rate(np.repeat([True, False], 50), np.repeat([0, 1], 50)) == few


def test_a_forest_on_tag_pairs_knows_the_novelists(shared):
    novels = read_corpus(shared / "corpora" / "novels")
    assert evaluate(novels, "pos-2", "random-forest").macro_f1 >= 0.88
