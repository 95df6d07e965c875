"""What plain text may hold: web fiction's notation, posts, KH Coder's tags and page numbers."""

import pytest

from authorship.reading.prose import clean_prose
from tests.reading.inputs import PROSE, aozora

WEB_FICTION = [
    ("｜傘（かさ）と|靴(くつ)と｜鞄≪かばん≫と|帽子《ハット》だ。", "傘と靴と鞄と帽子だ。"),
    ("聖槍《ロンギヌス》を掲げた。", "聖槍を掲げた。"),
    (
        "｜傘《かさ》と靴《くつ》で《跳躍》と《飛行》と《着地》。",
        "傘と靴で《跳躍》と《飛行》と《着地》。",
    ),
    ("彼を｜《雨男》と呼ぶ。", "彼を《雨男》と呼ぶ。"),
    ("《《決して》》開けるな。", "決して開けるな。"),
    (
        "[[rb:傘 > かさ]]と[[rb: 靴＞くつ]]を[[emphasismark:急いで>﹅]][b:買う]。",
        "傘と靴を急いで買う。",
    ),
    ("[chapter:[[rb:序>じょ]]]\n雨だ。[newpage][pixivimage:12-3][jump:2]<i12|34>", "雨だ。"),
    ("[[jumpuri:続き > https://example.org/a]]を読む。", "続きを読む。"),
]
OTHERS = [
    ("<H1>上巻</H1>\n<h2>一</h2>\n雨だ。", "雨だ。"),
    ("@otsu @hei_2 雨 &amp; 風 &gt;&lt; https://t.co/a1 pic.twitter.com/b2", "雨 & 風 ><"),
    ("同感だ RT @otsu: 雨は嫌だ。\n風も嫌だ。", "同感だ"),
    ("RT @otsu: 雨は嫌だ。", ""),
    ("RT @otsu: 雨だ。\n晴れた。\nRT @hei: 風だ。\n@tei.example.org 雪だ。", "晴れた。\n\n雪だ。"),
    ("資料(https://example.org/a_(b)?c=1&d=2)を見た。", "資料()を見た。"),
    ("私は窓を\n- 3 -\n開けた。", "私は窓を\n開けた。"),
    (
        "私は窓を\n\n7\n雨の朝\n開けて、庭を\n\n8\n雨の朝\n眺めた。",
        "私は窓を\n開けて、庭を\n眺めた。",
    ),
    ("私は窓を\n8　雨の朝\n開けて、庭を\n10　雨の朝\n眺めた。", "私は窓を\n開けて、庭を\n眺めた。"),
    ("昭和 25 年だ。\n1 / 2\n雨 が 降る。\n2 / 2", "昭和25年だ。\n雨が降る。"),
]
WHOLE = [
    "傘（かさ）を差す。",
    "歌劇《カルメン》を見た。",
    "| 値段(えん) | 数 |\nx|f(y)",
    "連絡は kou@example.org まで。#雨",
    "型は @types から入れ、&amp; と書く。" + "長い説明が続く。" * 70,
    "雨だ。\n1\n風だ。\n2\n雪だ。\n3\n晴れだ。",
    "手順 1\n粉を量る。\n手順 2\n水を足す。\n手順 3\n焼く。",
    "4/1\n雨だった\n4/2\n晴れた、暑い。",
    "Python 3 で 25 回ためした。",
]


@pytest.mark.parametrize(("written", "prose"), WEB_FICTION + OTHERS, ids=lambda _: "")
def test_notation_goes(written, prose):
    assert clean_prose(written).text == prose


@pytest.mark.parametrize("text", WHOLE, ids=range(len(WHOLE)))
def test_what_only_resembles_notation_stays(text):
    assert clean_prose(text).text == text


def test_web_notation_beside_an_aozora_note():
    written = "　《《決して》》｜傘（かさ）を｜《雨男》に貸すな［＃「貸すな」に傍点］。"
    assert clean_prose(written).text == "　決して傘を《雨男》に貸すな。"


@pytest.mark.parametrize(
    "title", ["入力者注", "【入力者注】", "　訳注", "〔訳者註〕", "訳者あとがき"]
)
def test_notes_at_the_end_of_an_aozora_file_go(title):
    assert clean_prose(aozora(f"{PROSE}\n\n{title}\n（一）鉢は器のこと。")).text == PROSE


def test_a_mistyped_colophon_goes():
    extract = clean_prose(aozora(PROSE).replace("底本：", "定本："))
    assert (extract.text, extract.metadata["底本"]) == (PROSE, "「雨の本」見本書房")
