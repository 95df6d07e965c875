import random
from itertools import combinations
from statistics import mean

import numpy as np
import pytest

from authorship import StyleVectorizer
from authorship.features import measures
from authorship.features.sentences import sentence_spans


def measured(text, name, **settings):
    vectorizer = StyleVectorizer(name, **settings)
    row = vectorizer.fit_transform([text]).toarray()[0]
    names = (column.partition(":")[2] for column in vectorizer.get_feature_names_out())
    return dict(zip(names, row, strict=True))


@pytest.mark.parametrize(
    "sentences",
    [
        "猫が走る。|犬は？！|鳥も",
        "「走れ！」と言った。|「はい。」|彼は走った。",
        "「走れ」|「はい」|彼は走った。",
        "「行こう。|走れ」|彼は立った。",
        "「猫」を読む。|彼の「猫」論は長い。",
        "３．５である．|次へ。",
    ],
)
def test_sentences(sentences):
    text = sentences.replace("|", "")
    assert "|".join(text[a:b] for a, b in zip(*sentence_spans(text), strict=True)) == sentences


def test_sentence_statistics():
    expected = {"mean": 4, "median": 2, "deviation": 8**0.5}
    assert measured("猫。犬。鳥も走るだろう。", "sentence-stats") == pytest.approx(expected)


def test_modifiers_verbs_and_nouns():
    # Nouns: 猫, 彼. Verbs: 走る, 見る. Modifiers: この, 白い, ゆっくり. Others: しかし.
    text = "しかしこの白い猫はゆっくり走り、彼を見たようだ。"
    assert measured(text, "mvr") == {"mvr": 150, "noun-ratio": 0.25}
    assert measured(text, "mvr", counts=True) == {"mvr": 150, "noun-ratio": 0.25}
    assert measured(text, "mvr", ignore_words=["白い", "この", "見る"])["mvr"] == 100


def test_richness_counts_lemmas_and_no_punctuation():
    # 猫 が 走る 猫 が 走る た: each way, MTLD ends one stretch, and what is left has no repeats.
    expected = {"yule-k": 1e4 * (13 - 7) / 49, "mattr": 4 / 7, "mtld": 7, "hd-d": 4 / 7}
    assert measured("猫が走る。猫が走った。", "richness") == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(5))
def test_mattr_and_hd_d_match_their_definitions(seed, monkeypatch):
    words = random.Random(seed).choices(range(40), k=130)
    windows = (words[start : start + 50] for start in range(81))
    assert measures._mattr(np.array(words)) == pytest.approx(mean(len({*w}) / 50 for w in windows))
    monkeypatch.setattr(measures, "_SAMPLE", 3)
    few = [word % 5 for word in words[:12]]
    expected = mean(len({*drawn}) / 3 for drawn in combinations(few, 3))
    assert measures._hd_d(np.unique(few, return_counts=True)[1]) == pytest.approx(expected)


def test_an_empty_text_measures_zero():
    assert set(measured("", "sentence-stats,richness,mvr").values()) == {0}
