from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship import Corpus, read_corpus, rolling
from authorship.cases.sentences import sentence_bounds
from authorship.evidence.rolling.changes import _fits_to_nobody, best_path


@pytest.mark.slow
@given(st.integers(0, 1000), st.floats(0, 3))
def test_the_path_is_the_best_of_all(seed, switch):
    support = np.random.default_rng(seed).normal(size=(5, 3))

    def worth(path):
        return support[range(5), path].sum() - switch * np.count_nonzero(np.diff(path))

    best = max(map(worth, product(range(3), repeat=5)))
    assert worth(best_path(support, switch)) == pytest.approx(best)


def test_a_faint_fit_among_strong_ones_suggests_another_writer():
    fits = np.array([[6.0, 0], [6, 0], [6, 0], [1.5, 0], [0, 1.5]])
    assert _fits_to_nobody(fits) == pytest.approx([1.8, 1.8, 1.8, 1.8, 0.8])


def test_a_splice_is_cut_at_a_sentence_end_near_the_join(model, disputed):
    text = disputed[0].text + "\n" + disputed[1].text
    first, second = rolling(model, text).segments
    assert (first.author, second.author) == ("やさしい敬体", "硬い論説調")
    assert first.end in sentence_bounds(text)
    assert abs(first.end - len(disputed[0].text)) < 60


def test_one_voice_is_one_segment(model, disputed):
    assert [s.author for s in rolling(model, disputed[0]).segments] == ["やさしい敬体"]
    assert [s.author for s in rolling(model, disputed[2]).segments] == [None]


def test_a_known_text_is_said_to_be_so(model, known):
    found = rolling(model, known[0])
    assert (found.copy_of, [s.cause for s in found.segments]) == ("text 1", ["copy"])
    assert "already among the known texts" in repr(found)


def test_a_quotation_is_no_change_of_hand(model, known, disputed):
    text = disputed[0].text[:400] + known[10].text[100:700] + disputed[0].text[400:]
    found = rolling(model, text)
    assert [s.author for s in found.segments] == ["やさしい敬体"]
    [passage] = found.set_aside
    assert (passage.start, passage.end) == pytest.approx((400, 1000), abs=8)


def test_offsets_are_those_of_the_text_as_written(model, known, disputed):
    """Blank lines and a passage that is set aside come before the change."""
    first = "\n\n　　" * 100 + known[0].text[:300] + disputed[0].text
    segments = rolling(model, first + disputed[1].text).segments
    assert [s.author for s in segments] == ["やさしい敬体", "硬い論説調"]
    assert segments[0].end == pytest.approx(len(first), abs=60)


def test_a_part_needs_more_evidence_than_the_same_text_alone(model, disputed):
    first, _ = rolling(model, disputed[0].text + disputed[1].text).segments
    assert first.attribution.needed_ratio > model.attribute(disputed[:1])[0].needed_ratio


@pytest.mark.parametrize("text", ["", "\n", "はい。", "The quick brown fox. " * 30], ids=range(4))
def test_a_text_that_cannot_be_judged_is_one_undecided_part(model, text):
    [segment] = rolling(model, text).segments
    assert (segment.start, segment.end, segment.verdict) == (0, len(text), "undecided")


@pytest.mark.slow
@given(parts=st.lists(st.sampled_from([0, 1, "\n\n", "「あ。」", "a" * 900, "ゐつて"]), max_size=4))
def test_segments_tile_any_text(model, disputed, parts):
    text = "".join(part if isinstance(part, str) else disputed[part].text for part in parts)
    segments = rolling(model, text).segments
    assert [s.start for s in segments] + [len(text)] == [0] + [s.end for s in segments]


def test_a_stranger_between_two_novelists(shared):
    novels = read_corpus(shared / "corpora" / "novels")
    names = ["太宰治", "岡本綺堂", "夏目漱石", "海野十三", "泉鏡花"]
    long = {a: [d for d in novels if d.author == a and len(d.text) > 6000] for a in names}
    known = Corpus([document for name in names[:4] for document in long[name][1:9]])
    text = "".join(long[name][0].text[:5000] for name in (names[0], names[4], names[1]))
    segments = rolling(known, text).segments
    assert [segment.author for segment in segments] == [names[0], None, names[1]]
    assert [segment.end for segment in segments] == pytest.approx([5000, 10000, 15000], abs=500)
