"""However texts come in, the corpus alone decides which of them are one work."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import sklearn
from sklearn.model_selection import GridSearchCV, GroupKFold

import authorship
from authorship import Attributor, AuthorshipError, Corpus, Document
from authorship.cases.corpus import as_corpus
from authorship.cli import main
from tests.reading.inputs import wrapped

GENTLE, FORMAL = "やさしい敬体", "硬い論説調"


@pytest.fixture(scope="module")
def known(sample):
    return authorship.read_corpus(sample / "known")


@pytest.fixture(scope="module")
def disputed(sample):
    return [each.text for each in authorship.read_texts(sample / "disputed")]


@pytest.fixture(scope="module")
def passages(known):
    """8 works of 2 authors in 64 passages."""
    return Corpus(
        replace(work, text=work.text[100 * n :][:100], name=f"{work.name} {n}", work=work.name)
        for work in [*known[5:9], *known[10:14]]
        for n in range(8)
    )


@pytest.fixture(scope="module")
def messy(known):
    """15 works in 24 texts. Of each author's, one has two chapters, one a copy, one an excerpt."""
    texts = []
    for first in (0, 5, 10):
        novel, copied, cut, *rest = known[first : first + 5]
        halves = novel.text[:420], novel.text[420:]
        texts += [Document(t, novel.author, f"{first}章{n}", "長編") for n, t in enumerate(halves)]
        texts += [Document(wrapped(copied.text, 30), copied.author, f"{first}写し")]
        texts += [copied, cut, Document(cut.text[100:700], cut.author, f"{first}抄"), *rest]
    return Corpus(texts)


def works_of(attributor):
    return max(record.works for record in attributor.fitted_model().choice.records)


@pytest.mark.slow
def test_texts_given_twice_under_shuffled_labels_score_by_chance(known):
    labels = np.random.default_rng(0).permutation(known.authors).tolist()
    texts = zip(known.texts * 2, labels * 2, strict=True)
    corpus = Corpus(
        [Document(text, label, f"{n}", f"{n}") for n, (text, label) in enumerate(texts)]
    )
    assert len(set(corpus.works)) == 15
    assert authorship.evaluate(corpus, n_jobs=1).macro_f1 < 0.65


