from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from authorship.attribution.verdicts import Passage
from authorship.evidence.explain.explanation import Sentence
from authorship.report.page.shading import shade


def runs_of(parts, set_aside=()):
    """The shaded runs of a text whose sentences have this evidence."""
    text, sentences = "", []
    for words, evidence in parts:
        sentences.append(Sentence(len(text), len(text := text + words), evidence))
    shading = shade(SimpleNamespace(content=text, sentences=sentences, set_aside=set_aside))
    return shading.opening + shading.rest


@given(st.lists(st.tuples(st.text(min_size=1), st.integers(-9, 9)), min_size=1, max_size=30))
def test_shading_keeps_the_text_and_never_turns_the_evidence_round(parts):
    runs = runs_of(parts)
    assert "".join(run.text for run in runs) == "".join(words for words, _ in parts)
    shades = [run.shade for run in runs for _ in run.text]
    evidence = [amount for words, amount in parts for _ in words]
    assert all(shade * amount >= 0 for shade, amount in zip(shades, evidence, strict=True))
    assert any(shades) == any(evidence)


def test_a_passage_set_aside_cuts_across_sentences():
    runs = runs_of([("あいう。", 1), ("かきく。", -1)], [Passage(2, 6, "repeated", None)])
    assert [(run.style, run.text) for run in runs] == [
        ("s3", "あい"),
        ("aside", "う。かき"),
        ("s-3", "く。"),
    ]
