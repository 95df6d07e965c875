from dataclasses import replace

import pytest

from authorship import Attributor, AuthorshipError, Corpus, Document, plot, robustness, write_report
from authorship.cases.prepared import prepare_corpus
from authorship.evidence.robustness import altering, variations
from authorship.evidence.robustness.altering import characters_per_work, masked, thinned
from authorship.evidence.robustness.checks import (
    Check,
    CheckedText,
    Robustness,
    Tally,
    agreement,
    masked_answer,
)
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe
from authorship.messages import LANGUAGES, speaking
from tests.report.pages import Page


@pytest.fixture
def only_works(monkeypatch):
    """No other methods, and works left out as if they were many."""
    monkeypatch.setattr(variations, "_other_methods", lambda settings: ())
    monkeypatch.setattr(variations, "_MOST_REFITS", 0)


@pytest.fixture(scope="module")
def answer(model, disputed):
    """An attribution with the verdict and closest candidate of "none A"."""
    [real] = model.attribute([disputed[0]])

    def answer(words):
        verdict, best = words.split()
        best = model.authors["ABC".index(best)]
        return replace(
            real, verdict=verdict, best=best, author=best if verdict == "attributed" else None
        )

    return answer


def checked(first, methods, n_works):
    """A text whose other methods gave these answers, and whose works all agree."""
    repeats = [("features", again) for again in methods] + [("works", first)] * n_works
    checks = (
        Check(kind, "comma", agreement(first, again), again.verdict, again.best, 0.9, 0.9, ("a",))
        for kind, again in repeats
    )
    return CheckedText(first, tuple(checks))


@pytest.mark.slow
def test_a_plain_case_holds_and_each_work_is_left_out_once(known, disputed, model):
    texts = [disputed[0], disputed[2], Document("短い。", name="短")]
    result = robustness(known, texts)
    plain, stranger, short = result.texts
    assert result.attributions == model.attribute(texts)
    assert {check.kind for check in plain.checks} == {"features", "classifier", "masking", "works"}
    assert (Tally.of(plain.checks).contrary, short.checks) == (0, ())
    assert result.characters_per_work is None
    assert sorted(name for c in plain.checks for name in c.left_out) == sorted(known.names)
    assert Tally.of(stranger.checks).contrary == sum(
        c.best != stranger.attribution.best for c in stranger.checks
    )
    assert [check.verdict for check in stranger.of_kind("masking")] == ["none", "none"]
    [check] = [check for check in stranger.checks if check.name == "comma"]
    [alone] = Attributor("comma").fit(known.texts, known.authors).attribute([disputed[2]])
    assert (check.best, check.probability) == (alone.best, alone.probabilities[alone.best])


@pytest.mark.slow
def test_a_verdict_that_rests_on_one_work_is_shown_to(known, disputed):
    misfiled = replace(known[5], author=known[0].author)  # the only work in the gentle voice
    result = robustness(Corpus([*known[:2], misfiled, *known[10:13]]), disputed[0])
    works = result.texts[0].of_kind("works")
    weakest = min(works, key=lambda check: (check.agreement == "same", check.probability))
    assert weakest.left_out == (misfiled.name,)
    assert weakest.agreement != "same"
    assert f"without {misfiled.name}" in [row[2] for row in result.tables()[-1].rows]


def test_the_closed_form_leaves_out_each_work_by_itself(known, disputed, only_works):
    result = robustness(known, disputed[0])
    assert sorted(check.name for check in result.texts[0].checks) == sorted(known.names)
    assert (result.grouped, result.texts[0].works) == (False, Tally(15, 0, 0))


@pytest.mark.slow
def test_many_works_go_in_groups_for_a_classifier(known, disputed, only_works):
    result = robustness(known, disputed[0], features="comma")
    left_out = [check.left_out for check in result.texts[0].checks]
    assert (result.grouped, len(left_out)) == (True, 10)
    assert sorted(name for names in left_out for name in names) == sorted(known.names)


def test_a_copy_of_a_known_text_is_not_confirmed_by_repeats(known, disputed, only_works):
    result = robustness(known, [known[5].text, disputed[0]])
    assert [len(text.checks) for text in result.texts] == [0, 15]
    assert "a copy of a known text gets no repeats" in repr(result)


