import csv
from importlib import import_module

import pytest

from authorship.cli.options import Counting, Method


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("しかし\n=猫\n走る\n", "cp932")
    return tmp_path / "words.txt"


def test_a_text_without_an_author_gets_counts_beside_measures(run, words, tmp_path):
    (tmp_path / "猫.txt").write_text("しかし猫は走った。犬も走る。", "utf-8")
    options = ["--features", "sentence-stats", "--count-words", words, "--counts"]
    [row] = csv.DictReader(run("features", tmp_path / "猫.txt", *options).out.splitlines())
    assert row["author"] == ""
    assert [float(cell) for cell in list(row.values())[3:]] == [7, 7, 2, 1, 0, 2, 7]


def test_a_list_is_never_written_over(run, sample, tmp_path):
    (path := tmp_path / "words.csv").write_text("猫\n", "utf-8")
    assert run("features", sample / "known", "--count-words", path, "-o", path).code == 2
    assert path.read_text("utf-8") == "猫\n"


@pytest.mark.slow
def test_workers_that_start_during_reading_change_nothing(run, sample, monkeypatch):
    arguments = "features", sample / "known", "--features", "particle", "--jobs", 2
    expected = run(*arguments)
    monkeypatch.setattr(import_module("authorship.cli.features"), "_LONG_READ", 0)
    assert run(*arguments) == expected and expected.code == 0


def test_lists_travel_as_recipes_and_user_dictionaries_as_dictionaries(words):
    counting = Counting("comma,pos-2+mvr", count_words=str(words), user_dictionary="names.csv")
    assert counting.keywords()["features"].sets == ("comma", "pos-2", "mvr", "word-list")
    each = counting.keywords(each=True)
    assert [r.sets for r in each["features"]] == [("comma",), ("pos-2", "mvr"), ("word-list",)]
    assert each["dictionary"] == "names.csv"
    assert Method(classifier="default").keywords() == {"classifier": "default"}


@pytest.mark.slow
@pytest.mark.parametrize("command", ["explain", "map"])
def test_evidence_takes_measures_and_lists(run, sample, words, command):
    options = ["--features", "richness,lemma-1,sentence-length", "--count-words", words]
    outcome = run(command, sample / "known", sample / "disputed" / "祭り1.txt", *options)
    assert outcome.code == 0 and "in any form" in outcome.out
