import pandas as pd
import pytest

from authorship import AuthorshipError, Corpus, read_corpus, verify

GENTLE = "やさしい敬体"


@pytest.fixture(scope="module")
def verified(known, disputed):
    return verify(known, disputed, GENTLE)


def test_yes_for_the_voice_and_never_for_others(verified):
    own, other, stranger = verified
    assert own.answer == "yes"
    assert max(other.likelihood_ratio, stranger.likelihood_ratio) < 1
    assert 10 <= own.likelihood_ratio <= own.bounds[1] * 1.001
    assert (verified.alternative, verified.corpus_impostors) == ("corpus", 2)


@pytest.mark.slow
def test_an_answer_is_the_same_alone(verified, known, disputed):
    assert verify(known, disputed[0], GENTLE)[0] == verified[0]


@pytest.mark.slow
def test_the_ratio_is_that_of_attribute(model, known, disputed):
    [answer] = model.attribute(disputed[2:])
    [same] = verify(known, disputed[2], answer.best, background=answer.background)
    assert same.likelihood_ratio == pytest.approx(answer.likelihood_ratio)


def test_error_rates_are_given_only_for_texts_like_those_measured(verified):
    own, other, _ = verified
    assert (own.rates.measured_on, own.rates.false_accept.works) == ("corpus", 15)
    assert own.rates.length == pytest.approx(own.length, rel=0.3)
    assert own.rates.cllr < 0.5
    assert own.tippett.own[50] > 1 > own.tippett.impostors[50]
    assert "register" in other.differences
    assert (other.rates, other.tippett) == (None, None)


@pytest.mark.slow
@pytest.mark.parametrize("form", ["text", "file", "paths", "folder", "str"])
def test_one_persons_texts_need_no_author(form, known, disputed, sample, tmp_path):
    (file := tmp_path / "日記.txt").write_text(text := known[5].text + known[6].text, "utf-8")
    folder = sample / "known" / GENTLE
    sources = {"text": [text], "file": file, "paths": sorted(folder.iterdir())}
    found = verify((sources | {"folder": folder, "str": str(folder)})[form], disputed)
    assert [each.answer == "yes" for each in found] == [True, False, False]
    assert (found.alternative, found.corpus_impostors) == ("background", 0)


@pytest.mark.slow
def test_texts_without_an_author_take_the_name_that_is_given(known, disputed):
    [answer] = verify(known.texts[5:8], disputed[0], "甲")
    assert (answer.author, answer.answer) == ("甲", "yes")


@pytest.mark.slow
def test_scraps_are_weighed_together(known, disputed):
    scraps = [disputed[0].text[start : start + 80] for start in range(0, 800, 80)]
    assert [each.answer for each in verify(known[5:10], scraps, together=True)] == ["yes"]


@pytest.mark.slow
def test_a_series_keeps_its_index(known, disputed):
    texts = pd.Series([each.text for each in disputed], index=["x", "y", "z"])
    assert verify(known[5:8], texts).to_pandas().index.tolist() == ["x", "y", "z"]


@pytest.mark.slow
def test_quoting_the_suspect_earns_no_yes(known, disputed):
    texts = [disputed[2].text + known[5].text[:length] for length in (300, None)]
    for answer in verify(known[5:10], texts):
        assert answer.likelihood_ratio < 1
        assert [each.source for each in answer.set_aside] == [known[5].name]


@pytest.mark.slow
def test_what_cannot_be_weighed_has_no_ratio(known, disputed):
    texts = ["", "The quick brown fox jumps. " * 20, known[5], "そうなのです。" * 100]
    answers = [*verify(known, texts, GENTLE), *verify(known[:6], disputed[0], GENTLE)]
    causes = ["short", "not-japanese", "copy", "verbatim", "little-known"]
    assert [answer.cause for answer in answers] == causes
    assert {(each.answer, each.likelihood_ratio) for each in answers} == {("cannot tell", None)}
    assert len(verify(known[5:7], [])) == 0


def test_mistakes_are_named(known):
    with pytest.raises(AuthorshipError, match=f"Did you mean {GENTLE}"):
        verify(known, "猫", "やさしい")
    with pytest.raises(AuthorshipError, match="Only the default method"):
        verify(known, "猫", GENTLE, classifier="svm")
    with pytest.raises(AuthorshipError, match=GENTLE):
        verify(known, "猫")
    with pytest.raises(AuthorshipError, match=r"in a list: \[text\]"):
        verify(known[5].text, "猫")


@pytest.mark.parametrize(("name", "background"), [("novels", "literature"), ("posts", "present")])
def test_the_background_stands_in_for_other_writers(shared, name, background):
    corpus = read_corpus(shared / "corpora" / name)
    yes, accused = [], []
    for author in sorted(set(corpus.authors))[:4]:
        own = [each for each in corpus if each.author == author][:10]
        others = [each for each in corpus if each.author != author][::7][:20]
        found = verify(Corpus(own[:4]), [each.text[:2000] for each in own[4:] + others])
        assert (found.alternative, found.settings["background"]) == ("background", background)
        yes += [each.answer == "yes" for each in found[: len(own) - 4]]
        accused += [each.answer == "yes" for each in found[len(own) - 4 :]]
    assert sum(yes) / len(yes) > 0.45
    assert sum(accused) / len(accused) < 0.06
