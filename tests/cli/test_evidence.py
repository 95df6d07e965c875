import json

import pytest

GENTLE = "やさしい敬体"
COMMANDS = [
    ["attribute", "TEXT"],
    ["explain"],
    ["explain", "TEXT"],
    ["rolling", "TEXT"],
    ["verify", "TEXT", "--author", GENTLE],
    ["map"],
    ["map", "TEXT", "--kind", "dendrogram"],
    ["map", "TEXT", "--kind", "kohonen"],
]


@pytest.fixture
def ask(run, sample):
    def ask(name, *rest):
        text = sample / "disputed" / "祭り1.txt"
        return run(name, sample / "known", *(text if word == "TEXT" else word for word in rest))

    return ask


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_every_form_names_the_author(ask, command, tmp_path):
    assert GENTLE in ask(*command, "--plot", tmp_path / "figure.svg").out
    assert GENTLE in (tmp_path / "figure.svg").read_text("utf-8")
    assert GENTLE in str(json.loads(ask(*command, "--format", "json").out))
    assert GENTLE in ask(*command, "--format", "csv").out


def test_rolling_offsets_are_those_of_show(ask, run, sample):
    [segment] = json.loads(ask("rolling", "TEXT", "--format", "json").out)["segments"]
    shown = run("show", sample / "disputed" / "祭り1.txt").out
    assert (segment["start"], segment["author"]) == (0, GENTLE)
    assert segment["end"] == len(shown.removesuffix("\n"))


def test_a_folder_is_not_one_text(ask, sample):
    outcome = ask("rolling", sample / "disputed")
    assert (outcome.code, "holds 3 texts" in outcome.err) == (2, True)
