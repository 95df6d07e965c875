import csv
import json
import shutil

import numpy as np
import pytest
from scipy.sparse import load_npz

from authorship import StyleVectorizer, read_corpus


@pytest.fixture
def known(sample, tmp_path):
    return shutil.copytree(sample / "known", tmp_path / "known")


def test_show_prints_clean_prose_or_tokens(run, tmp_path):
    file = tmp_path / "猫.txt"
    file.write_bytes("｜猫《ねこ》が走る。\r\n".encode("cp932"))
    assert run("show", file).out == "猫が走る。\n"
    assert json.loads(run("show", file, "--format", "json").out) == {"text": "猫が走る。"}
    tokens = json.loads(run("show", file, "--tokens", "--format", "json").out)
    assert [token["surface"] for token in tokens] == ["猫", "が", "走る", "。"]


@pytest.mark.parametrize("ending", [".csv", ".tsv", ".npz"])
@pytest.mark.parametrize("counts", [False, True])
def test_features_writes_what_the_vectorizer_gives(run, known, tmp_path, ending, counts):
    file, corpus = tmp_path / f"table{ending}", read_corpus(known)
    run("features", known, "--features", "char-1,pos-2", "-o", file, *["--counts"] * counts)
    if ending == ".npz":
        with np.load(file) as archive:
            names, columns = list(archive["rows"]), list(archive["columns"])
        values = load_npz(file).toarray()
    else:
        lines = file.read_text("utf-8-sig").splitlines()
        head, *rows = csv.reader(lines, delimiter="," if ending == ".csv" else "\t")
        names, columns = [row[0] for row in rows], head[3:]
        values = np.array([row[3:] for row in rows], float)
    vectorizer = StyleVectorizer(["char-1", "pos-2"], counts=counts)
    assert (values == vectorizer.fit_transform(corpus.texts).toarray()).all()
    assert (names, columns) == (corpus.names, list(vectorizer.get_feature_names_out()))


def test_the_ending_chooses_the_format(run, known, tmp_path):
    assert run("check", known, "-o", tmp_path / "check.json") == (0, "", "")
    assert len(json.loads((tmp_path / "check.json").read_bytes())["authors"]) == 3


def test_skipped_files_are_told(run, known):
    (next(known.iterdir()) / "写真.png").write_bytes(b"\x89PNG")
    code, _, err = run("check", known)
    assert code == 0
    assert "写真.png" in err


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["features", "-o", "table.xls"], ".npz"),
        (["features", "-o", "no/folder.csv"], "no folder"),
        (["features", "-o", "x" * 300 + ".csv"], "Cannot write"),
        (["features", "--features", "pos2"], "pos-N"),
        (["check", "-o", "."], "is a folder"),
        (["check", "-o", "check.xlsx"], ".json"),
        (["check", "--format", "xml"], "table, json, csv"),
    ],
)
def test_bad_options_are_refused_before_reading(run, arguments, said):
    code, _, err = run(*arguments, "no-such-corpus")
    assert code == 2
    assert said in err


def test_an_input_is_never_overwritten(run, known, tmp_path):
    file = next(known.glob("*/*.txt"))
    before = file.read_bytes()
    for command, source in [("show", file), ("check", known)]:
        assert "would be lost" in run(command, source, "-o", file).err
    assert file.read_bytes() == before


def test_nor_is_one_that_is_read_through_a_link(run, known, tmp_path, symlink):
    file = next(known.glob("*/*.txt"))
    assert "would be lost" in run("show", symlink(tmp_path / "link.txt", file), "-o", file).err


def test_a_failed_run_leaves_no_new_output(run, tmp_path):
    assert run("features", tmp_path / "nowhere", "-o", tmp_path / "new.csv").code == 2
    assert list(tmp_path.iterdir()) == []


def test_a_failed_run_leaves_the_old_output(run, tmp_path):
    (tmp_path / "old.csv").write_text("old")
    assert run("features", tmp_path / "nowhere", "-o", tmp_path / "old.csv").code == 2
    assert (tmp_path / "old.csv").read_text() == "old"


def test_fetch_names_the_corpora_it_knows(run, tmp_path):
    code, _, err = run("fetch", "novel", tmp_path)
    assert code == 2
    assert "novels" in err
