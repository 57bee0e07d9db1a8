"""How the report's tables and charts show a figure."""

from playproof.diagnostics.report_tables import Bar
from playproof.play.statistics import Share

from .effects import Estimate
from .experiments import Experiments

# Of a longer chart, only the two ends are drawn.
_MOST_BARS = 80


def flagged(played: Experiments, about: str) -> set[str]:
    certain = (verdict for verdict, _ in played.suspects if verdict.is_certain)
    return {verdict.subject for verdict in certain if about in verdict.rule.id}


def ranked(bars: list[Bar]) -> tuple[Bar, ...]:
    bars = sorted(bars, key=lambda bar: -bar.value)
    half = _MOST_BARS // 2
    return tuple(bars if len(bars) <= _MOST_BARS else bars[:half] + bars[-half:])


def percent(share: Share) -> str:
    low, high = share.interval()
    return f"{share.value:.0%} ({low:.0%} to {high:.0%})"


def points(estimate: Estimate, sign: str = "") -> str:
    return f"{estimate.value:{sign}.1f} ± {estimate.interval()[1] - estimate.value:.1f}"
