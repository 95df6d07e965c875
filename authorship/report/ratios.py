"""Likelihood ratios as people read them."""

from authorship.attribution.calibration.calibrator import DECISIVE


def worded_ratio(ratio: float, thousands: str = "") -> str:
    """52.3 → 52, and 0.2 → 1/5.0"""
    size = max(ratio, 1 / ratio)
    return f"{'1/' if ratio < 1 else ''}{size:{thousands}.{0 if size >= DECISIVE else 1}f}"
