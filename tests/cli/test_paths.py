"""Wildcards and ~ reach the program as typed, as they always do on Windows."""

import os

import pytest

from authorship.cli.paths import expand_paths


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("第10回.txt", "第2回.txt", "[1]稿.txt", "1稿.txt", "~$2回.txt", "~案.txt"):
        (tmp_path / name).write_text(f"{name[:-4]}である。", "utf-8")
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("pattern", "paths"),
    [
        ("*回.txt", ["第2回.txt", "第10回.txt"]),  # without Word's lock file
        ("第?回.txt", ["第2回.txt"]),
        ("[1]*.txt", ["[1]稿.txt"]),
        ("[1]稿.txt", ["[1]稿.txt"]),
        ("~案.txt", ["~案.txt"]),
        ("*.md", ["*.md"]),
        ("-", ["-"]),
    ],
)
def test_wildcards(pattern, paths):
    assert expand_paths(pattern) == paths


def test_a_command_expands_what_it_reads_and_writes(run, tmp_path):
    assert run("show", f"~{os.sep}第?回.txt", "--output=~/out.txt").code == 0
    assert (tmp_path / "out.txt").read_text("utf-8") == "第2回である。\n"


def test_several_matches_are_refused_where_one_file_is_taken(run):
    code, _, err = run("show", "第*.txt")
    assert code == 2 and "matches 2 files" in err


def test_a_file_that_a_wildcard_matches_is_not_written_over(run, sample, tmp_path):
    code, _, err = run("attribute", sample / "known", "第*.txt", "-o", "第2回.txt")
    assert code == 2 and "would be lost" in err
