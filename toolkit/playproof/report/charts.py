"""Charts, drawn by Matplotlib as inline SVG whose text stays text."""

from __future__ import annotations

import io
import re
import warnings
from typing import TYPE_CHECKING, Any, TypeAlias

from playproof.diagnostics.report_tables import Bars, Histogram, Scatter
from playproof.diagnostics.wording import printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Chart: TypeAlias = Bars | Histogram | Scatter

# Okabe and Ito's colours, which people with any kind of colour vision can tell apart.
_SERIES = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")
_PLAIN, _FLAGGED, _INK = "#7fb2d6", "#d55e00", "#333333"
_WIDTH = 8.6
_LONGEST_LABEL = 48
_MOST_BINS = 80
_STYLE: dict[Any, Any] = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 9.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "#999999",
    "axes.axisbelow": True,
    "grid.color": "#e8e8e8",
    "legend.frameon": False,
}


def draw(chart: Chart, name: str) -> str:
    """`name` keeps this chart's ids apart from the others on its page."""
    import matplotlib.style
    from matplotlib.figure import Figure

    height = 0.75 + 0.25 * len(chart.bars) if isinstance(chart, Bars) else 3.8
    svg = io.StringIO()
    with (
        matplotlib.style.context(["default", _STYLE | {"svg.hashsalt": name}]),
        warnings.catch_warnings(),
    ):
        # The browser sets the text, in its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure = Figure(figsize=(_WIDTH, height), layout="constrained")
        axes = figure.add_subplot()
        if isinstance(chart, Bars):
            _bars(axes, chart)
        elif isinstance(chart, Histogram):
            _histogram(axes, chart)
        else:
            _scatter(axes, chart)
        blank = dict.fromkeys(("Date", "Creator", "Format", "Type"))
        figure.savefig(svg, format="svg", metadata=blank)
    text = svg.getvalue()
    return re.sub(r'<g id="[^"]*"', "<g", text[text.index("<svg") :])


def _label(text: str) -> str:
    line = " ".join(printable(text).split())
    return line if len(line) <= _LONGEST_LABEL else line[: _LONGEST_LABEL - 1] + "…"


def _bars(axes: Axes, chart: Bars) -> None:
    from matplotlib.ticker import PercentFormatter

    rows = range(len(chart.bars))
    colours = [_FLAGGED if bar.flagged else _PLAIN for bar in chart.bars]
    axes.barh(rows, [bar.value for bar in chart.bars], height=0.68, color=colours)
    for row, bar in enumerate(chart.bars):
        if bar.interval:
            axes.plot(bar.interval, (row, row), color=_INK, linewidth=1, marker="|", markersize=4)
    axes.set_yticks(rows, [_label(bar.label) for bar in chart.bars])
    axes.set_ylim(max(1, len(rows)) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.set_xlabel(chart.axis)
    axes.grid(axis="x")
    if chart.reference is not None:
        axes.axvline(chart.reference, color=_INK, linewidth=1, linestyle="--")
    if chart.percent:
        axes.xaxis.set_major_formatter(PercentFormatter(1))


def _histogram(axes: Axes, chart: Histogram) -> None:
    from matplotlib.ticker import MaxNLocator, PercentFormatter

    series = {name: counts for name, counts in chart.series.items() if sum(counts.values())}
    values = [value for counts in series.values() for value in counts] or [0]
    step = (max(values) - min(values)) // _MOST_BINS + 1
    edges = [edge - 0.5 for edge in range(min(values), max(values) + step + 1, step)]
    for index, (name, counts) in enumerate(series.items()):
        total = sum(counts.values())
        axes.hist(
            list(counts),
            bins=edges,
            weights=[count / total for count in counts.values()],
            histtype="step" if len(series) > 1 else "bar",
            color=_SERIES[index % len(_SERIES)] if len(series) > 1 else _PLAIN,
            linewidth=1.6,
            label=_label(name),
        )
    axes.set_xlabel(chart.axis)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y")
    if len(series) > 1:
        axes.legend()


def _scatter(axes: Axes, chart: Scatter) -> None:
    for named, colour in ((False, _PLAIN), (True, _FLAGGED)):
        points = [point for point in chart.points if bool(point.label) == named]
        xs, ys = [point.x for point in points], [point.y for point in points]
        axes.scatter(xs, ys, s=18, color=colour, alpha=1 if named else 0.6, linewidths=0)
    if chart.trend:
        xs, ys = [point.x for point in chart.trend], [point.y for point in chart.trend]
        axes.plot(xs, ys, color=_INK, linewidth=1, linestyle="--")
    axes.set_xlabel(chart.x_axis)
    axes.set_ylabel(chart.y_axis)
    axes.grid()
    _name_outliers(axes, chart)


def _name_outliers(axes: Axes, chart: Scatter) -> None:
    """Each name goes towards the middle, and is lifted clear of those already placed."""
    (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
    placed: list[tuple[float, float, float]] = []
    for point in sorted((point for point in chart.points if point.label), key=lambda p: p.y):
        label = _label(point.label)
        x, y = (point.x - left) / (right - left), (point.y - bottom) / (top - bottom)
        width = 0.0085 * len(label)
        start = x + 0.015 if x < 0.6 else x - 0.015 - width
        for other_start, other_end, other_y in sorted(placed, key=lambda other: other[2]):
            if start < other_end and other_start < start + width and abs(y - other_y) < 0.045:
                y = other_y + 0.0451
        placed.append((start, start + width, y))
        axes.annotate(
            label,
            (point.x, point.y),
            (start if x < 0.6 else start + width, y),
            textcoords="axes fraction",
            fontsize=8,
            ha="left" if x < 0.6 else "right",
            va="center",
            arrowprops={"arrowstyle": "-", "color": "#999999", "linewidth": 0.5},
        )
