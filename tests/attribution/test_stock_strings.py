"""A short string that many of an author's works have is left out of them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship import Attributor, Document, check_corpus, cluster
from authorship.attribution.contributions import unpacked_rates
from authorship.attribution.default.background import load_background
from authorship.attribution.default.constants import Counting, Fitting
from authorship.attribution.default.method import DefaultMethod
from authorship.attribution.default.ngrams import as_items
from authorship.attribution.default.stock_strings import find_stock_strings, without_stock_strings
from authorship.attribution.passages import Passages
from authorship.features.keys import code_points, scramble
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe

GENTLE = "やさしい敬体"
TAG = "#若葉読書倶楽部"
A, B, C, D = "雨が降る。", "山へ行った", "犬も歩けば", "海を見たい"


def cut(texts, authors=None):
    proses = prepare(texts, Recipe(Counting().feature_sets, "as-written"))
    works = Passages(proses, np.array(authors or [0] * len(texts)), np.arange(len(texts)))
    found = find_stock_strings(works, load_background("present").lexicon, Fitting())
    return without_stock_strings(works, found).texts


@pytest.mark.parametrize(
    ("texts", "left"),
    [
        ([A + TAG, TAG + B, C + TAG + D + TAG, D], [f"{A}\n", f"\n{B}", f"{C}\n{D}\n", D]),
        ([A + TAG, B + TAG], [f"{A}\n", f"{B}\n"]),
        ([A * 500 + TAG, TAG + B * 500], [A * 500 + "\n", "\n" + B * 500]),
        (["雨、、降る。。。"], ["雨、降る。"]),
    ],
    ids=["three of four works", "both of two", "the ends of long works", "repeated stops"],
)
def test_every_occurrence_gives_way_to_a_gap(texts, left):
    assert cut(texts) == left


@pytest.mark.parametrize(
    ("texts", "authors"),
    [
        ([A + TAG, B + TAG, C], None),
        ([A + TAG + B + TAG + C + TAG], None),
        ([A + TAG, B + TAG, C + TAG], [0, 1, 2]),
        ([each + "と思います。" for each in (A, B, C)], None),
        ([each * 250 + TAG + each * 250 for each in (A, B, C)], None),
    ],
    ids=["two of three works", "one work", "three authors", "a usual phrase", "in a long body"],
)
def test_what_is_no_stock_string_stays(texts, authors):
    assert cut(texts, authors) == texts


@given(st.lists(st.text("猫犬鰻蟹はが。", min_size=1, max_size=30), min_size=1, max_size=5))
def test_what_is_left_is_in_order_and_the_order_of_the_works_is_no_matter(texts):
    left = cut(texts)
    assert cut(texts[::-1]) == left[::-1]
    for text, own in zip(texts, left, strict=True):
        characters = iter(text)
        assert own and all(each in characters for each in own.replace("\n", ""))


@pytest.fixture(scope="module")
def messages(known):
    """Each known work as two messages. One author's all end in the tag."""
    return [
        Document(each.text[start : start + 200] + TAG * (each.author == GENTLE), each.author)
        for each in known
        for start in (0, 300)
    ]


@pytest.mark.parametrize("rows", [30, 9], ids=["a row for each", "several to a row"])
def test_a_tag_gives_a_strangers_message_no_evidence(rows, messages, disputed):
    method = DefaultMethod(load_background("present"), Fitting(stock_longest=250, most_rows=rows))
    model = Attributor(background=method).fit(messages)
    texts = [disputed[2][start : start + 200] + TAG for start in (0, 200, 400)]
    assert [each.author for each in model.attribute(texts)] == [None] * 3


def test_the_known_rates_include_the_stock_strings(messages):
    model = Attributor().fit(messages).fitted_model()
    column = model.default.lexicon.columns_of(as_items(scramble(code_points("楽")), 0))
    rates = unpacked_rates(model.default.rates.table(column, 3))[0]
    own = "".join(each.text.replace("\n", "") for each in messages if each.author == GENTLE)
    expected = 1000 * own.count("楽") / len(own)
    assert rates[model.authors.index(GENTLE)] == pytest.approx(expected, rel=0.1)


def test_check_lists_a_tag_and_the_disputed_text_that_has_it(messages, disputed):
    texts = [Document(disputed[2] + TAG, name="同"), disputed[1]]
    [finding] = check_corpus(messages, texts).findings_by_kind["boilerplate"]
    assert TAG in finding.message and finding.disputed == ("同",)


def test_a_tag_makes_no_group(known):
    texts = [text[:400] + TAG * (number % 2) for number, text in enumerate(known.texts)]
    labels = cluster(texts).labels
    assert all(len(set(np.compress(np.equal(labels, n), known.authors))) == 1 for n in set(labels))
