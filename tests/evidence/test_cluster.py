import json
import random
from dataclasses import replace

import numpy as np
import pandas
import pytest

from authorship import AuthorshipError, Document, cluster, read_corpus
from authorship.cli.app import run
from authorship.evidence.cluster import grouping, weighing
from authorship.evidence.cluster.cluster import MOST_TEXTS
from authorship.evidence.cluster.likeness import average_linkage, cut
from authorship.messages import speaking
from authorship.report.page.write_report import report_page

FOOTER = "\nこの記事は月刊ことのは編集部の許可を得て転載しました。無断転載を禁じます。"
MARKS = {
    "punctuation": lambda text: text.replace("、", "，").replace("。", "．"),
    "markup": lambda text: text.replace("。", "。<br />").replace("、", "、**"),
    "footer": lambda text: text + FOOTER,
    "look-alike": lambda text: text.replace("り", "リ"),
    "scanner": lambda text: text.translate(str.maketrans("りへかに", "リヘがこ")),
}


def partition(labels):
    return {frozenset(np.flatnonzero(np.array(labels) == each).tolist()) for each in set(labels)}


def half_marked(texts, mark):
    return [MARKS[mark](text) if row % 2 else text for row, text in enumerate(texts)]


@pytest.fixture(scope="module")
def texts(known):
    return [document.text for document in known]


@pytest.fixture(scope="module")
def voices(texts):
    return cluster(texts)


def test_voices_are_grouped_across_their_shared_topics(known, voices):
    assert partition(voices.labels) == partition(known.authors)
    assert voices.hands == 3
    assert voices.hands_range[0] <= 3 <= voices.hands_range[1]
    assert {text.cause for text in voices.texts} == {"firm"}


def test_the_order_changes_no_label_and_no_ratio(texts, voices):
    order = random.Random(0).sample(range(len(texts)), len(texts))
    found = cluster([texts[row] for row in order])
    assert found.labels == [voices.labels[row] for row in order]
    assert [t.rival_ratio for t in found.texts] == [voices.texts[row].rival_ratio for row in order]


def test_one_voice_is_one_hand_with_a_caveat(texts):
    found = cluster(texts[:5])
    assert found.labels == [0] * 5
    assert "do not fall into groups" in repr(found)


@pytest.mark.parametrize("mark", MARKS)
def test_a_mark_of_a_source_makes_no_group(known, texts, mark):
    assert partition(cluster(half_marked(texts, mark)).labels) == partition(known.authors)


def test_marks_are_reported_and_clean_texts_have_none(texts, voices):
    assert voices.marks == ""
    assert set("<>*") <= set(cluster(half_marked(texts, "markup")).marks)


def test_texts_that_cannot_be_weighed_say_why(texts, voices):
    extra = [
        "短い。",
        "This is not Japanese at all. " * 20,
        "同じ一つの文を何度も繰り返して書いてみる。" * 40,
    ]
    found = cluster([*texts, *extra])
    assert found.labels == [*voices.labels, -1, -1, -1]
    assert [text.cause for text in found.texts[-3:]] == ["short", "not-japanese", "verbatim"]


def test_nothing_to_place_is_an_answer_with_a_page():
    found = cluster(["短い。", "これも短い。"])
    assert (found.labels, found.hands) == ([-1, -1], 0)
    assert "No text could be placed" in report_page(found)


def test_copies_and_chapters_are_no_evidence_for_each_other(texts, disputed):
    stranger = disputed[2].text
    halves = [Document(part, work="祭") for part in (stranger[:400], stranger[400:])]
    for extra in [stranger, stranger], halves:
        found = cluster([*texts, *extra])
        assert found.labels[-2:] == [3, 3]
        assert [text.cause for text in found.texts[-2:]] == ["alone", "alone"]
        assert (found.groups[3].texts, found.groups[3].works) == (2, 1)


@pytest.mark.parametrize("hands", [1, 2, 5, 15])
def test_the_number_of_hands_can_be_fixed(texts, voices, hands):
    found = cluster(texts, hands=hands)
    assert sorted(set(found.labels)) == list(range(hands))
    assert found.hands_range == voices.hands_range
    fine, coarse = sorted(map(partition, (found.labels, voices.labels)), key=len, reverse=True)
    assert all(any(part <= whole for whole in coarse) for part in fine)


