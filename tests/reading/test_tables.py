import csv
import io
import json
from contextlib import suppress
from dataclasses import astuple

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.cases.corpus import read_corpus
from authorship.errors import AuthorshipError, InputError
from authorship.reading.documents import read_disputed
from authorship.reading.layouts import read_documents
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


def test_other_columns_go_to_metadata(read):
    corpus = read("a.csv", "著者,Genre,本文,年,題名\n甲,随筆,一,2020,雨\n乙,,二")
    assert corpus[0].metadata == {"Genre": "随筆", "年": "2020", "題名": "雨", "title": "雨"}
    assert corpus[1].metadata == {}


def test_columns_chosen_by_name(tmp_path):
    path = write(tmp_path, {"a.csv": "No;name;text;つぶやき;連載\n7;甲;題;一だ。;話"}) / "a.csv"
    chosen = {"text_column": "つぶやき", "author_column": "Name", "name_column": "no"}
    [document], _ = read_documents(path, **chosen, work_column="連載")
    assert astuple(document)[:4] == ("一だ。", "甲", "7", "甲/話")
    assert read_disputed(path, **chosen)[0].text == "一だ。"


def test_a_table_that_lacks_the_chosen_column_is_read_by_the_usual_one(said):
    with pytest.warns(UserWarning, match="no column post, so its column text is read"):
        assert said("a.csv", "author,text\n甲,一", text_column="post") == [("甲", "一")]
    with pytest.raises(InputError, match=r"it has author, words.*--text-column"):
        said("a.csv", "author,words\n甲,一", text_column="post")


def test_disputed_texts_one_to_a_row(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"a.csv": "id,投稿\nx1,雨だ。\nx2,RT @a: 風だ。\n,雪だ。"}))
    with pytest.warns(UserWarning, match=r"a\.csv:3: it is a retweet"):
        documents = read_disputed("a.csv")
    assert [(each.name, each.text) for each in documents] == [
        ("a.csv:2 x1", "雨だ。"),
        ("a.csv:4", "雪だ。"),
    ]


def test_many_rows_skipped_for_one_reason_give_one_warning(read):
    with pytest.warns(UserWarning, match=r"a\.csv:3 and 49 more") as warned:
        corpus = read("a.csv", "author,text\n甲,一\n" + "甲,RT @a: 風だ。\n" * 50)
    assert (len(warned), len(corpus.skipped)) == (1, 50)


def test_quotes_in_plain_tsv_are_characters(read):
    texts = ['"雨だ。', '"風"と言う。', '雪だ"']
    plain = "題\nauthor\ttext\tyear\n" + "".join(f"甲\t{text}\t2020\n" for text in texts)
    assert read("a.tsv", plain).texts == texts
    with pytest.raises(InputError, match=r"double quote.*row 2"):
        read("a.tsv", 'author\ttext\tyear\n甲\t"雨だ。\n乙\t雪だ"\t2020')


def test_a_hidden_sheet_is_listed_and_not_read(read):
    sheets = [[["著者", "本文"], ["甲", text]] for text in ("一", "二")]
    book = openpyxl.load_workbook(io.BytesIO(workbook(*sheets)))
    book.worksheets[2].sheet_state = "hidden"
    book.save(buffer := io.BytesIO())
    with pytest.warns(UserWarning, match="Sheet2: this sheet is hidden"):
        assert read("a.xlsx", buffer.getvalue()).texts == ["一"]


def test_a_cell_of_html_gives_its_text(read):
    cells = ["<p>雨だ。</p><p>風だ。</p>", "雨だ。<br>風だ。", "改行は<br>と書く。"]
    corpus = read("a.csv", "author,text\n" + "".join(f"甲,{cell}\n" for cell in cells))
    assert corpus.texts == ["雨だ。\n風だ。", "雨だ。\n風だ。", cells[2]]
