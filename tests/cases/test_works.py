import unicodedata

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.cases.corpus import Corpus, labelled_corpus, read_corpus
from authorship.cases.known_texts import KnownTexts
from authorship.cases.prepared import prepare_corpus, prepare_texts
from authorship.cases.shingles import sparse_shingles
from authorship.cases.works import digest
from authorship.errors import InputError
from authorship.features.recipe import Recipe
from authorship.reading.document import Document
from authorship.reading.documents import read_text
from tests.reading.inputs import invented, wrapped


def group_works(texts, groups=None):
    return labelled_corpus(texts, ["A"] * len(texts), groups).work_of if texts else np.zeros(0)


def index(*texts):
    return KnownTexts.of(prepare_corpus(Corpus(texts), RECIPE))


def find_copy(text, known):
    return known.screen(prepare_texts([Document(text)], RECIPE))[0].copy_of


RECIPE = Recipe(("char-1",))
A, B, C = (invented(seed, 8_000) for seed in "abc")
KNOWN = index(A, B, C)


def labels(*texts, groups=None):
    return group_works(texts, groups).tolist()


def revised(text):
    """Another edition: one character in every twenty differs."""
    return "".join("改" if at % 20 == 0 else character for at, character in enumerate(text))


RELATIVES = {
    "copy": B,
    "wrapped": wrapped(B, 40),
    "nfd": unicodedata.normalize("NFD", B),
    "edition": revised(B),
    "excerpt": B[3_000:3_400],
    "excerpt of an edition": revised(B)[2_000:3_500],
    "collection": invented("x", 20_000) + B,
    "collection with an edition": invented("x", 20_000) + revised(B),
}


@pytest.mark.parametrize("kind", RELATIVES)
def test_relatives_of_a_text_are_found(kind):
    assert labels(A, B, C, RELATIVES[kind]) == [0, 1, 2, 1]
    assert find_copy(RELATIVES[kind], KNOWN) == (None if "collection" in kind else 1)


def test_old_spelling_has_the_same_shingles():
    old = "學校の歸りに、彼女は笑つてゐた。さういふ譯で、こゝろの聲を聽かうと思つた。"
    new = "学校の帰りに、彼女は笑っていた。そういう訳で、こころの声を聴こうと思った。"
    start = old.index("さ")
    texts = ["".join(text[:start] + invented(at, 5) for at in range(100)) for text in (old, new)]
    assert len(sparse_shingles(texts)[0]) > 30
    assert np.array_equal(*sparse_shingles(texts))
    assert labels(
        *("".join(text + invented(at, 9) for at in range(50)) for text in (old, new))
    ) == [0, 0]


def test_overlapping_volumes_are_one_work():
    assert labels(A + B, C, B + invented("x", 9_000)) == [0, 1, 0]


def test_many_drafts_are_one_work():
    drafts = [A + invented(number, 100) for number in range(30)]
    assert set(labels(*drafts)) == {0}


@pytest.mark.parametrize(
    ("count", "own"),
    [(3, 900), (6, 900), (50, 900), pytest.param(2_000, 40, marks=pytest.mark.slow)],
)
def test_boilerplate_joins_nothing(count, own):
    texts = [invented(number, own) + C[:400] for number in range(count)]
    assert labels(*texts) == list(range(count))
    assert find_copy(invented("x", own) + C[:400], index(*texts)) is None


def test_a_quoted_text_does_not_chain_those_that_quote_it():
    first, second, _ = labels(A + C[:600], B + C[:600], C[:600])
    assert first != second


def test_given_groups_are_joined_with_copies():
    assert labels(A, B, C, B, groups=["x", "x", "y", "z"]) == [0, 0, 1, 0]
    with pytest.raises(InputError, match="2 texts but 1 groups"):
        labels(A, B, groups=[0])


def test_missing_groups_join_nothing():
    groups = [None, None, np.nan, np.nan, pd.NA, pd.NA, 0, 0]
    assert labels(*"猫犬鳥魚虫花山川", groups=groups) == [0, 1, 2, 3, 4, 5, 6, 6]


def test_tiny_texts_match_only_when_equal():
    assert labels("はい。", "いいえ。", "はい。\n") == [0, 1, 0]
    known = index("いいえ。", "はい。")
    assert [find_copy(text, known) for text in ("はい。", "ええ。", "", A)] == [1, None, None, None]
    assert labels() == []


def test_hashes_never_change():
    """Saved models hold them."""
    text = "".join(f"第{number}の學校で、ガラスの窓を開けた。" for number in range(8))
    [sample] = sparse_shingles([text])
    assert sample.dtype == np.uint32
    assert sorted({*sample.tolist(), digest(text) >> 32}) == [
        614280375,
        1038193788,
        2250228546,
        3459953302,
    ]


@pytest.mark.slow
@given(st.lists(st.text() | st.sampled_from([A[:500], A[:900], B[:500]]), max_size=6))
def test_equal_texts_always_share_a_label(texts):
    found = labels(*texts, *texts)
    assert found[: len(texts)] == found[len(texts) :]


def test_real_novels_are_apart_and_their_editions_and_excerpts_are_found(shared):
    novels = read_corpus(shared / "corpora/novels")
    assert len(set(novels.works)) == 200
    known = index(*novels)
    old_edition = read_text(shared / "corpora/aozora-layouts/764_ruby.txt")
    original = novels.names.index("夏目漱石/変な音.txt")
    assert find_copy(old_edition, known) == original
    assert group_works([*novels.texts, old_edition])[-1] == original
    found = [find_copy(text[500:900], known) == at for at, text in enumerate(novels.texts)]
    assert np.mean(found) > 0.97
    others = read_corpus(shared / "corpora/novels-old-spelling").texts
    assert {find_copy(text[:length], known) for text in others for length in (400, None)} == {None}
