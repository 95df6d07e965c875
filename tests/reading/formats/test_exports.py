"""LINE and Movable Type."""

import pytest

from authorship.errors import InputError, OptionError
from authorship.reading.documents import read_disputed
from authorship.reading.layouts import read_documents
from tests.reading.builders import blog_post, talk
from tests.reading.inputs import write

MESSAGES = [
    ("山田 甲", "雨だね"),
    ("乙", '予定は\n2026/05/09(土)\n"晴れ"なら'),
    ("山田 甲", "了解 です"),
]
PHONE = talk(
    [
        "09:00\t山田 甲\t雨だね",
        "09:01\t乙\t[スタンプ]",
        "09:01\t乙\t☎ 通話時間 0:31",
        "09:02\t\t乙がメッセージの送信を取り消しました",
        "09:02\t丙が参加しました。",
        '午前9:03\t乙\t"予定は\n2026/05/09(土)\n""晴れ""なら"',
        "\n2026/05/02(土)",
        "0:10\t山田 甲\t了解 です https://example.org/a",
    ]
)
ENGLISH = (
    "[LINE] Chat history with 乙\nSaved on: 05/02/2026, 10:00\n\nFri, 05/01/2026\n"
    "9:00 AM\t山田 甲\t雨だね\n9:01 AM\t乙\t[Photo]\n"
    '9:03 AM\t乙\t"予定は\n2026/05/09(土)\n""晴れ""なら"\n9:04 PM\t山田 甲\t了解 です\n'
)
COMPUTER = (
    "2026.05.01 金曜日\n09:00 山田 甲 雨だね\n09:01 乙 スタンプ\n"
    '09:03 乙 予定は\n2026/05/09(土)\n"晴れ"なら\n2026.05.02 土曜日\n00:10 山田 甲 了解 です\n'
)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "export", [PHONE, PHONE.removeprefix("[LINE] "), ENGLISH, COMPUTER], ids=range(4)
)
def test_a_talk_is_a_corpus_of_its_speakers(said, export):
    assert said("a.txt", export.replace("\n", "\r\n").encode("utf-8-sig")) == MESSAGES


@pytest.mark.parametrize(
    "export",
    [
        PHONE,
        PHONE.removeprefix("[LINE] "),
        COMPUTER,
        blog_post("kou", "雨だ。", "COMMENT:\n感想だ。\n-----\n") * 2,
    ],
    ids=range(4),
)
def test_spaces_at_the_ends_of_lines_change_nothing(said, export):
    assert said("a.txt", export.replace("\n", "  \n")) == said("b.txt", export)


def test_a_talk_is_never_one_text(read):
    with pytest.raises(InputError, match="several people: 山田 甲, 乙"):
        read("a.txt", PHONE)


def test_one_speakers_messages_can_be_chosen(tmp_path):
    path = write(tmp_path, {"a.txt": PHONE, "b.txt": "文だ。"}) / "a.txt"
    chosen = read_disputed(path, sender="山田 甲")
    assert [each.text for each in chosen] == ["雨だね", "了解 です"]
    assert chosen[1].metadata == {"date": "2026/05/02(土) 0:10"}
    with pytest.raises(OptionError, match="山田 甲, 乙"):
        read_disputed(path, sender="丁")
    with pytest.raises(InputError, match="no senders"):
        read_disputed(tmp_path / "b.txt", sender="乙")


def test_a_talk_without_messages_is_refused(read):
    with pytest.raises(InputError, match="not a LINE export"):
        read("a.txt", talk(["読めない形だ。"]))


def test_a_blog_export_gives_its_posts_without_comments(said):
    more = "EXTENDED BODY:\n続きだ。\n-----\nEXCERPT:\n抜粋だ。\n-----\n"
    more += "COMMENT:\nAUTHOR: 読者\n感想だ。\n-----\nPING:\nTITLE: 別\n引用だ。\n-----\n"
    export = blog_post(
        "kou", '<p><a href="a">雨</a>だ。</p><blockquote>引用だ。</blockquote>', more
    )
    export += blog_post("otsu", "晴れだ。\n-----\n曇りだ。")
    assert said("a.txt", export) == [
        ("kou", "雨だ。\n続きだ。"),
        ("otsu", "晴れだ。\n-----\n曇りだ。"),
    ]


def test_exports_in_authors_folders_take_the_folders_names(tmp_path):
    write(tmp_path, {"c/甲/a.txt": blog_post("admin", "雨だ。") + blog_post("admin", "風だ。")})
    documents, _ = read_documents(
        write(tmp_path, {"c/乙/a.txt": blog_post("admin", "雪だ。")}) / "c"
    )
    assert [each.author for each in documents] == ["乙", "甲", "甲"]
    assert len({each.work for each in documents}) == 3
