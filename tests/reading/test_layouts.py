import os
import struct
import sys
import unicodedata
from contextlib import suppress
from zipfile import ZipFile, ZipInfo
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.cases.corpus import as_corpus, read_corpus
from authorship.errors import AuthorshipError, InputError
from authorship.reading.bundled import corpora_folder
from tests.reading.inputs import aozora, invented, write, zipped

pytestmark = pytest.mark.filterwarnings("error")

PIECES = [("乙", "ガラス"), ("乙", "雨"), ("甲", "春"), ("甲", "秋")]
TEXTS = [invented(seed, 400) for seed in range(4)]
NESTED = {
    f"{author}/{title}.txt": text for (author, title), text in zip(PIECES, TEXTS, strict=True)
}
FLAT = {name.replace("/", "_"): text for name, text in NESTED.items()}
CLUTTER = dict.fromkeys(
    [".DS_Store", "甲/Thumbs.db", "甲/~$春.docx", "__MACOSX/甲/._春.txt"], b"\xff"
)


def within(folder, files):
    return {f"{folder}/{name}": content for name, content in files.items()}


def assert_whole(corpus):
    assert corpus.texts == TEXTS
    assert corpus.authors == ["乙", "乙", "甲", "甲"]
    assert len(set(corpus.works)) == len(set(corpus.names)) == 4


LAYOUTS = {
    "folders": NESTED | CLUTTER,
    "flat": FLAT,
    "upper case": {name.replace(".txt", ".TXT"): text for name, text in NESTED.items()},
    "genres": {name.replace("/", "/小説/"): text for name, text in NESTED.items()},
    "shared sub-folder": {name.replace("/", "/集めた分/"): text for name, text in NESTED.items()},
    "zip per work": {name[:-3] + "zip": zipped({"x.txt": text}) for name, text in NESTED.items()},
    "zip per author": {
        f"{author}.zip": zipped({name: text for name, text in NESTED.items() if author in name})
        for author in "甲乙"
    },
    "straight from Aozora": {
        f"{number}_ruby_9.zip": zipped({"x.txt": aozora(text, f"{title}\n{author}")})
        for number, ((author, title), text) in enumerate(zip(PIECES, TEXTS, strict=True))
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_corpus_in_a_folder_or_a_zip(tmp_path, layout):
    files = LAYOUTS[layout]
    write(tmp_path, {"a.zip": zipped(files), "b.zip": zipped(within("資料", files))})
    write(tmp_path, within("folder", files) | within("twice/twice", files))
    for name in ["folder", "a.zip", "b.zip", "twice"]:
        assert_whole(read_corpus(tmp_path / name))


@pytest.mark.parametrize("encoding", ["cp932", "utf-8"])
def test_zip_names_without_the_unicode_flag(tmp_path, encoding):
    names = [name.replace("/", "\\").encode(encoding) for name in NESTED]
    stand_ins = [letter * len(name) for letter, name in zip("WXYZ", names, strict=True)]
    data = zipped(dict(zip(stand_ins, TEXTS, strict=True)))
    for stand_in, name in zip(stand_ins, names, strict=True):
        data = data.replace(stand_in.encode(), name)
    assert_whole(read_corpus(write(tmp_path, {"a.zip": data}) / "a.zip"))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems keep names in one form")
def test_names_in_nfd_or_cp932_are_one_author(tmp_path):
    folders = ["ガ行", unicodedata.normalize("NFD", "ガ行"), os.fsdecode("ガ行".encode("cp932"))]
    write(tmp_path, {f"{folder}/a.txt": text for folder, text in zip(folders, TEXTS, strict=False)})
    corpus = read_corpus(tmp_path)
    assert corpus.authors == ["ガ行"] * 3
    assert len(set(corpus.names)) == 3


def test_sub_folders_are_works_unless_they_are_categories(tmp_path):
    works = {
        "甲/長い話/1.txt": "甲/長い話",
        "甲/長い話/第二部/2.txt": "甲/長い話",
        "甲/小説/別の話/上.txt": "甲/小説/別の話",
        "甲/小説/別の話/下.txt": "甲/小説/別の話",
        "甲/2020/01.txt": "甲/2020/01",
        "甲/連載/ch1.txt": "甲/連載",
        "乙/連載/ch1.txt": "乙/連載",
        "乙/手記/朝.txt": "乙/手記",
    }
    corpus = read_corpus(write(tmp_path, {name: invented(name, 400) for name in works}))
    assert dict(zip(corpus.names, corpus.works, strict=True)) == works


def test_copies_share_a_work_even_across_authors(tmp_path):
    corpus = read_corpus(write(tmp_path, NESTED | {"甲/写し.txt": TEXTS[0].encode("utf-16")}))
    assert corpus.works == ["乙/ガラス", "乙/雨", "乙/ガラス", "甲/春", "甲/秋"]


def test_one_authors_folder_is_one_author(tmp_path):
    files = {
        f"{series}_一.txt": aozora(text) for series, text in zip("春夏秋冬", TEXTS, strict=True)
    }
    assert set(read_corpus(write(tmp_path / "a", files)).authors) == {"見本太郎"}
    assert set(read_corpus(write(tmp_path / "b", within("丙", FLAT))).authors) == {"丙"}


def test_no_file_is_skipped_silently(tmp_path):
    others = {
        "メモ.txt": "覚え",
        "甲/README.md": "説明",
        "甲/a.pdf": "",
        "甲/空.txt": " ",
        "a.csv": "a",
    }
    write(tmp_path, NESTED | others | {".git/a.txt": "隠れ"})
    with pytest.warns(UserWarning, match="Skipped") as warned:
        corpus = read_corpus(tmp_path)
    assert_whole(corpus)
    assert {file.name for file in corpus.skipped} == {*others, ".git"}
    assert len(warned) == len(corpus.skipped)


def test_a_circular_link_is_skipped(tmp_path, symlink):
    symlink(write(tmp_path, NESTED) / "甲/loop", tmp_path)
    with pytest.warns(UserWarning, match="甲/loop.*circular link"):
        assert_whole(read_corpus(tmp_path))


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "holds no texts.*one folder of texts per author"),
        ({"甲/a.pdf": ""}, r"holds no texts. Skipped 甲/a\.pdf"),
        ({"a.txt": "文", "b.txt": "文"}, r"who wrote a\.txt.*author_title"),
        (NESTED | {"甲/壊.txt": b"\x81\xff\x00"}, r"Cannot decode .*壊\.txt"),
        (NESTED | {"甲/壊.zip": zipped(FLAT)[:-30]}, r"Cannot open .*壊\.zip"),
        (
            {"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"d.zip": zipped(FLAT)})})})},
            "Unpack",
        ),
    ],
)
def test_unusable_corpora_are_refused(tmp_path, files, cause):
    with pytest.raises(InputError, match=cause):
        read_corpus(write(tmp_path, files))


