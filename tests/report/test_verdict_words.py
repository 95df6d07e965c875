"""How the answers of `attribute`, `verify` and `rolling` read, on results that are made by hand."""

from dataclasses import replace
from math import exp, log

import pytest
from matplotlib.text import Text

from authorship.attribution.calibration.choice import TrackRecord
from authorship.attribution.calibration.intervals import Rate
from authorship.attribution.calibration.profiles import DIFFERENT
from authorship.attribution.verdicts import UNWEIGHED, VERDICTS, Attribution, Attributions, Passage
from authorship.evidence.rolling.results import Segment, Segmentation, Step
from authorship.evidence.verify.results import (
    ANSWERS,
    ErrorRates,
    Tippett,
    Verification,
    Verifications,
)
from authorship.messages import LANGUAGES, speaking
from authorship.report.page.write_report import report_page
from authorship.report.plot import plot
from authorship.report.ratios import worded_ratio

BOUNDS = (1 / 1000, 1000)
SETTINGS = {"classifier": "default", "background": "present"}
SHARED = (*UNWEIGHED, "copy", "little-known", "two-hands", "other-kind")
ATTRIBUTE_CAUSES = (*SHARED, "known-elsewhere", "no-fit", "close", "unfamiliar", "fits")
VERIFY_CAUSES = (*SHARED, "like", "unlike", "weak")
RATES = ErrorRates(
    length=500,
    measured_on="background",
    false_accept=Rate(0.011, 0.001, 0.05, 80),
    false_reject=Rate(0.022, 0.002, 0.06, 30),
    own_undecided=Rate(0.33, 0.2, 0.5, 30),
    impostor_undecided=Rate(0.44, 0.3, 0.6, 80),
    cllr=0.25,
)


def attribution(cause="fits", **changes):
    verdict = VERDICTS.get(cause, "undecided")
    answer = Attribution(
        text="問",
        verdict=verdict,
        author="甲" if verdict == "attributed" else None,
        best="甲",
        runner_up="乙",
        probabilities={"甲": 0.875, "乙": 0.125},
        cause=cause,
        length=500,
        copy_of=None,
        record=TrackRecord(500, 20, 0.95, 0.76, 0.99),
        likelihood_ratio=None if cause in UNWEIGHED else 52.7,
        bounds=BOUNDS,
        needed_ratio=13.2,
        differences=(),
        set_aside=(),
        background="present",
    )
    return replace(answer, **changes)


def verification(cause="like", **changes):
    said = "問", "甲", ANSWERS.get(cause, "cannot tell"), cause
    tippett = Tippett(own=(0.5, 40, 1000), impostors=(0.001, 0.02, 12))
    answer = Verification(*said, 500, None, (), (), 52.7, BOUNDS, 1.0, RATES, tippett)
    return replace(answer, **changes)


def verifications(*answers, corpus=0, background=170):
    return Verifications(answers, answers[0].author, corpus + background, corpus, SETTINGS)


def segmentation(*answers):
    parts = tuple(Segment(600 * n, 600 * (n + 1), "冒頭", each) for n, each in enumerate(answers))
    steps = tuple(Step(part.start, part.end, (1.0, -1.0)) for part in parts)
    return Segmentation("問", parts, ("甲", "乙"), 1111, 600, None, (), SETTINGS, steps)


def rows(result):
    table = result.data()
    return [dict(zip(table.columns, row, strict=True)) for row in table.rows]


