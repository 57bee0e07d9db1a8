"""Running tallies that add up, and their 95% confidence intervals."""

import math
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any, Self, TypeVar

from playproof.diagnostics import JsonObject

Z_95 = 1.96
# With fewer games, one lucky game could give a verdict, whatever the interval says.
FEWEST_FOR_A_VERDICT = 10
_Verdict = TypeVar("_Verdict")


@dataclass(slots=True)
class Summable:
    """Counts that add up field by field. Of two texts, the first that is not empty is kept."""

    def absorb(self, other: Self) -> None:
        """Add the games of `other`, which must not be used afterwards."""
        for name in (each.name for each in fields(self)):
            setattr(self, name, _sum(getattr(self, name), getattr(other, name)))


def _sum(own: Any, more: Any) -> Any:
    match own:
        case int() | float():
            return own + more
        case str():
            return own or more
        case list():
            return [_sum(*pair) for pair in zip(own, more, strict=True)]
        case dict():
            for key, value in more.items():
                own[key] = _sum(own[key], value) if key in own else value
        case _:
            own.absorb(more)
    return own


@dataclass(slots=True)
class Mean(Summable):
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def value(self) -> float:
        return self.total / self.count if self.count else 0.0

    @property
    def variance(self) -> float:
        if self.count < 2:
            return 0.0
        return max(0.0, (self.squares - self.total * self.value) / (self.count - 1))

    @property
    def standard_error(self) -> float:
        return math.sqrt(self.variance / self.count) if self.count else 0.0

    def interval(self, z: float = Z_95) -> tuple[float, float]:
        return self.value - z * self.standard_error, self.value + z * self.standard_error

    def to_json(self) -> JsonObject:
        return estimate_json(self.value, self.interval(), self.count)


@dataclass(slots=True)
class Share(Summable):
    """How often something happens. A shared win counts as part of a hit."""

    count: int = 0
    hits: float = 0.0

    def add(self, hit: float) -> None:
        self.count += 1
        self.hits += hit

    @property
    def value(self) -> float:
        return self.hits / self.count if self.count else 0.0

    def interval(self, z: float = Z_95) -> tuple[float, float]:
        """Wilson's interval, which stays honest near 0 and 1 and for few games."""
        if not self.count:
            return 0.0, 1.0
        share, weight = self.value, z * z / self.count
        centre = (share + weight / 2) / (1 + weight)
        spread = math.sqrt(weight * max(0.0, share * (1 - share)) + weight**2 / 4) / (1 + weight)
        return max(0.0, centre - spread), min(1.0, centre + spread)

    def to_json(self) -> JsonObject:
        return estimate_json(self.value, self.interval(), self.count)


@lru_cache(maxsize=1024)
def student(z: float, freedom: int) -> float:
    """The value of Student's t that is as unlikely as `z` is for a normal variable."""
    inside, low, high = math.erf(z / math.sqrt(2)), 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _chance_within(angle, freedom) < inside else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _chance_within(angle: float, freedom: int) -> float:
    """That |t| is below sqrt(freedom) * tan(angle). For whole `freedom` it is a finite series."""
    is_odd, cosine = freedom % 2, math.cos(angle)
    total, term = 0.0, cosine if is_odd else 1.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    total *= math.sin(angle)
    return (angle + total) * 2 / math.pi if is_odd else total


def sure_verdict(figure: Mean | Share, verdict_on: Callable[[float], _Verdict]) -> _Verdict | None:
    """The verdict on which both ends of the figure's interval agree, if they do."""
    low, high = map(verdict_on, figure.interval())
    return low if low == high and figure.count >= FEWEST_FOR_A_VERDICT else None


def estimate_json(value: float, interval: tuple[float, float], games: int) -> JsonObject:
    """Rounded, so that the last bits of a platform's arithmetic do not show."""
    return {
        "value": round(value, 4),
        "interval": [round(bound, 4) for bound in interval],
        "games": games,
    }
