"""The effect of each treatment on a player's score, from blocks of games that share a seed.

A seat is compared only with itself in the other games of its block, which takes out what the deal
and the seat would have done anyway. Treatments are drawn at random, so what least squares finds in
the rest is their effect, and not that of whatever tends to come with them.
"""

import math
import operator
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from playproof.diagnostics import JsonObject
from playproof.play.statistics import Z_95, Summable, estimate_json

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

# So much of each treatment. A sum of effects is written the same way.
Amounts: TypeAlias = Mapping[str, float]

# In `Amounts`: points of the score itself, which need no measuring.
POINTS = "points"
# Games that share a seed.
BLOCK = 4
_FALSE_ALARM_RATE = 0.05
# Degrees of freedom. With fewer, the variance of the scores is too uncertain.
_LEAST_FREEDOM = 30
# Lets an effect that the games cannot tell from another come out with a vast error.
_RIDGE = 1e-6


class Estimate(NamedTuple):
    value: float
    error: float

    def plus(self, other: "Estimate", times: float = 1.0) -> "Estimate":
        """For estimates from separate games."""
        return Estimate(self.value + times * other.value, math.hypot(self.error, other.error))

    def interval(self, z: float = Z_95) -> tuple[float, float]:
        return self.value - z * self.error, self.value + z * self.error

    @property
    def is_known(self) -> bool:
        return self.error < 100

    def to_json(self, games: int, z: float = Z_95) -> JsonObject:
        return estimate_json(self.value, self.interval(z), games)


def z_for(tests: int) -> float:
    """Intervals this many errors wide all hold at once, 19 times in 20 (Bonferroni)."""
    return NormalDist().inv_cdf(1 - _FALSE_ALARM_RATE / 2 / max(1, tests))


@dataclass
class _Sums(Summable):
    """What least squares needs. All are whole numbers, BLOCK times too large."""

    products: Counter[tuple[str, str]] = field(default_factory=Counter)
    with_score: Counter[str] = field(default_factory=Counter)

    def as_rows(self, names: list[str]) -> list[list[float]]:
        """A row for each name: its products with every name, and last with the score."""
        return [
            [*(self.products[min(a, b), max(a, b)] for b in names), self.with_score[a]]
            for a in names
        ]


@dataclass
class Trials(Summable):
    games: int = 0
    freedom: int = 0
    squares: int = 0
    # Blocks are summed in separate lots. The spread between lots estimates the errors.
    lots: defaultdict[int, _Sums] = field(default_factory=lambda: defaultdict(_Sums))

    def add_block(
        self,
        scores: Sequence[Sequence[int]],
        treatments: Sequence[tuple[int, int, str, int]],
        lot: int = 0,
    ) -> None:
        """`scores` is by game, then seat. A treatment is a game, a seat, a name and an amount."""
        self.games += len(scores)
        sums = self.lots[lot]
        for seat, own in enumerate(zip(*scores, strict=True)):
            given = [(game, name, amount) for game, to, name, amount in treatments if to == seat]
            surprises = [BLOCK * score - sum(own) for score in own]
            self.freedom += BLOCK - 1
            self.squares += sum(map(operator.mul, own, surprises))
            for game, name, amount in given:
                sums.with_score[name] += amount * surprises[game]
                for other_game, other, more in given:
                    if name <= other:
                        overlap = BLOCK * (game == other_game) - 1
                        sums.products[name, other] += amount * more * overlap


class Effects:
    """Points for one unit of each treatment, and how sure they are."""

    def __init__(self, trials: Trials) -> None:
        self.games = trials.games
        self.points: dict[str, float] = {}
        # Two estimates of the errors. The larger is used.
        self._covariances: list[NDArray[float64]] = []
        self._places: dict[str, int] = {}
        names = sorted({name for sums in trials.lots.values() for name in sums.with_score})
        freedom = trials.freedom - len(names)
        if not names or freedom < _LEAST_FREEDOM:
            return
        import numpy

        lots = numpy.array([sums.as_rows(names) for sums in trials.lots.values()], dtype=float)
        products, with_score = lots[:, :, :-1], lots[:, :, -1]
        inverse = numpy.linalg.inv(products.sum(axis=0) + _RIDGE * numpy.eye(len(names)))
        points = inverse @ with_score.sum(axis=0)
        # Rounded, so that no tie is broken by a platform's last bits.
        self.points = dict(zip(names, points.round(8).tolist(), strict=True))
        spread = max(0.0, trials.squares - float(points @ with_score.sum(axis=0))) / freedom
        self._places = {name: place for place, name in enumerate(names)}
        self._covariances = [inverse * spread * _student(freedom)]
        if len(lots) > 1:
            # A large gift makes scores vary more, which only this, the sandwich estimate, sees.
            pulls = (with_score - products @ points) @ inverse
            self._covariances.append(pulls.T @ pulls * _student(len(lots) - 1))

    def value(self, amounts: Amounts) -> float:
        measured = sum(amount * self.points.get(name, 0.0) for name, amount in amounts.items())
        return measured + amounts.get(POINTS, 0.0)

    def of(self, amounts: Amounts) -> Estimate:
        """The worth of so much of each. Its error is infinite if one of them was never tried."""
        used = [(name, amount) for name, amount in amounts.items() if amount and name != POINTS]
        if any(name not in self.points for name, _ in used):
            return Estimate(self.value(amounts), math.inf)
        weights = [0.0] * len(self._places)
        for name, amount in used:
            weights[self._places[name]] = amount
        variances = [float(covariance @ weights @ weights) for covariance in self._covariances]
        return Estimate(self.value(amounts), math.sqrt(max([0.0, *variances])))


def _student(freedom: int) -> float:
    """About how much wider Student's t is than the normal where verdicts lie, as a variance."""
    return (1 + 4 / freedom) ** 2


def combined(*terms: tuple[float, Amounts]) -> dict[str, float]:
    """The sum of each of some amounts, times its weight."""
    total: dict[str, float] = {}
    for weight, amounts in terms:
        for name, amount in amounts.items():
            total[name] = total.get(name, 0.0) + weight * amount
    return total
