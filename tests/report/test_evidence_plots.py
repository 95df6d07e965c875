from dataclasses import replace

import pytest
from matplotlib.text import Text

import authorship
from authorship import Attributor
from authorship.report.legends import label
from authorship.report.plot import plot

LONG = "_とても長い名前を持つ作家$その人$の筆名と本名と雅号"
ANALYSES = {
    "attribute": lambda known, text: Attributor().fit(known, known.authors).attribute([text]),
    "dossier": authorship.gather_dossier,
    "explain": authorship.explain,
    "rolling": authorship.rolling,
    "robustness": authorship.robustness,
    "verify": lambda known, text: authorship.verify(known, text, LONG),
    "pca": authorship.style_map,
    "dendrogram": lambda known, text: authorship.style_map(known, text, kind="dendrogram"),
    "kohonen": lambda known, text: authorship.style_map(known, text, kind="kohonen"),
}


@pytest.mark.filterwarnings("error::UserWarning")  # a missing glyph, or a collapsed layout
@pytest.mark.parametrize("empty", [False, True])
@pytest.mark.parametrize("name", ANALYSES)
def test_a_long_name_and_an_empty_text_are_drawn(sample, tmp_path, name, empty):
    corpus = authorship.read_corpus(sample / "known")
    known = authorship.Corpus([*corpus[:2], *(replace(d, author=LONG) for d in corpus[5:8])])
    figure = plot(ANALYSES[name](known, "" if empty else corpus[9]), tmp_path / "figure.png")
    assert empty or any("とても" in text.get_text() for text in figure.findobj(Text))
    assert (tmp_path / "figure.png").stat().st_size


def test_a_long_label_keeps_both_ends():
    assert label("あいうえおかきくけこ", 10) == "あい…けこ"
