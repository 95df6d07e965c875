"""An axis of likelihood ratios."""

from matplotlib.axis import Axis
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator


def mark_ratios(axis: Axis) -> None:
    """Label a logarithmic axis 1/100, 1/10, 1, 10, 100."""
    axis.set_major_locator(LogLocator(numticks=9))
    axis.set_minor_locator(NullLocator())
    axis.set_major_formatter(
        FuncFormatter(lambda ratio, _: f"1/{1 / ratio:.0f}" if ratio < 1 else f"{ratio:.0f}")
    )
