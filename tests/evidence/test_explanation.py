import re
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship import Attributor, AuthorshipError, explain, load_model
from authorship.cases.prepared import SetAside
from authorship.evidence.explain.explanation import explain_verdict
from authorship.evidence.explain.occurrences import Spans
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe

GENTLE = "やさしい敬体"


@pytest.fixture(scope="module")
def explanation(known, disputed):
    return explain(known, disputed[0])


def test_it_explains_the_verdict_of_attribute(explanation, model, disputed):
    [answer] = model.attribute([disputed[0]])
    assert (explanation.best.author, explanation.runner_up.author) == (GENTLE, answer.runner_up)
    assert explanation.attribution.probabilities == answer.probabilities


def test_markers_have_the_sign_and_the_rates_that_they_claim(explanation):
    for case in explanation.best, explanation.runner_up:
        for sign, markers in (1, case.supporting), (-1, case.opposing):
            assert markers
            for marker in markers:
                usual = np.mean(list(marker.known_rates.values()))
                assert sign * marker.effect > 0
                assert sign * (marker.known_rates[case.author] - usual) > 0
                assert marker.rate == 1000 * len(marker.spans) / explanation.attribution.length


def test_no_marker_speaks_for_both_candidates(explanation):
    best, runner_up = explanation.best, explanation.runner_up
    for own, rival in (best, runner_up), (runner_up, best):
        rates = [marker.known_rates for marker in own.supporting]
        assert all(each[own.author] > each[rival.author] for each in rates)


def test_known_rates_are_those_counted_in_the_known_texts(explanation, known):
    texts = [document.text for document in known if document.author == GENTLE]
    proses = [prose.text for prose in prepare(texts, Recipe("char-1"))]
    plain = re.compile(r"(char|kana|outline)-\d:[ぁ-ん、。]+")
    marker = next(each for each in explanation.best.supporting if plain.fullmatch(each.feature))
    count = sum(prose.count(marker.feature.partition(":")[2]) for prose in proses)
    expected = 1000 * count / sum(map(len, proses))
    assert marker.known_rates[GENTLE] == pytest.approx(expected, rel=2e-4)


def test_overlapping_features_are_one_marker(explanation):
    markers = explanation.best.supporting
    assert any(marker.merged for marker in markers)
    assert len({marker.spans for marker in markers}) == len(markers)


def test_quotations_stand_in_their_sources(explanation, known, disputed):
    documents = {document.name: document for document in [*known, *disputed]}
    for marker in explanation.best.supporting:
        assert {documents[each.source].author for each in marker.known_quotations} == {GENTLE}
        for each in marker.quotations + marker.known_quotations:
            rest = documents[each.source].text[each.start - len(each.before) :]
            assert rest.startswith(each.before + each.match + each.after)


def test_sentences_tile_the_text_and_add_up_to_the_lead(explanation):
    sentences = explanation.sentences
    assert "".join(explanation.content[s.start : s.end] for s in sentences) == explanation.content
    lead = explanation.best.score - explanation.runner_up.score
    assert sum(sentence.evidence for sentence in sentences) == pytest.approx(lead, abs=1e-4)


def test_removing_the_markers_costs_more_than_removing_as_much_at_random(explanation, model):
    characters = np.array(list(explanation.content))
    kept = np.ones(len(characters), bool)
    for start, end in (span for m in explanation.best.supporting for span in m.spans):
        kept[start:end] = False
    random = np.random.default_rng(0)
    texts = ["".join(characters[m]) for m in [kept, *(random.permutation(kept) for _ in range(9))]]
    scores = model.scorer.scores(prepare(texts, model.recipe))[:, model.authors.index(GENTLE)]
    assert scores[0] < scores[1:].min()


def test_a_saved_model_gives_the_same_markers(explanation, model, disputed, tmp_path):
    model.save(tmp_path / "m.model")
    again = explain(load_model(tmp_path / "m.model"), disputed[0]).best.supporting
    assert [(m.feature, m.effect) for m in again] == [
        (m.feature, m.effect) for m in explanation.best.supporting
    ]
    assert not any(marker.known_quotations for marker in again)


