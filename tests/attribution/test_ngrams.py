"""The default method's counts and vectors, beside slow and obvious ones."""

import re
from bisect import bisect
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from authorship.attribution.default.constants import Counting, View
from authorship.attribution.default.lexicon import Lexicon, document_frequencies
from authorship.attribution.default.ngrams import N_CODES, Batch, as_items
from authorship.attribution.passages import Passages, parts, rank, thinned
from authorship.features.keys import ngram_keys, scramble, string_keys
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe

VIEWS = (View("char", (1, 2)), View("kana", (1, 2, 3)), View("outline", (1, 2)), View("run", (1,)))
MINOR = (View("clause-length", (1, 2)),)
TEXTS = st.lists(st.text("猫犬𠮷はがのネコー、。「aB1*", max_size=30), min_size=1, max_size=5)
KANJI = "[猫犬𠮷]"
NO_RATES, HIGH_RATES = np.zeros(N_CODES, np.float32), np.ones(N_CODES, np.float32)


def units(text, kind):
    if kind == "clause-length":
        clauses = re.findall("([^、。]+)([、。])", re.sub("[「aB1*]", "", text))
        floors = (1, 3, 5, 8, 12, 17, 25)
        return [bisect(floors, len(clause)) << 32 | (sign == "。") for clause, sign in clauses]
    if kind == "run":
        return [m[0] for m in re.finditer(rf"{KANJI}+|[はがの]+|[ネコー]+|[aB]+|(.)\1*", text)]
    if kind != "char":
        text = re.sub("[ネコー]+", "カ", re.sub("[aB]+", "A", re.sub("1+", "0", text)))
        text = re.sub(KANJI if kind == "kana" else KANJI + "{2,}", "漢", text)
    return list(text)


def code(unit):
    return unit if isinstance(unit, int) else ord(unit)


def item(view, kind, gram):
    keys = string_keys(gram) if kind == "run" else scramble(np.array(list(map(code, gram))))
    return int(as_items(ngram_keys(keys, len(gram)), view)[0])


def slow_counts(text, numbers=range(5)):
    return Counter(
        item(view, kind, own[start : start + order])
        for view, (kind, orders) in enumerate(VIEWS + MINOR)
        if view in numbers
        for own in [units(text, kind)]
        for order in orders
        for start in range(len(own) - order + 1)
    )


def fast_counts(texts, counting, rates=NO_RATES):
    """The counts as typed, and those of the wording."""
    counts, wording, _ = Batch(texts, counting, rates).count()
    items = np.repeat(counts.items, np.diff(counts.bounds)).tolist()
    found = [[Counter() for _ in texts] for _ in range(2)]
    for each, values in zip(found, (counts.values, wording), strict=True):
        for key, row, count in zip(items, counts.rows, values, strict=True):
            each[row][key] = count
    return found


def slow_wording(text):
    """A symbol or a repeated sign breaks an n-gram, and a run that holds one is not counted."""
    stretches = re.split("[「aB1*]|(?<=、)、|(?<=。)。", text)
    runs = re.split("[「aB1*]|、、+|。。+", text)
    counts = [slow_counts(each, range(3)) for each in stretches]
    return sum(counts + [slow_counts(each, [3]) for each in runs], Counter())


@given(TEXTS)
def test_texts_as_typed(texts):
    expected = list(map(slow_counts, texts))
    assert fast_counts(texts, Counting(VIEWS))[0] == expected
    assert fast_counts(texts, Counting(VIEWS, signs=None)) == [expected, expected]


@given(TEXTS)
def test_wording_has_no_ngram_with_a_symbol_in_it(texts):
    texts = [text.replace("𠮷", "") for text in texts]
    found = fast_counts(texts, Counting(VIEWS, signs="、。"), HIGH_RATES)[1]
    assert found == list(map(slow_wording, texts))


