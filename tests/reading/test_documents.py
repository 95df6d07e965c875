import io
import sys
import unicodedata
from contextlib import suppress
from hashlib import sha256

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

from authorship.errors import AuthorshipError, InputError, OptionError
from authorship.reading import limits
from authorship.reading.documents import read_disputed, read_text
from tests.reading.inputs import PROSE, aozora, extracted, write, zipped


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc_jp", "iso2022_jp"]
)
def test_every_encoding_and_line_end_gives_the_same_prose(read, encoding, line_end):
    text = aozora(PROSE).replace("\n", line_end)
    assert (
        read("a.TXT", (text.replace("～", "〜") if "jp" in encoding else text).encode(encoding))
        == PROSE
    )


def test_nfd_gives_the_same_prose(read):
    assert read("a.txt", unicodedata.normalize("NFD", PROSE)) == PROSE


def test_text_dense_with_symbols_is_not_taken_for_noise(read):
    text = "※―――＊＊＊……！？（※）◆◇■□→←" * 40
    assert read("a.txt", text.encode("cp932")) == text


@pytest.mark.parametrize("data", [PROSE.encode()[:-1], PROSE.encode("cp932")[:-1], b"\x81\xff\x00"])
def test_truncated_or_binary_files_are_refused(read, data):
    with pytest.raises(InputError, match=r"a\.txt.*--encoding"):
        read("a.txt", data)


