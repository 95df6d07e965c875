import pytest
from sklearn.dummy import DummyClassifier
from sklearn.neighbors import KNeighborsClassifier

from authorship import AuthorshipError, compare, learning_curve, read_corpus, write_report
from authorship.classifiers import training_table
from authorship.classifiers.names import CLASSIFIERS, TREE_METHODS
from authorship.evaluation.grid import Grid
from tests.evaluation.corpora import corpus_of

NEAREST, DUMMY = KNeighborsClassifier(1), DummyClassifier()


def test_a_real_difference_is_found_and_equals_tie():
    (ranking,) = compare(corpus_of([10] * 4), "char-1", [DUMMY, "delta", NEAREST]).rankings
    assert [entry.macro_f1 for entry in ranking.entries] == pytest.approx([1, 1, 0.1])
    assert [(e.wins, e.ties, e.losses) for e in ranking.entries] == [(1, 1, 0)] * 2 + [(0, 0, 2)]
    assert ranking.chance == 0.25


def test_chapters_of_a_work_do_not_vouch_for_each_other():
    only_topics = corpus_of([8] * 4, habit=0, topic=1, chapters=3)
    assert compare(only_topics, "char-1", NEAREST).rankings[0].entries[0].macro_f1 < 0.45
    assert learning_curve(only_topics, "char-1", NEAREST, sizes=[6])[0].macro_f1 < 0.45


def test_several_corpora_add_wilcoxon():
    corpora = [corpus_of([4, 4], seed=seed) for seed in range(6)]
    result = compare(corpora, "char-1", [DUMMY, "delta"])
    (test,) = result.wilcoxon
    assert (test.better, test.p, test.significant) == ("char-1 delta", 2 / 64, True)
    assert len(result.data().rows) == 12
    with pytest.raises(AuthorshipError, match="share texts"):
        compare([corpora[0], corpora[0]], "char-1", "delta")


@pytest.mark.slow
def test_every_classifier_copes_with_one_known_work_each():
    names = ["default", *CLASSIFIERS]
    curves = learning_curve(corpus_of([2, 2, 2]), "char-1+char-2", names, repeats=1)
    assert {point.classifier for point in curves} == set(names)
    assert {point.features for point in curves} == {"char-1+char-2", "default"}


def test_short_excerpts_are_harder():
    corpus = corpus_of([6] * 4, habit=0.3)
    whole, short = (
        learning_curve(corpus, "char-1", "delta", sizes=[3], length=n) for n in (None, 10)
    )
    assert short[0].macro_f1 < whole[0].macro_f1 - 0.2


def test_a_point_does_not_depend_on_the_rest_of_the_study():
    corpus = corpus_of([6] * 3, habit=0.1)
    alone = learning_curve(corpus, "char-1", "bagging", sizes=[4], repeats=3)
    among = learning_curve(corpus, "char-2,char-1", "cart,bagging", sizes=[2, 4], repeats=3)
    assert alone[0] == among[-1]
    assert alone != learning_curve(
        corpus, "char-1", "bagging", sizes=[4], repeats=3, random_state=1
    )


def test_sparse_and_dense_matrices_agree(monkeypatch):
    corpus = corpus_of([5] * 3, habit=0.1)
    dense = compare(corpus, "char-1", "cart,delta")
    monkeypatch.setattr(training_table, "_MOST_DENSE_CELLS", 0)
    assert compare(corpus, "char-1", "cart,delta") == dense


@pytest.mark.slow
def test_always_saying_no_scores_nothing_against_the_rest():
    curves = learning_curve(
        corpus_of([5] * 4),
        "char-1",
        [DUMMY, NEAREST, "default"],
        sizes=[3],
        repeats=2,
        one_vs_rest=True,
    )
    assert [(point.macro_f1, point.paper_f) for point in curves[:2]] == [(0, 0), (1, 1)]
    assert curves[2].macro_f1 > 1.5 * curves[2].chance
    assert curves[2].accuracy is None


def test_a_parameter_goes_to_the_classifiers_that_have_it():
    grid = Grid.of("comma", "cart,bagging", {"params": {"n_estimators": 7}})
    assert grid.classifiers["bagging"].n_estimators == 7


@pytest.mark.parametrize(
    ("works", "options", "said"),
    [
        ([20, 10], {"sizes": [3, 19]}, "作者1 has 10"),
        ([3, 1], {}, "作者1 has 1"),
        ([3, 3], {"sizes": [0]}, "training size is 0"),
        ([3, 3], {"sizes": []}, "no training sizes"),
        ([3, 3], {"repeats": 0}, "repeats is 0"),
        ([3, 3], {"length": 0}, "excerpts is 0"),
        ([3, 3], {"classifiers": "forest"}, "Unknown classifier"),
        ([3, 3], {"classifiers": "cart", "params": {"n_estimators": 5}}, "n_estimators"),
        ([3, 3], {"classifiers": "bagging", "params": {"n_estimators": 0}}, "n_estimators"),
        ([3, 3], {"features": "comma", "classifiers": "default"}, "No classifier"),
    ],
)
def test_impossible_requests_are_refused_before_any_work(monkeypatch, works, options, said):
    monkeypatch.delattr("authorship.evaluation.questions.prepare_corpus")
    with pytest.raises(AuthorshipError, match=said):
        learning_curve(corpus_of(works, length=5), **options)


def test_the_published_figures_are_met(shared):
    novels = read_corpus(shared / "corpora" / "novels")
    curves = learning_curve(novels, "pos-2", TREE_METHODS, sizes=[3, 19], max_columns=150)
    scores = {(point.classifier, point.size): point.paper_f for point in curves}
    assert scores["random-forest", 3] == pytest.approx(0.845, abs=0.05)
    assert scores["random-forest", 19] == pytest.approx(0.941, abs=0.04)
    assert scores["random-forest", 3] > scores["bagging", 3] > scores["cart", 3] > 0.45


@pytest.mark.parametrize("study", [compare, learning_curve])
def test_one_author_is_refused(study):
    with pytest.raises(AuthorshipError, match="only one author"):
        study(corpus_of([3]), "char-1", "delta")


def test_the_gaps_are_the_differences_in_the_table():
    (ranking,) = compare(corpus_of([5, 3, 4], habit=0.1), "char-1,char-2", "delta,svm").rankings
    scores = {entry.method: entry.macro_f1 for entry in ranking.entries}
    assert [t.gap for t in ranking.tests] == [
        scores[t.better] - scores[t.worse] for t in ranking.tests
    ]
    assert ranking.tests[0].better == ranking.entries[0].method


def test_a_data_frame_or_a_list_of_documents_is_one_corpus():
    pytest.importorskip("pandas")
    corpus = corpus_of([3, 3], habit=0.1)
    expected = compare(corpus, "char-1", "delta")
    assert compare(corpus.to_pandas(), "char-1", "delta") == expected
    assert compare(list(corpus), "char-1", classifier="delta") == expected


@pytest.mark.slow
@pytest.mark.parametrize("study", [compare, learning_curve])
def test_a_page_has_a_headline_and_names_the_background(study, tmp_path):
    result = study(corpus_of([2, 2]), "char-1", "default,svm")
    write_report(result, tmp_path / "page.html", settings={"background": None})
    page = (tmp_path / "page.html").read_text("utf-8")
    assert 'class="headline"' in page
    assert "support vector machine" in page
    assert result.settings["background"] in ("literature", "present")
    assert "background</dt>" in page.lower()
