import pytest

from authorship import Attributor, explain, gather_dossier, rolling, write_report
from authorship.classifiers.names import CLASSIFIERS


@pytest.mark.slow
@pytest.mark.parametrize("name", CLASSIFIERS)
def test_every_classifier_explains_segments_and_reports(name, known, disputed, tmp_path):
    model = Attributor("comma,particle", name).fit(known, known.authors)
    [answer] = model.attribute([disputed[0]])
    assert explain(model, disputed[0]).best.author == answer.best
    assert rolling(model, disputed[0]).segments[-1].end == len(disputed[0].text)
    write_report(gather_dossier(model, disputed), tmp_path / "report.html")
    assert name in (tmp_path / "report.html").read_text("utf-8")
