import json
import re

import pytest

from authorship.cli import language
from authorship.cli.language import split_language, users_language


@pytest.mark.parametrize(
    ("variables", "display", "expected"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "", "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, "", "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "ja_JP", "LC_ALL": ""}, "", "ja"),
        ({"LC_ALL": "ja_JP", "AUTHORSHIP_LANG": "en"}, "ja_JP", "en"),
        ({"LANG": "fr_FR.UTF-8"}, "", "en"),
        ({}, "ja_JP", "ja"),
    ],
)
def test_the_language_follows_the_user(monkeypatch, variables, display, expected):
    monkeypatch.setattr(language.os, "environ", variables)
    monkeypatch.setattr(language, "_display_language", lambda: display)
    assert users_language() == expected


def test_the_system_s_own_language_can_be_asked(monkeypatch):
    monkeypatch.setattr(language.os, "environ", {})
    assert users_language() in ("en", "ja")


@pytest.mark.parametrize(
    ("line", "asked", "others"),
    [
        ("--lang ja check a", "ja", "check a"),
        ("check --lang=ja a", "ja", "check a"),
        ("--lang en check a --lang ja", "ja", "check a"),
        ("check -- --lang ja", None, "check -- --lang ja"),
    ],
)
def test_the_option_may_stand_anywhere(line, asked, others):
    assert split_language(line.split()) == (asked, others.split())


@pytest.mark.parametrize(
    "line",
    [
        *("chek", "zzzz", "--", "check", "check a b", "check a --x", "check a --outpt", "train a"),
        *("check a -o", "attribute a b --robustness=1", "check a -o b.exe", "check a --lang fr"),
        *("evaluate a --folds x", "evaluate a --folds 1", "evaluate a --seed 99999999999"),
        *("compre", "cluser a", "train a b -o c", "train a b c -o d", "check a --text-colum"),
    ],
)
def test_a_mistake_in_a_command_is_told_in_japanese(run, monkeypatch, line):
    monkeypatch.setenv("AUTHORSHIP_LANG", "ja")
    code, out, err = run(*line.split())
    last = err.splitlines()[-1]
    assert (code, out) == (2, "") and last.startswith("エラー：")
    assert not re.search("[a-z]{2} [a-z]{2}", last)


def test_the_language_changes_no_key_and_no_code(run, sample):
    line = ["attribute", sample / "known", sample / "disputed", "--format", "json", "--lang"]
    english, japanese = (json.loads(run(*line, lang).out) for lang in ("en", "ja"))
    for first, second in zip(english, japanese, strict=True):
        assert first.keys() == second.keys()
        assert all(first[key] == second[key] for key in ("verdict", "cause", "probabilities"))