@pytest.mark.parametrize(
    ("ratio", "english", "japanese"),
    [
        (52.7, "52", "52"),
        (9.99, "9.9", "9.9"),
        (0.2, "1/5.0", "1/5.0"),
        (0.99, "1.0", "1.0"),
        (999.5, "999", "999"),
        (exp(log(1000)), "at least 1,000", "1,000以上"),
        (exp(-log(1000)), "at most 1/1,000", "1/1,000以下"),
    ],
)
def test_a_ratio_is_never_overstated_and_shows_its_bound(ratio, english, japanese):
    assert worded_ratio(ratio, BOUNDS) == english
    with speaking("ja"):
        assert worded_ratio(ratio, BOUNDS) == japanese


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("make", "causes"), [(attribution, ATTRIBUTE_CAUSES), (verification, VERIFY_CAUSES)]
)
def test_each_cause_has_a_reason_of_its_own(make, causes, language):
    with speaking(language):
        ways = (*DIFFERENT, "genre")
        assert len({make(cause, differences=ways).reason for cause in causes}) == len(causes)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (attribution("unfamiliar", likelihood_ratio=12.9), "ratio is 12, where 14 is needed"),
        (attribution("no-fit", likelihood_ratio=0.001), "at least 1,000 times as likely from anot"),
        (attribution("short", length=1), "1 character,"),
        (attribution("two-hands"), "authorship rolling"),
        (attribution("other-kind", differences=("classical",)), "(文語 against 口語). Add"),
        (
            attribution("fits", differences=("genre",)),
            "differs in kind from the works of 甲 (genre)",
        ),
        (attribution("known-elsewhere", copy_of="乙/雨.txt"), "as 乙/雨.txt, which is filed under"),
        (attribution("short", copy_of="断片"), "also repeats the known text 断片"),
        (verification("unlike", likelihood_ratio=0.02), "50 times as likely from another writer"),
        (verification("like", author=""), "from the known writer as from"),
    ],
    ids=lambda each: getattr(each, "cause", ""),
)
def test_a_reason_gives_its_figures(answer, expected):
    assert expected in answer.reason


def test_a_reason_says_how_much_was_set_aside_and_from_where():
    aside = (
        Passage(0, 40, "known", "雨"),
        Passage(50, 80, "repeated", None),
        Passage(100, 200, "known", "雪"),
    )
    reason = attribution(set_aside=aside).reason
    assert "shares 140 characters with known text (雪, 雨)" in reason
    assert "repeats itself for 30 characters" in reason


@pytest.mark.parametrize("cause", ["fits", "no-fit", "unfamiliar"])
def test_a_record_stands_only_beside_a_name(cause):
    answer, is_named = attribution(cause), cause == "fits"
    assert ("76%" in repr(answer), "76%–99%" in report_page(answer)) == (is_named, is_named)
    assert rows(answer)[0]["held_out_accuracy"] == (0.95 if is_named else None)


@pytest.mark.parametrize("cause", UNWEIGHED)
def test_a_text_without_evidence_has_no_closest_candidate(cause):
    answer = attribution(cause)
    for result in answer, Attributions([answer, answer]), segmentation(answer):
        shown = repr(result) + str(result.data().rows) + report_page(result)
        assert "甲" not in shown and "0.875" not in shown


def test_the_columns_for_programs_are_the_same_in_every_language():
    with speaking("ja"):
        assert " ".join(attribution().data().columns) == (
            "text verdict author best runner_up length copy_of reason held_out_length "
            "held_out_works held_out_accuracy held_out_low held_out_high cause likelihood_ratio "
            "p:甲 p:乙"
        )
        assert " ".join(verifications(verification()).data().columns) == (
            "text author answer likelihood_ratio length copy_of reason lowest_ratio highest_ratio "
            "false_accept false_reject cause"
        )
        assert " ".join(segmentation(attribution()).data().columns) == (
            "start end author verdict best probability cause reason opening likelihood_ratio"
        )


def test_many_verdicts_open_with_a_summary_and_have_no_line_of_reason_each():
    named = [attribution(author=f"著者{n}") for n in (*range(18), 3, 3)]
    summary, verdicts = Attributions([*named, *[attribution("no-fit")] * 30]).tables()
    assert summary.rows[0] == ("attributed", "著者3", None, 3)
    assert summary.rows[-2:] == [
        ("attributed", "3 other candidates", None, 3),
        ("none", None, "nobody fits", 30),
    ]
    assert len(verdicts.rows) == 50 and len(verdicts.notes) < 6


