"""Tables and charts as plain data. The terminal shows the tables; the report page shows both."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias


@dataclass(frozen=True)
class Table:
    """With no `columns`, the rows are label and value pairs."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    caption: str = ""
    # Too long for a terminal.
    page_only: bool = False


class Bar(NamedTuple):
    label: str
    value: float
    interval: tuple[float, float] | None = None
    flagged: bool = False


@dataclass(frozen=True)
class Bars:
    """Horizontal bars with their confidence intervals, against an optional reference line."""

    title: str
    axis: str
    bars: tuple[Bar, ...]
    caption: str = ""
    reference: float | None = None
    percent: bool = False


@dataclass(frozen=True)
class Histogram:
    """How often each whole number came up, for one or more named series."""

    title: str
    axis: str
    series: dict[str, dict[int, int]]
    caption: str = ""


class Point(NamedTuple):
    x: float
    y: float
    # Only outliers are named.
    label: str = ""


@dataclass(frozen=True)
class Scatter:
    title: str
    x_axis: str
    y_axis: str
    points: tuple[Point, ...]
    caption: str = ""
    trend: tuple[Point, ...] = ()


TableOrChart: TypeAlias = Table | Bars | Histogram | Scatter
