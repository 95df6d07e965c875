"""Likelihood ratios as people read them."""

from math import floor, isclose

from authorship.messages import say

Bounds = tuple[float, float] | None


def plain_ratio(ratio: float) -> str:
    """52.7 → 52, and 0.2 → 1/5.0. It is rounded towards 1, so that it never overstates."""
    size = _size(ratio)
    return f"1/{size}" if ratio < 1 and size != "1.0" else size


def worded_ratio(ratio: float, bounds: Bounds) -> str:
    """The same, with "at least" or "at most" where the ratio has reached a bound."""
    if not _is_at_bound(ratio, bounds):
        return plain_ratio(ratio)
    side = "at-least" if ratio > 1 else "at-most"
    return say(f"verdict.ratio.{side}", ratio=plain_ratio(ratio))


def times_as_likely(ratio: float, bounds: Bounds) -> str:
    """How many times as likely the likelier side is: 0.02 → 50."""
    where = "at-bound" if _is_at_bound(ratio, bounds) else "within"
    return say(f"verdict.times.{where}", size=_size(ratio))


def _size(ratio: float) -> str:
    tenths = floor(round(10 * max(ratio, 1 / ratio), 2))
    return f"{tenths // 10:,}" if tenths >= 100 else f"{tenths / 10:.1f}"


def _is_at_bound(ratio: float, bounds: Bounds) -> bool:
    return any(isclose(ratio, bound, rel_tol=1e-6) for bound in bounds or ())
