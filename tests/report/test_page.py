"""Every kind of page, in both languages, as text and in Chromium."""

import re
import subprocess
from base64 import b64decode
from functools import cache
from pathlib import Path

import pytest

from authorship import write_report
from authorship.report.page import write_report as writing
from authorship.report.page.languages import Language
from tests.report.browser import Faults, chromium, faults, opened
from tests.report.pages import AUTHORS, MAPS, Page, case, results

NAMES = [
    *("attribute", "attribute-model", "attribute-serial", "verdict", "verdicts", "robustness"),
    *("check", "evaluate", "compare", "curve", "explain", "habits", "rolling", "verify"),
    *("cluster", *MAPS),
]
WITHOUT_FIGURES = (
    "attribute",
    "attribute-model",
    "attribute-serial",
    "verdict",
    "verdicts",
    "robustness",
    "check",
)
pytestmark = pytest.mark.slow
every_page = pytest.mark.parametrize("name", NAMES)
every_language = pytest.mark.parametrize("lang", ["en", "ja"])


@pytest.fixture(scope="module")
def written(sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")

    @cache
    def written(name, lang):
        path = folder / f"{name}-{lang}.html"
        write_report(results(sample)[name], path, lang, inputs=sample / "known", command="<b>x")
        return path

    return written


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


def test_every_kind_of_result_is_tried(sample):
    templates = Path(writing.__file__).with_name("templates").glob("*.html")
    pages = {each.stem for each in templates if "{% extends" in each.read_text("utf-8")}
    tried = {
        writing._template(writing._environment(Language("en")), each).name
        for each in results(sample).values()
    }
    assert {Path(name).stem for name in tried} == pages


@every_page
@every_language
def test_a_page_opens_without_fault_on_a_phone_that_has_no_japanese_font(
    browser, written, name, lang
):
    assert faults(browser, written(name, lang)) == Faults()


def test_a_page_without_its_font_has_missing_glyphs(browser, sample, tmp_path, monkeypatch):
    font_for = writing.font_for
    monkeypatch.setattr(writing, "font_for", lambda text: font_for(text.replace("乙", "")))
    write_report(results(sample)["check"], tmp_path / "page.html")
    assert faults(browser, tmp_path / "page.html") == Faults(missing_glyphs=("乙",))


def test_the_policy_blocks_what_is_added_and_the_checks_see_it(browser, written, tmp_path):
    added = '<script>document.body.remove()</script><img src="x.png"><svg width="900"></svg><main>'
    path = tmp_path / "page.html"
    path.write_text(written("check", "en").read_text("utf-8").replace("<main>", added), "utf-8")
    found = faults(browser, path)
    assert sum("Content Security Policy" in message for message in found.messages) == 2
    assert found.requests == ((tmp_path / "x.png").as_uri(),)
    assert found.overflow > 500 and found.broken_images == 1


@every_page
def test_names_and_text_stay_text(written, name):
    page = Page(written(name, "en"))
    assert not {"b", "i", "u", "script"} & set(page.tags)
    assert page.tags.count("style") == 1 and "<b>x" in page.text
    assert name in ("compare", "curve") or any(author in page.text for author in AUTHORS)


@every_page
def test_a_japanese_page_has_no_english_prose(written, name):
    """Proper names, identifiers and citations are all that may be in Latin letters."""
    phrases = re.findall(r"[A-Za-z]{2,} [a-z]{2,}\b", Page(written(name, "ja")).text)
    assert set(phrases) <= {"Agrawal and", "authorship show", "comma delta", "img src"}


@every_page
def test_a_figure_s_labels_can_be_read_on_a_phone(browser, written, name):
    with opened(browser, written(name, "ja")) as page:
        images = page.evaluate("[...document.images].map(each => [each.src, each.width])")
    for address, pixels in images:
        drawing = b64decode(address.partition(",")[2]).decode()
        points = float(re.search(r'viewBox="0 0 ([\d.]+)', drawing)[1])
        smallest = 100 * min(map(float, re.findall(r"scale\(([\d.]+) -[\d.]+\)", drawing)))
        assert smallest * pixels / points >= 8.5
    assert bool(images) == (name not in WITHOUT_FIGURES)


def test_a_command_breaks_only_at_its_spaces(browser, sample, tmp_path):
    command = " ".join(f"{'a' * (n % 7 + 1)} --narration-only" for n in range(40))
    write_report(results(sample)["check"], tmp_path / "page.html", command=command)
    count_lines = """words => words.map(word => {
      const range = new Range();
      range.selectNodeContents(word);
      return range.getClientRects().length;
    })"""
    with opened(browser, tmp_path / "page.html") as page:
        assert page.inner_text(".command") == command
        assert page.eval_on_selector_all(".command span", count_lines) == [1] * 80


def test_settings_are_in_words_beside_their_codes(sample):
    settings = {"features": ["pos-2", "my own"], "classifier": "random-forest", "seed": 12345}
    page = writing.report_page(results(sample)["check"], "ja", settings=settings)
    assert re.search("<dd>品詞.*（pos-2）、my own</dd>", page)
    assert "<dd>ランダムフォレスト（random-forest）</dd>" in page and "<dd>12345</dd>" in page


def test_an_attribution_has_its_parts_in_order(written, sample):
    page, dossier = Page(written("attribute", "en")), results(sample)["attribute"]
    assert page.ids == ["shading", "markers", "errors", "corpus", "methods", "repeating"]
    assert dossier.attributions[0].reason in page.text[:400]
    assert case(sample)[1][0].text.strip() in page.text
    marker = dossier.explanations[0].best.supporting[0]
    assert marker.description.en in page.text and f"{marker.rate:.2f}" in page.text
    assert marker.known_quotations[0].source in page.text
    assert f"{1 - dossier.records[0].accuracy:.1%}" in page.text
    assert "Duplicates" in page.text


@every_language
def test_a_printed_page_keeps_its_hashes_and_stays_within_the_margins(
    browser, written, sample, tmp_path, lang
):
    with opened(browser, written("attribute", lang)) as page:
        page.evaluate("document.querySelectorAll('details').forEach(each => each.open = false)")
        page.pdf(path=tmp_path / "page.pdf", format="A4")
    try:
        command = ["pdftotext", "-bbox", tmp_path / "page.pdf", "-"]
        boxes = subprocess.run(command, capture_output=True, check=True).stdout.decode()
    except FileNotFoundError:
        pytest.skip("pdftotext is not on PATH")
    assert case(sample)[0][0].sha256 in boxes
    assert max(map(float, re.findall(r'xMax="([\d.]+)"', boxes))) < 555  # points, of 595


def test_the_same_result_gives_the_same_bytes(written, sample, tmp_path):
    again = tmp_path / "again.html"
    write_report(results(sample)["pca"], again, "ja", inputs=sample / "known", command="<b>x")
    assert again.read_bytes() == written("pca", "ja").read_bytes()
