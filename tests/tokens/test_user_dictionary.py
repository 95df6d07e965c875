import pytest

from authorship import AuthorshipError, tokenize
from authorship.tokens.mecab import open_dictionary

TEXT = "銀河鉄道の夜を読む"


def saved(folder, name, content):
    (folder / name).write_text(content, "cp932")
    return folder / name


@pytest.mark.parametrize(
    ("name", "content", "pos", "lemma"),
    [
        ("a.txt", "銀河鉄道の夜\n", "名詞-普通名詞", "銀河鉄道の夜"),
        ("a.csv", "銀河鉄道の夜,名詞-固有名詞\n", "名詞-固有名詞", "銀河鉄道の夜"),
        (
            "a.csv",
            "銀河鉄道の夜,,,,名詞,固有名詞,一般,*,*,*,ギンテツ,銀鉄\n",
            "名詞-固有名詞",
            "銀鉄",
        ),
        # IPADIC's layout, whose context ids mean something else in UniDic.
        (
            "a.csv",
            "銀河鉄道の夜,1288,1288,100,名詞,固有名詞,一般,*,*,*,銀河鉄道の夜,ギンテツ,ギンテツ\n",
            "名詞-固有名詞",
            "銀河鉄道の夜",
        ),
    ],
)
def test_a_listed_word_is_one_token(tmp_path, name, content, pos, lemma):
    first, *rest = tokenize(TEXT, user_dictionary=saved(tmp_path, name, content))
    assert (first.surface, first.pos, first.lemma) == ("銀河鉄道の夜", pos, lemma)
    assert [token.surface for token in rest] == ["を", "読む"]
    assert tokenize(TEXT)[0].surface == "銀河"


def test_a_word_in_old_kanji_is_found_in_respelled_text(tmp_path):
    path = saved(tmp_path, "a.txt", "國語學校\n")
    assert tokenize("国語学校へ", user_dictionary=path)[0].surface == "国語学校"


def test_a_compiled_dictionary_under_any_name(tmp_path):
    source = open_dictionary(saved(tmp_path, "a.txt", "銀河鉄道の夜\n"))
    compiled = tmp_path / "宮沢, 賢治.dic"
    contexts = source._contexts("left-id.def"), source._contexts("right-id.def")
    source.additions[0].compiled(tmp_path, *contexts).rename(compiled)
    assert tokenize(TEXT, user_dictionary=compiled)[0].surface == "銀河鉄道の夜"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.dic", "銀河鉄道の夜\n" * 20, r"a\.dic: MeCab cannot open"),
        ("a.csv", "銀河,ギンガ\n", "銀河 has the part of speech ギンガ"),
        ("a.txt", "", "holds no words"),
    ],
)
def test_unusable_files(tmp_path, name, content, message):
    with pytest.raises(AuthorshipError, match=message):
        tokenize(TEXT, user_dictionary=saved(tmp_path, name, content))


def test_a_missing_file(tmp_path):
    with pytest.raises(AuthorshipError, match="There is no dictionary at"):
        tokenize(TEXT, user_dictionary=tmp_path / "a.csv")
