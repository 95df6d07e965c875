"""Texts that may have no authors."""

import pytest

from authorship.errors import InputError
from authorship.reading.layouts import read_documents, read_texts
from tests.reading.builders import mail
from tests.reading.inputs import aozora, write, zipped

pytestmark = pytest.mark.filterwarnings("error")


def files(names):
    return {f"{name}.txt": f"{name}の文だ。" for name in names.split()}


def authors(path):
    return [each.author for each in read_documents(path, anonymous=True)[0]]


@pytest.mark.parametrize(
    "names",
    [
        "春",
        "甲_春",
        "春 夏 秋",
        "column_01 column_02",
        "spring_01 spring_02",
        "2020_03 2020_04 2021_01",
        "20200301_春 20200302_夏",
        "01_春 02_夏",
        "第1回_春 第2回_夏",
        "社説_春 コラム_夏",
        "春_下書き 夏 秋",
        "小説/春 随筆/夏 随筆/秋",
        "2020/春 2021/夏",
        "春 長い話/上 長い話/下",
    ],
)
def test_names_that_give_no_authors(tmp_path, names):
    write(tmp_path, {"a.zip": zipped(files(names))})
    write(tmp_path / "folder", files(names))
    assert authors(tmp_path / "folder") == authors(tmp_path / "a.zip") == [""] * len(names.split())


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("乙/春 甲/夏", "乙甲"),
        ("甲/春 甲/夏", "甲甲"),
        ("乙_春 甲_夏 甲_秋", "乙甲甲"),
        ("甲_春 甲_夏", "甲甲"),
    ],
)
def test_a_corpus_keeps_its_authors_but_read_texts_takes_none_from_names(tmp_path, names, expected):
    assert authors(write(tmp_path, files(names))) == list(expected)
    assert [each.author for each in read_texts(tmp_path)] == [""] * len(expected)
    assert len({each.work for each in read_texts(tmp_path)}) == len(expected)


@pytest.mark.parametrize("names", ["a_01 a_02 b_01", "a_春 b_夏"])
def test_doubtful_authors_are_warned_of(tmp_path, names):
    with pytest.warns(UserWarning, match="before the _ .* gives 2 authors"):
        assert set(authors(write(tmp_path, files(names)))) == {"a", "b"}


def test_one_mail_among_unsigned_texts_does_not_drive_them_out(tmp_path):
    assert authors(write(tmp_path, files("春 夏") | {"a.eml": mail("雨だ。")})) == ["", "", ""]


def test_an_aozora_header_names_an_author(tmp_path):
    write(
        tmp_path, {"1_ruby.txt": aozora("雨だ。"), "2_ruby.txt": aozora("風だ。", "風\n見本花子")}
    )
    assert authors(tmp_path) == ["見本太郎", "見本花子"]


def test_one_persons_sub_folders_are_works_or_categories(tmp_path):
    documents, _ = read_documents(write(tmp_path, files("a 話/1 話/2 随筆/春 b c")), anonymous=True)
    assert [each.work for each in documents] == ["a", "b", "c", "話", "話", "随筆/春"]
    assert documents[-1].metadata == {"folder": "随筆"}


def test_tables_without_authors(tmp_path):
    write(tmp_path, {"乙/a.csv": "text\n一だ。\n二だ。", "甲/a.csv": "本文\n三だ。"})
    assert authors(tmp_path / "乙/a.csv") == ["", ""]
    assert authors(tmp_path) == ["乙", "乙", "甲"]
    with pytest.raises(InputError, match="no header with an author column"):
        read_documents(tmp_path / "乙/a.csv")


def test_damaged_files_can_be_listed_instead_of_stopping_the_run(tmp_path):
    broken = {"甲/a.txt": b"\x81\xff\x00", "甲/b.docx": "文", "甲/c.zip": "文"}
    write(tmp_path, files("甲/春 乙/夏") | broken)
    with pytest.warns(UserWarning, match="damaged"):
        documents, skipped = read_documents(tmp_path, skip_damaged=True)
    assert len(documents) == 2
    assert [each.name for each in skipped if each.is_damaged] == list(broken)


def test_a_damaged_file_outside_the_authors_folders_stops_nothing(tmp_path):
    with pytest.warns(UserWarning, match=r"paper\.pdf"):
        assert authors(write(tmp_path, files("甲/春 乙/夏") | {"paper.pdf": "x"})) == ["乙", "甲"]
