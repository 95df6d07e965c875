import io
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest

from authorship import Attributor, AuthorshipError, StyleVectorizer, load_model, rolling
from authorship.attribution.storage import archive
from authorship.tokens.mecab import open_dictionary
from scripts.fuzz_models import MODELS, RELEASED, try_case


@pytest.fixture
def saved(tmp_path):
    """A small model of today's format."""
    load_model(RELEASED / "format-1" / "default.model").save(tmp_path / "sample.model")
    return tmp_path / "sample.model"


def rewritten(path, name, change):
    with zipfile.ZipFile(path) as old:
        members = {each: old.read(each) for each in old.namelist()}
    members[name] = change(members[name])
    with zipfile.ZipFile(path, "w") as new:
        for each, data in members.items():
            new.writestr(each, data)
    return path


@pytest.mark.slow
def test_a_model_predicts_without_the_libraries_that_fitted_it():
    program = (
        "import sys, authorship\n"
        "for path in sys.argv[1:]: authorship.load_model(path).attribute(['猫が走る。' * 40])\n"
        "print(sorted({'sklearn', 'scipy', 'numba', 'matplotlib'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", program, *MODELS], capture_output=True, text=True)
    assert done.stdout == "[]\n", done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("classifier", [None, "logistic"])
def test_a_model_holds_no_passage(classifier, known, tmp_path):
    Attributor(classifier=classifier).fit(known.texts, known.authors).save(tmp_path / "a.model")
    data = (tmp_path / "a.model").read_bytes()
    for text in known.texts:
        passage = text[200:212]
        forms = [passage.encode(each) for each in ("utf-8", "utf-16-le", "utf-32-le")]
        assert not any(form in data for form in [*forms, json.dumps(passage)[1:-1].encode()])


def test_saving_again_gives_the_same_bytes(fitted, tmp_path):
    fitted.save(first := tmp_path / "first.model")
    load_model(first).save(again := tmp_path / "again.model")
    assert again.read_bytes() == first.read_bytes()


def test_a_model_is_known_by_its_contents(saved, disputed):
    renamed = saved.rename(saved.with_suffix(".bin"))
    assert rolling(renamed, disputed[0]).segments[0].best == "やさしい敬体"


@pytest.mark.parametrize(
    "option", [{"classifier": "svm"}, {"spelling": "as-written"}, {"random_state": 1}]
)
def test_a_saved_model_takes_no_other_settings(saved, option):
    with pytest.raises(AuthorshipError, match="is settled when a model is trained"):
        rolling(saved, "猫", **option)


def test_a_saved_model_takes_its_own_settings(saved, disputed):
    own = {"classifier": "default", "spelling": "modern", "random_state": np.int64(0)}
    assert rolling(saved, disputed[0], **own) == rolling(saved, disputed[0])


def test_a_failed_save_leaves_the_old_file(fitted, saved, monkeypatch):
    before = saved.read_bytes()

    def disk_full(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(AuthorshipError, match="No space left"):
        fitted.save(saved)
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])


def pickled(_):
    buffer = io.BytesIO()
    np.save(buffer, np.array([print], dtype=object))
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        (archive.MANIFEST, lambda data: data.replace(b'"format": ', b'"format": 9', 1), "newer"),
        (archive.MANIFEST, lambda data: data.replace(b'"modern"', b'"as-written"'), "altered"),
        (archive.MANIFEST, lambda data: b"[" * 100_000, "damaged"),
        ("3.npy", lambda data: data[:-1] + b"\x01", "altered"),
        ("3.npy", pickled, "altered"),
    ],
)
def test_altered_files_are_refused(saved, name, change, message):
    with pytest.raises(AuthorshipError, match=message):
        load_model(rewritten(saved, name, change))


def test_an_array_never_unpickles_nor_outgrows_its_bytes():
    huge = io.BytesIO()
    np.lib.format.write_array_header_1_0(
        huge, {"descr": "<f8", "fortran_order": False, "shape": (10**12,)}
    )
    for data in (pickled(None), huge.getvalue()):
        with pytest.raises(AuthorshipError):
            archive._array(data)


def test_truncated_and_oversized_files_are_refused(saved, monkeypatch):
    with monkeypatch.context() as limited:
        limited.setattr(archive, "LARGEST_ARCHIVE", 1000)
        with pytest.raises(AuthorshipError, match="limit"):
            load_model(saved)
    saved.write_bytes(saved.read_bytes()[:-100])
    with pytest.raises(AuthorshipError, match=r"sample\.model is damaged"):
        load_model(saved)


@pytest.mark.slow
def test_another_dictionary_is_refused_by_name(known, disputed, tmp_path, symlink):
    (other := tmp_path / "unidic-kindai").mkdir()
    for file in Path(open_dictionary().folder).iterdir():
        symlink(other / file.name, file)
    settings = (other / "dicrc").read_text("utf-8")
    (other / "dicrc").unlink()
    (other / "dicrc").write_text(settings + "\n; another\n", "utf-8")
    model = Attributor(StyleVectorizer(["pos-2"], dictionary=other)).fit(known, known.authors)
    model.save(tmp_path / "a.model")
    with pytest.raises(AuthorshipError, match="unidic-kindai, and unidic-lite is another"):
        load_model(tmp_path / "a.model")
    assert load_model(tmp_path / "a.model", other).attribute(disputed) == model.attribute(disputed)


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 400, 100))
def test_damage_gives_an_error_or_a_sound_answer(tmp_path, first):
    for seed in range(first, first + 100):
        try_case(seed, tmp_path)
