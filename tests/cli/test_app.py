import os
import subprocess
import sys
import time

import pytest

import authorship
from authorship.cli import console
from authorship.cli.commands import COMMANDS
from authorship.cli.options import Method
from authorship.progress import track

PROGRAM = [sys.executable, "-m", "authorship"]


def imported_by(*arguments):
    command = [sys.executable, "-X", "importtime", "-m", "authorship", *map(str, arguments)]
    lines = subprocess.run(command, capture_output=True, encoding="utf-8").stderr.splitlines()
    return {line.rpartition("|")[2].strip() for line in lines}


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [["--help"], ["features", "--help", "--lang=ja"], ["nonsense"], ["check"], ["show", "--x"]],
)
def test_help_and_usage_errors_load_nothing_heavy(arguments):
    modules = imported_by(*arguments)
    assert "click" in modules
    assert not modules & {"numpy", "sklearn", "numba", "matplotlib"}


@pytest.mark.slow
def test_features_needs_no_scikit_learn(sample):
    modules = imported_by("features", sample / "known")
    assert "fugashi" in modules
    assert not modules & {"sklearn", "scipy", "numba", "matplotlib"}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(run, command):
    assert run(command, "--help").out.startswith(f"Usage: authorship {command} ")


def test_version(run):
    assert run("--version") == (0, f"authorship {authorship.__version__}\n", "")


def test_a_mistake_is_one_harmless_line(run):
    code, out, err = run("check", "any", "-o", "no\x1b[2Jwhere" + "x" * 150 + "/a.txt")
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert "no\ufffd[2Jwhere" + "x" * 150 in err


@pytest.mark.parametrize(
    ("trouble", "code", "said"), [(MemoryError, 2, "memory"), (KeyboardInterrupt, 130, "")]
)
def test_a_run_that_is_cut_short_ends_cleanly(run, monkeypatch, trouble, code, said):
    def fail(*_, **__):
        raise trouble

    monkeypatch.setattr("authorship.cli.signatures.check_destinations", fail)
    outcome = run("show", "any.txt")
    assert outcome.code == code
    assert said in outcome.err


@pytest.mark.slow
@pytest.mark.parametrize("options", [[], ["--help"]])
def test_a_closed_pipe_ends_quietly(sample, options):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run(
        [*PROGRAM, "check", sample / "known", *options], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_ctrl_c_while_the_program_loads_is_quiet(run, monkeypatch):
    class Interrupted:
        def __getattr__(self, name):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "authorship.cli.app", Interrupted())
        outcome = run("--version")
    assert outcome == (130, "", "")


def test_output_is_utf8_in_any_locale():
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    text = "吾輩は猫である。\n".encode()
    shown = subprocess.run([*PROGRAM, "show", "-"], input=text, capture_output=True, env=ascii_only)
    assert shown.stdout == text


def test_only_the_options_given_become_keywords():
    assert Method().keywords() == {}
    method = Method(seed=0, classifier="cart", param=["max_depth=3", "a=None", "b=sqrt", "c=0.5"])
    params = {"max_depth": 3, "a": None, "b": "sqrt", "c": 0.5}
    assert method.keywords() == {"random_state": 0, "classifier": "cart", "params": params}


def test_a_parameter_needs_a_value():
    with pytest.raises(authorship.AuthorshipError, match="n_estimators=500"):
        Method(param=["depth"]).keywords()


@pytest.mark.parametrize("is_terminal", [True, False])
def test_long_work_shows_a_bar_to_a_person_only(capsys, monkeypatch, is_terminal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    monkeypatch.setattr(console, "_PATIENCE", 0)
    monkeypatch.setenv("TERM", "xterm")
    with console.terminal():
        for _ in track(range(3), "Working", 3):
            time.sleep(0.1)
    out, err = capsys.readouterr()
    assert (out, "Working" in err) == ("", is_terminal)


@pytest.mark.parametrize("option", ["-o", "--jobs", "--sender"])
def test_an_option_needs_its_value(run, sample, option):
    code, _, err = run("check", sample / "known", option)
    assert code == 2 and "requires an argument" in err
