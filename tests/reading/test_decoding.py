import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.errors import InputError
from authorship.reading.cp50221 import decode_cp50221
from tests.reading.inputs import PROSE


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (b"\x1b$B-!$H-j\x1b(B", "①と㈱"),
        (b"\x1b$B|b66\x1b(Bsan", "髙橋san"),
        (b"\x1b$B$O\x1b(I6^2\x1b$B$@\x1b(B", "はガイだ"),
        (b"\x1b$B$O\x1b(J\x0e6^2\x0f!", "はガイ!"),
        (b"\x1b$B$O\x1b(B\xb6\xde\xb2", "はガイ"),
        (b"\x1b(I6^2\x1b(B", "ガイ"),
        ("鷗と挘る".encode("iso2022_jp_2004"), "鷗と挘る"),
        ("会議は①と②の二回です。".encode("euc_jis_2004"), "会議は①と②の二回です。"),
    ],
    ids=range(8),
)
def test_windows_characters_in_jis_and_euc(read, data, text):
    assert read("a.txt", data) == text


@given(st.text("あ漢熙ア1a \n①Ⅳ㍉"))
def test_cp50221_agrees_with_euc_on_the_rows_that_they_share(text):
    def shifted(character):
        code = bytes(byte & 0x7F for byte in character.encode("euc_jis_2004"))
        return (b"\x1b(B" if character.isascii() else b"\x1b$B") + code

    assert decode_cp50221(b"".join(map(shifted, text))) == text


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("utf_16_le", PROSE),
        ("utf_16_be", PROSE),
        ("utf_16_le", "あいうえお、かきく。"),
        ("utf_16_le", "あしたはあめだ"),
        ("shift_jis_2004", "草を挘るのは、カフェのéだ。"),
    ],
    ids=range(5),
)
def test_what_cannot_be_detected_is_refused_with_the_option_that_works(read, encoding, text):
    with pytest.raises(InputError, match=f"--encoding {encoding}"):
        read("a.txt", text.encode(encoding))
    assert read("a.txt", text.encode(encoding), encoding=encoding) == text


@pytest.mark.parametrize("data", [b"\x1b$B$O$", bytes(range(9)) * 50], ids=["cut", "binary"])
def test_damaged_bytes_are_never_prose(read, data):
    with pytest.raises(InputError, match=r"Cannot decode .*a\.txt"):
        read("a.txt", data)
