"""HTML, XHTML, EPUB and TEI."""

import pytest

from authorship.errors import InputError
from tests.reading.builders import epub, tei, xhtml
from tests.reading.inputs import aozora, extracted


@pytest.mark.parametrize(
    "comments",
    [
        '<div id="comments"><p>感想だ。</p></div>',
        '<ul class="a commentList"><li><article>感想だ。</article></li></ul>',
        '<div class="blog-comment-body">感想だ。</div>',
        '<div itemprop="comment">感想だ。</div>',
        "<section><h3>コメント (2)</h3><p>感想だ。</p>もう一つだ。</section>",
    ],
)
def test_readers_comments_are_not_the_bloggers(read, comments):
    post = '<div class="has-comments"><p class="commentary">雨だ。</p></div>'
    page = f'<body class="comments-open"><div class="comments-on"><main>{post}{comments}</main>'
    assert read("a.html", page) == "雨だ。"


def test_a_marked_article_is_all_that_is_read(read):
    page = (
        '<div>広告だ。</div><div class="entry-content">雨だ。</div><div class="entry-more">風だ。'
    )
    assert read("a.html", page) == "雨だ。\n風だ。"


@pytest.mark.parametrize("name", ["a.xhtml", "a.html", "a.xml", "a.txt"])
@pytest.mark.parametrize("tag", ["<script src='a.js'/>", "<iframe />", "<textarea/>", "<nav/>"])
def test_a_self_closed_tag_swallows_nothing(read, name, tag):
    assert (
        read(name, xhtml(f"{tag}<p>雨<![CDATA[と<風>]]>だ。<br/>雪だ。</p>"))
        == "雨と<風>だ。\n雪だ。"
    )


def test_aozoras_xhtml_equals_its_text_file(read):
    text = (
        "［＃３字下げ］一［＃「一」は中見出し］\n　学［＃（ビテ）］而［＃レ］と〔cafe'〕で"
        "※［＃「口＋世」、U+546D、1-2］と※［＃「魚＋昜」、2-3］を※［＃始め二重山括弧、1-1-52］"
        "見《み》※［＃終わり二重山括弧、1-1-53］た。［＃割り注］注だ［＃割り注終わり］\n"
        "図の一［＃「図の一」はキャプション］\n［＃地付き］見本太郎"
    )
    gaiji = '<img src="../gaiji/1-01/{}.png" alt="※(説明)" class="gaiji" />'.format
    page = xhtml(
        '<div class="metadata"><h2 class="author">見本太郎</h2></div><div class="main_text">\n'
        '<div><h4 class="naka-midashi"><a>一</a></h4></div>\n'
        '　学<sup class="okurigana">ビテ</sup>而<sub class="kaeriten">レ</sub>と'
        f'caf{gaiji("1-09-63")}で※<span class="notes">［＃「口＋世」、U+546D、1-2］</span>と'
        f'※<span class="notes">［＃「魚＋昜」、2-3］</span>を{gaiji("1-01-52")}'
        f"<ruby><rb>見</rb><rp>（</rp><rt>み</rt><rp>）</rp></ruby>{gaiji('1-01-53')}た。"
        '<span class="warichu">（注だ）</span><br />\n<span class="caption">図の一</span><br />\n'
        '<div class="chitsuki_0">見本太郎<br /></div></div>'
    )
    assert (
        read("a.html", page)
        == read("a.txt", aozora(text))
        == "　学而とcaféで呭と〓を《見》た。注だ"
    )


def test_hugos_json_front_matter():
    source = '{\n "title": "題}",\n "tags": ["雨"]\n}\n\n雨だ。'
    assert extracted(source, "a.md") == ("雨だ。", {"title": "題}"})


def test_an_epub_gives_its_chapters_in_order_and_nothing_else():
    note = '<a epub:type="noteref">1</a><span role="doc-pagebreak">12</span>'
    chapters = {
        "p-titlepage.xhtml": xhtml("<p>雨　甲</p>"),
        "text/z%201.xhtml": xhtml(f"<h1>一</h1><p><ruby>雨<rt>あめ</rt></ruby>{note}だ。</p>"),
        "notes.xhtml": xhtml("<p>注だ。</p>"),
        "text/a.xhtml": xhtml('<p>風だ。</p><div epub:type="endnotes">注だ。</div>'),
        "last.xhtml": xhtml("<p>見本書房</p>", 'class="p-colophon"'),
    }
    book = epub(chapters, asides=["notes.xhtml"])
    assert extracted(book, "a.epub") == ("雨だ。\n風だ。", {"title": "雨", "author": "甲"})


def test_tei_gives_the_authors_own_text():
    body = """<div><head>一</head>
      <p><ruby><rb>雨</rb><rt>あめ</rt></ruby>が<pb n="2"/><fw>雨の本</fw>
         <choice><sic>振</sic><corr>降</corr></choice>る<note>注だ。</note>と<lb/>
         <choice><reg>言う</reg><orig>云ふ</orig></choice>。<!-- 覚え --></p>
      <quote>引用だ。</quote>
      <p><subst><del>雪</del><add>風</add></subst><span type="rt">かぜ</span>も<app><rdg>出た</rdg>
         <lem>吹く</lem></app>。</p></div>"""
    declared = '<?xml version="1.0" encoding="Shift_JIS"?>' + tei(body)
    expected = ("雨が降ると云ふ。\n風も吹く。", {"title": "雨", "author": "甲"})
    assert extracted(declared.encode("cp932"), "a.xml") == extracted(tei(body), "a.txt") == expected


def test_a_tei_corpus_gives_a_text_for_each_member(said):
    corpus = f"<teiCorpus>{tei('<p>雨だ。</p>')}{tei('<p>風だ。</p>', '乙')}</teiCorpus>"
    assert said("a.xml", corpus) == [("甲", "雨だ。"), ("乙", "風だ。")]


LOCK = {"META-INF/encryption.xml": '<e><CipherReference URI="book/a.xhtml"/></e>'}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.epub", epub({"a.xhtml": "x"}, LOCK), "DRM"),
        ("a.epub", epub({"a.xhtml": xhtml('<img src="a.png"/>')}), "pictures"),
        ("a.epub", "雨だ。", "not an EPUB"),
        ("a.xml", "<rss><item>雨だ。</item></rss>", "other than TEI"),
        ("a.xml", tei("<p>雨だ。"), "well-formed"),
        ("a.xml", tei("<p>" * 300 + "</p>" * 300), "well-formed"),
        ("a.xml", '<!DOCTYPE TEI [<!ENTITY a "雨">]>' + tei("<p>&a;だ。</p>"), "entity &a;"),
    ],
    ids=range(7),
)
def test_refusals(read, name, content, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read(name, content)


def test_no_other_file_is_read_through_an_entity(tmp_path):
    (tmp_path / "other").write_text("secret", "utf-8")
    declaration = f'<!DOCTYPE TEI [<!ENTITY a SYSTEM "{(tmp_path / "other").as_uri()}">]>'
    metadata = extracted(declaration + tei("<p>雨だ。</p>", "&a;"), "a.xml").metadata
    assert metadata["author"] == "&a;"
