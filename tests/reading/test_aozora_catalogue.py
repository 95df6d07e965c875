import csv
import re
import shutil
from hashlib import sha256

import pytest

from authorship import read_corpus
from authorship.errors import InputError
from authorship.reading.aozora_catalogue import (
    download_works,
    find_author,
    list_works,
    search_authors,
)
from authorship.reading.manifests import read_manifest
from tests.cli.conftest import run  # noqa: F401
from tests.reading.inputs import write
from tests.reading.server import serving


@pytest.fixture
def server(tmp_path, monkeypatch):
    with serving(tmp_path / "server", monkeypatch) as server:
        yield server


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("森鷗外", "森鴎外"),
        ("芥川竜之介", "芥川龍之介"),
        ("宮澤賢治", "宮沢賢治"),
        ("柳田国男", "柳田國男"),
        ("髙村光太郎", "高村光太郎"),
        ("夏目　漱石", "夏目漱石"),
        ("田山花袋", "田山録弥"),  # a pen name
        ("江戸川乱歩", "江戸川乱歩"),  # though he signed one file of another author's
        ("edgar allan poe", "エドガー・アラン・ポー Edgar Allan Poe"),
    ],
)
def test_every_form_of_a_name_matches(typed, found):
    assert find_author(typed) == search_authors(typed)[0].name == found


@pytest.mark.parametrize("typed", ["太宰", "太宰修"])
def test_a_near_name_is_suggested_and_never_assumed(typed):
    with pytest.raises(InputError, match="Did you mean 太宰治"):
        list_works(typed)


def test_each_filter_keeps_only_what_it_names():
    everything = list_works("芥川龍之介", translations=True)
    for filters, is_kept in [
        ({"title": "羅生門"}, lambda work: "羅生門" in work.title),
        ({"spelling": "old"}, lambda work: work.spelling == "old"),
        ({"min_length": 5000, "max_length": 6000}, lambda work: 5000 <= work.characters <= 6000),
    ]:
        kept = list_works("芥川龍之介", translations=True, **filters)
        assert kept == list(filter(is_kept, everything)) and 0 < len(kept) < len(everything)


def test_a_title_matches_in_either_kanji():
    titles = {work.title for work in list_works("野村胡堂", title="銭形平次捕物控")}
    assert {"銭形平次捕物控", "錢形平次捕物控"} <= titles


def test_translations_come_only_when_asked_for():
    assert list_works("ツルゲーネフ") == []
    assert "神西清" in {work.translator for work in list_works("ツルゲーネフ", translations=True)}


def test_every_work_has_a_name_of_its_own_that_windows_allows():
    authors = search_authors("", most=10_000)
    works = [work for each in authors for work in list_works(each.name, translations=True)]
    files = {work.entry.file.casefold() for work in works}
    assert len(files) == len(works) == 15_901
    name = r'[^\\/:*?"<>|.][^\\/:*?"<>|]*(?<![. ])'
    assert [file for file in files if not re.fullmatch(rf"{name}/{name}", file)] == []


def test_a_file_of_the_user_s_own_is_never_overwritten(server, tmp_path):
    works = list_works("太宰治")[:2]
    write(server.root, {work.entry.path: "原文" for work in works})
    digest = sha256("原文".encode()).hexdigest()
    works = [work._replace(entry=work.entry._replace(sha256=digest)) for work in works]
    write(tmp_path / "out", {works[0].entry.file: "校訂"})
    with pytest.warns(UserWarning, match="left as it is"):
        files = download_works(works, tmp_path / "out", mirror=server.url)
    assert [file.read_text("utf-8") for file in files] == ["校訂", "原文"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("aozora", "--author 太宰治"),
        ("novels --author 太宰治", "only with `fetch aozora`"),
        ("novels --min-length 0", "only with `fetch aozora`"),
        ("aozora --author ツルゲーネフ", "Add --translations"),
        ("aozora --author 太宰治 --title 吾輩", "No work of 太宰治"),
        ("aozora --author 太宰治 --spelling as-written", "Choose from: modern, old"),
        ("aozora --author 太宰治 --author 架空の人", "no one author named '架空の人'"),
    ],
)
def test_a_mistake_is_named_before_any_download(run, server, tmp_path, line, message):  # noqa: F811
    outcome = run("fetch", *line.split(), tmp_path / "out", "--mirror", server.url)
    assert (outcome.code, server.requested) == (2, []) and message in outcome.err


def test_the_command_gives_a_corpus(run, server, shared, tmp_path):  # noqa: F811
    for entry in read_manifest("novels").entries:
        (server.root / entry.path).parent.mkdir(parents=True)
        shutil.copy(shared / "corpora" / "novels" / entry.file, server.root / entry.path)
    line = ["fetch", "aozora", tmp_path / "out", "--author", "芥川竜之介", "--title", "報恩記"]
    assert "芥川龍之介  報恩記" in run(*line, "--list", "--mirror", server.url).out
    assert server.requested == []
    assert run(*line, "--mirror", server.url).code == 0
    [document] = read_corpus(tmp_path / "out")
    assert (document.author, document.name) == ("芥川龍之介", "芥川龍之介/報恩記.txt")


def test_the_catalogue_is_that_of_the_archive(shared):
    with (shared / "corpora" / "aozora-catalogue.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    authors = {row["author"] for row in rows}
    works = [work for author in authors for work in list_works(author, translations=True)]
    listed = {row["path in archive"]: row["sha256"] for row in rows}
    assert {work.entry.path: work.entry.sha256 for work in works} == listed
