import re
from importlib.resources import files
from string import Formatter

import pytest

from authorship.attribution import verdicts
from authorship.attribution.background import load_background
from authorship.attribution.setup import Setup
from authorship.evidence import stability, verification_results
from authorship.evidence.check_findings import REMEDIES
from authorship.report.page.grids import cell, make_grid
from authorship.report.page.languages import Language

ENGLISH, JAPANESE = Language("en"), Language("ja")
CODES = {
    "verdict": [verdict for verdict, _ in verdicts.CAUSES.values()],
    "answer": [answer for answer, _ in verification_results.CAUSES.values()],
    "finding": REMEDIES,
    "kind": stability.KINDS,
    "agreement": stability.SIGNS,
    "setting": Setup.of().describe(),
}
WORDED_BY_THE_LIBRARY = {
    "cause": verdicts.CAUSES | verification_results.CAUSES,
    "remedy": REMEDIES,
}


def keys(tables):
    return {f"{table}.{code}" for table, codes in tables.items() for code in codes}


def fields(phrase):
    return {(name, form) for _, name, form, _ in Formatter().parse(phrase) if name}


def test_every_code_is_worded():
    assert keys(CODES) <= set(ENGLISH.phrases)


def test_japanese_has_every_english_phrase_and_every_cause_and_remedy():
    translated = {key for key in JAPANESE.phrases if not key.startswith("caveat.")}
    assert translated == set(ENGLISH.phrases) | keys(WORDED_BY_THE_LIBRARY)


def test_both_languages_give_the_same_figures():
    for key, phrase in ENGLISH.phrases.items():
        assert fields(JAPANESE.phrases[key]) == fields(phrase), key


def test_every_key_that_a_template_names_is_worded():
    templates = files("authorship.report.page").joinpath("templates").iterdir()
    source = "".join(template.read_text("utf-8") for template in templates)
    named = set(re.findall(r'"([a-z]+\.(?!html)[a-z_]*[a-z])"', source))
    assert len(named) > 100 and named <= set(JAPANESE.phrases)


def test_a_column_without_a_heading_is_refused():
    with pytest.raises(KeyError, match=r"column\.colour"):
        make_grid(JAPANESE, [], "author colour")


@pytest.mark.parametrize("say", [ENGLISH, JAPANESE])
def test_the_methods_give_the_size_of_the_shipped_background(say):
    shipped, phrase = load_background(), say("methods.background_shipped")
    assert re.findall(r"\d[\d,]+", phrase) in (
        [f"{shipped.n_authors}", f"{shipped.n_works:,}"],
        [f"{shipped.n_works:,}", f"{shipped.n_authors}"],
    )


@pytest.mark.parametrize(
    ("key", "value", "shown"),
    [
        ("probability", 0.9999, ">0.999"),
        ("probability", 0.5, "0.500"),
        ("share", 0.125, "12.5%"),
        ("works", 12345, "12,345"),
        ("effect", -0.25, "−0.250"),
        ("ratio", 0.05, "1/20"),
        ("significant", True, "はい"),
        ("verdict", "none", "該当者なし"),
        ("author", "none", "none"),
        ("recall", None, "–"),
    ],
)
def test_cells(key, value, shown):
    assert cell(JAPANESE, key, value) == shown