@pytest.mark.parametrize(("rate", "counted"), [(0, 2), (1 / 64, 5), (1 / 16, 14), (0.5, 32)])
def test_a_character_counts_only_so_far_beyond_its_usual_rate(rate, counted):
    """Of 32 in 64 characters, 2 + 3 × 64 × rate count."""
    counting = Counting(VIEWS, signs="", ceiling=2.0, ceiling_per_expected=3.0)
    rates = HIGH_RATES.copy()
    rates[ord("は")] = rate
    _, counts = fast_counts(["はははは", "猫は" * 32], counting, rates)[1]
    assert [counts[item(0, "char", gram)] for gram in ("は", "猫は", "猫")] == [
        counted,
        counted,
        32,
    ]


@settings(max_examples=20)
@given(TEXTS)
def test_vectors(texts):
    """Half of the items are listed, and the others only count towards a vector's length."""
    texts, random = [text.replace("𠮷", "") for text in texts], np.random.default_rng(0)
    listed = sorted({key for text in texts for key in slow_counts(text)})[::2]
    weights, rates = random.uniform(0.1, 1, (2, len(listed) + 1)).astype(np.float32)
    counting, no_items = Counting(VIEWS, "、。", 2.0, 3.0), np.zeros(0, np.uint64)
    lexicon = Lexicon(counting, HIGH_RATES, np.array(listed, np.uint64), weights, rates, no_items)
    vectors = lexicon.vectors(lexicon.count_batch(texts))

    def part(key):
        return (key >> 61) % 4  # the minor view is the fifth, and part of the first

    def value(key, count, length):
        column = listed.index(key) if key in listed else -1
        ceiling = 2 + 3 * rates[column] * length
        return weights[column] * np.sqrt(count * (ceiling + 1) / (count + ceiling))

    def slow_vector(counts, length):
        values = {key: value(key, count, length) for key, count in counts.items()}
        squares = [sum(v**2 for key, v in values.items() if part(key) == n) for n in range(4)]
        return {key: v / np.sqrt(4 * squares[part(key)]) for key, v in values.items()}

    for row, text in enumerate(texts):
        for rows, count in ((vectors.typed, slow_counts), (vectors.wording, slow_wording)):
            whole, span = slow_vector(count(text), len(text)), slice(*rows.bounds[row : row + 2])
            expected = {listed.index(key): v for key, v in whole.items() if key in listed}
            found = zip(rows.columns[span].tolist(), rows.values[span], strict=True)
            assert dict(found) == pytest.approx(expected, rel=1e-4)
        unlisted = [(part(key), 4 * v**2) for key, v in whole.items() if key not in listed]
        shares = [sum(share for view, share in unlisted if view == n) for n in range(4)]
        assert vectors.unlisted[row] == pytest.approx(shares, rel=1e-4)


def test_document_frequencies_over_batches():
    batches = [["猫は", "猫が"], ["犬は", "", "猫"]]
    lexicon = Lexicon(Counting(VIEWS), NO_RATES, *np.zeros((4, 0)))
    items, spreads = document_frequencies(list(map(lexicon.count_batch, batches)))
    expected = Counter(key for batch in batches for text in batch for key in slow_counts(text))
    assert dict(zip(items.tolist(), spreads.tolist(), strict=True)) == expected


@given(st.integers(0, 3000), st.integers(100, 1000))
def test_thinning_takes_from_all_through_a_text_and_nothing_twice(size, length):
    text = "".join(map(chr, range(0x4E00, 0x4E00 + size)))
    thin, pieces = thinned(text, length), parts(text, length)
    assert 0.9 * min(size, length) <= len(thin) <= length
    assert list(thin) == sorted(set(thin))
    assert (thin[:1], thin[-1:]) == (text[:1], text[-1:])
    assert "".join(pieces) == text
    assert max(map(len, pieces)) <= min(length, min(map(len, pieces)) + 1)


def test_passages():
    proses = prepare(["あ" * 5000, "い" * 5000, "う" * 950], Recipe(("char-1",)))
    joined = Passages(proses, np.array([0, 0, 1]), np.array([0, 0, 1])).joined(2000)
    assert joined.lengths.tolist() == [2000, 950]
    assert joined.proses[0].text.count("い") == 1000
    sample = joined.sample(300, 8, np.random.default_rng(0))
    assert (set(sample.lengths), np.bincount(sample.authors).tolist()) == ({300}, [5, 3])
    assert rank(np.array([4, 2, 4, 4, 2])).tolist() == [0, 0, 1, 2, 1]
