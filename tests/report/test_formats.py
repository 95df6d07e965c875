import csv
import json
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.report.formats import csv_line, render
from authorship.results import Result, Table


@dataclass(frozen=True, repr=False)
class Rows(Result):
    rows: list

    def tables(self):
        return [Table("Scores", ["author", "score", "works"], self.rows, ["A note."])]

    def data(self):
        return self.tables()[0]


SCORES = Rows([["夏目漱石", -0.5, 12], ["[b]Poe", None, 3]])


def test_japanese_names_line_up():
    assert render(SCORES, "table").splitlines() == [
        "Scores",
        "author     score  works",
        "--------  ------  -----",
        "夏目漱石  -0.500     12",
        "[b]Poe         –      3",
        "A note.",
    ]


def test_python_shows_a_result_as_the_terminal_does():
    assert f"{SCORES!r}\n" == render(SCORES, "table")


def test_a_narrow_terminal_gets_whole_columns_in_turn():
    lines = render(SCORES, "table", width=18).splitlines()
    assert [line for line in lines if "漱石" in line] == ["夏目漱石  -0.500", "夏目漱石     12"]


def test_csv_has_a_byte_order_mark_and_plain_numbers():
    assert render(SCORES, "csv") == "\ufeffauthor,score,works\r\n夏目漱石,-0.5,12\r\n[b]Poe,,3\r\n"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "＝１", " =1", "\t=1"])
def test_no_text_becomes_a_formula(name):
    assert csv_line([name]).startswith("'")


@pytest.mark.parametrize("text", ['"', ",", "\\", "a\nb"])
def test_csv_keeps_awkward_text(text):
    assert next(csv.reader([csv_line([text, 1])])) == [text, "1"]


@given(st.text(st.sampled_from('猫a\x1b\x7f\x9b\u202e\udc80\r\n"\\')))
def test_no_control_character_gets_out_and_json_loses_nothing(name):
    result = Rows([[name, 0.5, 1]])
    for form in ("table", "json", "csv"):
        assert not set(render(result, form)) & set("\x1b\x7f\x9b\u202e\udc80")
    assert json.loads(render(result, "json")) == {"rows": result.rows}
