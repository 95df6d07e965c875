import csv
import io
import json
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.cases.corpus import read_corpus
from authorship.errors import AuthorshipError, InputError
from tests.reading.inputs import write

ROWS = [["NA", '一行目、"引用"; a,b\n二行目だ。'], ["007", "犬が走る。"], ["=1+1", "鳥が飛ぶ。"]]


@pytest.fixture
def read(tmp_path):
    return lambda name, content: read_corpus(write(tmp_path, {name: content}) / name)


def separated(rows, separator=","):
    page = io.StringIO()
    csv.writer(page, delimiter=separator).writerows(rows)
    return page.getvalue()


def workbook(*sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def rows_of(corpus):
    return [[document.author, document.text] for document in corpus]


@pytest.mark.parametrize(
    "header", [["author", "text"], [" Author", "TEXT "], ["著者", "本文"], ["作者", "本文"]]
)
@pytest.mark.parametrize(("name", "separator"), [("a.csv", ","), ("a.csv", ";"), ("a.tsv", "\t")])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
def test_separated_tables(read, header, name, separator, encoding):
    rows = [["集めた文章, 2020"], [], header, ROWS[0], [], ["", ""], *ROWS[1:]]
    assert rows_of(read(name, separated(rows, separator).encode(encoding))) == ROWS


def test_a_long_cell(read):
    assert read("a.csv", separated([["author", "text"], ["甲", "あ" * 200_000]])).texts == [
        "あ" * 200_000
    ]


def test_excel(read):
    rows = [
        ["題"],
        [],
        [None, "著者", "本文"],
        *([None, *row] for row in ROWS[:2]),
        [None, 7, "七だ。"],
    ]
    with pytest.warns(UserWarning, match="no text column"):
        corpus = read("a.xlsx", workbook([["覚え書き"]], rows))
    assert rows_of(corpus) == [*ROWS[:2], ["7", "七だ。"]]


def test_an_author_merged_down_several_rows(read):
    book = openpyxl.load_workbook(
        io.BytesIO(workbook([["著者", "本文"], ["甲", "一"], [None, "二"]]))
    )
    book.worksheets[1].merge_cells("A2:A3")
    book.save(buffer := io.BytesIO())
    assert rows_of(read("a.xlsx", buffer.getvalue())) == [["甲", "一"], ["甲", "二"]]


def test_a_vast_sheet_is_refused(read):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active["XFD1048576"] = "端"
    book.save(buffer)
    with pytest.raises(InputError, match="more than the limit"):
        read("a.xlsx", buffer.getvalue())


def test_json_lines(read):
    lines = [
        json.dumps({"Author": 7, "text": "一\u2028二", "tags": {"a": 1}}, ensure_ascii=False),
        "",
        json.dumps({"text": "猫\ud800が", "author": "NA"}),
    ]
    assert rows_of(read("a.jsonl", "\r\n".join(lines))) == [["7", "一\n二"], ["NA", "猫が"]]


def test_a_work_column_groups_rows_within_an_author(read):
    corpus = read("a.csv", "著者,作品,title,本文\n甲,話,上,一\n甲,話,下,二\n乙,話,,三\n乙,,,四")
    assert corpus.works == ["甲/話", "甲/話", "乙/話", "a.csv:5"]
    assert corpus.names[0] == "a.csv:2 上"


def test_incomplete_rows_are_listed(read):
    with pytest.warns(UserWarning):
        corpus = read("a.csv", "author,text\n甲,一\n,二\n乙\nauthor,text\n乙,三")
    assert corpus.texts == ["一", "三"]
    assert list(map(str, corpus.skipped)) == [
        "Skipped a.csv:3: it has no author.",
        "Skipped a.csv:4: this row has no text.",
    ]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "name,words\n甲,一", "no header"),
        ("a.csv", "", "no header"),
        ("a.csv", "author,text\n甲,一,二", "Row 2 .* 3 cells"),
        ("a.csv", 'author,text\n甲,"一\n乙,二', "double quote"),
        ("a.csv", "author,text,text\n甲,一,二", "two columns named text"),
        ("a.jsonl", '{"author": "甲", "text": "一"}\n[1]', "Line 2"),
        ("a.jsonl", "[" * 100_000, "Line 1"),
        ("a.xlsx", "author,text", "not an Excel"),
    ],
    ids=range(8),
)
def test_faulty_tables_are_refused(read, name, content, cause):
    with pytest.raises(InputError, match=cause):
        read(name, content)


@pytest.mark.filterwarnings("ignore")
@given(st.text('",;\t\r\n\0{}[]:あ1'), st.sampled_from(["a.csv", "a.jsonl"]))
def test_any_table_gives_texts_or_our_error(tmp_path_factory, noise, name):
    start = "author,text\n" if name == "a.csv" else '{"author": "甲", "text": "一"}\n'
    with suppress(AuthorshipError):
        corpus = read_corpus(write(tmp_path_factory.mktemp("table"), {name: start + noise}) / name)
        assert all(corpus.texts) and all(corpus.authors)
