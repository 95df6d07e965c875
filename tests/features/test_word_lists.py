from dataclasses import replace

import pytest

from authorship import AuthorshipError, StyleVectorizer
from authorship.features.counting import occurrences
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe


def counts(text, features=None, **settings):
    vectorizer = StyleVectorizer(features, counts=True, **settings)
    row = vectorizer.fit_transform([text]).toarray()[0]
    names = (column.partition(":")[2] for column in vectorizer.get_feature_names_out())
    return dict(zip(names, row, strict=True))


@pytest.mark.parametrize(
    ("text", "expected", "others"),
    [
        ("猫が走った", {"走る": 1, "犬": 0, "猫": 1}, 2),
        ("猫について庭に書く", {"に": 1, "について": 1}, 3),
        ("雨かもしれなかった", {"かもしれない": 1}, 2),
        ("わかった。分かる", {"分かる": 1}, 3),
        ("学生が学ぶ", {"学": 0}, 3),
        ("New York に行く", {"New York": 1}, 2),
    ],
)
def test_listed_words_keep_their_order_and_are_never_pooled(text, expected, others):
    found = counts(text, count_words=list(expected), min_count=9, max_columns=1)
    assert list(found.items()) == [*expected.items(), ("(other)", others)]


def test_a_list_is_respelled_as_the_texts_are_and_joins_other_sets():
    found = counts("學校へ、学校へ", "comma", count_words=["學校", "学校"])
    assert found == {"へ": 1, "学校": 2, "(other)": 3}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("word-1", {"が": 1, "猫": 1, "を": 1, "た": 1}),
        ("word-2", {"が 猫": 1, "猫 を": 1}),
        ("char-2", {"が猫": 1, "猫を": 1}),
        ("pos-1", {"助詞-格助詞": 2, "名詞-普通名詞": 1, "助動詞": 1}),
        ("sentence-length", {"6–10": 1}),
    ],
)
def test_whatever_overlaps_an_ignored_word_is_left_out(name, expected):
    found = counts("太郎が猫をわかった", name, ignore_words=["太郎", "分かる"])
    assert found == {**expected, "(other)": 0}


def test_lemmas_follow_cuts_and_masks():
    def lemmas(prose):
        units = occurrences(prose, "lemma-1", 2)[1]
        return units.name(0, len(units.keys))

    [prose] = prepare(["猫が走った。犬も見た"], Recipe(("lemma-1",)))
    assert lemmas(prose.without([(1, 2), (5, 8)])) == "猫 走る た 見る た"
    assert lemmas(replace(prose, text="某が走った。某も見た").excerpt(0, 5)) == "某 が 走る た"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "しかし\r\n\r\n　だが \r\nしかし\r\n".encode("cp932")),
        ("a.txt", "しかし\nだが".encode("utf-8-sig")),
        ("a.txt", "しかし\t3\r\nだが\t2".encode("utf-16")),
        ("a.txt", "しかし、だが\n".encode()),
        ("a.csv", '抽出語,出現回数\r\n"しかし",3\r\nだが,2\r\n'.encode("cp932")),
    ],
)
def test_files_as_users_save_them(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert Recipe(count_words=tmp_path / name).count_words == ("しかし", "だが")


def test_a_list_in_excel(tmp_path):
    book = pytest.importorskip("openpyxl").Workbook()
    for row in (["単語", "メモ"], ["しかし", "逆接"], [7]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert Recipe(ignore_words=str(tmp_path / "a.xlsx")).ignore_words == ("しかし", "7")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"\n", "holds no words"),
        ("猫".encode() * 200, "not a list of words"),
        (bytes(range(256)), "Save it as a text"),
    ],
    ids=range(3),
)
def test_files_that_are_no_lists(tmp_path, content, message):
    (tmp_path / "a.txt").write_bytes(content)
    with pytest.raises(AuthorshipError, match=message):
        Recipe(count_words=tmp_path / "a.txt")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"features": "word-list"}, "needs your words"),
        ({"count_words": "しかし"}, "no file 'しかし'"),
        ({"ignore_words": ["猫", 3]}, "holds 3"),
    ],
)
def test_mistakes(settings, message):
    with pytest.raises(AuthorshipError, match=message):
        StyleVectorizer(**settings).fit(["猫"])
