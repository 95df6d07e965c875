import os
import pickle
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import fugashi
import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship import AuthorshipError, read_text, tokenize
from authorship.tokens.mecab import open_dictionary
from authorship.tokens.pieces import LONGEST_PIECE, pieces


def without_blanks(text):
    return "".join(c for c in text if c.isprintable() and not c.isspace())


def test_a_sentence():
    assert [(t.surface, t.pos, t.lemma, t.start) for t in tokenize("私は 走った。qzx")] == [
        ("私", "代名詞", "私", 0),
        ("は", "助詞-係助詞", "は", 1),
        ("走っ", "動詞-一般", "走る", 3),
        ("た", "助動詞", "た", 5),
        ("。", "補助記号-句点", "。", 6),
        ("qzx", "名詞-普通名詞", "qzx", 7),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "猫が\0走る",
        "猫\ud800が",
        "猫" + " " * 70_000 + "犬",
        "a" * 200_000,
        "1" * 100_000,
        "猫が走る" * 50_000,
        '𠮟る😀%pe\\n"',
    ],
    ids=range(8),
)
def test_nothing_crashes_or_is_cut_short(text):
    tokens = tokenize(text)
    assert without_blanks("".join(t.surface for t in tokens)) == without_blanks(text)


@given(st.text(st.characters() | st.sampled_from("猫が走る。、 \n\0\ud800　")))
def test_tokens_cover_any_text_at_their_offsets(text):
    tokens = tokenize(text)
    assert all(t.surface and text.startswith(t.surface, t.start) for t in tokens)
    assert without_blanks("".join(t.surface for t in tokens)) == without_blanks(text)


@given(st.lists(st.sampled_from(["猫" * 900, "。", "、", "a" * 2100]), max_size=8).map("".join))
def test_pieces_are_short_and_add_up(text):
    assert "".join(pieces(text)) == text
    assert max(map(len, pieces(text))) <= LONGEST_PIECE


def test_tags_from_context_ids_are_fugashis_own(shared):
    tagger = fugashi.Tagger()
    for path in sorted((shared / "corpora" / "novels").glob("*/*"))[::10]:
        text = read_text(path)[:LONGEST_PIECE].replace("\n", "")
        tokens = tokenize(text)
        for tag, word in zip(tokens.tags, tagger(text), strict=True):
            # unidic-lite gives an unknown kanji the context of a noun but the features of a sign.
            assert word.is_unk or tokens.dictionary.tags[tag][:4] == word.feature[:4]


def test_a_dictionary_in_a_folder_with_spaces(tmp_path):
    folder = tmp_path / "近代 'unidic'"
    shutil.copytree(open_dictionary().folder, folder, copy_function=os.symlink)
    assert list(tokenize("猫が走る", dictionary=folder)) == list(tokenize("猫が走る"))
    assert open_dictionary(folder).signature == open_dictionary().signature


@given(st.lists(st.text("猫が走る。 a\n𠮷", max_size=6), max_size=4))
def test_texts_are_cut_together_as_each_is_alone(texts):
    together = open_dictionary().parse_each(texts)
    alone = [open_dictionary().parse(text) for text in texts]
    assert [list(map(list, each)) for each in together] == [list(map(list, each)) for each in alone]


def test_threads_do_not_disturb_each_other():
    texts = [
        sentence * 30 for sentence in ("猫が走った。", "犬はよく眠っている。", "鳥も飛ぶだろう。")
    ]
    expected, usual = [list(tokenize(text)) for text in texts], sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            assert list(pool.map(lambda text: list(tokenize(text)), texts * 30)) == expected * 30
    finally:
        sys.setswitchinterval(usual)


def test_the_bundled_dictionary_travels_without_its_path():
    sent = pickle.dumps(open_dictionary())
    assert b"dicdir" not in sent and pickle.loads(sent) is open_dictionary()


def test_a_folder_without_a_dictionary(tmp_path):
    with pytest.raises(AuthorshipError, match=r"no sys\.dic"):
        tokenize("猫", dictionary=tmp_path)
