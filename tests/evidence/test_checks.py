import json
import re

import pytest

from authorship import write_report
from authorship.cases.corpus import Corpus
from authorship.evidence.check.check_corpus import AuthorSummary, check_corpus
from authorship.evidence.check.inspection import Inspection
from authorship.messages import phrases, speaking
from authorship.reading.document import Document
from tests.reading.inputs import aozora, invented, write
from tests.report.pages import Page

SOUND = {
    f"{author}/{title}.txt": invented(author + title, 4_000)
    for author in ["甲野", "乙川"]
    for title in "春夏秋"
}
EXTRA = invented("extra", 1_000)

# For each kind: files to add to a sound corpus, and the names that the finding must give.
FAULTS = {
    "two-authors": ({"乙川/写.txt": SOUND["甲野/春.txt"]}, ["乙川/写.txt", "甲野/春.txt"]),
    "duplicate": ({"甲野/抄.txt": SOUND["甲野/春.txt"][:900]}, ["甲野/抄.txt", "甲野/春.txt"]),
    "other-author": (
        {"甲野/a.txt": aozora(invented(1), "題\n甲野"), "甲野/b.txt": aozora(EXTRA, "別\n丙山")},
        ["甲野/b.txt"],
    ),
    "not-japanese": ({"甲野/a.txt": "It rained all day. " * 30}, ["甲野/a.txt"]),
    "damaged": ({"甲野/a.txt": EXTRA + "\ufffd"}, ["甲野/a.txt"]),
    "translation": ({"甲野/a.txt": aozora(EXTRA, "題\n原作者\n甲野訳")}, ["甲野/a.txt"]),
    "unreadable": ({"甲野/a.docx": b"PK\x03\x04 cut short"}, ["甲野/a.docx"]),
    "skipped": ({"甲野/a.rtf": ""}, ["甲野/a.rtf"]),
    "few-works": ({"丙山/a.txt": invented(1, 12_000)}, ["丙山"]),
    "little-text": ({f"丙山/{title}.txt": invented(title, 900) for title in "abc"}, ["丙山"]),
    "parts": (
        {"甲野/家（上巻）.txt": EXTRA, "甲野/家（下巻）.txt": invented(1)},
        ["甲野/家（上巻）.txt", "甲野/家（下巻）.txt"],
    ),
    "grouped": (
        {"甲野/雑/朝.txt": EXTRA, "甲野/雑/夜.txt": invented(1)},
        ["甲野/雑/夜.txt", "甲野/雑/朝.txt"],
    ),
    "name-in-text": ({"甲野/a.txt": "甲　野\n" + EXTRA}, ["甲野/a.txt"]),
    "imbalance": ({"甲野/a.txt": invented(1, 150_000)}, ["甲野", "乙川"]),
    "short-text": ({"甲野/a.txt": "はい。"}, ["甲野/a.txt"]),
    "mixed-spelling": ({"甲野/a.txt": "さう言つて笑つてゐた。" * 40}, ["甲野/a.txt"]),
}


@pytest.fixture(autouse=True)
def without_style(monkeypatch):
    """Invented texts are all in one style, so every two authors would look like one person."""
    monkeypatch.setattr(Inspection, "style", None)


def test_a_sound_corpus_has_no_findings(tmp_path):
    chapters = {f"甲野/話/{number}.txt": invented(number) for number in range(2)}
    check = check_corpus(write(tmp_path, SOUND | chapters))
    assert check.findings == ()
    assert "Nothing was found" in repr(check)


@pytest.mark.filterwarnings("ignore:Skipped")
@pytest.mark.parametrize("kind", FAULTS)
def test_each_fault_is_found_alone(tmp_path, kind):
    files, names = FAULTS[kind]
    check = check_corpus(write(tmp_path, SOUND | files))
    assert [(finding.kind, list(finding.names)) for finding in check.findings] == [(kind, names)]
    assert check.findings[0].remedy in repr(check)
    english = check.findings[0].message
    with speaking("ja"):
        japanese = check.findings[0].message
    assert japanese != english and sorted(re.findall(r"\d+", japanese)) == sorted(
        re.findall(r"\d+", english)
    )


def test_the_summary_of_one_author():
    documents = [
        Document("「はい」と言った。", "甲", "a", "w", metadata={"底本": "全集"}),
        Document("さう笑つてゐた", "甲", "b", "w", metadata={"底本": "全集"}),
    ]
    check = check_corpus(Corpus(documents))
    assert check.authors == (AuthorSummary("甲", 2, 1, 16, "mixed", ("全集",), 4 / 16),)
    assert json.loads(json.dumps(check.to_json()))["findings"][0]["kind"] == "one-author"
    assert check.to_pandas()["works"].tolist() == [1]


def test_every_kind_of_finding_has_all_its_words():
    kinds = {key.removesuffix(".title") for key in phrases("check") if key.endswith(".title")}
    assert kinds >= FAULTS.keys()
    assert {f"{kind}.{part}" for kind in kinds for part in ("message", "remedy")} <= phrases(
        "check"
    ).keys()


def test_texts_without_authors_are_checked_for_what_needs_none(tmp_path):
    check = check_corpus(write(tmp_path, {"a.txt": EXTRA, "b.txt": EXTRA, "c.txt": invented(1)}))
    assert [(finding.kind, finding.names) for finding in check.findings] == [
        ("duplicate", ("a.txt", "b.txt"))
    ]
    assert "3 texts without authors: 2 works" in repr(check)


def test_a_text_without_an_author_among_others_is_named():
    check = check_corpus([Document(EXTRA, "甲", "a"), Document(invented(1), "", "b")])
    assert check.findings_by_kind["no-author"][0].names == ("b",)


def test_a_corpus_that_other_commands_refuse_is_still_checked():
    check = check_corpus([Document(f"work{n}.txt", "甲乙"[n % 2]) for n in range(4)])
    assert check.findings[0].kind == "not-prose" and "names of files" in check.findings[0].message


def test_disputed_texts_are_checked_too(tmp_path):
    texts = [Document("はい。", name="短"), Document(EXTRA, name="長")]
    check = check_corpus(write(tmp_path, SOUND), texts)
    assert [(finding.kind, finding.names) for finding in check.findings] == [
        ("short-text", ("短",))
    ]
    assert check.disputed == ("短", "長")


@pytest.fixture(scope="module")
def crowd():
    return check_corpus(
        [Document(invented(n, 60 + n), f"作者{n}号", f"題{n}番") for n in range(100)]
    )


def test_a_crowd_is_summed_up_in_a_screen_or_two(crowd):
    lines = repr(crowd).splitlines()
    assert lines[0] == "Summary" and len(lines) < 50
    assert len(crowd.data().rows) == 100


@pytest.mark.slow
def test_the_page_leaves_out_no_file(crowd, tmp_path):
    write_report(crowd, tmp_path / "page.html", "ja")
    text = Page(tmp_path / "page.html").text
    assert all(f"題{n}番" in text for n in range(100)) and "300字に満たず" in text


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Skipped")
def test_damaged_files_stop_neither_the_check_nor_its_page(tmp_path):
    folder = write(
        tmp_path / "known",
        SOUND | {"甲野/a.zip": b"PK\x03\x04", "甲野/b.txt": b"\x81\x00\xff" * 99},
    )
    check = check_corpus(folder)
    write_report(check, tmp_path / "page.html", inputs=folder)
    assert sorted(name for each in check.findings for name in each.names) == [
        "甲野/a.zip",
        "甲野/b.txt",
    ]
    assert "甲野/b.txt" in Page(tmp_path / "page.html").text
