import pytest

from authorship.errors import InputError
from authorship.reading.formats import pdf as parser
from authorship.reading.layouts import read_documents
from tests.reading.builders import SCAN, column, pdf, row, stacked
from tests.reading.inputs import write

LINES = [
    "朝から雨が降っていたので、私は",
    "窓を開けて庭のガラス鉢を長いこ",
    "と眺めていたが、そのうちに姉が",
    "帰ってきて、傘を畳んで笑った。",
]
WHOLE = "".join(LINES)


def rows(lines, x=50, y=480):
    return [row(line, x, y - 18 * at) for at, line in enumerate(lines)]


def columns(lines, draw=column, x=300, y=500):
    return [draw(line, x - 18 * at, y) for at, line in enumerate(lines)]


PAGES = {
    "rows": rows(LINES),
    "a vertical font": columns(LINES),
    "characters placed one by one": columns(LINES, stacked),
    "two columns": rows(LINES[:2], x=20) + rows(LINES[2:], x=220),
    "two tiers": columns(LINES[:2]) + columns(LINES[2:], y=300),
    "ruby above": [*rows(LINES), row("あさ", 50, 490, 5), row("まど", 50, 472, 5)],
    "ruby beside": [*columns(LINES), column("あさ", 308, 500, 5), column("まど", 290, 500, 5)],
    "a title": [row("雨の朝", 50, 505, 18), *rows(LINES)],
    "a head above columns": [row("雨の朝", 40, 560), *columns(LINES), row("12", 190, 30)],
}


@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize("page", PAGES)
def test_lines_come_in_reading_order_however_they_were_drawn(read, page, order):
    assert read("a.pdf", pdf("".join(order(PAGES[page])))) == WHOLE


@pytest.mark.parametrize("draw", [rows, columns])
def test_running_heads_and_page_numbers_do_not_break_a_sentence(read, draw):
    pages = (
        row(f"雨の朝　第一章　{at + 7}", 50, 570) + "".join(draw(lines)) + row(f"- {at} -", 180, 30)
        for at, lines in enumerate([LINES[:2], LINES[2:]])
    )
    assert read("a.pdf", pdf(*pages)) == WHOLE


def test_a_title_across_two_columns_does_not_mix_them(read):
    title = row("これは二つの段にまたがって置かれた、長い前書きである。", 20, 500)
    page = title + "".join(rows(LINES, x=20) + rows(LINES, x=220))
    assert read("a.pdf", pdf(page)).split("\n")[1:] == [WHOLE, WHOLE]


def test_vertical_forms_radicals_and_ocr_spaces_become_plain(read):
    page = "".join(columns(["﹁⻑い⻘の︙﹂と︑昭和 25 年に", "𠀋と書いた︒"]))
    assert read("a.pdf", pdf(page)) == "「長い青の…」と、昭和25年に𠀋と書いた。"


def test_a_pdf_is_told_by_its_first_bytes(read):
    assert read("a.txt", pdf("".join(rows(LINES)))) == WHOLE


def test_a_few_scanned_pages_are_warned_of(read):
    with pytest.warns(UserWarning, match="1 of 2 pages is a picture"):
        assert read("a.pdf", pdf("".join(rows(LINES)), SCAN)) == WHOLE


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (pdf(SCAN), "scanned PDF.*OCR"),
        (pdf(SCAN + row("1", 190, 30), SCAN, "".join(rows(LINES))), "scanned PDF"),
        (pdf("".join(rows(LINES)), mapped=False), "fonts do not say"),
        (b"%PDF-1.7 text", "damaged"),
    ],
    ids=["scan", "mostly scans", "unmapped", "damaged"],
)
def test_a_pdf_without_usable_text_is_refused_by_name(read, content, cause):
    with pytest.raises(InputError, match=f"a.pdf.*{cause}"):
        read("a.pdf", content)


def test_a_scan_in_a_corpus_is_skipped_with_a_warning(tmp_path):
    write(tmp_path, {"甲/a.pdf": pdf(SCAN), "甲/b.pdf": pdf("".join(rows(LINES)))})
    with pytest.warns(UserWarning, match=r"甲/a\.pdf: it is a scanned PDF"):
        assert [each.text for each in read_documents(tmp_path)[0]] == [WHOLE]


@pytest.mark.parametrize("limit", ["PDF_PAGES", "PDF_CHARACTERS", "PAGE_CHARACTERS"])
def test_limits(read, monkeypatch, limit):
    monkeypatch.setattr(parser, limit, 1)
    with pytest.raises(InputError, match="more than the limit of 1 "):
        read("a.pdf", pdf(*rows(LINES)))
