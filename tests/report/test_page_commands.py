"""`--report`, `--lang` and `--robustness` as users type them, and pages of large cases."""

import json
from dataclasses import replace
from hashlib import sha256

import pytest

import authorship
from authorship.evidence.dossier import MOST_EXPLAINED
from authorship.report.command_line import command_line
from tests.cli.conftest import run  # noqa: F401
from tests.report.pages import Page, case, model_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def model(sample):
    return model_of(sample)


@pytest.fixture(name="command")
def command_in_a_folder(request, sample, tmp_path, monkeypatch):
    """Runs a line in which KNOWN, TEXT and AUTHOR stand for parts of the sample."""
    monkeypatch.chdir(tmp_path)
    known = sample / "known"
    parts = {"KNOWN": known, "TEXT": min((sample / "disputed").iterdir())}
    parts["AUTHOR"] = min(known.iterdir()).name
    return lambda line: request.getfixturevalue("run")(*(parts.get(w, w) for w in line.split()))


@pytest.mark.parametrize(
    "line",
    [
        "attribute KNOWN TEXT",
        "check KNOWN",
        "evaluate KNOWN --folds 2",
        "compare KNOWN --features comma --classifiers delta",
        "curve KNOWN --features comma --classifiers delta --sizes 2 --repeats 1",
        "explain KNOWN TEXT",
        "rolling KNOWN TEXT",
        "verify KNOWN TEXT --author AUTHOR",
        "map KNOWN TEXT",
    ],
)
def test_a_report_says_how_to_repeat_it_and_changes_no_output(command, sample, tmp_path, line):
    outcome = command(f"{line} --format json --report page.html --lang ja")
    assert outcome.code == 0 and outcome.out == command(f"{line} --format json --lang ja").out
    text = Page(tmp_path / "page.html").text
    assert command_line([line.split()[0], str(sample / "known")]) in text
    assert f"authorship {authorship.__version__}" in text
    assert line.startswith("check") or "乱数シード\n0" in text
    for file in (sample / "known").glob("*/*.txt"):
        assert sha256(file.read_bytes()).hexdigest() in text


def test_a_report_from_a_saved_model_gives_the_model_s_own_seed_and_hash(command, tmp_path):
    command("train KNOWN -o a.model --seed 7")
    assert command("attribute a.model TEXT --report page.html").code == 0
    text = Page(tmp_path / "page.html").text
    assert "Seed\n7" in text and sha256((tmp_path / "a.model").read_bytes()).hexdigest() in text


def test_robustness_adds_a_key_to_each_text(command):
    [plain] = json.loads(command("attribute KNOWN TEXT --format json").out)
    [checked] = json.loads(command("attribute KNOWN TEXT --format json --robustness -j 1").out)
    kinds = {check["kind"] for check in checked.pop("robustness")}
    assert kinds == {"features", "classifier", "masking", "works"}
    assert checked.pop("probabilities") == pytest.approx(plain.pop("probabilities"))
    assert checked == plain


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("check KNOWN --report page.html --lang fr", "Choose from: en, ja"),
        ("check KNOWN --report page.pdf", "End the name in .html"),
        ("check KNOWN --report absent/page.html", "there is no folder"),
        ("attribute a.model TEXT --robustness", "Give the corpus in place of the model"),
        ("attribute KNOWN absent.txt --report page.html", "absent.txt"),
    ],
)
def test_a_mistake_is_named_and_leaves_the_old_page(command, tmp_path, line, message):
    (tmp_path / "page.html").write_text("old")
    outcome = command(line)
    assert outcome.code == 2 and message in outcome.err
    assert (tmp_path / "page.html").read_text() == "old"


def test_the_library_names_what_it_cannot_report(model, tmp_path):
    with pytest.raises(authorship.AuthorshipError, match="has no report"):
        authorship.write_report(authorship.tokenize("猫"), tmp_path / "page.html")
    with pytest.raises(authorship.AuthorshipError, match="Give the corpus"):
        authorship.gather_dossier(model, "猫", robustness=True)


def test_a_very_long_text_gives_a_page_of_bounded_size(model, sample, tmp_path):
    dossier = authorship.gather_dossier(model, (case(sample)[1][1].text * 700)[:500_000])
    authorship.write_report(dossier, tmp_path / "page.html")
    assert (tmp_path / "page.html").stat().st_size < 1_000_000
    assert "its first 150," in Page(tmp_path / "page.html").text


def test_of_many_texts_all_are_listed_and_the_odd_one_is_explained(model, sample, tmp_path):
    usual, odd = case(sample)[1][:2]
    texts = [replace(odd if n == 150 else usual, name=f"第{n}回") for n in range(200)]
    dossier = authorship.gather_dossier(model, texts, n_jobs=1)
    authorship.write_report(dossier, tmp_path / "page.html")
    page = Page(tmp_path / "page.html")
    assert len(dossier.explanations) == MOST_EXPLAINED and "text-151" in page.ids
    assert all(text.name in page.text for text in texts)
