"""A playtest's figures in words and as bars, each with its 95% interval."""

from collections.abc import Container, Mapping

from playproof.diagnostics.report_tables import Bar, Bars
from playproof.play.statistics import Mean, Share

# The spread of fewer values than this says nothing.
_FEWEST_FOR_AN_INTERVAL = 5


def mean_text(mean: Mean, unit: str = "") -> str:
    if not mean.count:
        return "–"
    figure = f"{mean.value:,.1f} {unit}".rstrip()
    if mean.count < _FEWEST_FOR_AN_INTERVAL:
        return figure
    low, high = mean.interval()
    return f"{figure} ({max(low, 0):,.1f}–{high:,.1f})"


def share_text(share: Share) -> str:
    if not share.count:
        return "–"
    low, high = share.interval()
    return f"{share.value:.0%} ({100 * low:.0f}–{high:.0%})"


def bar_chart(
    title: str,
    axis: str,
    figures: Mapping[str, Mean | Share],
    caption: str = "",
    reference: float | None = None,
    flagged: Container[str] = (),
) -> Bars:
    """A bar for each label. Shares are drawn as percentages."""
    bars = (Bar(name, one.value, one.interval(), name in flagged) for name, one in figures.items())
    percent = all(isinstance(one, Share) for one in figures.values())
    return Bars(title, axis, tuple(bars), caption, reference, percent)
