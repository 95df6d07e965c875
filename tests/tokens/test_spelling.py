import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship import read_corpus
from authorship.tokens.scripts import japanese_share, japanese_shares
from authorship.tokens.spelling import is_old_spelling, modernise


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "彼はさう云つて笑ひながら、考へてゐるやうだつた。",
            "彼はそう云って笑いながら、考えているようだった。",
        ),
        ("學校へ行かうと思ふ。", "学校へ行こうと思う。"),
        ("ちよつと待つてゐませう。", "ちょっと待っていましょう。"),
        ("まづ、かういふ風にをかしいのだらう。", "まず、こういう風におかしいのだろう。"),
        ("家へ歸つて、思はずこゑを立てた。", "家へ帰って、思わずこえを立てた。"),
        (
            "それぢや、やつぱりいらつしやるといふのですか。",
            "それじゃ、やっぱりいらっしゃるというのですか。",
        ),
        ("一つとして近づく者はゐない。", "一つとして近づく者はいない。"),
        ("こゝろ、たゞ、いろ／＼、しみ／″＼、バナヽ", "こころ、ただ、いろいろ、しみじみ、バナナ"),
        ("あゝゝ、ぶゝ", "あああ、ぶふ"),
        ("ゝ", "ゝ"),
    ],
)
def test_old_spelling_becomes_new(old, new):
    assert modernise(old) == new


@pytest.mark.parametrize(
    "text",
    [
        "かつて人々は東京へ向かう道を歩いた。",
        "ふと見ると、ひとつの影がうつっていた。",
        "彼は「さうでせう」と古い仮名で書いていたように思う。",
        "ぱらぱらうちわをつかう。",
    ],
)
def test_modern_prose_never_changes(text):
    assert modernise(text) == text


@given(st.text("あかさたはやうつてゐふへゝゞ／″＼學思。っ", max_size=30))
def test_sentence_ends_survive(text):
    if "／" not in text:
        assert modernise(text).count("。") == text.count("。")
    assert "學" not in modernise(text)


def test_editions_are_told_apart(shared):
    new = read_corpus(shared / "corpora" / "novels").texts
    old = read_corpus(shared / "corpora" / "novels-old-spelling").texts
    assert not any(map(is_old_spelling, new))
    assert sum(map(is_old_spelling, old)) >= 0.95 * len(old)
    assert not any(is_old_spelling(modernise(text)) for text in old)


@pytest.mark.parametrize(
    ("text", "share"),
    [("猫が走る。", 1), ("The cat runs.", 0), ("猫在院子里跑。", 0), ("", 0), ("catが走る", 0.5)],
)
def test_japanese_share(text, share):
    assert japanese_share(text) == share


def test_many_shares_at_once():
    texts = ["猫が走る。", "", "abがc1😀", "𠮷の", "天地玄黄", "\ud800ネコ"] * 50
    assert japanese_shares(texts).tolist() == [1, 0, 0.25, 1, 0, 1] * 50
    assert japanese_shares([]).shape == (0,)
