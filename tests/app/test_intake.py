import zipfile
from io import BytesIO

import pytest

import authorship
from authorship.app import intake, uploads
from authorship.app.shelves import (
    SHELVES,
    find_texts,
    fingerprint,
    list_texts,
    move_text,
    shelf_folder,
)
from authorship.app.uploads import Upload
from authorship.errors import InputError

AOZORA = "猫\n{}\n\n吾輩《わがはい》は猫である。［＃「猫」に傍点］\n\n底本：「全集」\n"
TABLE = "著者,本文,作品\n甲,雨が降る。,日記\n甲,雪が降る。,日記\n乙,風が吹く。,\n"


def add(case, files, shelf="known", author=""):
    """`files` maps paths to contents, or lists paths whose text is made up."""
    if not isinstance(files, dict):
        files = {path: f"これは{number}番目の文章である。" for number, path in enumerate(files)}
    upload = Upload(case.draft())
    for path, content in files.items():
        data = content.encode() if isinstance(content, str) else content
        upload.receive(path, len(data), BytesIO(data))
    return intake.take_in(case, intake.uploaded_batch(upload.draft, shelf, author), shelf)


def paths(case):
    return sorted(text.path for shelf in SHELVES for text in list_texts(case, shelf))


def zipped(files):
    with zipfile.ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (["甲/a.txt", "乙/b.txt"], ["known/乙/b.txt", "known/甲/a.txt"]),
        (["資料/全部/甲/a.txt", "資料/全部/乙/b.txt"], ["known/乙/b.txt", "known/甲/a.txt"]),
        (["甲/a.txt", "甲/b.txt"], ["known/甲/a.txt", "known/甲/b.txt"]),
        (["資料/甲_a.txt", "資料/乙_b.txt"], ["known/乙/乙_b.txt", "known/甲/甲_a.txt"]),
        (["甲_a.txt", "メモ.txt"], ["aside/メモ.txt", "known/甲/甲_a.txt"]),
        (["甲/a.txt", "甲/猫/上.txt"], ["known/甲/a.txt", "known/甲/『猫』/上.txt"]),
        (["甲/随筆/a.txt", "乙/b.txt"], ["known/乙/b.txt", "known/甲/a.txt"]),
        (["甲/随筆/a.txt", "甲/a.txt"], ["known/甲/a (2).txt", "known/甲/a.txt"]),
        (["Tom_a.txt", "tom_b.txt"], ["known/Tom/Tom_a.txt", "known/tom~e1608f/tom_b.txt"]),
    ],
)
def test_authors_and_works_are_told_from_where_files_lay(case, given, expected):
    add(case, given)
    assert paths(case) == expected


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (["乙_a.txt"], ["known/甲/乙_a.txt"]),
        (["甲/a.txt", "甲/b.txt"], ["known/甲/a.txt", "known/甲/b.txt"]),
        (["猫/上.txt", "猫/下.txt"], ["known/甲/『猫』/上.txt", "known/甲/『猫』/下.txt"]),
    ],
)
def test_the_author_that_the_user_names_wins(case, given, expected):
    add(case, given, author="甲")
    assert paths(case) == expected


def test_aozora_downloads_go_by_their_headers_and_are_kept_byte_for_byte(case):
    files = {name: AOZORA.format(name).encode("cp932") for name in ("漱石", "鴎外")}
    zips = {f"dl/{n}_ruby.zip": zipped({"neko.txt": d}) for n, d in enumerate(files.values())}
    add(case, zips)
    assert {
        each.author: (case.folder / each.path).read_bytes() for each in list_texts(case, "known")
    } == files


def test_a_table_becomes_files_with_the_same_texts_authors_and_works(case):
    add(case, {"表.csv": TABLE.encode("cp932")}, author="丙")
    corpus = authorship.read_corpus(case.folder / "known")
    assert corpus.texts == ["風が吹く。", "雨が降る。", "雪が降る。"]
    assert corpus.authors == ["乙", "甲", "甲"]
    assert corpus.work_of.tolist() == [0, 1, 1]


def mail(sender, text):
    return f"From: {sender}@example.org\nContent-Type: text/plain; charset=utf-8\n\n{text}\n"


def test_mail_goes_by_its_senders_until_the_user_says_that_two_are_one(case):
    add(case, {"受信/1.eml": mail("home", "雨が降る。"), "受信/2.eml": mail("work", "雪が降る。")})
    assert len(set(authorship.read_corpus(case.folder / "known").authors)) == 2
    for text in list_texts(case, "known"):
        move_text(case, text, shelf_folder(case, "known", "甲"))
    assert authorship.read_corpus(case.folder / "known").authors == ["甲", "甲"]