@pytest.mark.parametrize(("size", "limit"), [(2**31, "an unpacked zip"), (2**28, "one file")])
def test_a_zip_is_refused_by_its_stated_size(tmp_path, size, limit):
    data = bytearray(zipped(NESTED))
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, size)
    with pytest.raises(InputError, match=f"larger than the limit .* for {limit}"):
        read_corpus(write(tmp_path, {"a.zip": bytes(data)}) / "a.zip")


@given(st.integers(0, 10**6), st.integers(0, 255))
def test_a_damaged_zip_raises_only_our_error(tmp_path_factory, position, byte):
    data = bytearray(zipped({"a/1.txt": "一だ。", "b/2.txt": "二だ。"}))
    data[position % len(data)] = byte
    folder = write(tmp_path_factory.mktemp("zip"), {"a.zip": bytes(data)})
    with suppress(AuthorshipError, UserWarning):
        assert set(read_corpus(folder / "a.zip").texts) <= {"一だ。", "二だ。"}


def test_thousands_of_tiny_files_stay_separate_works(tmp_path):
    files = {
        f"{number % 4}/{number}.txt": f"これは{number}番目の短い文です。" for number in range(2_000)
    }
    assert len(set(read_corpus(write(tmp_path, files)).works)) == 2_000


def test_a_corpus_is_a_sequence_that_prints_briefly(tmp_path):
    corpus = as_corpus(write(tmp_path, NESTED))
    assert as_corpus(corpus) is corpus
    assert corpus[1:3].authors == ["乙", "甲"]
    assert repr(corpus).startswith("Corpus(texts=4, works=4, authors=2, ")
    assert len(repr(corpus[0])) < 80
    assert corpus.to_pandas()["text"].tolist() == TEXTS
    with pytest.raises(InputError, match="has no author"):
        as_corpus(TEXTS)


def test_the_sample_has_three_voices_of_five_works():
    corpus = read_corpus(corpora_folder() / "sample" / "known")
    assert (len(set(corpus.authors)), len(set(corpus.works))) == (3, 15)


def test_a_zips_unicode_path_field_has_the_true_name(tmp_path):
    entry = ZipInfo("Mori_gai/a.txt")
    field = struct.pack("<BI", 1, crc32(b"Mori_gai/a.txt")) + "森鷗外/a.txt".encode()
    entry.extra = struct.pack("<HH", 0x7075, len(field)) + field
    with ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr(entry, TEXTS[0])
    assert read_corpus(tmp_path / "a.zip").authors == ["森鷗外"]


def test_a_folder_with_a_title_in_brackets_is_always_a_work(tmp_path):
    files = {name.replace("/", "/『日記』/"): text for name, text in NESTED.items()}
    assert set(read_corpus(write(tmp_path, files)).works) == {"乙/『日記』", "甲/『日記』"}
