import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.reading.characters import clean_characters
from authorship.reading.documents import read_disputed
from authorship.reading.prose import clean_prose
from tests.reading.inputs import COLOPHON, LEGEND, PROSE, aozora, wrapped

NOTATION = [
    ("吾輩《わがはい》は一｜疋《ぴき》の猫だ。", "吾輩は一疋の猫だ。"),
    ("猫［＃「猫」に傍点］だ。", "猫だ。"),
    (
        "猫だ［＃「猫［＃「猫」に傍点］だ」は底本では「※［＃「けものへん＋苗」、1-84-77］だ」］。",
        "猫だ。",
    ),
    ("「猫［＃「「」は底本では「［」］だ」。", "「猫だ」。"),
    ("猫［＃「猫」は底本では「［猫］」］だ。", "猫だ。"),
    ("猫［＃「猫」に傍点」が来た。\n犬［いぬ］も来た。", "猫が来た。\n犬［いぬ］も来た。"),
    ("猫[＃「猫」に傍点]と犬［＊「犬」に傍点］と鳥［＃「鳥」に傍点]だ。", "猫と犬と鳥だ。"),
    ("都（［＃割り注］今の京都［＃割り注終わり］）へ。", "都（今の京都）へ。"),
    ("※［＃「てへん＋劣」、第3水準1-84-77］《むし》る。", "挘る。"),
    ("※［＃「てへん＋宛」、第4水準2-1-1］だ。", "𠂉だ。"),
    ("※［＃「口＋世」、U+546D、12-3］だ。", "呭だ。"),
    ("※［＃「口＋七」、第3水準1-47-52］る。", "叱る。"),
    ("※［＃「魚＋昜」、274-1-16］だ。", "〓だ。"),
    ("※［＃「女＋※［＃第3水準1-85-57］のつくり」、82-3］だ。", "〓だ。"),
    ("※［＃U+D800］※［＃U+000A］※［＃2-99-99］だ。", "〓〓〓だ。"),
    ("益※《ますます》【＃「※」は二の字点、第3水準1-2-22】だ。", "益〻だ。"),
    ("※［＃始め二重山括弧、1-1-52］大事※［＃終わり二重山括弧、1-1-53］だ。", "《大事》だ。"),
    ("※［＃1-1-46］※［＃1-1-84］注※［＃1-1-47］※［＃1-1-35］猫《ねこ》。", "［＃注］｜猫。"),
    ("〔cafe'〕と〔Mu:ller〕と〔注〕と〔sic〕。", "caféとMüllerと〔注〕と〔sic〕。"),
    ("いろ／＼、しみ／″＼、こゝろ。", "いろ／＼、しみ／″＼、こゝろ。"),
    ("馬［※１］だ。", "馬だ。"),
    ("か［＃ママ］\u3099だ。", "がだ。"),
    ("［＃３字下げ］春《はる》の章［＃「春の章」は中見出し］\n本文だ。", "本文だ。"),
    ("［＃大見出し］春の章［＃大見出し終わり］\n本文だ。", "本文だ。"),
    ("［＃ここから中見出し］\n春\n夏\n［＃ここで中見出し終わり］\n本文だ。", "本文だ。"),
    ("一日［＃「一日」は同行中見出し］晴れた。", "晴れた。"),
    ("　　　その二\n\n本文だ。", "本文だ。"),
    ("　　　二、春の章\n\n本文だ。", "本文だ。"),
    ("　　　古池や蛙飛びこむ水の音\n\n本文だ。", "　　　古池や蛙飛びこむ水の音\n\n本文だ。"),
    ("本文だ。\n［＃地から２字上げ］見本　太郎", "本文だ。"),
    ("私は見本太郎と言う。", "私は見本太郎と言う。"),
    (f"前だ。\n{'-' * 60}\n後だ。", "前だ。\n後だ。"),
    ("底本の話をする。", "底本の話をする。"),
]


@pytest.mark.parametrize(("body", "prose"), NOTATION)
def test_notation(body, prose):
    assert clean_prose(aozora(body))[0] == prose


@pytest.mark.parametrize(
    "file",
    [
        aozora(PROSE),
        aozora(PROSE).replace("\n", "\r"),
        aozora(PROSE, legend=""),
        aozora(PROSE, colophon=""),
        aozora(PROSE, legend=LEGEND.replace("-" * 55, "-" * 9)),
        aozora(PROSE, legend=f"［表記について］\n●ルビは「《ルビ》」とした。\n{'=' * 60}\n"),
        aozora(PROSE, header="雨の朝", legend=""),
        aozora(PROSE, header="雨の朝\n　　――「副題」――\n見本太郎", legend=""),
        aozora(PROSE, header="雨の朝\nRAIN\n副題\nMORNING\n見本太郎\n見本花子訳", legend=""),
        *(
            aozora(PROSE, colophon=COLOPHON.replace("底本：", opening))
            for opening in [
                "底本:",
                "翻訳の底本：",
                "底本・初出：",
                "［＃本文終わり］\n注記。\n底本：",
            ]
        ),
    ],
    ids=lambda _: "",
)
def test_header_legend_and_colophon_go(file):
    assert clean_prose(file)[0] == PROSE


