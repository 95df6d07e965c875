"""Verbatim text and the marks of a source are not style."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship import Attributor, AuthorshipError, Document
from tests.reading.inputs import wrapped

GENTLE, FORMAL = "やさしい敬体", "硬い論説調"
FOOTER = (
    "\nこの作品は若葉同人会の機関誌から再録しました。転載を希望される方は事務局へ御連絡ください。"
)


def spans(answer):
    return [edge for each in answer.set_aside for edge in (each.start, each.end)]


@pytest.mark.parametrize("layout", [str, lambda text: wrapped(text, 30)], ids=["plain", "wrapped"])
def test_a_quotation_is_set_aside_where_it_stands(layout, fitted, known, disputed):
    before, quoted = layout("　　學校で\n\n" + disputed[2][:400]), layout(known[10].text[100:300])
    [answer] = fitted.attribute([before + quoted + disputed[2][400:]])
    assert [(each.cause, each.source) for each in answer.set_aside] == [("known", known[10].name)]
    assert spans(answer) == pytest.approx([len(before), len(before + quoted)], abs=8)
    assert answer.length == pytest.approx(fitted.attribute(disputed)[2].length, abs=15)
    assert (answer.author, answer.copy_of) == (None, None)


@pytest.mark.parametrize("between", ["", "と書き、また、"])
def test_neighbouring_quotations_keep_their_sources(between, fitted, known, disputed):
    quoted = known[10].text[100:200] + between + known[0].text[300:450]
    [answer] = fitted.attribute([disputed[0][:400] + quoted + disputed[0][400:]])
    assert [each.source for each in answer.set_aside] == [known[10].name, known[0].name]
    assert spans(answer) == pytest.approx([400, 500, 500, 400 + len(quoted)], abs=8)
    assert answer.author == GENTLE


def test_a_misprint_does_not_part_a_quotation(fitted, known, disputed):
    quoted = known[10].text[100:200] + "誤" + known[10].text[201:300]
    [answer] = fitted.attribute([disputed[0] + quoted])
    assert spans(answer) == pytest.approx([len(disputed[0]), len(disputed[0]) + 200], abs=8)


def test_a_work_that_is_quoted_whole_does_not_make_a_copy(fitted, known, disputed):
    own, stranger = fitted.attribute([disputed[n] + known[10].text for n in (0, 2)])
    assert [(each.author, each.copy_of) for each in (own, stranger)] == [
        (GENTLE, None),
        (None, None),
    ]
    assert [each.source for each in stranger.set_aside] == [known[10].name]


def test_a_copy_with_a_heading_is_still_a_copy(fitted, known):
    [answer] = fitted.attribute(["第三章　再録にあたっての覚え書き\n" + known[10].text + FOOTER])
    assert (answer.cause, answer.author, answer.copy_of) == ("copy", FORMAL, known[10].name)
    assert answer.set_aside == ()


def test_a_patchwork_of_known_texts_has_no_style_to_judge(fitted, known):
    [answer] = fitted.attribute(["".join(text[100:250] for text in known.texts[5:10])])
    assert (answer.verdict, answer.cause, answer.likelihood_ratio) == (
        "undecided",
        "verbatim",
        None,
    )


@pytest.mark.parametrize(
    "sentence",
    ["わたしは、そっと、窓をあけてみました。", "のです、", "😀猫が", "はい。", "あ"],
    ids=range(5),
)
def test_one_sentence_a_hundred_times_is_not_judged(sentence, fitted):
    assert fitted.attribute([sentence * 100])[0].verdict == "undecided"


def test_a_text_twice_counts_once(fitted, disputed):
    once, twice = fitted.attribute([disputed[2], disputed[2] * 2])
    assert [each.cause for each in twice.set_aside] == ["repeated"]
    assert spans(twice) == pytest.approx([len(disputed[2]), 2 * len(disputed[2])], abs=8)
    assert twice.length == pytest.approx(once.length, abs=8)


@pytest.mark.slow
@given(
    cuts=st.lists(st.tuples(st.integers(0, 3), st.integers(0, 60), st.integers(1, 90)), max_size=8)
)
def test_passages_are_in_order_and_apart(fitted, known, disputed, cuts):
    sources = [known[0].text, known[10].text, disputed[1], "\n \n😀" * 40]
    text = "".join(sources[n][start : start + size] for n, start, size in cuts)
    edges = [0, *spans(fitted.attribute([text])[0]), len(text)]
    assert edges == sorted(edges)


@pytest.mark.slow
def test_a_candidate_whose_every_text_is_boilerplate_is_never_named(known, disputed):
    footed = [replace(text, text=text.text + FOOTER) for text in known]
    notices = [Document(f"{day}" + FOOTER * 30, "事務局") for day in ("月曜", "火曜", "水曜")]
    try:
        model = Attributor().fit([*footed, *notices])
    except AuthorshipError as error:
        assert error.cause == "cases.nothing-to-count"
    else:
        answers = model.attribute([text + FOOTER for text in disputed])
        assert [each.author for each in answers] == [GENTLE, FORMAL, None]


MARKS = {
    "commas": lambda text: text.translate(str.maketrans("、。", "，．")),
    "vertical": lambda text: text.translate(str.maketrans("、。", "︑︒")),
    "footer": lambda text: text + FOOTER,
    "bullets": lambda text: text.replace("。", "。◆"),
    "tags": lambda text: re.sub("[一-龠]{2,}", r"[[k:\g<0>]]", text),
    "running head": lambda text: re.sub("(?s).{120}", lambda m: f"{m[0]}若葉文集{m.start()}", text),
    "scanner": lambda text: text.translate(str.maketrans("りへーた", "リヘ一夕")),
}


@pytest.mark.slow
@pytest.mark.parametrize("marked", [GENTLE, "くだけた口語"])
@pytest.mark.parametrize("mark", MARKS)
def test_a_mark_that_one_candidate_shares_names_nobody_wrongly(mark, marked, known, disputed):
    texts = [MARKS[mark](each.text) if each.author == marked else each.text for each in known]
    answers = Attributor().fit(texts, known.authors).attribute(list(map(MARKS[mark], disputed)))
    for answer, author in zip(answers, [GENTLE, FORMAL, None], strict=True):
        assert answer.author in (author, None)
    assert [each.best for each in answers[:2]] == [GENTLE, FORMAL]


def test_a_text_by_two_hands_is_given_to_neither(known):
    halves = ["".join(known.texts[first : first + 2]) for first in (5, 10)]
    model = Attributor().fit([text for number, text in enumerate(known) if number % 5 > 1])
    [answer] = model.attribute(["".join(halves)])
    assert (answer.verdict, answer.cause) == ("undecided", "two-hands")
    assert "rolling" in answer.reason


def test_another_candidates_quarter_is_noticed(fitted, disputed):
    other, main, _ = disputed
    [answer] = fitted.attribute([main + other[: len(main) // 3]])
    assert (answer.best, answer.cause) == (FORMAL, "two-hands")


def test_a_strangers_half_is_not_given_to_the_candidate(fitted, disputed):
    own, _, stranger = disputed
    [answer] = fitted.attribute([own + stranger[:500]])
    assert (answer.best, answer.cause) == (GENTLE, "two-hands")
    assert answer.likelihood_ratio >= answer.needed_ratio


def test_pooled_texts_count_by_what_is_left_of_each(fitted, known, disputed):
    first, second = disputed[0][:300], disputed[0][300:600]
    messages = list(map(Document, [first, second, first, known[0].text]))
    [pooled] = fitted.fitted_model().prepare(messages, together=True)
    assert pooled.pieces == pytest.approx(2, abs=0.01)
    assert fitted.fitted_model().default.measure_prepared([pooled]).kinds.pieces == pooled.pieces
