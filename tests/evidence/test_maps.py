import numpy as np
import pytest

from authorship import AuthorshipError, Corpus, Document, style_map


def test_components_keep_the_voices_apart_and_ignore_disputed_texts(known, disputed):
    alone, marked = style_map(known), style_map(known, disputed)
    assert np.allclose(alone.points, marked.points[:15])
    assert marked.agreement == 1
    assert [text.nearest_author for text in marked.texts[15:17]] == ["やさしい敬体", "硬い論説調"]
    assert marked.explained[0] >= marked.explained[1] > 0


def test_a_loading_points_to_the_texts_that_use_it():
    texts = ["あ" * n + "い" * (10 - n) + "う" * (1 + n % 2) for n in range(1, 10)]
    corpus = Corpus([Document(text, "甲", text) for text in texts])
    result = style_map(corpus, features="char-1")
    loadings = {each.feature: each.x for each in result.loadings}
    assert loadings["char-1:あ"] * (result.points[-1][0] - result.points[0][0]) > 0
    assert loadings["char-1:あ"] * loadings["char-1:い"] < -0.8


def test_the_dendrogram_lays_each_voice_together(known):
    result = style_map(known, kind="dendrogram")
    authors = np.array(known.authors)[list(result.order)]
    assert (authors[1:] != authors[:-1]).sum() == 2
    assert result.merges[-1].size == 15


def test_no_cell_of_the_kohonen_map_mixes_voices(known, disputed):
    result = style_map(known, disputed, kind="kohonen")
    cells = result.cells[:15]
    assert len(set(zip(cells, known.authors, strict=True))) == len(set(cells))
    assert cells == style_map(known, kind="kohonen").cells


def test_mistakes_are_named(known):
    with pytest.raises(AuthorshipError, match="Did you mean kohonen"):
        style_map(known, kind="kohnen")
    with pytest.raises(AuthorshipError, match="needs 3 known texts"):
        style_map(known[:2])
    with pytest.raises(AuthorshipError, match="hardly differ"):
        style_map(Corpus([known[0]] * 3))
