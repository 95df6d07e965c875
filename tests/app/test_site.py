"""The pages that need no worker, through Flask's test client."""

import json
import os
import shutil
from pathlib import Path

import pytest
from markupsafe import Markup
from werkzeug.test import Client

from authorship.app.answers import list_answers
from authorship.app.case import Case, create_case, list_cases
from authorship.app.guard import Guard
from authorship.app.questions import OPENING_QUESTIONS
from authorship.app.shelves import list_texts
from authorship.app.site import create_site
from authorship.app.state import State
from authorship.messages import LANGUAGES

FROZEN = Path(__file__).parent / "released" / "format-1"
ORIGIN = "http://127.0.0.1:8000"
CASE = "/key/cases/format-1"


@pytest.fixture
def frozen(tmp_path):
    return Case(shutil.copytree(FROZEN, tmp_path / FROZEN.name))


@pytest.fixture
def visit(frozen):
    state = State(frozen.folder.parent)
    state.workers.close()  # so that it starts no spare
    client = Client(Guard(create_site(state), "key"))

    def visit(path, form=None, **options):
        method = "GET" if form is None else "POST"
        options = {"base_url": ORIGIN, "follow_redirects": True, "buffered": True} | options
        return client.open(path, method=method, data=form, **options)

    return visit


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_case_of_format_1_opens_with_its_texts_and_answer(frozen, visit):
    known = [(text.author, text.work, text.name) for text in list_texts(frozen, "known")]
    assert known == [
        ("formal", "", "market.txt"),
        ("formal", "", "rain.txt"),
        ("gentle", "", "rain.txt"),
        ("gentle", "town", "library.txt"),
        ("gentle", "town", "market.txt"),
    ]
    [answer] = list_answers(frozen)
    assert answer.is_current(frozen)
    command = "authorship verify known disputed --author gentle --report report.html --lang en"
    assert command in Markup(visit(f"{CASE}/").text).striptags()
    report = visit(f"{CASE}/answers/{answer.name}/report.html")
    assert report.data == (answer.folder / "report.html").read_bytes()
    assert report.headers["Content-Security-Policy"].startswith("sandbox")


def test_an_answer_says_when_its_texts_have_changed(frozen, visit):
    assert "texts have changed" not in visit(f"{CASE}/").text
    visit(f"{CASE}/texts/aside", {"text": "known/formal/rain.txt"})
    assert "texts have changed" in visit(f"{CASE}/").text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("question", OPENING_QUESTIONS)
def test_each_question_has_its_pages_in_each_language(visit, question, language):
    visit("/key/language", {"language": language})
    pages = [
        visit(f"/key/new/{question}"),
        visit(f"/key/new/{question}", {"name": "新"}),
        visit("/key/cases/新/question"),
        visit("/key/cases/新/check"),
        visit(f"{CASE}/question", {"question": question}),
    ]
    assert [page.status_code for page in pages] == [200] * 5
    assert all(f'<html lang="{language}">' in page.text for page in pages)


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("/", {}),
        ("/ke/", {}),
        ("/keys/", {}),
        ("/鍵/", {}),
        ("/static/app.css", {}),
        ("/key/", {"base_url": "http://localhost:8000"}),
        ("/key/", {"base_url": "http://example.org:8000"}),
        ("/key/", {"headers": {"Origin": "http://example.org"}}),
        ("/key/", {"headers": {"Origin": "http://127.0.0.1:8001"}}),
        ("/key/", {"headers": {"Origin": "null"}}),
    ],
)
def test_only_the_printed_address_opens(visit, path, options):
    assert visit("/key/", headers={"Origin": ORIGIN}).status_code == 200
    assert visit(path, **options).status_code == 403


@pytest.mark.parametrize(
    "path",
    [
        "/key/cases/../texts",
        f"{CASE}/texts/case.json",
        f"{CASE}/texts/known/../case.json",
        f"{CASE}/answers/../case.json",
    ],
)
def test_only_what_a_case_lists_is_opened(visit, path):
    page = visit(path)
    assert page.status_code in (400, 404) and '"format"' not in page.text


