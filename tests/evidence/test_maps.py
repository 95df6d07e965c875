import csv
from dataclasses import replace

import numpy as np
import pytest
from matplotlib.text import Text
from scipy.spatial.distance import pdist, squareform
from sklearn.decomposition import PCA

from authorship import AuthorshipError, Corpus, Document, plot, style_map, write_report
from authorship.evidence.maps import spaces
from authorship.evidence.maps.projections import classical_scaling, principal_components
from authorship.evidence.maps.trees import Branch, consensus_tree, leaves_under, newick
from authorship.report.page.write_report import report_page

KINDS = ["pca", "mds", "dendrogram", "consensus", "kohonen"]


def binary(*merges):
    """A tree from (left, right, height, size)."""
    return [Branch((left, right), height, size) for left, right, height, size in merges]


def with_years(known):
    columns = ({"年": f"{1900 + n}年", "genre": "AB"[n % 2]} for n in range(len(known)))
    return [replace(d, author="", metadata=each) for d, each in zip(known, columns, strict=True)]


def test_components_keep_the_voices_apart_and_ignore_disputed_texts(known, disputed):
    alone, marked = style_map(known), style_map(known, disputed)
    assert np.allclose(alone.points, marked.points[:15], atol=1e-5)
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


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"colour": "genra"}, "Did you mean genre"),
        ({"kind": "consensus", "resamples": 1}, "bootstrap samples is 1"),
    ],
)
def test_impossible_options_are_refused(known, options, said):
    with pytest.raises(AuthorshipError, match=said):
        style_map(with_years(known), **options)


def test_too_many_texts_for_a_consensus_are_refused():
    with pytest.raises(AuthorshipError, match="at most 1,000"):
        style_map([f"猫が{n}匹いる。" for n in range(1001)], kind="consensus")


def test_texts_without_authors_lie_where_they_would_with_them(known):
    plain, labelled = style_map([each.text for each in known]), style_map(known)
    assert plain.points == labelled.points
    assert (plain.agreement, plain.authors) == (None, [])
    assert not any(text.disputed for text in plain.texts)
    assert "author" not in plain.tables()[0].columns


def test_an_empty_text_has_no_nearest(known):
    first, *_, last = style_map([Document(""), *known], "").texts
    assert first.nearest is last.nearest is None


def test_the_space_is_the_default_methods_unless_a_frequency_table_is_asked_for(known):
    assert style_map(known).settings["classifier"] == "default"
    assert style_map(known, features="comma").settings["features"] == ["comma"]
    assert style_map(known, max_columns=50).settings["features"] == ["word-1", "comma", "pos-2"]


def test_components_from_cosines_are_those_of_the_unit_vectors():
    vectors = spaces.DeltaVectors(np.random.default_rng(0).normal(size=(12, 5)), list("abcde"))
    points, shares = principal_components(spaces.Space(vectors, 9), 2)
    expected = PCA(2).fit(vectors.unit[:9])
    assert abs(points) == pytest.approx(abs(expected.transform(vectors.unit)))
    assert shares == pytest.approx(expected.explained_variance_ratio_)


def test_scaling_recovers_a_rectangle():
    distances = squareform(pdist([[0, 0], [4, 0], [0, 3], [4, 3]]))
    points, shares = classical_scaling(distances)
    assert squareform(pdist(points)) == pytest.approx(distances)
    assert shares == pytest.approx([16 / 25, 9 / 25])


def test_a_corpus_too_large_for_all_pairs_is_mapped_in_blocks(known, disputed, monkeypatch):
    whole = style_map(known, disputed)
    monkeypatch.setattr(spaces, "MOST_PAIRED", 10)
    monkeypatch.setattr(spaces, "_BLOCK_CELLS", 100)
    blocks = style_map(known, disputed)
    assert [text.nearest for text in blocks.texts] == [text.nearest for text in whole.texts]
    assert np.allclose(blocks.points, whole.points, atol=1e-4)


