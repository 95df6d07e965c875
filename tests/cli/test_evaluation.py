import json

import pytest

pytestmark = pytest.mark.filterwarnings("error:Glyph")


@pytest.mark.slow
def test_evaluate(run, sample, tmp_path):
    code, out, err = run("evaluate", sample / "known", "--plot", tmp_path / "confusion.svg")
    assert (code, err) == (0, "")
    assert "strangers_named" in out
    assert "硬い論説調" in (tmp_path / "confusion.svg").read_text("utf-8")


@pytest.mark.slow
def test_evaluate_takes_a_method_and_gives_json(run, sample):
    method = ["--features", "pos-2", "--classifier", "bagging", "--param", "n_estimators=9"]
    result = json.loads(run("evaluate", sample / "known", *method, "--format", "json").out)
    assert {"macro_f1", "paper_f", "accuracy", "confusion", "abstained"} <= set(result)
    assert "n_estimators" in json.dumps(result["settings"])


@pytest.mark.slow
def test_compare(run, sample, tmp_path):
    grid = ["--features", "comma,pos-2+char-1", "--classifiers", "delta,default", "--length", 300]
    out = run(
        "compare", sample / "known", *grid, "--format", "csv", "--plot", tmp_path / "a.pdf"
    ).out
    methods = {tuple(line.split(",")[1:3]) for line in out.splitlines()[1:]}
    assert methods == {("comma", "delta"), ("pos-2+char-1", "delta"), ("default", "default")}
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")


def test_curve(run, sample, tmp_path):
    grid = ["--features", "comma", "--classifiers", "cart", "--sizes", "4,2", "--repeats", 3]
    out = run(
        "curve", sample / "known", *grid, "--format", "json", "--plot", tmp_path / "a.png"
    ).out
    assert [(point["size"], point["repeats"]) for point in json.loads(out)] == [(2, 3), (4, 3)]
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--sizes", "19"], "くだけた口語 has 5"),
        (["--sizes", "a"], "3,5"),
        (["--plot", "a.gif"], "svg"),
    ],
)
def test_impossible_curves_are_refused(run, sample, options, said):
    code, out, err = run("curve", sample / "known", *options)
    assert (code, out) == (2, "")
    assert said in err


@pytest.mark.parametrize("command", ["evaluate", "compare", "curve"])
def test_the_table_that_features_writes_is_refused(run, sample, tmp_path, command):
    run("features", sample / "known", "--features", "comma", "-o", tmp_path / "table.csv")
    code, out, err = run(command, tmp_path / "table.csv")
    assert (code, out) == (2, "")
    assert "names of files" in err
