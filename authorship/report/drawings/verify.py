"""Each text's likelihood ratio, and Tippett plots of the held-out passages like it."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from authorship.attribution.calibration.calibrator import DECISIVE
from authorship.evidence.verify.results import ErrorRates, Verification, Verifications
from authorship.messages import say
from authorship.report.drawings.bars import AGAINST, FOR
from authorship.report.drawings.ratio_axis import mark_ratios
from authorship.report.drawings.verdicts import first_of, label_outcomes
from authorship.report.figures import GREY
from authorship.report.legends import add_legend, file_labels, label
from authorship.report.map_plots import DISPUTED
from authorship.report.reasons import brief_cause, ratio_of, text_names
from authorship.report.tables.verify import by_trials, person, pooling, word

_MOST_TEXTS = 40
_PANEL = 2.4  # inches high
_INKS = {"yes": FOR, "no": AGAINST}


def draw(result: Verifications, figure: Figure) -> None:
    groups = by_trials(result)
    heights = [0.95 + 0.26 * min(len(result), _MOST_TEXTS), _PANEL * -(-len(groups) // 2)]
    figure.set_size_inches(7.2, sum(heights))
    if not groups:
        _draw_ratios(figure.subplots(), result)
        return
    grid = figure.add_gridspec(2, height_ratios=heights)
    above, below = figure.add_subfigure(grid[0]), figure.add_subfigure(grid[1])
    _draw_ratios(above.subplots(), result)
    for place, (rates, answers) in enumerate(groups.items(), 1):
        axes = below.add_subplot(-(-len(groups) // 2), min(2, len(groups)), place)
        _draw_tippett(axes, rates, answers)
    add_legend(figure, *axes.get_legend_handles_labels())


def _draw_ratios(axes: Axes, result: Verifications) -> None:
    answers = result[:_MOST_TEXTS]
    _lay_out_ratios(axes, answers)
    for row, each in enumerate(answers):
        if each.likelihood_ratio is not None:
            ink = _INKS.get(each.answer, GREY)
            axes.barh(row, each.likelihood_ratio - 1, 0.6, 1, color=ink)
    axes.axvline(1, color="black", linewidth=0.6)
    axes.set_yticks(range(len(answers)), file_labels(text_names(answers), 28))
    axes.set_ylim(max(1, len(answers)) - 0.5, -0.5)
    title = say("verify.title", author=label(person(result.author)))
    axes.set_title(first_of(title, len(answers), len(result)))
    outcomes = [(word(each), ratio_of(each) or brief_cause(each)) for each in answers]
    label_outcomes(axes, [say("page.coded", words=a, code=b) for a, b in outcomes])
    axes.spines["left"].set_visible(False)
    axes.tick_params("y", length=0)


def _draw_tippett(axes: Axes, rates: ErrorRates, answers: Sequence[Verification]) -> None:
    """Own passages' ratios accumulate from the left, and other people's from the right."""
    tippett, ratios = answers[0].tippett, [each.likelihood_ratio or 1 for each in answers]
    assert tippett is not None
    _lay_out_ratios(axes, answers)
    shares, (left, right) = np.r_[0, np.linspace(0, 1, len(tippett.own)), 1], axes.get_xlim()
    own, others = say("verify.figure.own", pooled=pooling(rates)), say("verify.figure.others")
    axes.plot([left, *tippett.own, right], shares, color=FOR, label=own)
    axes.plot([left, *tippett.impostors, right], 1 - shares, "--", color=AGAINST, label=others)
    axes.vlines(ratios, 0, 1.08, GREY, linewidth=0.6, zorder=1)
    stars = np.full(len(ratios), 1.08)
    axes.scatter(ratios, stars, 110, zorder=3, label=say("verify.figure.disputed"), **DISPUTED)
    axes.set(ylim=(-0.02, 1.16), ylabel=say("verify.figure.share"))
    axes.set_title(say("verify.figure.panel", length=rates.length, cllr=rates.cllr))
    axes.tick_params("x", labelsize=7.5)
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _lay_out_ratios(axes: Axes, answers: Sequence[Verification]) -> None:
    """A logarithmic axis as wide as the bounds, with dotted lines where no and yes begin."""
    widest = 1.5 * max((each.bounds[1] for each in answers if each.bounds), default=DECISIVE)
    axes.set(xscale="log", xlim=(1 / widest, widest), xlabel=say("verify.figure.axis"))
    mark_ratios(axes.xaxis)
    for threshold in 1 / DECISIVE, DECISIVE:
        axes.axvline(threshold, color="black", linewidth=0.7, linestyle=":")
