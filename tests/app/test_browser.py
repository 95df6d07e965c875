"""A user's ways through the app, in headless Chromium on a computer without Japanese fonts."""

import json
import shlex
import shutil
import subprocess
import sys
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

import pytest
from playwright.sync_api import expect

import authorship
from authorship.reading.aozora_catalogue import list_works
from scripts.running_app import running_app
from tests.report.browser import PHONE, chromium

pytestmark = pytest.mark.slow
PATIENCE = 120_000  # milliseconds
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("fonts")) as launched:
        yield launched


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home") / "書類 と 調査"


@pytest.fixture(scope="module")
def app(home):
    with running_app(home) as started:
        yield started


@pytest.fixture
def page(browser, app):
    with watched(browser, app) as opened:
        yield opened


@contextmanager
def watched(browser, app):
    """The first page. No tab may log a message or ask anything of another address."""
    faults, own = [], (app.address, "data:")
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        context.on("console", lambda message: faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda each: each.url.startswith(own) or faults.append(each.url))
        page = context.new_page()
        page.goto(app.address)
        yield page
    assert faults == []


def press(place, name):
    place.get_by_role("button", name=name).or_(place.get_by_role("link", name=name)).first.click()


def begin(page, question, name):
    press(page, question)
    expect(page.locator(".caution")).to_contain_text("If the writer may be alive")
    page.get_by_label("Name of the case").fill(name)
    press(page, "Start")


def upload(page, shelf, button, files):
    with page.expect_file_chooser() as chooser:
        press(page.locator(f"#{shelf}"), button)
    with arriving(page):
        chooser.value.set_files(files)
    return page.locator("main > .notice").inner_text()


def arriving(page):
    return page.expect_navigation(url=lambda url: "notice=" in url)


def ask(page, button):
    press(page, "Question")
    press(page, button)
    page.wait_for_selector("iframe, .notice.error")
    assert page.locator(".notice.error").all_inner_texts() == []


def saved(page, button):
    with page.expect_download() as download:
        press(page, button)
    return Path(download.value.path()).read_bytes()


def answer_of_both(page):
    """The app's answer, once the command that it shows has given the same."""
    (_, folder), command = map(shlex.split, page.locator("#command").text_content().splitlines())
    printed = subprocess.check_output(
        [sys.executable, "-m", *command, "--format", "json"], cwd=folder
    )
    answer = json.loads(saved(page, "JSON"))
    assert answer == json.loads(printed)
    return answer


def overflow(page):
    page.set_viewport_size({"width": PHONE, "height": 700})
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def test_from_an_empty_start_to_a_report_with_a_bad_file_and_corrections(
    page, home, sample, tmp_path
):
    mine = shutil.copytree(sample / "known", tmp_path / "資料")
    (mine / "硬い論説調" / "壊れた.docx").write_bytes(b"PK not a document")
    (mine / "硬い論説調" / "雨.txt").rename(mine / "くだけた口語" / "迷子.txt")
    originals = {path: path.read_bytes() for path in mine.rglob("*.*")}
    begin(page, "Who wrote this?", "卒論 #1 100%")
    notice = upload(page, "known", "Choose a folder", mine)
    assert "Added 15 texts" in notice and "壊れた.docx" in notice
    upload(page, "disputed", "Choose files", sorted((sample / "disputed").iterdir()))
    expect(page.locator("#disputed .length").first).to_contain_text("chars.")

    page.get_by_label("迷子.txt").check()
    press(page, "Set author")
    with arriving(page):
        page.keyboard.insert_text("硬い論説調")
        page.keyboard.press("Enter")
    for name in ("雨.txt", "市場.txt"):
        page.locator("[data-author=やさしい敬体]").get_by_label(name).check()
    press(page, "Join as one work")
    with arriving(page):
        page.keyboard.insert_text("随筆")
        page.keyboard.press("Enter")
    assert overflow(page) == 0
    corpus = authorship.read_corpus(home / "卒論 #1 100%" / "known")
    assert (corpus.authors.count("硬い論説調"), len(set(corpus.works))) == (5, 14)

    press(page, "Next: check the texts")
    expect(page.frame_locator("iframe").locator("body")).to_contain_text("やさしい敬体")
    ask(page, "Find the author")
    assert [each["author"] for each in answer_of_both(page)][:2] == ["やさしい敬体", "硬い論説調"]
    assert "やさしい敬体" in saved(page, "Save the report").decode()
    assert overflow(page) == 0
    assert {path: path.read_bytes() for path in mine.rglob("*.*")} == originals

    press(page, "Show the evidence")
    expect(page.locator("h1")).to_have_text("What is the evidence?")
    expect(page.frame_locator("iframe").locator("mark").first).to_be_visible()
    assert answer_of_both(page)


def test_one_person_from_a_pasted_text_and_one_known_file(page, sample):
    begin(page, "Did this person write it?", "本人か")
    text = (sample / "disputed" / "祭り1.txt").read_text("utf-8") + 'a<b かつ "c"&d です。'
    press(page.locator("#disputed"), "Paste a text")
    page.keyboard.insert_text(text)
    with arriving(page):
        page.get_by_role("button", name="Add", exact=True).click()
    page.locator("#new-author").fill("-山田 花子")
    upload(page, "known", "Choose files", sample / "known" / "やさしい敬体" / "雨.txt")
    press(page, "Pasted text.txt")
    expect(page.locator(".prose")).to_contain_text('a<b かつ "c"&d です。')
    ask(page, "Weigh the evidence")
    assert "-山田 花子" in json.dumps(answer_of_both(page), ensure_ascii=False)


