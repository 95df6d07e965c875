import json
import shutil
import subprocess
import sys

import pytest

ANSWERS = ["やさしい敬体", "硬い論説調", None]


def authors(outcome):
    return [each["author"] for each in json.loads(outcome.out)]


def test_the_demo_prints_its_command_and_its_verdicts(run):
    assert run("demo").out.startswith("$ authorship attribute ")
    assert authors(run("demo", "--format", "json")) == ANSWERS


@pytest.mark.parametrize("method", [[], ["--features", "pos-2,comma", "--classifier", "svm"]])
def test_a_saved_model_answers_as_its_corpus_does(run, sample, tmp_path, method):
    asked = sample / "disputed", "--format", "json"
    assert run("train", sample / "known", "-o", tmp_path / "m", *method).code == 0
    direct = run("attribute", sample / "known", *asked, *method)
    assert run("attribute", tmp_path / "m", *asked).out == direct.out
    assert authors(direct) == ANSWERS


def test_a_text_on_standard_input(sample):
    text = (sample / "disputed" / "祭り2.txt").read_text("utf-8").encode("cp932")
    command = [sys.executable, "-m", "authorship", "attribute", sample / "known", "-"]
    done = subprocess.run([*command, "--format", "json"], input=text, capture_output=True)
    assert [each["author"] for each in json.loads(done.stdout)] == ["硬い論説調"]


def test_a_background_of_ones_own_is_used(run, sample, tmp_path):
    for number, path in enumerate(sorted((sample / "known").glob("*/*"))):
        (folder := tmp_path / "reference" / str(number // 3)).mkdir(parents=True, exist_ok=True)
        shutil.copy(path, folder / f"{number}.txt")
    assert run("background", tmp_path / "reference", "-o", tmp_path / "b").code == 0
    asked = "attribute", sample / "known", sample / "disputed", "--format", "json"
    own = run(*asked, "--background", tmp_path / "b")
    assert [each["best"] for each in json.loads(own.out)][:2] == ANSWERS[:2]
    assert own.out != run(*asked).out


@pytest.mark.parametrize(
    ("corpus", "options", "named"),
    [
        ("missing", [], "missing"),
        ("empty", [], "empty"),
        ("alone", [], "one author"),
        ("broken", [], "noise.txt"),
        ("known", ["--features", "chars-2"], "chars-2"),
        ("known", ["--classifier", "forest"], "random-forest"),
        ("known", ["--classifier", "cart", "--param", "depth=3"], "depth"),
    ],
)
def test_a_mistake_is_named_and_spares_the_old_model(run, sample, tmp_path, corpus, options, named):
    (tmp_path / "empty").mkdir()
    shutil.copytree(sample / "known" / ANSWERS[0], tmp_path / "alone" / ANSWERS[0])
    for name in "known", "broken":
        shutil.copytree(sample / "known", tmp_path / name)
    (tmp_path / "broken" / ANSWERS[0] / "noise.txt").write_bytes(bytes(range(256)) * 8)
    (old := tmp_path / "old.model").write_text("an earlier model")
    outcome = run("train", tmp_path / corpus, "-o", old, *options)
    assert (outcome.code, outcome.out, outcome.err.count("Error:")) == (2, "", 1)
    assert named in outcome.err
    assert old.read_text() == "an earlier model"


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--robustness"], ["--report", "page.html"]])
def test_texts_together_get_one_answer_with_only_the_top_candidates(
    run, sample, tmp_path, monkeypatch, options
):
    monkeypatch.chdir(tmp_path)
    text = (sample / "disputed" / "祭り2.txt").read_text("utf-8")
    for name, half in ("a.txt", text[:400]), ("b.txt", text[400:]):
        (tmp_path / name).write_text(half, "utf-8")
    asked = "a.txt", "b.txt", "--together", "--top", "1", "--format", "json"
    [answer] = json.loads(run("attribute", sample / "known", *asked, *options).out)
    assert [answer["author"]] == list(answer["probabilities"]) == ["硬い論説調"]


def test_train_says_in_the_users_language_which_background_it_used(run, sample, tmp_path):
    options = "--background", "present", "--lang", "ja"
    assert (
        "背景データ：現代の文章"
        in run("train", sample / "known", "-o", tmp_path / "m", *options).err
    )
