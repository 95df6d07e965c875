import unicodedata
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship import StyleVectorizer, tokenize


def counts(text, name, **settings):
    vectorizer = StyleVectorizer([name], counts=True, min_count=1, **settings)
    row = vectorizer.fit_transform([text]).toarray()[0]
    names = (column.split(":", 1)[1] for column in vectorizer.get_feature_names_out())
    return {name: count for name, count in zip(names, row, strict=True) if count}


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("char-1", "猫と猫", {"猫": 2, "と": 1}),
        ("char-2", "ねこねこ。", {"ねこ": 2, "こね": 1, "こ。": 1}),
        ("char-3", "猫", {}),
        ("word-1", "猫が猫を見る", {"猫": 2, "が": 1, "を": 1, "見る": 1}),
        ("word-2", "猫が走る", {"猫 が": 1, "が 走る": 1}),
        ("lemma-1", "わかった。分かるqzx", {"分かる": 2, "た": 1, "。": 1, "qzx": 1}),
        ("lemma-2", "猫が走った", {"猫 が": 1, "が 走る": 1, "走る た": 1}),
        ("sentence-length", "猫が走る。犬も走るだろう。鳥も", {"1–5": 2, "6–10": 1}),
        ("sentence-length", "あ" * 149 + "。" + "あ" * 150 + "。", {"146–150": 1, "151+": 1}),
        ("clause-length-1", "吾輩は、まだ名前が無い。猫だ", {"3–4、": 1, "5–7。": 1}),
        ("clause-length-1", "**吾輩**は，１，０００円と３．５円．", {"3–4、": 1, "3–4。": 1}),
        ("clause-length-1", "あ" * 99 + "。" + "あ" * 100 + "。", {"70–99。": 1, "100+。": 1}),
        ("clause-length-2", "猫、、犬、鳥！？", {"1–2、 1–2、": 1, "1–2、 1–2。": 1}),
        ("pos-1", "猫が走る", {"名詞-普通名詞": 1, "助詞-格助詞": 1, "動詞-一般": 1}),
        ("pos-2", "猫が犬を", {"名詞-普通名詞 助詞-格助詞": 2, "助詞-格助詞 名詞-普通名詞": 1}),
        ("skeleton-2", "猫が走る", {"名詞-普通名詞 が": 1, "が 動詞-一般": 1}),
        ("kana-2", "猫とイヌ", {"漢と": 1, "とカ": 1}),
        ("kana-1", "吾輩はPC12台", {"漢": 3, "は": 1, "A": 1, "0": 1}),
        ("outline-2", "吾輩は猫だ", {"漢は": 1, "は猫": 1, "猫だ": 1}),
        ("run-1", "吾輩はネコである……", {"吾輩": 1, "は": 1, "ネコ": 1, "である": 1, "……": 1}),
        ("particle", "猫が庭で犬が家を見た", {"が": 2, "で": 1, "を": 1}),
        ("function-word", "しかし彼は走った", {"しかし": 1, "彼": 1, "は": 1, "た": 1}),
        ("comma", "、猫が、犬が，鳥は１，０００羽,2,000と3、4", {"が": 2, "羽": 1, "3": 1}),
        ("word-length", "猫が走り、食べ、驚かす", {"2": 2, "3": 1}),
        ("phrase", "猫が犬が走る。", {"名詞+が": 2, "動詞+。": 1}),
        (
            "phrase",
            "「お茶を飲んでいる。」と東京大学で勉強した。",
            {
                "「+接頭辞+名詞+を": 1,
                "動詞+で+動詞+。+」+と": 1,
                "名詞+名詞+で": 1,
                "名詞+動詞+助動詞+。": 1,
            },
        ),
    ],
)
def test_sentences_worked_by_hand(name, text, expected):
    assert counts(text, name) == expected


def test_options():
    assert counts("猫が", "pos-1", pos_depth=1) == {"名詞": 1, "助詞": 1}
    assert counts("猫「犬」と", "char-1", narration_only=True) == {"猫": 1, "と": 1}
    assert counts("ゐる", "char-2") == {"いる": 1}
    assert counts("ゐる", "char-2", spelling="as-written") == {"ゐる": 1}


PROSE = "　ガイドが〜と言った。\n「ばら色だ！　本当に」と、彼女はパンを食べながら答えた。\n"


@pytest.mark.parametrize(
    "form",
    [
        unicodedata.normalize("NFD", PROSE),
        "\ufeff" + PROSE.replace("\n", "\r\n") + "\x1a",
        PROSE.replace("〜", "～"),
        PROSE.replace("ガイド", "ｶﾞｲﾄﾞ").replace("、", "､"),
        PROSE.replace("彼女", "彼\u200b女\U000e0100"),
        *("\n".join(PROSE[i : i + n] for i in range(0, len(PROSE), n)) for n in (1, 7, 19)),
    ],
)
@pytest.mark.parametrize("name", ["char-2", "word-1", "phrase"])
def test_the_same_prose_counts_the_same(form, name):
    assert counts(form, name) == counts(PROSE, name)


@given(st.text("猫犬がはを走るたい、。アイ", max_size=60), st.integers(1, 4))
def test_counts_match_plain_python(text, n):
    def ngrams(units, joiner):
        return Counter(joiner.join(units[i : i + n]) for i in range(len(units) - n + 1))

    assert counts(text, f"char-{n}") == ngrams(text, "")
    assert counts(text, f"word-{n}") == ngrams([t.surface for t in tokenize(text)], " ")