@pytest.mark.parametrize(
    ("action", "form", "doomed"),
    [
        ("delete", {}, "."),
        ("texts/delete", {"text": "aside/note.txt"}, "aside/note.txt"),
        ("answers/{answer}/delete", {}, "answers/{answer}"),
    ],
)
def test_deleting_asks_first(frozen, visit, action, form, doomed):
    before, answer = contents(frozen.folder), list_answers(frozen)[0].name
    address, gone = (
        f"{CASE}/{action.format(answer=answer)}",
        frozen.folder / doomed.format(answer=answer),
    )
    assert "cannot be undone" in visit(address, form).text
    assert contents(frozen.folder) == before
    assert "Deleted" in visit(address, form | {"confirmed": ""}).text
    kept = {path: data for path, data in before.items() if not path.is_relative_to(gone)}
    assert contents(frozen.folder) == kept


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_deleting_a_case_does_not_follow_a_link(frozen, tmp_path):
    (own := tmp_path / "own").mkdir()
    (own / "a.txt").write_text("mine")
    (frozen.folder / "linked").symlink_to(own)
    (frozen.folder / "known" / "linked").symlink_to(own)
    frozen.delete()
    assert (own / "a.txt").read_text() == "mine" and not frozen.folder.exists()


def test_a_name_stays_text(visit):
    form = {"text": "aside/note.txt", "author": "&lt;b&gt; 'onclick=x"}
    assert "&amp;lt;b&amp;gt; &#39;onclick=x" in visit(f"{CASE}/texts/author", form).text


def test_a_stale_tab_is_told_what_happened_and_changes_nothing(frozen, visit):
    visit(f"{CASE}/texts/disputed", {"text": "aside/note.txt"})
    before = contents(frozen.folder)
    form = {"text": ["known/formal/rain.txt", "aside/note.txt"], "author": "x"}
    assert "moved in another tab" in visit(f"{CASE}/texts/author", form).text
    assert contents(frozen.folder) == before


def test_no_case_takes_anothers_name(frozen, visit):
    other = create_case(frozen.folder.parent, "format-1", "attribute")
    assert other.name == "format-1 (2)"
    assert (
        "/cases/format-1%20(3)/"
        in visit("/key/cases/format-1 (2)/rename", {"name": "format-1"}).text
    )
    assert len(list_cases(frozen.folder.parent)) == 2


@pytest.mark.parametrize(
    ("record", "message"),
    [("{", "is damaged"), ("[]", "is damaged"), (json.dumps({"format": 2}), "later release")],
)
def test_a_case_that_cannot_be_read_is_explained_and_left_alone(frozen, visit, record, message):
    (frozen.folder / "case.json").write_text(record)
    before = contents(frozen.folder)
    assert "format-1" in visit("/key/").text
    assert message in visit(f"{CASE}/").text
    visit(f"{CASE}/delete", {"confirmed": ""})
    assert contents(frozen.folder) == before


def test_a_damaged_answer_does_not_close_the_case(frozen, visit):
    (list_answers(frozen)[0].folder / "answer.json").write_text('{"format": 1}')
    assert "Add the texts" in visit(f"{CASE}/").text


@pytest.mark.parametrize(
    "change",
    [
        {"known": "/"},
        {"texts": ["disputed/../.."]},
        {"options": {"scheduler": "x"}},
        {"question": ""},
    ],
)
def test_an_answer_that_the_app_could_not_have_asked_is_not_offered_to_run_again(frozen, change):
    path = list_answers(frozen)[0].folder / "answer.json"
    record = json.loads(path.read_bytes())
    path.write_text(json.dumps(record | {"inquiry": record["inquiry"] | change}))
    assert list_answers(frozen) == []


def test_only_old_drafts_are_swept(frozen, visit):
    old, new = frozen.draft(), frozen.draft()
    os.utime(old, (0, 0))
    visit(f"{CASE}/")
    assert (old.exists(), new.exists()) == (False, True)


def test_aozora_is_searched_by_either_form_of_a_name_and_filtered(visit):
    assert "芥川龍之介" in visit(f"{CASE}/aozora?name=芥川竜之介").text
    page = visit(f"{CASE}/aozora/太宰治?title=メロス&spelling=modern&min_length=").text
    assert "走れメロス" in page and "斜陽" not in page
