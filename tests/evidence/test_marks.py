from dataclasses import replace

import pytest

from authorship import Document, check_corpus

FORMAL = "硬い論説調"
# What a source does to a text, and the marks that must be found for it.
SOURCES = {
    "commas": (lambda text: text.replace("、", "，").replace("。", "．"), "，．"),
    "vertical": (lambda text: text.replace("。", "︒"), "︒"),
    "bullets": (lambda text: text.replace("。", "。◆", 2), "◆"),
    "markup": (lambda text: text.replace("である", "[[である]]"), "[]"),
    "rare kanji": (lambda text: text.replace("の", "丿", 4), "丿"),
    "kanji for ー": (lambda text: text.replace("。", "。コ一ヒー", 2), "一"),
    "katakana for へ": (lambda text: text.replace("に", "ヘ", 3), "ヘ"),
}


def marked(known, mark, authors=(FORMAL,)):
    return [replace(d, text=mark(d.text)) if d.author in authors else d for d in known]


def found(known, texts=(), kind="source-mark"):
    return check_corpus(known, texts).findings_by_kind.get(kind, [])


def characters(finding):
    return {mark.character for mark in finding.details["marks"]}


def test_styles_alone_are_no_marks(known):
    assert [finding.kind for finding in check_corpus(known).findings] == ["little-text"]


@pytest.mark.parametrize("source", SOURCES)
def test_a_mark_is_found_with_the_disputed_text_that_has_it(known, disputed, source):
    mark, expected = SOURCES[source]
    texts = [Document(mark(disputed[1].text), name="同"), Document(disputed[1].text, name="異")]
    [finding] = found(marked(known, mark), texts)
    assert (finding.names, finding.disputed) == ((FORMAL,), ("同",))
    assert characters(finding) >= set(expected)
    assert finding.message.endswith("The same is true of the disputed text 同.")


def test_a_mark_has_its_rate_and_says_whether_any_disputed_text_was_asked(known, disputed):
    corpus = marked(known, SOURCES["bullets"][0])
    size = sum(len(document.text) for document in corpus if document.author == FORMAL)
    [unasked], [unshared] = found(corpus), found(corpus, disputed)
    assert unasked.details["marks"][0].rate == pytest.approx(1000 * 10 / size)
    assert (unasked.disputed, unshared.disputed) == (None, ())


def test_a_mark_of_two_candidates_or_of_one_work_is_not_listed(known):
    assert not found(marked(known, SOURCES["bullets"][0], (FORMAL, "やさしい敬体")))
    assert not found([replace(known[0], text=known[0].text + "◆" * 50), *known[1:]])


def test_a_character_that_a_scanner_lost_is_missed(known, disputed):
    def mark(text):
        return text.replace("の", "め")

    texts = [Document(mark(disputed[1].text), name="同"), disputed[0]]
    [finding] = found(marked(known, mark), texts, "missing-character")
    assert (finding.names, characters(finding), finding.disputed) == ((FORMAL,), {"の"}, ("同",))