def test_which_parts_from_a_table_and_a_dropped_file(page, sample, tmp_path):
    table, joint = tmp_path / "表.csv", tmp_path / "合作.txt"
    authorship.read_corpus(sample / "known").to_pandas().to_csv(table, index=False)
    joint.write_bytes(b"".join((sample / "disputed" / f"祭り{n}.txt").read_bytes() for n in (1, 2)))
    begin(page, "Who wrote which part?", "合作")
    assert "Added 15 texts" in upload(page, "known", "Choose files", table)
    zone, tools = page.locator("#disputed .drop").bounding_box(), page.context.new_cdp_session(page)
    drag = {"x": zone["x"] + 9, "y": zone["y"] + 9}
    drag["data"] = {"items": [], "files": [str(joint)], "dragOperationsMask": 1}
    with arriving(page):
        for step in ("dragEnter", "dragOver", "drop"):
            tools.send("Input.dispatchDragEvent", {"type": step, **drag})
    ask(page, "Go through the text")
    authors = [each["author"] for each in answer_of_both(page)["segments"]]
    assert (authors[0], authors[-1]) == ("やさしい敬体", "硬い論説調")


def test_too_large_a_file_is_refused_before_it_is_sent(page, home, tmp_path):
    with (large := tmp_path / "large.txt").open("wb") as file:
        file.truncate(250_000_001)
    begin(page, "Who wrote this?", "大きい")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose files")
    chooser.value.set_files(large)
    expect(page.get_by_role("alertdialog")).to_contain_text("250 MB")
    assert [path.name for path in (home / "大きい").iterdir()] == ["case.json"]


def test_which_texts_go_together(page, sample):
    begin(page, "Which texts go together?", "仕分け")
    upload(page, "disputed", "Choose a folder", sample / "known")
    press(page, "Question")
    for is_all, count in [(False, 0), (True, 15)]:
        page.get_by_label("Select all").set_checked(is_all)
        expect(page.locator("[name=text]:checked")).to_have_count(count)
    ask(page, "Sort the texts")
    assert len(answer_of_both(page)["labels"]) == 15


def test_which_texts_go_together_beside_known_authors(page):
    press(page, "Open the sample")
    press(page, "Question")
    press(page, "Which texts go together?")
    ask(page, "Sort the texts")
    assert "--known known" in page.locator("#command").text_content()
    assert len(answer_of_both(page)["labels"]) == 3


def test_texts_are_pooled_with_the_options_that_were_ticked(page):
    press(page, "Open the sample")
    press(page, "Question")
    page.get_by_label("祭り3.txt").uncheck()
    page.get_by_label("These texts are all by one person").check()
    page.get_by_text("More settings").click()
    page.get_by_label("Leave out dialogue").check()
    press(page, "Find the author")
    expect(page.locator("#command")).to_contain_text("祭り2.txt --together --narration-only")
    assert len(answer_of_both(page)) == 1


def test_which_method_suits_after_a_cancel_from_a_second_tab(page):
    press(page, "Open the sample")
    press(page, "Question")
    press(page, "Which method suits?")
    second = page.context.new_page()
    press(page, "Compare the methods")
    second.goto(page.url)
    press(second, "Stop")
    for tab in (page, second):
        expect(tab.locator(".notice")).to_contain_text("Stopped")
    ask(page, "Compare the methods")
    assert answer_of_both(page)


def test_the_sample_in_japanese_by_keyboard_alone_and_after_a_crash(browser, tmp_path):
    def tab_to(name):
        page.get_by_text(name, exact=True).first.wait_for()
        for _ in range(100):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent") == name:
                with page.expect_navigation():
                    return page.keyboard.press("Enter")
        pytest.fail(f"Tab does not reach {name}")

    with running_app(tmp_path) as app, watched(browser, app) as page:
        for name in (
            "日本語",
            "サンプルを開く",
            "次へ：点検する",
            "次へ：問いを立てる",
            "著者を調べる",
        ):
            tab_to(name)
        report = saved(page, "レポートを保存")
        assert '<html lang="ja">' in report.decode()
        app.process.kill()
    with running_app(tmp_path, "--lang", "ja") as app, watched(browser, app) as page:
        page.locator(".links a").click()
        assert saved(page, "レポートを保存") == report


def test_works_come_from_aozora_and_a_failure_keeps_those_before_it(
    browser, tmp_path, mirror, shared
):
    on_disk = [path.read_bytes() for path in (shared / "corpora" / "novels" / "太宰治").iterdir()]
    by_hash, works = {sha256(data).hexdigest(): data for data in on_disk}, list_works("太宰治")
    first = next(each for each in works if each.entry.sha256 in by_hash)
    mirror.files = {first.entry.path: by_hash[first.entry.sha256]}
    with running_app(tmp_path, "--mirror", mirror.address) as app, watched(browser, app) as page:
        begin(page, "Who wrote this?", "太宰")
        press(page, "From Aozora Bunko")
        page.get_by_label("Author's name").fill("太宰")
        press(page, "Search")
        press(page, "太宰治")
        for work in (first, works[-1]):
            page.locator(f'[value="{work.entry.file}"]').check()
        press(page, "Add the selected works")
        expect(page.locator("main > .notice")).to_contain_text("Added 1 text.")
    assert (tmp_path / "太宰" / "known" / first.entry.file).read_bytes() in on_disk
