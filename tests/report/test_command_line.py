import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.report.command_line import command_line


@pytest.mark.parametrize(
    ("argument", "cmd", "powershell"),
    [
        (r"既知\太宰治", r"既知\太宰治", r"既知\太宰治"),
        (r"C:\My Texts\a.txt", r'"C:\My Texts\a.txt"', r'"C:\My Texts\a.txt"'),
        ("My Texts\\", r'"My Texts\\"', r'"My Texts\\"'),
        ("夏目　漱石", '"夏目　漱石"', '"夏目　漱石"'),
        ("R&D,(1)", '"R&D,(1)"', '"R&D,(1)"'),
        ("$5 it's", '"$5 it\'s"', "'$5 it''s'"),
        ("%TEMP% a", '^%TEMP^%" a"', '"%TEMP% a"'),
        ("", '""', '""'),
    ],
)
def test_windows_shells(argument, cmd, powershell):
    assert command_line([argument], "cmd") == f"authorship {cmd}"
    assert command_line([argument], "powershell") == f"authorship {powershell}"


@given(st.lists(st.text("猫a 　'\"\\$*~#\n")))
def test_a_posix_shell_reads_back_the_same_arguments(arguments):
    assert shlex.split(command_line(arguments, "posix")) == ["authorship", *arguments]
