"""A dossier's figure is that of its verdicts, or of their robustness."""

from matplotlib.figure import Figure

from authorship.evidence.dossier import Dossier
from authorship.report.drawings import robustness, verdicts


def draw(result: Dossier, figure: Figure) -> None:
    if result.robustness:
        robustness.draw(result.robustness, figure)
    else:
        verdicts.draw(result.attributions, figure)
