from dataclasses import replace

import numpy as np
import pytest
from sklearn.neighbors import KNeighborsClassifier

from authorship import (
    Attributor,
    AuthorshipError,
    Corpus,
    Document,
    evaluate,
    plot,
    read_corpus,
    read_text,
    style_map,
)
from authorship.evaluation.evaluation import measure_rate
from authorship.evaluation.protocols import authors_left_out, cross_validation
from authorship.messages import speaking
from tests.evaluation.corpora import corpus_of, prepared


@pytest.mark.slow
@pytest.mark.parametrize("method", [{}, {"features": "char-1", "classifier": "bagging"}])
def test_what_is_evaluated_is_what_is_trained(method):
    corpus = corpus_of([4] * 3, habit=0.4, topic=0.3, length=1500)
    known = prepared(corpus)
    texts, authors = np.array(corpus.texts), np.array(corpus.authors)

    def answers(splits):
        for train, test in splits:
            model = Attributor(**method).fit(texts[train].tolist(), authors[train].tolist())
            yield from zip(authors[test], model.attribute(texts[test].tolist()), strict=True)

    result, held_out = (
        evaluate(corpus, folds=2, **method),
        list(answers(cross_validation(known, 2, 0))),
    )
    assert result.accuracy == np.mean([answer.best == author for author, answer in held_out])
    assert result.abstained.share == np.mean([answer.author is None for _, answer in held_out])
    named = [answer.author is not None for _, answer in answers(authors_left_out(known, 0))]
    assert result.strangers_named.share == np.mean(named)


def test_a_misfiled_work_shows_in_every_table():
    corpus = corpus_of([5, 5], habit=2)
    result = evaluate(Corpus([replace(corpus[0], author="作者1"), *corpus[1:]]), "char-1", "delta")
    assert result.confusion == ((4, 0), (1, 5))
    assert [(a.precision, a.recall) for a in result.per_author] == [(4 / 5, 1), (1, 5 / 6)]
    assert [(each.text, each.best) for each in result.mistakes] == [("作者0/0/0", "作者0")]
    assert result.strangers_named is None


@pytest.mark.slow
def test_whole_works_are_held_out():
    only_topics = corpus_of([8] * 4, habit=0, topic=1, chapters=3)
    assert evaluate(only_topics, "char-1", KNeighborsClassifier(1)).macro_f1 < 0.5


def test_an_author_with_one_work_is_a_candidate_only():
    result = evaluate(corpus_of([3, 3, 1]), "char-1", "delta", length=100)
    assert np.sum(result.confusion, axis=1).tolist() == [12, 12, 0]
    assert result.per_author[2].recall is None
    assert "作者2" in str(result.notes[-1])


def test_one_work_each_is_refused():
    with pytest.raises(AuthorshipError, match="No author has two works"):
        evaluate(corpus_of([1, 1, 1], chapters=2))


def test_excerpts_of_few_works_do_not_narrow_a_rate():
    few = measure_rate(np.array([True, False]), np.arange(2))
    assert measure_rate(np.repeat([True, False], 50), np.repeat([0, 1], 50)) == few


def test_a_forest_on_tag_pairs_knows_the_novelists(shared):
    novels = read_corpus(shared / "corpora" / "novels")
    assert evaluate(novels, "pos-2", "random-forest").macro_f1 >= 0.88


@pytest.mark.parametrize("method", [{}, {"features": "char-2", "classifier": "cosine-delta"}])
@pytest.mark.slow
def test_shuffled_labels_with_each_text_twice_score_near_chance(method):
    texts = corpus_of([8] * 4, topic=0.5).texts
    labels = np.random.default_rng(0).permutation(list("甲乙丙丁") * 8).tolist()
    twice = Corpus([Document(str(t), a) for t, a in zip(texts * 2, labels * 2, strict=True)])
    result = evaluate(twice, folds=2, **method)
    assert sum(author.works for author in result.per_author) == 32
    assert result.macro_f1 < 0.5


def test_a_data_frame_and_a_list_score_as_their_corpus_does():
    pytest.importorskip("pandas")
    corpus = corpus_of([3, 3], habit=0.1, chapters=2)
    forms = corpus, corpus.to_pandas(), list(corpus)
    first, *others = (evaluate(each, "char-1", "delta", folds=2) for each in forms)
    assert others == [first, first]


def test_tables_follow_the_language_and_data_does_not():
    result = evaluate(corpus_of([2, 2, 1]), "char-1", "delta")
    english = result.data()
    with speaking("ja"):
        assert "検証に回せる作品がない" in repr(result)
        assert "macro_f1" not in repr(result)
        assert (result.data().columns, result.data().rows) == (english.columns, english.rows)


@pytest.mark.slow
@pytest.mark.filterwarnings("error::UserWarning")  # a collapsed layout
def test_many_authors_give_a_short_summary(tmp_path):
    result = evaluate(corpus_of([2] * 120, habit=0.2, length=100), "char-1", "delta", folds=2)
    _, _, authors, pairs = result.tables()
    assert len(authors.rows) == len(pairs.rows) == 20
    assert authors.rows[0][-1] == min(each.f1 for each in result.per_author)
    assert len(result.data().rows) == 6 + 3 * 120
    assert max(plot(result, tmp_path / "many.png").get_size_inches()) < 8


@pytest.mark.slow
def test_works_that_the_background_has_seen_are_noted(shared):
    folders = sorted((shared / "corpora" / "background").iterdir())[:3]
    files = [(folder.name, file) for folder in folders for file in sorted(folder.iterdir())[:2]]
    corpus = Corpus([Document(read_text(file), author) for author, file in files])
    (note,) = evaluate(corpus, folds=2).notes
    assert "learnt from 6 of these 6 works" in str(note)
    assert style_map(corpus, kind="mds").notes == (note,)
    assert evaluate(corpus_of([2, 2]), folds=2).notes == ()