@pytest.mark.slow
@pytest.mark.parametrize("form", ["documents", "relabelled", "texts", "groups", "frame"])
def test_fit_knows_the_works(form, passages):
    plain = [each.text for each in passages]
    arguments = {
        "documents": [list(passages)],
        "relabelled": [list(passages), [len(author) for author in passages.authors]],
        "texts": [passages.texts, passages.authors],
        "groups": [plain, passages.authors, np.arange(64) // 8],
        "frame": [passages.to_pandas()],
    }
    assert works_of(Attributor().fit(*arguments[form])) == 8


@pytest.mark.slow
@pytest.mark.parametrize("form", ["documents", "corpus", "texts", "frame", "routed"])
def test_a_search_knows_the_works(form, passages):
    texts = {
        "documents": list(passages),
        "corpus": passages,
        "texts": passages.texts,
        "frame": passages.to_pandas(),
        "routed": [each.text for each in passages],
    }
    with sklearn.config_context(enable_metadata_routing=form == "routed"):
        search = GridSearchCV(
            Attributor(), {"random_state": [0]}, cv=GroupKFold(4), error_score="raise"
        )
        search.fit(texts[form], passages.authors, groups=np.arange(64) // 8)
    assert works_of(search.best_estimator_) == 8


@pytest.mark.slow
def test_documents_without_names_are_separate_works(known):
    nameless = [Document(each.text, each.author) for each in known]
    assert len(set(Corpus(nameless).works)) == works_of(Attributor().fit(nameless)) == 15


def test_parts_of_two_corpora_keep_their_works(known):
    first, second = (Corpus([Document(d.text, d.author) for d in known[n::2]]) for n in (0, 1))
    assert len(set(Corpus([*first, *second]).works)) == 15
    assert len(set(Corpus(first.texts + second.texts).works)) == 15
    assert Corpus([]).texts == []


@pytest.mark.slow
def test_a_table_of_features_is_no_corpus(sample, tmp_path):
    table = tmp_path / "features.csv"
    with pytest.raises(SystemExit) as ending:
        main(["features", str(sample / "known"), "--features", "comma", "--output", str(table)])
    assert ending.value.code == 0
    for source in (table, pd.read_csv(table)):
        with pytest.raises(AuthorshipError, match="names of files"):
            authorship.evaluate(source)


def test_a_corpus_in_english_is_refused():
    with pytest.raises(AuthorshipError, match="not Japanese prose"):
        Attributor().fit(["The cat runs.", "A dog barks."], ["A", "B"])


def spared_in_turn(corpus, text):
    [checked] = authorship.robustness(corpus, text, n_jobs=1).texts
    return len(checked.of_kind("works"))


def most_for_a_curve(corpus, _):
    with pytest.raises(AuthorshipError) as refusal:
        authorship.learning_curve(corpus, sizes=[5])
    return 3 * refusal.value.fields["works"]


def learnt_from(corpus, _):
    """Six authors are made of the three, each work whole."""
    texts = [replace(d, author=f"{d.author}{n % 8 < 4}") for n, d in enumerate(as_corpus(corpus))]
    return authorship.learn_background(texts).n_works


COUNTS = {
    "corpus": lambda corpus, _: len(set(as_corpus(corpus).works)),
    "check": lambda corpus, _: authorship.check_corpus(corpus).works,
    "fit": lambda corpus, _: works_of(Attributor().fit(corpus)),
    "evaluate": lambda corpus, _: authorship.evaluate(corpus, n_jobs=1).abstained.works,
    "curve": most_for_a_curve,
    "verify": lambda corpus, text: (
        authorship.verify(corpus, text, GENTLE)[0].rates.false_accept.works
    ),
    "rolling": lambda corpus, text: (
        authorship.rolling(corpus, text).segments[0].attribution.record.works
    ),
    "explain": lambda corpus, text: authorship.explain(corpus, text).attribution.record.works,
    "dossier": lambda corpus, text: (
        authorship.gather_dossier(corpus, text).attributions[0].record.works
    ),
    "robustness": spared_in_turn,
    "background": learnt_from,
}


@pytest.mark.slow
@pytest.mark.parametrize("entry", COUNTS)
def test_every_entry_point_finds_the_same_works(entry, messy, disputed, tmp_path):
    rows = [(each.text, each.author, each.name, each.work or None) for each in messy]
    frame = pd.DataFrame(rows, columns=["text", "author", "name", "work"])
    frame.to_csv(table := tmp_path / "known.csv", index=False)
    sources = [frame] if entry == "robustness" else [list(messy), frame, table]
    assert {COUNTS[entry](source, disputed[0]) for source in sources} == {15}


@pytest.mark.slow
def test_no_text_on_a_map_has_its_own_work_as_its_neighbour(messy):
    work_of = dict(zip(messy.names, messy.works, strict=True))
    assert all(work_of[t.name] != work_of[t.nearest] for t in authorship.style_map(messy).texts)


@pytest.mark.slow
def test_copies_lend_a_comparison_no_accuracy(known):
    labels = np.random.default_rng(0).permutation(known.authors).tolist() * 2
    twice = [Document(each.text, label) for each, label in zip([*known] * 2, labels, strict=True)]
    found = authorship.compare(twice, ["char-1", "char-2"], ["cosine-delta"], n_jobs=1)
    assert found.to_pandas()["macro_f1"].max() < 0.65


@pytest.fixture(scope="module")
def fitted(known):
    return Attributor().fit(known)


def ratios(model, texts):
    return [each.likelihood_ratio for each in model.attribute(texts)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "form", ["lists", "arrays", "series", "paths", "folder", "frame", "X", "texts", "weights"]
)
def test_known_texts_in_any_form(form, fitted, known, disputed, sample):
    texts, authors, fit = [each.text for each in known], known.authors, Attributor().fit
    backwards = range(15, 0, -1)
    fits = {
        "lists": lambda: Attributor(classifier="default").fit(texts, authors),
        "arrays": lambda: fit(np.array(texts), np.array(authors)),
        "series": lambda: fit(pd.Series(texts, backwards), pd.Series(authors, dtype="category")),
        "paths": lambda: fit([sample / "known" / name for name in known.names], authors),
        "folder": lambda: fit(sample / "known"),
        "frame": lambda: fit(pd.DataFrame({"著者": authors, "本文": texts}, backwards)),
        "X": lambda: fit(X=texts, y=authors),
        "texts": lambda: fit(texts=iter(texts), authors=iter(authors)),
        "weights": lambda: fit(
            [*texts, disputed[2]], [*authors, "D"], sample_weight=[2] * 15 + [0]
        ),
    }
    assert ratios(fits[form](), disputed) == ratios(fitted, disputed)


def test_disputed_texts_in_any_form(fitted, disputed, sample):
    paths, frame = sorted((sample / "disputed").iterdir()), pd.DataFrame({"text": disputed})
    forms = [paths, sample / "disputed", map(Document, disputed), np.array(disputed), frame]
    assert [ratios(fitted, form) for form in forms] == [ratios(fitted, disputed)] * len(forms)


def test_answers_keep_a_pandas_index(fitted, disputed):
    series = pd.Series(disputed, pd.Index([30, 10, 20], name="id"))
    for texts in (series, series.to_frame("本文")):
        answers = fitted.attribute(texts)
        assert answers.to_pandas().index.equals(series.index)
        assert answers[1:].to_pandas().loc[10, "author"] == FORMAL


@pytest.mark.slow
def test_a_random_state_is_a_seed(known, disputed):
    first, second = (Attributor(random_state=np.random.RandomState(7)).fit(known) for _ in "ab")
    assert first.attribute(disputed) == second.attribute(disputed)


@pytest.mark.parametrize("weights", [[1, 2], [0, 0], [1], [-1, -1], [np.nan, 1], ["a", "b"]])
def test_weights_that_cannot_be_honoured_are_refused(weights):
    with pytest.raises(AuthorshipError, match="sample_weight"):
        Attributor().fit(["猫", "犬"], ["A", "B"], sample_weight=weights)


def test_a_files_name_is_not_taken_for_a_text(fitted, sample):
    with pytest.raises(AuthorshipError, match="Give Path"):
        fitted.attribute([str(sample / "disputed" / "祭り1.txt")])