@pytest.mark.slow
def test_a_cart_reads_as_a_tree_whose_marked_path_is_the_answer(known, disputed):
    result = explain(known, disputed[0], classifier="cart", features="comma,particle")
    path = [branch for branch in result.tree if branch.taken]
    assert [branch.depth for branch in path] == list(range(len(path)))
    assert next(iter(path[-1].votes)) == result.best.author
    assert sum(sum(branch.votes.values()) for branch in result.tree) == len(known)
    assert sum(each.share for each in result.importances) == pytest.approx(1)


def test_a_forest_has_importances_but_no_tree(known, disputed):
    result = explain(known, disputed[0], classifier="random-forest", features="comma", top=3)
    assert (len(result.importances), result.tree) == (3, ())
    assert all(a.share >= b.share for a, b in pairwise(result.importances))


@pytest.mark.slow
@given(text=st.text("わたしは學ゐつて〱、。「」\n aｶﾞ\x00𠮷", max_size=40))
def test_any_text_can_be_explained(model, text):
    result = explain(model, text, top=2)
    assert "".join(text[s.start : s.end] for s in result.sentences) == text
    assert result.attribution.verdict == "undecided" and result.best.author in repr(result)


def test_mistakes_are_named(model, known):
    with pytest.raises(AuthorshipError, match="holds no texts"):
        explain(model)
    with pytest.raises(AuthorshipError, match="need two"):
        explain(known[:1])
    with pytest.raises(AuthorshipError, match="no items"):
        explain(known, features="richness")
    with pytest.raises(AuthorshipError, match="number of markers"):
        explain(model, "猫", top=0)
    with pytest.raises(AuthorshipError, match="is a list"):
        explain(model, ["猫"])


def test_a_short_list_of_markers_is_the_head_of_a_long_one(model, disputed):
    short, long = (explain(model, disputed[0], top=top) for top in (4, 30))
    for few, many in (short.best, long.best), (short.runner_up, long.runner_up):
        assert (few.supporting, few.opposing) == (many.supporting[:4], many.opposing[:4])
        for markers in many.supporting, many.opposing:
            assert all(abs(a.effect) >= abs(b.effect) for a, b in pairwise(markers))


def test_a_model_accepts_its_own_setting_and_no_other(known, disputed):
    fitted = Attributor("char-2").fit(known.texts, known.authors)
    assert explain(fitted, disputed[0], features="char-2").best.author == GENTLE
    with pytest.raises(AuthorshipError, match="settled"):
        explain(fitted, disputed[0], features="comma")


def test_json_has_the_content_as_text(explanation, disputed):
    assert explanation.to_json()["text"] == explanation.content == disputed[0].text


def test_a_passage_set_aside_is_shown_as_written_and_gives_no_evidence(model, disputed):
    passage = "これは写した文である。"
    text = f"\n　{disputed[0].text}\n　{passage}\n　{disputed[1].text}"
    [prepared] = model.prepare([replace(disputed[0], text=text)])
    start = prepared.whole.text.index(passage)
    prepared = replace(prepared, set_aside=(SetAside(start, start + len(passage), "known", "元"),))
    result = explain_verdict(model, None, prepared, model.judge([prepared])[0], 10)
    [aside] = result.set_aside
    assert (text[aside.start : aside.end], aside.source) == (passage, "元")
    assert [s.evidence for s in result.sentences if s.start == aside.start] == [0]
    assert "Also in a known text: 元" in repr(result)


def test_spans_overlap_if_they_share_a_character():
    spans, others = (
        Spans(np.array([0, 3, 5, 9]), np.array([2, 5, 7, 10])),
        Spans(np.array([2, 6]), np.array([4, 9])),
    )
    assert spans.overlap(others).tolist() == [False, True, True, False]


@pytest.mark.parametrize(("row", "is_warned"), [(0, False), (2, True)])
def test_the_markers_of_an_unattributed_text_come_with_a_caution(model, disputed, row, is_warned):
    assert ("no evidence that either wrote it" in repr(explain(model, disputed[row]))) == is_warned
