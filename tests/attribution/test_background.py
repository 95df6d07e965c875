import zipfile
from dataclasses import replace

import pytest

from authorship import (
    Attributor,
    AuthorshipError,
    Document,
    learn_background,
    load_model,
    read_corpus,
    verify,
)
from authorship.attribution.default.background import SHIPPED, load_background
from authorship.attribution.storage.archive import MANIFEST


@pytest.fixture(scope="module")
def writers(known):
    return [replace(text, author=f"作者{number // 3}") for number, text in enumerate(known)]


@pytest.fixture(scope="module")
def own(writers):
    return learn_background(writers)


def test_the_shipped_backgrounds_are_small():
    assert sum(path.stat().st_size for path in SHIPPED.values()) < 30e6


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_background_has_no_list_or_string_that_could_name_its_authors(name):
    background = load_background(name)
    assert background.impostors.steps.shape[1] == background.n_authors > 100
    with zipfile.ZipFile(SHIPPED[name]) as archive:
        manifest = archive.read(MANIFEST).decode()
    assert len(manifest) < 6000
    assert not any("ぁ" <= letter <= "鿿" for letter in manifest.encode().decode("unicode-escape"))


@pytest.mark.slow
def test_a_background_is_the_same_whatever_its_authors_are_called(own, writers, tmp_path):
    renamed = [replace(text, author=f"{text.author}の筆名", name="", work="") for text in writers]
    own.save(first := tmp_path / "first.background")
    learn_background(renamed).save(second := tmp_path / "second.background")
    assert first.read_bytes() == second.read_bytes()


def test_a_users_own_background_goes_into_the_model(own, known, fitted, disputed, tmp_path):
    own.save(path := tmp_path / "own.background")
    model = Attributor(background=path).fit(known)
    model.save(tmp_path / "a.model")
    with pytest.raises(AuthorshipError, match="holds a background, not a model"):
        load_model(path)
    path.unlink()
    answers = load_model(tmp_path / "a.model").attribute(disputed)
    assert answers == model.attribute(disputed) != fitted.attribute(disputed)
    assert [each.best for each in answers[:2]] == ["やさしい敬体", "硬い論説調"]
    assert answers[0].background == "own"


@pytest.mark.slow
@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_background_is_chosen_by_name(name, known, disputed):
    answers = Attributor(background=name).fit(known).attribute(disputed)
    assert [each.author for each in answers] == ["やさしい敬体", "硬い論説調", None]
    assert answers[0].background == name


def test_a_background_that_counted_otherwise_is_refused(own, known):
    with pytest.raises(AuthorshipError, match="learnt with spelling modern"):
        Attributor(background=own, spelling="as-written").fit(known)
    with pytest.raises(AuthorshipError, match="learnt with narration_only False"):
        verify(known[:5], "猫", background=own, narration_only=True)


def test_a_background_knows_the_texts_that_it_was_learnt_from(own, known, disputed):
    assert own.has_seen(known.texts).mean() > 0.5
    assert not own.has_seen([*disputed, ""]).any()


def test_too_few_authors(known):
    with pytest.raises(AuthorshipError, match="at least 5 authors"):
        learn_background(known)


@pytest.mark.slow
@pytest.mark.parametrize("length", [3, 40, 150])
def test_a_background_of_scraps_is_refused_or_names_no_stranger(length, known, disputed):
    scraps = [Document(text[:length], f"W{n // 2}") for n, text in enumerate(known.texts[:10])]
    try:
        background = learn_background(scraps)
    except AuthorshipError as error:
        assert error.cause == "attribution.small-background"
    else:
        assert Attributor(background=background).fit(known).attribute(disputed)[2].author is None


@pytest.mark.parametrize(("corpus", "name"), [("novels", "literature"), ("posts", "present")])
def test_the_known_texts_choose_the_background(shared, corpus, name):
    texts = [
        replace(d, text=d.text[:2000]) for d in read_corpus(shared / "corpora" / corpus)[:60:3]
    ]
    assert Attributor().fit(texts).attribute([""])[0].background == name


def test_no_shipped_background_holds_a_name_from_its_corpus(shared):
    folders = (shared / "corpora" / name for name in ("background", "present-background"))
    names = [each.name.encode() for folder in folders for each in folder.iterdir()]
    for path in SHIPPED.values():
        with zipfile.ZipFile(path) as archive:
            data = b"".join(map(archive.read, archive.namelist()))
        assert [name for name in names if len(name) > 7 and name in data] == []
