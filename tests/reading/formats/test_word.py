import pytest

from authorship.errors import InputError
from tests.reading.builders import STRICT_WORD, WORD, mail, run, word

RUBY = r'EQ \* jc2 \* "Font:ＭＳ 明朝" \* hps10 \o\ad(\s\up 9(あめ),雨)'


def field(*code, result=""):
    def mark(step):
        return f'<w:r><w:fldChar w:fldCharType="{step}"/></w:r>'

    pieces = "".join(f"<w:r><w:instrText>{piece}</w:instrText></w:r>" for piece in code)
    return mark("begin") + pieces + (result and mark("separate") + run(result)) + mark("end")


def style(name, base="", settings="", kind="paragraph"):
    return (
        f'<w:style w:type="{kind}" w:styleId="{name}"><w:name w:val="{name}"/>'
        f'<w:basedOn w:val="{base}"/><w:rPr>{settings}</w:rPr></w:style>'
    )


def styled(name, text):
    return f'<w:p><w:pPr><w:pStyle w:val="{name}"/></w:pPr>{run(text)}</w:p>'


@pytest.mark.parametrize("namespace", [WORD, STRICT_WORD])
@pytest.mark.parametrize(
    ("runs", "text"),
    [
        (field(RUBY), "雨"),
        (field(RUBY[:50], RUBY[50:55], RUBY[55:]), "雨"),
        (field(RUBY, result="雨"), "雨"),
        (field(r" eq \o(\s\up 11(あめ);雨) "), "雨"),
        (f"<w:fldSimple w:instr='{RUBY}'/>", "雨"),
        (field(r"eq \o\ac(○,秘)"), "秘"),
        (field(r"eq \o(\s\up 5(株式),\s\do 2(会社))"), "株式会社"),
        (field('HYPERLINK "https://example.org/(a)"', result="雨"), "雨"),
        (run("隠", "<w:vanish/>") + run("雨", '<w:vanish w:val="0"/>'), "雨"),
        (f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{run('ここに入力')}</w:sdt>", ""),
        (
            f"<mc:AlternateContent><mc:Choice>{run('絵')}</mc:Choice>"
            f"<mc:Fallback>{run('☔')}</mc:Fallback></mc:AlternateContent>",
            "☔",
        ),
        (f"<w:r><w:txbxContent><w:p>{run('枠')}</w:p></w:txbxContent></w:r>", ""),
    ],
    ids=range(12),
)
def test_runs_give_what_the_page_shows(read, namespace, runs, text):
    body = f"<w:p>{run('今日は')}{runs}{run('だ。')}</w:p>"
    assert read("a.docx", word(body, namespace=namespace)) == f"今日は{text}だ。"


def test_styles_based_on_headings_and_quotes_are_left_out(read):
    styles = style("節", "章") + style("章", "heading 1") + style("heading 1") + style("Quote")
    styles += style("引", "Quote") + style("隠", settings="<w:vanish/>") + style("輪", "輪")
    body = "".join(styled(name, f"{name}だ。") for name in ["節", "引", "隠", "輪"])
    assert read("a.docx", word(body, styles)) == "輪だ。"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", "<p>風だ。</p>"),
        ("a.txt", "風だ。"),
        ("a.mht", mail("<p>風だ。</p>", kind="text/html")),
        ("a.docx", word(f"<w:p>{run('風だ。')}</w:p>")),
    ],
    ids=["html", "txt", "mht", "docx"],
)
def test_an_inserted_file_is_read_in_its_place(read, name, content):
    body = f'<w:p>{run("雨だ。")}</w:p><w:altChunk r:id="{name}"/><w:p>{run("雪だ。")}</w:p>'
    assert read("a.docx", word(body, inserted={name: content})).split() == [
        "雨だ。",
        "風だ。",
        "雪だ。",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (word('<w:altChunk r:id="a.rtf"/>', inserted={"a.rtf": "x"}), r"a \.rtf file inserted"),
        (word(f'<w:p><w:r><w:fldChar w:fldCharType="begin"/></w:r>{run("雨")}</w:p>'), "damaged"),
    ],
    ids=["rtf", "open field"],
)
def test_text_is_never_lost_silently(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read("a.docx", content)
