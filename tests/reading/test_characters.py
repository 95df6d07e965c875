import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.reading.characters import clean_characters
from authorship.reading.dialogue import blank_dialogue
from authorship.reading.kanji import OLD_TO_NEW


@pytest.mark.parametrize(
    ("odd", "plain"),
    [
        (unicodedata.normalize("NFD", "がぎパ"), "がぎパ"),
        ("一\r\n二\r三\r\r\n四\u2028五", "一\n二\n三\n四\n五"),
        ("\ufeff猫\u200bが\0走る\x1a", "猫が走る"),
        ("a\xa0b", "a b"),
        ("猫\ud800が", "猫が"),
        ("三〜五−‖", "三～五－∥"),
        ("ｶﾞｲﾄﾞ､ﾊﾟﾝ｡", "ガイド、パン。"),
        ("葛\U000e0100城\ufe00", "葛城"),
        ("𠮟る", "叱る"),
        ("\u2f08\u2f00倍", "人一倍"),
        ("か\u200b\u3099", "が"),
    ],
)
def test_odd_forms_become_plain(odd, plain):
    assert clean_characters(odd) == plain


def test_spelling_width_and_punctuation_stay():
    text = "　學校で笑つてゐる，こゝろ．いろ／＼……１，０００ＡA\n\t①"
    assert clean_characters(text) == text


@given(st.text(st.characters() | st.sampled_from("\r\nかｶﾞﾟ\u3099\u200b\ud800\u2000〜")))
def test_cleaning_is_idempotent_and_encodable(text):
    clean = clean_characters(text)
    assert clean_characters(clean.encode().decode()) == clean


def test_old_kanji_map_to_single_final_forms():
    assert [OLD_TO_NEW[old] for old in "學國辯剝"] == list("学国弁剥")
    assert all(len(old) == len(new) == 1 for old, new in OLD_TO_NEW.items())
    assert not set(OLD_TO_NEW.values()) & set(OLD_TO_NEW)


@pytest.mark.parametrize(
    ("text", "narration"),
    [
        ("彼は「はい」と言う", "彼は    と言う"),
        ("「あ「い」う」と", "       と"),
        ("「あ\nい」と", "     と"),
        ("「閉じない。彼は「はい」と", "「閉じない。彼は    と"),
        ("」と「あ」", "」と   "),
        ("「" + "あ" * 6_000 + "」", "「" + "あ" * 6_000 + "」"),
    ],
    ids=range(6),
)
def test_dialogue_is_blanked(text, narration):
    assert blank_dialogue(text) == narration


@given(st.text("「」あ\n"))
def test_blanking_keeps_offsets(text):
    assert all(new in (old, " ") for old, new in zip(text, blank_dialogue(text), strict=True))


def test_forms_copied_from_a_pdf():
    assert clean_characters("﹃⻄の⼾︑⿊い⻤︙︒﹄︵⻭︶") == "『西の戸、黒い鬼…。』（歯）"