def test_credits_are_kept_as_metadata():
    assert clean_prose(aozora(PROSE, header="雨《あめ》の朝\n副題\n見本太郎\n見本花子訳"))[1] == {
        "title": "雨の朝",
        "subtitle": "副題",
        "author": "見本太郎",
        "translator": "見本花子",
        "底本": "「雨の本」見本書房",
    }


def test_joined_files_are_all_read():
    text, _ = clean_prose(aozora("一つ目だ。") + aozora("二つ目だ。") + "●表記について\n")
    assert text.split() == ["一つ目だ。", "二つ目だ。"]


def test_an_excerpt_keeps_its_first_paragraph():
    assert clean_prose("雨［＃「雨」に傍点］だ。\n\n晴れた。")[0] == "雨だ。\n\n晴れた。"


def test_prose_above_a_quoted_legend_is_no_header():
    assert clean_prose(f"　次の凡例がある。\n{LEGEND}　以上だ。")[0].startswith(
        "　次の凡例がある。"
    )


@pytest.mark.parametrize(
    "text",
    [
        "彼は《重要》と言った",
        "映画《タイタニック》を見た。",
        "絵画《ひまわり》と《睡蓮》と《叫び》を見た。",
        "題名\n筆者\n\n本文だ。\n\n　　　一\n\n続きだ。",
        "底本：岩波文庫\n\n" + "本文だ。" * 10,
        "A｜B｜C ※注意 〔cafe'〕",
    ],
)
def test_other_texts_stay_whole(text):
    assert clean_prose(text) == (text, {})


def test_web_ruby_goes():
    text = "｜語《ご》と|魔法《マジック》と漢字《かんじ》と《《強調》》と《重要》。"
    assert clean_prose(text)[0] == "語と魔法と漢字と強調と《重要》。"


@pytest.mark.parametrize("width", [20, 33, 40])
def test_wrapping_changes_only_line_breaks(width):
    examples = [NOTATION[at] for at in (0, 1, 2, 7, 8, 10, 12)] * 5
    body, prose = ("".join(column) for column in zip(*examples, strict=True))
    assert clean_prose(wrapped(aozora(body), width))[0].replace("\n", "") == prose


@given(
    st.lists(st.sampled_from([*"［］＃※《》｜「」〔〕\n。あ", "［＃", "※［＃", "」は中見出し］"]))
)
def test_broken_notation_never_takes_other_lines(fragments):
    text, _ = clean_prose(aozora(f"　初めの文だ。\n{''.join(fragments)}\n　終わりの文だ。"))
    assert text.startswith("　初めの文だ。") and text.endswith("　終わりの文だ。")


@pytest.mark.parametrize(
    "unit", ["［＃", "※［＃「", "《", "｜", "〔", "「［」", "［＃大見出し］", "\n", "　"]
)
def test_long_runs_of_openings_finish(unit):
    assert clean_prose(aozora(f"前だ。{unit * 100_000}\n後だ。"))[0].endswith("後だ。")


@pytest.fixture(scope="module")
def real_files(shared):
    folders = [
        "aozora-layouts",
        "background",
        "classical",
        "novels",
        "novels-old-spelling",
        "writers",
    ]
    paths = sorted(path for name in folders for path in (shared / "corpora" / name).rglob("*.txt"))
    return list(zip(paths, read_disputed(paths), strict=True))


def test_no_markup_header_or_colophon_is_left_in_real_files(real_files):
    left = re.compile(
        "＃|[《》]|｜[^○\n]|※［|に傍点］|字下げ|底本：|入力：|校正：|青空文庫|記号について|-----"
    )
    assert len(real_files) > 2_000
    for path, document in real_files:
        assert not left.search(document.text), path
        assert {"title", "author", "底本"} <= document.metadata.keys(), path
        assert document.metadata["author"] not in document.text.split("\n"), path


def test_no_prose_is_lost_from_real_files(real_files):
    """Every indented paragraph before the colophon is kept, up to its first note."""
    checked = 0
    for path, document in real_files:
        raw = "\n".join(path.read_bytes().decode("cp932").splitlines())
        body = re.split("\n(?:底本：|入力者注１)", raw)[0].split("（例）")[-1].partition("\n")[2]
        position = 0
        for line in re.findall("^[　「].*[。」]$", body, re.M):
            if "見出し］" in line:
                continue
            start = re.split("[※［〔【[｡-ﾟ]", re.sub("《.*?》|｜", "", line))[0]
            position = document.text.find(start, position)
            assert position >= 0, (path, start)
            checked += 1
    assert checked > 100_000


def test_present_day_prose_is_not_taken_for_mail_posts_or_pages(shared):
    folders = ["posts", "web-fiction"]
    paths = sorted(path for name in folders for path in (shared / "corpora" / name).rglob("*.txt"))
    assert len(paths) > 400
    for path, document in zip(paths, read_disputed(paths), strict=True):
        written = clean_characters(path.read_text("utf-8"))
        assert "《" in written or document.text.split() == written.split(), path
