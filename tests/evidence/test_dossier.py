import pytest

from authorship import gather_dossier, write_report
from authorship.attribution import training
from authorship.evidence.robustness import variations
from tests.report.pages import Page


def test_the_model_is_fitted_once_for_verdicts_evidence_and_repeats(known, disputed, monkeypatch):
    fits, fit_model = [], training.fit_model
    monkeypatch.setattr(training, "fit_model", lambda *given: fits.append(1) or fit_model(*given))
    monkeypatch.setattr(variations, "_other_methods", lambda settings: ())
    monkeypatch.setattr(variations, "_MOST_REFITS", 0)
    dossier = gather_dossier(known, disputed[0], robustness=True)
    [answer] = dossier.attributions
    assert len(fits) == 1
    assert dossier.explanations[0].attribution is answer is dossier.robustness.texts[0].attribution


@pytest.mark.slow
def test_no_evidence_is_promised_for_a_text_that_has_none(model, disputed, tmp_path):
    dossier = gather_dossier(model, [disputed[0], "短い。", "It rained all day. " * 30])
    write_report(dossier, tmp_path / "page.html")
    text = Page(tmp_path / "page.html").text
    assert list(dossier.explanations) == [0]
    assert "2 texts are too short, not Japanese" in text and "Run the command" not in text
