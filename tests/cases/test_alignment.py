import pytest
from hypothesis import given
from hypothesis import strategies as st

from authorship.cases.alignment import Alignment
from authorship.features.prose import prepare
from authorship.features.recipe import Recipe

OLD = "　學校へ行つて、いろ〱の本を讀んでゐた。\n「歸らう。」\n　さう思ひ、ま\nだ笑つてゐる。"


def align(text, **settings):
    recipe = Recipe("char-1", **settings)
    return Alignment(text, prepare([text], recipe)[0], recipe)


@pytest.mark.parametrize(
    ("counted", "written"),
    [("学校", "學校"), ("いろいろ", "いろ〱"), ("読んでいた", "讀んでゐた"), ("まだ", "ま\nだ")],
)
@pytest.mark.parametrize("narration_only", [False, True])
def test_quotations_are_as_written(counted, written, narration_only):
    alignment = align(OLD * 30, narration_only=narration_only)
    start = alignment.prose.text.rindex(counted)
    quotation = alignment.quote(start, start + len(counted), "x")
    assert (quotation.match, quotation.start) == (written, (OLD * 30).rindex(written))
    assert quotation.before + quotation.match + quotation.after in OLD * 30


@given(st.text("あゐつて學ｶﾞ〱ゝ。！「」\n 　a!\u200b"), st.booleans())
def test_every_place_lies_in_the_text_in_order(text, narration_only):
    alignment = align(text, narration_only=narration_only)
    spans = [alignment.span(at, at + 1) for at in range(len(alignment.prose))]
    assert spans == sorted(spans)
    assert all(0 <= start < end <= len(text) for start, end in spans)