def test_a_model_is_refused(model):
    with pytest.raises(AuthorshipError, match="Give the corpus"):
        robustness(model, "猫")


def test_a_long_work_is_thinned_all_through_and_a_short_one_kept(monkeypatch):
    chapters = [
        Document("あ" * 6000 + "い" * 6000, "甲", "上", "長編"),
        Document("う" * 12_000, "甲", "下", "長編"),
    ]
    corpus = prepare_corpus(
        Corpus([*chapters, Document("え" * 3000, "乙", "短編")]), Recipe("char-1")
    )
    assert characters_per_work(corpus) is None
    monkeypatch.setattr(altering, "_MOST_CHARACTERS", 8000)
    assert characters_per_work(corpus) == 4000
    assert [prose.text for prose in thinned(corpus)] == [
        "あ" * 1000 + "い" * 1000,
        "う" * 2000,
        "え" * 3000,
    ]


@pytest.mark.parametrize(
    ("tag", "expected"), [("固有名詞", "某某は某某で猫を見た"), ("名詞", "某某は某某で某を見た")]
)
def test_masks(tag, expected):
    [prose] = prepare(["太郎は東京で猫を見た"], Recipe("word-1"))
    assert masked(prose, tag).text == expected


@pytest.mark.parametrize(
    ("first", "again", "expected"),
    [
        ("attributed A", "attributed A", "same"),
        ("attributed A", "undecided A", "shifted"),
        ("attributed A", "undecided B", "contrary"),
        ("none A", "none A", "same"),
        ("none A", "none B", "contrary"),
        ("none A", "undecided B", "contrary"),
        ("none A", "attributed A", "shifted"),
    ],
)
def test_agreement(answer, first, again, expected):
    assert agreement(answer(first), answer(again)) == expected


@pytest.mark.parametrize(
    ("first", "again", "expected"),
    [
        ("attributed A", "attributed A", "attributed A"),
        ("attributed A", "undecided A", "undecided A"),
        ("attributed A", "none B", "none B"),
        ("attributed A", "attributed B", "undecided B"),
        ("undecided A", "attributed A", "undecided A"),
        ("none A", "attributed A", "none A"),
        ("none A", "undecided B", "none B"),
    ],
)
def test_a_mask_can_withdraw_a_name_but_not_give_one(answer, first, again, expected):
    assert masked_answer(answer(first), answer(again)) == answer(expected)


def test_works_left_out_do_not_hide_that_the_methods_disagree(answer, tmp_path):
    text = checked(answer("attributed A"), [answer("undecided B")] * 5, n_works=76)
    assert (text.methods, text.works, text.is_doubtful) == (Tally(0, 0, 5), Tally(76, 0, 0), True)
    result = Robustness((text,), False, None, {})
    assert (
        "0 of 5 other methods agree. In 5, someone else comes first." in result.tables()[0].notes[0]
    )
    write_report(result, tmp_path / "page.html")
    page = Page(tmp_path / "page.html").text
    assert page.index("Most other methods disagree") < page.index("Does the verdict hold?")


def test_the_figure_names_a_dissenting_candidate_who_is_not_among_the_top(answer, model):
    text = checked(answer("attributed A"), [answer("undecided C")], n_works=0)
    figure = plot(Robustness((text,), False, None, {}).with_top(1))
    assert [cell.get_text() for cell in figure.axes[0].texts] == [model.authors[2]]


def test_none_is_not_in_doubt_merely_because_the_closest_varies(answer):
    assert not checked(answer("none A"), [answer("none B")] * 5, 0).is_doubtful
    assert checked(answer("none A"), [answer("attributed A")] * 5, 0).is_doubtful


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_repeat_words_its_verdict_as_the_table_of_verdicts_does(answer, language):
    text = checked(answer("none A"), [answer("none B")], n_works=0)
    with speaking(language):
        verdicts, *_, dissent = Robustness((text,), False, None, {}).tables()
    assert dissent.rows[0][3] == verdicts.rows[0][1]


def test_a_pooled_text_stays_pooled_when_it_is_altered(model, disputed):
    halves = [Document(disputed[0].text[:300]), Document(disputed[0].text[300:600])]
    [pooled] = model.prepare(halves, together=True)
    assert pooled.with_prose(pooled.prose).pieces == pytest.approx(2, abs=0.01)