def test_a_row_that_is_left_out_is_named(case):
    added, _, remarks = add(case, {"表.csv": TABLE + "丙,,\n"})
    assert added == 3 and ["表.csv:5" in each for each in remarks] == [True]


@pytest.mark.filterwarnings("ignore:Skipped")
def test_awkward_files_give_the_same_prose_in_a_case_as_outside(case, shared):
    for file in (shared / "reference" / "failing-inputs").glob("*.expected"):
        original = file.with_suffix("")
        if original.name == "utf16-nobom.txt":  # it is read only with --encoding
            continue
        before = set(paths(case))
        add(case, {original.name: original.read_bytes()}, shelf="disputed")
        kept = [authorship.read_text(case.folder / path) for path in set(paths(case)) - before]
        assert sorted(kept) == sorted(each.text for each in authorship.read_texts(original))


def test_disputed_texts_keep_the_folders_that_tell_them_apart(case):
    add(case, ["作文/一組/夏.txt", "作文/二組/夏.txt"], shelf="disputed")
    assert paths(case) == ["disputed/一組／夏.txt", "disputed/二組／夏.txt"]


def test_each_bad_file_is_named_and_the_rest_are_added(case):
    bad = {"壊れ.docx": b"PK?", "壊れ.zip": b"PK?", "空.txt": b"", "写真.jpg": b""}
    added, _, left_out = add(case, {**bad, "良.txt": "雨が降る。"}, shelf="disputed")
    assert (added, paths(case)) == (1, ["disputed/良.txt"])
    assert [sum(name in each for each in left_out) for name in bad] == [1, 1, 1, 1]
    assert not any(".draft" in each for each in left_out)


def test_adding_again_neither_doubles_nor_overwrites(case):
    for text in ("雨が降る。", "雨が降る。", "雪が降る。"):
        add(case, {"a.txt": text}, shelf="disputed")
    found = {path: (case.folder / path).read_text("utf-8") for path in paths(case)}
    assert found == {"disputed/a.txt": "雨が降る。", "disputed/a (2).txt": "雪が降る。"}


@pytest.mark.parametrize("name", ["../../../x.txt", "/x.txt", "..\\..\\x.txt", "C:/x.txt"])
def test_no_name_leaves_the_case(case, tmp_path, name):
    add(case, {name: "雨が降る。", "z.zip": zipped({name: "雪が降る。"})}, author=name)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert len(files) > 2 and all(case.folder in path.parents for path in files)


def test_an_upload_past_a_limit_is_refused_before_it_is_stored(case):
    upload = Upload(case.draft())
    with pytest.raises(InputError, match="250 MB"):
        upload.receive("a.txt", uploads.FILE_BYTES + 1, BytesIO())
    assert list(upload.draft.iterdir()) == []


def test_a_case_holds_only_so_many_texts(case, monkeypatch):
    monkeypatch.setattr(intake, "MOST_TEXTS", 3)
    add(case, ["甲/a.txt"])
    with pytest.raises(InputError, match="too much"):
        add(case, {"表.csv": TABLE})
    assert paths(case) == ["known/甲/a.txt"]


def test_a_corrected_work_is_one_for_the_library_even_if_its_title_is_a_genres(case):
    add(case, ["甲/a.txt", "甲/b.txt", "乙/c.txt", "乙/d.txt"])
    for text in list_texts(case, "known"):
        move_text(case, text, shelf_folder(case, "known", text.author, "日記"))
    assert authorship.read_corpus(case.folder / "known").work_of.tolist() == [0, 0, 1, 1]
    assert {text.work for text in list_texts(case, "known")} == {"日記"}


def test_moving_an_authors_last_text_leaves_no_empty_folder(case):
    add(case, ["甲/猫/上.txt", "乙/b.txt"])
    [text] = find_texts(case, ["known/甲/『猫』/上.txt"])
    move_text(case, text, shelf_folder(case, "aside"))
    assert [path.name for path in (case.folder / "known").iterdir()] == ["乙"]


def test_the_fingerprint_follows_only_the_texts_that_were_asked_about(case):
    add(case, ["a.txt"], shelf="disputed")
    before = [fingerprint(case, [path]) for path in ("disputed/a.txt", "disputed")]
    add(case, ["b.txt"], shelf="disputed")
    after = [fingerprint(case, [path]) for path in ("disputed/a.txt", "disputed")]
    assert before[0] == after[0] and before[1] != after[1]
