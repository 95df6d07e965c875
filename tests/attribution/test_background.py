from dataclasses import replace

import pytest

from authorship import Attributor, AuthorshipError, learn_background, load_model
from authorship.attribution.default.background import SHIPPED, load_background


def test_the_shipped_background_is_small():
    assert SHIPPED.stat().st_size < 25e6
    assert load_background().n_authors == 170


def test_a_users_own_background_goes_into_the_model(known, disputed, tmp_path):
    regrouped = [replace(text, author=str(number // 3)) for number, text in enumerate(known)]
    learn_background(replace(known, documents=regrouped)).save(path := tmp_path / "own.background")
    model = Attributor(background=path).fit(known.texts, known.authors)
    model.save(tmp_path / "a.model")
    with pytest.raises(AuthorshipError, match="holds a background, not a model"):
        load_model(path)
    path.unlink()
    answers = load_model(tmp_path / "a.model").attribute(disputed)
    assert answers == model.attribute(disputed)
    assert [each.best for each in answers[:2]] == ["やさしい敬体", "硬い論説調"]
    assert answers != Attributor().fit(known.texts, known.authors).attribute(disputed)


def test_too_few_authors(known):
    with pytest.raises(AuthorshipError, match="at least 5 authors"):
        learn_background(known)


def test_the_shipped_background_is_what_its_corpus_gives(shared):
    rebuilt, shipped = learn_background(shared / "corpora" / "background"), load_background()
    for ours, theirs in zip(rebuilt.lexicons, shipped.lexicons, strict=True):
        assert ours.items.tolist() == theirs.items.tolist()
        assert abs(ours.weights - theirs.weights).max() < 1e-3