def test_a_named_encoding_is_used_or_refused(read):
    assert read("a.txt", "挘る".encode("euc_jis_2004"), encoding="euc_jis_2004") == "挘る"
    with pytest.raises(InputError, match="as utf-8"):
        read("a.txt", PROSE.encode("cp932"), encoding="utf-8")
    with pytest.raises(OptionError, match="klingon"):
        read("a.txt", PROSE, encoding="klingon")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.doc", b"text", "a .doc file"),
        ("a.txt", b"{\\rtf1 text}", "an RTF"),
        ("a.csv", "author,text", "holds no texts"),
        ("a.txt", b"\x89PNG\r\n", "a picture"),
        ("a.odt", "text", "a .odt file"),
        ("a.txt", zipped({"a": "text"}), "an archive"),
        ("a.txt", '[{"text": "雨だ。"}]', "JSON"),
        ("a.txt", "% 題\n\\documentclass{jsarticle}", "LaTeX"),
        ("a.txt", "1\n00:00:01,000 --> 00:00:02,000\n雨だ。", "subtitles"),
        ("a.txt", "[2026/05/01 9:00:00] 甲: 雨\n[2026/05/01 9:01:00] 乙: 風", "chat export"),
        ("a.docx", "text", "not a Word"),
        ("a.docx", zipped({"a.txt": "text"}), "not a Word"),
        ("a.zip", "text", "not a zip"),
        ("a.zip", zipped({"1.txt": "一", "2.txt": "二"}), "holds 2 texts"),
        ("a.html", "<div>" * (limits.OPEN_TAGS + 1), "tags open"),
    ],
    ids=range(15),
)
def test_other_files_are_refused_by_name(read, name, content, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read(name, content)


def test_missing_paths_and_folders_are_refused(tmp_path):
    for path, cause in [(tmp_path / "none.txt", "no file"), ("", "no file"), (tmp_path, "folder")]:
        with pytest.raises(InputError, match=cause):
            read_text(path)


@pytest.mark.parametrize(
    ("name", "size"), [("a.txt", limits.FILE_BYTES), ("a.md", limits.MARKUP_BYTES)]
)
def test_oversized_files_are_refused(tmp_path, name, size):
    with (tmp_path / name).open("wb") as file:
        file.truncate(size + 1)
    with pytest.raises(InputError, match=f"{name} is larger than the limit"):
        read_text(tmp_path / name)


@pytest.mark.parametrize("front", ["---\ntitle: 題\nauthor: 某\n---", "+++\ntitle = '題'\n+++", ""])
def test_markdown(read, front):
    source = f"""{front}
# 見出し

今日は**「晴れ」**で、[公園](https://example.com/a "題")へ`code`行った[^1]。![写真](a.png)

> 引用だ。

```python
print("コード")
```

{{{{< fig-quote title="題" >}}}}
これも引用だ。
{{{{< /fig-quote >}}}}

:::message
- 箇条の文だ。https://example.com/b
:::

$$
x = 1
$$

<!-- 覚え書き --><ruby>猫<rt>ねこ</rt></ruby>と｜犬《いぬ》がいた。
"""
    assert read("a.md", source.replace("\n", "\r\n")).split() == [
        "今日は「晴れ」で、公園へ行った。",
        "箇条の文だ。",
        "猫と犬がいた。",
    ]


def test_prose_between_markdown_rules_is_kept(read):
    assert read("a.md", "---\n一つ目だ。\n---\n二つ目だ。\n").split() == [
        "一つ目だ。",
        "二つ目だ。",
    ]


def test_html(read):
    page = """<html><head><title>題</title><style>p {}</style></head><body><nav>目次</nav>
    <h1>見出し</h1>
    <p><ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>が<b>来た</b>&#12290;<br>犬もだ。<script>
    var x = "台本";</script>
    <blockquote>引用だ。</blockquote><p>A&amp;Bだ。<footer>某</footer>"""
    assert read("a.html", page.encode("cp932")) == "猫が来た。\n犬もだ。\nA&Bだ。"


def test_aozora_html():
    page = """<div class="metadata"><h1 class="title">題</h1><h2 class="author">某</h2></div>
    <div class="main_text"><h4>一</h4>草を<img class="gaiji" alt="※(「てへん＋劣」、第3水準1-84-77)"
    />る<span class="notes">［＃ママ］</span>。</div>
    <div class="bibliographical_information">底本：「本」<br />\n入力：甲</div>"""
    metadata = {"title": "題", "author": "某", "底本": "「本」"}
    assert extracted(page.encode(), "a.html") == ("草を挘る。", metadata)


def test_word(tmp_path):
    document = docx.Document()
    document.add_heading("題", 0)
    document.add_heading("見出し")
    document.add_paragraph("引用だ。", style="Quote")
    paragraph = document.add_paragraph("白い")
    for xml in [
        "<w:r {}><w:ruby><w:rt><w:r><w:t>ねこ</w:t></w:r></w:rt>"
        "<w:rubyBase><w:r><w:t>猫</w:t></w:r></w:rubyBase></w:ruby></w:r>",
        "<w:del {}><w:r><w:delText>は</w:delText></w:r></w:del>",
        "<w:ins {}><w:r><w:t>が来た。</w:t></w:r></w:ins>",
    ]:
        paragraph._p.append(parse_xml(xml.format(nsdecls("w"))))
    document.add_table(1, 1).cell(0, 0).text = "表の\n文だ。"
    document.save(tmp_path / "a.docx")
    assert read_text(tmp_path / "a.docx") == "白い猫が来た。\n表の\n文だ。"


def test_disputed_texts_come_in_the_order_given_then_in_natural_order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(PROSE.encode("cp932"))))
    serial = {f"serial/第{number}回.txt": number for number in ["十一", "三", "二", "十"]}
    write(tmp_path, {"empty.txt": "", "a.zip": zipped({"10.txt": "十", "9.txt": "九"}), **serial})
    documents = read_disputed(["empty.txt", "serial", "-", "a.zip"])
    assert [each.text for each in documents] == ["", "二", "三", "十", "十一", PROSE, "九", "十"]
    assert (documents[0].name, documents[0].author) == ("empty.txt", "")
    assert documents[1].sha256 == sha256("二".encode()).hexdigest()


def test_other_files_among_the_disputed_are_warned_of(tmp_path):
    with pytest.warns(UserWarning, match=r"Skipped .*b\.rtf"):
        assert len(read_disputed([write(tmp_path, {"a.txt": PROSE, "b.rtf": ""})])) == 1


@given(st.binary() | st.text().map(str.encode), st.sampled_from([".txt", ".md", ".html", ".docx"]))
def test_any_bytes_give_text_or_our_error(data, suffix):
    with suppress(AuthorshipError):
        assert "\0" not in extracted(data, f"a{suffix}")[0]
