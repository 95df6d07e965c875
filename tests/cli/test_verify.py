import json

import pytest

GENTLE = "やさしい敬体"


def answers(outcome):
    return [(each["author"], each["answer"]) for each in json.loads(outcome.out)]


@pytest.mark.parametrize(("options", "name"), [([], ""), (["--author", "花子"], "花子")])
def test_a_plain_folder_is_one_persons_texts(run, sample, options, name):
    asked = sample / "known" / GENTLE, sample / "disputed" / "祭り1.txt", "--format", "json"
    assert answers(run("verify", *asked, *options)) == [(name, "yes")]


def test_one_short_file_is_too_little_to_go_on(run, sample):
    outcome = run("verify", sample / "known" / GENTLE / "雨.txt", sample / "disputed" / "祭り1.txt")
    assert "cannot tell" in outcome.out and "1,000 characters" in outcome.out


def test_a_saved_model_is_refused_as_such(run, sample, tmp_path):
    outcome = run("verify", tmp_path / "voices.model", sample / "disputed")
    assert outcome.code == 2 and "saved model" in outcome.err


def test_texts_together_get_one_answer(run, sample):
    asked = sample / "known" / GENTLE, sample / "disputed", "--together", "--format", "json"
    assert [each["text"] for each in json.loads(run("verify", *asked).out)] == ["3 texts together"]


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ([], "--author"),
        (["--author", "やさしい敬語"], GENTLE),
        (["--author", GENTLE, "--features", "pos-2"], "default method"),
    ],
)
def test_a_mistake_is_named(run, sample, options, named):
    outcome = run("verify", sample / "known", sample / "disputed", *options)
    assert outcome.code == 2 and named in outcome.err