@pytest.mark.parametrize(
    ("cause", "shown", "in_csv"),
    [
        ("like", ["1.1%"], (0.011, None)),
        ("unlike", ["2.2%"], (None, 0.022)),
        ("weak", [], (None,) * 2),
    ],
)
def test_verify_gives_only_the_error_that_its_answer_could_be(cause, shown, in_csv):
    result = verifications(verification(cause))
    for text in repr(result), report_page(result):
        assert [rate for rate in ("1.1%", "2.2%") if rate in text] == shown
    assert (rows(result)[0]["false_accept"], rows(result)[0]["false_reject"]) == in_csv


def test_verify_gives_no_rate_or_cllr_that_was_not_measured():
    result = verifications(verification(rates=None, tippett=None))
    assert "not measured" in repr(result)
    assert "Cllr" not in repr(result) and "Tippett" not in report_page(result)


@pytest.mark.parametrize(
    ("corpus", "background", "expected"),
    [
        (0, 170, "were 170 authors of the background"),
        (1, 0, "were the corpus's 1 other author."),
        (2, 170, "were the corpus's 2 other authors and 170 of the background"),
        (0, 0, "no impostors"),
    ],
)
def test_verify_says_who_the_impostors_were(corpus, background, expected):
    assert expected in repr(verifications(verification(), corpus=corpus, background=background))


def test_a_tippett_plot_marks_the_ratio_and_says_whose_passages_it_pools():
    figure = plot(verifications(verification()))
    assert figure.axes[1].collections[-1].get_offsets()[0][0] == 52.7
    labels = " ".join(text.get_text() for text in figure.findobj(Text))
    assert "pooled over the background's authors" in labels and "Cllr 0.25" in labels


@pytest.mark.parametrize(
    ("causes", "headline"),
    [
        (["fits"], "By 甲, with no change of author found"),
        (["fits", "no-fit", "close"], "3 parts: 甲 → None of these → Undecided"),
        (["fits", "no-fit"] * 3 + ["fits"], "7 parts: 甲 (4), None of these (3)"),
    ],
)
def test_rolling_opens_with_who_wrote_the_parts(causes, headline):
    [table] = segmentation(*map(attribution, causes)).tables()
    assert table.title == headline and "1,111 characters" in table.notes[0]


@pytest.mark.parametrize(
    ("background", "expected"),
    [
        ("literature", "Aozora Bunko"),
        ("present", "present-day"),
        ("own", "compiled for this study"),
    ],
)
def test_the_methods_paragraph_names_the_background(background, expected):
    result = replace(segmentation(attribution()), settings=SETTINGS | {"background": background})
    assert expected in report_page(result).partition('class="methods"')[2].partition("</p>")[0]


@pytest.mark.parametrize(
    ("count", "length", "is_advised"), [(2, 50, True), (30, 50, True), (2, 49, False)]
)
def test_short_texts_that_are_enough_together_point_to_that_option(count, length, is_advised):
    answers = Attributions([attribution("short", length=length)] * count)
    assert ("--together" in repr(answers)) == is_advised


def test_the_top_candidates_get_columns_by_rank_and_not_by_name():
    other = attribution(best="丙", probabilities={"甲": 0.125, "乙": 0.25, "丙": 0.625})
    answers = Attributions([attribution(), other, attribution("short")])
    assert answers.data().columns[-3:] == ["p:甲", "p:乙", "p:丙"]
    table = answers.with_top(2)[:3].data()
    assert table.columns[-5:] == ["likelihood_ratio", "candidate_1", "p_1", "candidate_2", "p_2"]
    assert [row[-4:] for row in table.rows] == [
        ["甲", 0.875, "乙", 0.125],
        ["丙", 0.625, "乙", 0.25],
        [None] * 4,
    ]
