import re
from functools import cache

import pytest
from rich.cells import cell_len

from authorship.cli.app import application
from authorship.cli.commands import COMMANDS
from authorship.cli.translation import translate
from authorship.messages import phrases, speaking


@cache
def help_texts():
    root = application(COMMANDS)
    commands = [root, *root.commands.values()]
    texts = [each.help or "" for command in commands for each in (command, *command.params)]
    return {" ".join(part.split()) for text in texts for part in text.split("\n\n")}


def test_every_help_text_has_its_japanese():
    """To mend a failure, give each text that it lists an entry in report/wording/help.toml."""
    with speaking("ja"):
        assert sorted(text for text in help_texts() if translate(text) == text) == []


def test_no_translation_outlives_its_help_text():
    fixed = {name: each["en"] for name, each in phrases("help").items() if "{" not in each["en"]}
    unused = {name for name, english in fixed.items() if english not in help_texts()}
    assert sorted(name for name in unused if not name.startswith("click.")) == []


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_fits_the_terminal_and_offers_the_language(run, monkeypatch, command, lang):
    monkeypatch.setenv("COLUMNS", "80")
    code, page, _ = run(*command.split(), "--help", "--lang", lang)
    assert code == 0 and page.startswith({"en": "Usage: ", "ja": "使い方："}[lang])
    assert "--lang en|ja" in page
    assert max(map(cell_len, page.splitlines())) < 80
    assert not re.search(r"^ +[、。）]", page, re.M)


def test_commands_stand_under_their_questions(run):
    assert re.search(r"^Who wrote which part\?\n  rolling ", run().out, re.M)


def test_verify_lists_only_the_options_that_it_can_use(run):
    page = run("verify", "--help").out
    assert "--background" in page and "--features" not in page and "--min-count" not in page