def test_among_very_many_only_a_sample_and_the_disputed_get_their_nearest(
    known, disputed, monkeypatch
):
    whole = style_map(known, disputed)
    monkeypatch.setattr(spaces, "MOST_PAIRED", 10)
    monkeypatch.setattr(spaces, "_MOST_SAMPLED", 3)
    large = style_map(known, disputed)
    nearest = {row: text.nearest for row, text in enumerate(large.texts) if text.nearest}
    assert nearest == {row: whole.texts[row].nearest for row in (0, 7, 14, 15, 16, 17)}
    assert large.agreement == whole.agreement == 1
    assert "only 3 evenly spaced" in repr(large)


def test_a_page_of_very_many_texts_does_not_claim_to_know_the_two_most_alike(known, monkeypatch):
    assert "two most alike" in report_page(style_map(known.texts))
    monkeypatch.setattr(spaces, "MOST_PAIRED", 10)
    assert "two most alike" not in report_page(style_map(known.texts))


def test_a_consensus_keeps_the_branches_of_a_majority():
    pairs = binary((0, 1, 1, 2), (2, 3, 2, 2), (4, 5, 4, 4))  # ((0,1),(2,3))
    ladder = binary((0, 1, 3, 2), (4, 2, 4, 3), (5, 3, 5, 4))  # (((0,1),2),3)
    crossed = binary((0, 2, 1, 2), (1, 3, 2, 2), (4, 5, 6, 4))  # ((0,2),(1,3))
    expected = Branch((0, 1), 2, 2, 2 / 3), Branch((2, 3, 4), 5, 4, 1)
    assert consensus_tree([pairs, ladder, crossed]) == expected
    assert consensus_tree([pairs, crossed]) == (Branch((0, 1, 2, 3), 5, 4, 1),)


@pytest.mark.parametrize("features", [None, "char-1"])
def test_each_voice_is_a_branch_of_the_consensus(known, features):
    result = style_map(known, kind="consensus", resamples=5, features=features)
    groups = [set(leaves_under(result.branches, 15 + n)) for n in range(len(result.branches))]
    assert all(set(range(start, start + 5)) in groups for start in (0, 5, 10))
    assert min(branch.support for branch in result.branches) < 1


def test_newick_quotes_any_name():
    tree = Branch((0, 1), 1, 2, 0.996), Branch((3, 2), 2.5, 3, 1)
    assert newick(tree, ["it's (1);", "a:b,\nc", "猫[x]"]) == (
        "(('it''s (1);':1.000000,'a:b, c':1.000000)99:1.500000,'猫[x]':2.500000);\n"
    )


def test_the_distances_are_saved_under_distinct_harmless_names(known, tmp_path):
    names = ["=1+1", "序", "序"]
    result = style_map([replace(d, name=name) for d, name in zip(known, names, strict=False)])
    result.save_distances(tmp_path / "d.csv")
    head, *rows = csv.reader((tmp_path / "d.csv").read_text("utf-8-sig").splitlines())
    assert head[1:] == [row[0] for row in rows] == ["'=1+1", "序 #2", "序 #3"]
    assert np.array([row[1:] for row in rows], float) == pytest.approx(result.distances, abs=1e-6)
    assert "distances" not in result.to_json()


@pytest.mark.slow
@pytest.mark.filterwarnings("error::UserWarning")  # a missing glyph, or a collapsed layout
@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_drawn_by_a_column_and_has_a_headline(known, disputed, kind, tmp_path):
    for column, shown in ("年", "年"), ("genre", "B"):
        result = style_map(with_years(known), disputed, kind=kind, colour=column, resamples=3)
        assert shown in [text.get_text() for text in plot(result, lang="ja").findobj(Text)]
    write_report(result, tmp_path / "map.html", "ja")
    assert "最も似ているのは" in (tmp_path / "map.html").read_text("utf-8")
