import json
import shutil

import pytest


def test_a_plain_folder_gives_a_tree_and_its_distances(run, sample, tmp_path):
    folder = shutil.copytree(sample / "disputed", tmp_path / "plain")
    files = ["--newick", tmp_path / "tree.nwk", "--distances", tmp_path / "d.csv"]
    code, out, err = run("map", folder, "--kind", "dendrogram", *files, "--format", "json")
    assert (code, err, json.loads(out)["agreement"]) == (0, "", None)
    assert (tmp_path / "tree.nwk").read_text("utf-8").count("祭り") == 3
    assert len((tmp_path / "d.csv").read_text("utf-8").splitlines()) == 4


def test_files_named_one_by_one_are_all_mapped_alike(run, sample):
    out = run("map", *sorted((sample / "disputed").iterdir()), "--format", "json").out
    assert [text["disputed"] for text in json.loads(out)["texts"]] == [False] * 3


@pytest.mark.parametrize("option", ["--distances", "--newick"])
def test_an_export_never_replaces_an_input(run, sample, tmp_path, option):
    text = shutil.copy(sample / "disputed" / "祭り1.txt", tmp_path / "text.txt")
    before = text.read_bytes()
    code, _, _ = run("map", sample / "known", text, "--kind", "dendrogram", option, text)
    assert (code, text.read_bytes()) == (2, before)


def test_newick_needs_a_tree(run, sample, tmp_path):
    code, _, err = run("map", sample / "known", "--newick", tmp_path / "tree.nwk")
    assert code == 2
    assert "--kind dendrogram" in err
