"""A table's columns and a sender can be chosen in every command that reads texts."""

import csv
import json

import pytest

import authorship

COLUMNS = "--text-column", "甲", "--author-column", "乙", "--name-column", "丙"
GENTLE = "やさしい敬体"


@pytest.fixture
def tables(sample, tmp_path, monkeypatch):
    """The sample as two tables, whose headers say nothing of what the columns hold."""
    monkeypatch.chdir(tmp_path)
    known = [(d.text, d.author, d.name) for d in authorship.read_corpus(sample / "known")]
    texts = zip(authorship.read_texts(sample / "disputed"), "ABC", strict=True)
    for name, rows in ("known", known), ("texts", [(d.text, who, d.name) for d, who in texts]):
        with (tmp_path / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(["甲乙丙", *rows])


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "attribute known.csv texts.csv --sender A",
        "explain known.csv texts.csv --sender A",
        "explain known.csv --top 1",
        f"verify known.csv texts.csv --sender A --author {GENTLE}",
        "rolling known.csv texts.csv --sender A",
        "check known.csv texts.csv --sender A",
        "map known.csv texts.csv --sender A",
        "cluster known.csv --known known.csv",
        "features known.csv --features comma",
        "evaluate known.csv --features comma --classifier delta --folds 2",
        "compare known.csv --features comma,char-1 --classifier delta",
        "curve known.csv --features comma --classifier delta --sizes 2 --repeats 1",
        "train known.csv -o voices.model",
    ],
)
def test_a_table_with_unusual_headers_is_read_once_they_are_named(run, tables, command):
    assert run(*command.split()).code == 2
    outcome = run(*command.split(), *COLUMNS)
    assert outcome.code == 0 and "祭り2" not in outcome.out


def test_the_sender_chooses_among_the_disputed_texts_only(run, tables):
    outcome = run(
        "attribute", "known.csv", "texts.csv", *COLUMNS, "--sender", "B", "--format", "json"
    )
    [answer] = json.loads(outcome.out)
    assert (answer["text"], answer["author"]) == ("祭り2.txt", "硬い論説調")


def test_several_senders_are_not_pooled_as_one_person(run, tables):
    outcome = run("attribute", "known.csv", "texts.csv", *COLUMNS, "--together")
    assert outcome.code == 2 and "A, B, C" in outcome.err


def test_a_sender_without_texts_is_refused(run, sample):
    outcome = run("check", sample / "known", "--sender", "A")
    assert outcome.code == 2 and "--sender" in outcome.err
