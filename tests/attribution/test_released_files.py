"""The files of every format open in this release. docs/model-format.md gives the promise."""

import json
import zipfile

import numpy as np
import pytest

from authorship import Attributor, explain, load_model, rolling, verify
from authorship.attribution.default.background import load_background
from authorship.attribution.default.scorer import Scores
from authorship.attribution.rules import clearing_ratio, naming_ratio
from authorship.attribution.storage.archive import FORMAT_VERSION, MANIFEST
from authorship.classifiers.names import CLASSIFIERS
from scripts.fuzz_models import BACKGROUNDS, MODELS, RELEASED

ORDINARY = 4  # of the frozen texts; the others are one sentence four times, and はい。
CURRENT = RELEASED / f"format-{FORMAT_VERSION}"


def each_of(paths):
    def case(path):
        is_quick = path.stem in ("default", "many-authors", "tiny")
        marks = () if is_quick else pytest.mark.slow
        return pytest.param(path, id=f"{path.parent.name}/{path.stem}", marks=marks)

    return pytest.mark.parametrize("path", list(map(case, paths)))


def frozen(path):
    """The texts, and for each its verdict, closest candidate, `copy_of` and probabilities."""
    expected = json.loads(path.with_name("expected.json").read_text("utf-8"))
    return expected["texts"], expected["answers"][path.stem]


def test_every_format_has_a_model_of_each_kind():
    for version in range(1, FORMAT_VERSION + 1):
        names = {path.stem for path in (RELEASED / f"format-{version}").iterdir()}
        assert len(names & {*CLASSIFIERS}) >= 17
        assert {"default", "tiny"} <= names
    assert {path.stem for path in CURRENT.iterdir()} >= {*CLASSIFIERS} - {"xgboost"}
    assert load_model(CURRENT / "many-authors.model").default.typed.mixing is not None


@each_of(MODELS)
def test_a_model_gives_its_closest_candidate_and_is_no_bolder(path):
    texts, expected = frozen(path)
    answers = load_model(path).attribute(texts)
    for answer, (_, best, copy_of, shares) in zip(answers[:ORDINARY], expected, strict=False):
        assert (answer.best, answer.copy_of) == (best, copy_of)
        assert list(answer.probabilities.values()) == pytest.approx(shares, abs=1e-3)
    for answer, (verdict, *_) in zip(answers, expected, strict=True):
        assert answer.verdict in (verdict, "undecided") or answer.cause == "copy"


@each_of(path for path in MODELS if path.parent == CURRENT)
def test_a_model_of_this_format_gives_its_verdicts(path):
    texts, expected = frozen(path)
    assert [each.verdict for each in load_model(path).attribute(texts)] == [e[0] for e in expected]


@pytest.mark.slow
@each_of(MODELS)
def test_a_model_is_saved_again_explained_and_rolled(path, tmp_path):
    (texts, expected), model = frozen(path), load_model(path)
    model.save(tmp_path / "again.model")
    assert load_model(tmp_path / "again.model").attribute(texts) == model.attribute(texts)
    assert expected[0][1] in repr(explain(path, texts[0]))
    segments = rolling(path, texts[0] + texts[1]).segments
    assert (segments[0].start, segments[-1].end) == (0, len(texts[0] + texts[1]))


def test_a_model_of_format_1_names_and_clears_only_beyond_its_old_thresholds():
    with zipfile.ZipFile(path := RELEASED / "format-1" / "default.model") as archive:
        name = json.loads(archive.read(MANIFEST))["model"]["calibration"]["fit"]["$array"]
        tried, *columns = np.load(archive.open(name)).T
    lengths, model = np.geomspace(100, 50_000, 60), load_model(path)
    threshold, _, _, own, spread = (np.interp(np.log(lengths), np.log(tried), c) for c in columns)
    kinds = model.default.measure([""] * len(lengths)).kinds._replace(letters=lengths)

    def ratios(scores):
        table = np.tile(scores[:, None], 3)
        return np.exp(model.ratios.log_ratios(Scores(table, table, kinds)))

    assert (ratios(threshold) < naming_ratio(3)).all()
    assert (ratios(threshold + spread) > naming_ratio(3)).all()
    assert (ratios(np.minimum(threshold, own - 1.2 * spread)) > clearing_ratio(3)).all()
    assert (ratios(own - 5 * spread) < clearing_ratio(3)).all()


@pytest.mark.slow
@each_of(BACKGROUNDS)
def test_a_background_fits_verifies_and_is_saved_again(path, known, disputed, tmp_path):
    load_background(path).save(again := tmp_path / "again.background")
    answers = Attributor(background=path).fit(known).attribute(disputed)
    assert [each.best for each in answers[:2]] == ["やさしい敬体", "硬い論説調"]
    assert answers[2].author is None
    assert Attributor(background=again).fit(known).attribute(disputed) == answers
    own, *others = verify(known, disputed, "やさしい敬体", background=path)
    # These backgrounds were learnt from the sample, so the suspect is several of the impostors.
    assert own.answer != "no"
    assert min(1, own.likelihood_ratio) > max(each.likelihood_ratio for each in others)
    assert "yes" not in {each.answer for each in others}


@pytest.mark.slow
def test_a_background_of_format_1_has_no_impostors_and_so_says_less(known, disputed):
    old = RELEASED / "format-1" / "tiny.background"
    careful, usual = (verify(known[5:10], disputed[0], background=each) for each in (old, None))
    assert careful.impostors == 0 < usual.impostors
    assert careful[0].likelihood_ratio < usual[0].likelihood_ratio / 2
