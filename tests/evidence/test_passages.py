from dataclasses import replace

import pytest

from authorship import Document, check_corpus, explain

FORMAL = "硬い論説調"
FOOTER = (
    "\n本稿は川辺読書会の回覧誌から再録しました。お気づきの点は世話人まで葉書でお知らせください。\n"
)


def with_footer(known, authors):
    return [replace(d, text=d.text + FOOTER) if d.author in authors else d for d in known]


@pytest.fixture(scope="module")
def quoting(known, disputed):
    """In the gentle voice, with 200 characters of a formal work in the middle."""
    text = disputed[0].text
    return Document(text[:400] + known[11].text[100:300] + text[400:], name="引用")


def test_one_candidate_s_footer_is_listed_with_the_disputed_text_that_has_it(known, disputed):
    texts = [Document(disputed[0].text + FOOTER, name="同"), disputed[1]]
    [finding] = check_corpus(with_footer(known, [FORMAL]), texts).findings_by_kind["boilerplate"]
    assert finding.names == tuple(d.name for d in known if d.author == FORMAL)
    assert finding.disputed == ("同",) and "川辺読書会の回覧誌" in finding.message


def test_a_footer_of_two_candidates_is_not_listed(known):
    check = check_corpus(with_footer(known, [FORMAL, "やさしい敬体"]))
    assert "boilerplate" not in check.findings_by_kind


def test_a_quotation_and_a_copy_are_told_apart(known, disputed, quoting):
    found = check_corpus(
        known, [quoting, replace(known[0], name="写し"), *disputed]
    ).findings_by_kind
    [shared], [copied] = found["shared-passage"], found["copied"]
    assert (shared.names, shared.details["sources"]) == (("引用",), [known[11].name])
    assert shared.details["characters"] == pytest.approx(200, abs=25)
    assert (copied.names, copied.details["source"]) == (("写し",), known[0].name)


def test_explain_shows_where_the_quotation_stands(known, quoting):
    [passage] = explain(known, quoting).set_aside
    assert (passage.cause, passage.source) == ("known", known[11].name)
    assert (passage.start, passage.end) == pytest.approx((400, 600), abs=15)
