from dataclasses import replace

import pytest

from authorship import Document, check_corpus
from authorship.evidence.check import known_style
from authorship.messages import speaking

FORMAL, GENTLE, CASUAL = "硬い論説調", "やさしい敬体", "くだけた口語"
STYLE_KINDS = ("same-person", "misfiled", "stray-text")


def found(documents, kinds=STYLE_KINDS, texts=()):
    return [each for each in check_corpus(documents, texts).findings if each.kind in kinds]


def rows_of(known, author):
    return [row for row, document in enumerate(known) if document.author == author]


def relabelled(known, rows, author):
    return [replace(each, author=author) if n in rows else each for n, each in enumerate(known)]


def test_rightly_labelled_works_raise_nothing(known):
    assert found(known) == []


def test_one_voice_under_two_labels_is_one_person(known):
    [finding] = found(relabelled(known, rows_of(known, FORMAL)[:2], "筆名"))
    assert (finding.kind, set(finding.names)) == ("same-person", {FORMAL, "筆名"})
    assert finding.details["ratio"] >= 10


def test_a_work_under_the_wrong_author_is_named_with_the_right_one(known):
    row = rows_of(known, FORMAL)[0]
    [finding] = found(relabelled(known, [row], GENTLE))
    assert (finding.kind, finding.names) == ("misfiled", (known[row].name,))
    assert (finding.details["author"], finding.details["other"]) == (GENTLE, FORMAL)


def test_a_work_by_nobody_known_is_a_stray(known, disputed):
    stranger = Document(disputed[2].text, CASUAL, "stranger")
    assert [(f.kind, f.names) for f in found([*known, stranger])] == [("stray-text", ("stranger",))]


def test_a_polite_text_differs_in_register_from_the_plain_voices(known, disputed):
    [finding] = found(known, ["other-kind"], disputed[:1])
    assert set(finding.details["authors"]) == {FORMAL, CASUAL}
    assert "register" in finding.message
    with speaking("ja"):
        assert "敬体・常体" in finding.message


@pytest.mark.parametrize("author", ["", "甲"])
def test_one_short_text_has_no_style_to_check(author):
    assert found([Document("短い文章である。", author)]) == []


def test_a_large_corpus_is_sampled_from_each_author_in_turn(known, monkeypatch):
    from authorship.attribution.settings import Settings
    from authorship.cases.prepared import prepare_corpus

    monkeypatch.setattr(known_style, "MOST_WORKS", 6)
    style = known_style.KnownStyle.of(prepare_corpus(known, Settings.of().recipe))
    assert sorted(style.authors) == [0, 0, 1, 1, 2, 2]
