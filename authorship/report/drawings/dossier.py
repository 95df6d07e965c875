"""A dossier's figure is that of its verdicts, or of their robustness."""

from matplotlib.figure import Figure

from authorship.evidence.dossier import Dossier
from authorship.report.drawings import robustness
from authorship.report.verdict_plots import draw_attributions


def draw(result: Dossier, figure: Figure) -> None:
    if result.robustness:
        robustness.draw(result.robustness, figure)
    else:
        draw_attributions(result.attributions, figure)