def test_known_authors_name_their_groups_and_no_other(known, disputed):
    found = cluster(disputed, known, hands=3)
    assert [found.groups[n].author for n in found.labels] == ["やさしい敬体", "硬い論説調", None]


def test_a_group_is_named_neither_from_one_known_work_nor_by_copies(known, disputed):
    for texts, authors in (disputed, known[::5]), (known.texts, known):
        assert {group.author for group in cluster(texts, authors, hands=3).groups} == {None}


def test_ratios_count_for_less_in_classical_japanese(texts, voices):
    found = cluster([text.replace("。", "なり。") for text in texts])
    assert max(text.likelihood_ratio for text in voices.texts) == 1000
    assert max(text.likelihood_ratio or 1 for text in found.texts) < 25


def test_the_index_is_kept_where_a_text_cannot_be_placed(texts):
    series = pandas.Series([*texts, "短い。"], index=range(100, 116))
    assert cluster(series).to_pandas()["label"][115] == -1


def test_habits_tell_the_polite_voice(known, voices):
    label = voices.labels[known.authors.index("やさしい敬体")]
    assert "ます" in [keyword.item for keyword in voices.habits[label]]


def test_every_form_of_texts_gives_the_same_groups(sample, known, texts, voices):
    series = pandas.Series(texts, index=range(100, 115))
    for given in sample / "known", known, series, pandas.DataFrame({"text": texts}):
        assert sorted(cluster(given).labels) == sorted(voices.labels)
    assert cluster(series).to_pandas()["label"].to_dict() == dict(enumerate(voices.labels, 100))


@pytest.mark.parametrize(
    ("given", "options", "words"),
    [
        (["一つだけ。"], {}, "at least 2"),
        (["あ"] * (MOST_TEXTS + 1), {}, "at most 6,000"),
        (["短い。", "これも。"], {"hands": 2}, "only 0 separate works"),
        (["短い。", "これも。"], {"hands": 0}, "number of hands"),
    ],
)
def test_refusals_say_what_is_wrong(given, options, words):
    with pytest.raises(AuthorshipError, match=words):
        cluster(given, **options)


def test_works_too_many_for_one_panel_are_grouped_alike(known, texts, monkeypatch):
    for module in grouping, weighing:
        monkeypatch.setattr(module, "PANEL", 11)
    assert partition(cluster(texts).labels) == partition(known.authors)


def test_a_tree_of_ties_is_cut_into_exactly_so_many():
    tree = average_linkage(np.zeros((5, 5)))
    assert [len(set(cut(tree, count))) for count in range(1, 7)] == [1, 2, 3, 4, 5, 5]


def test_the_command_writes_labels_and_texts(sample, tmp_path):
    assert run(["cluster", str(sample / "known"), "-o", str(tmp_path / "groups.json")]) == 0
    written = json.loads((tmp_path / "groups.json").read_text("utf-8"))
    assert written["labels"] == [text["label"] for text in written["texts"]]
    assert (len(written["labels"]), len(written["habits"])) == (15, 3)


@pytest.mark.slow
@pytest.mark.parametrize(("lang", "words"), [("en", "do them harm"), ("ja", "害が及ぶ")])
def test_every_face_warns_of_harm_and_names_stay_text(known, lang, words):
    found = cluster([replace(known[0], name="<b>$x$"), *known.documents[1:]])
    page = report_page(found, lang)
    assert words in page and "<b>" not in page
    with speaking(lang):
        assert words in repr(found)


@pytest.mark.parametrize("mark", MARKS)
def test_real_writers_stay_apart_under_a_mark(shared, mark):
    works = {(d.author, d.work): d for d in read_corpus(shared / "corpora" / "novels")}.values()
    authors = sorted({document.author for document in works})[:4]
    chosen = [d for author in authors for d in [w for w in works if w.author == author][:6]]
    plain = [document.text[500:4500] for document in chosen]
    before, after = (np.array(cluster(t).labels) for t in (plain, half_marked(plain, mark)))
    assert (np.equal.outer(before, before) == np.equal.outer(after, after)).mean() >= 0.95
