"""A sample of the states in which players set out. Pieces go by id, so it suits an edited book."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from playproof.play.statistics import Summable

from ...engine.state import Expedition, State

SAMPLE = 96


class Start(NamedTuple):
    round: int
    party: tuple[str, ...]
    rerolls: int
    injured: int
    holding: tuple[int, ...]
    # As in `Explorer.values`.
    values: tuple[tuple[str, int], ...]
    # The other players' holdings.
    others: tuple[tuple[int, ...], ...]
    on_offer: tuple[str, ...]
    built: tuple[str, ...]


@dataclass
class Starts(Summable):
    """Each start draws a lot, and the lowest are kept, however the games are split into batches."""

    by_lot: dict[float, Start] = field(default_factory=dict)
    # By round: how many set out, and how often in all those players set out again.
    explores: Counter[int] = field(default_factory=Counter)
    later: Counter[int] = field(default_factory=Counter)

    def add(self, state: State) -> None:
        """Of a game that is over."""
        chance = state.dice[0].clone()
        highest = max(self.by_lot) if len(self.by_lot) >= SAMPLE else 1.0
        left = [0] * len(state.dice)
        for trip in reversed(state.expeditions):
            self.explores[trip.round] += 1
            self.later[trip.round] += left[trip.seat]
            left[trip.seat] += 1
            if (lot := chance.fraction()) < highest:
                self._keep(lot, _start_of(trip))

    def absorb(self, other: "Starts") -> None:
        self.explores += other.explores
        self.later += other.later
        for lot, start in other.by_lot.items():
            self._keep(lot, start)

    @property
    def sample(self) -> list[Start]:
        """In no order, so any first part is a sample too."""
        return [self.by_lot[lot] for lot in sorted(self.by_lot)]

    def explores_left(self, round: int) -> float:
        """For a player who sets out in this round, on average."""
        return self.later[round] / max(1, self.explores[round])

    def _keep(self, lot: float, start: Start) -> None:
        self.by_lot[lot] = min(start, self.by_lot.get(lot, start))
        if len(self.by_lot) > SAMPLE:
            del self.by_lot[max(self.by_lot)]


def _start_of(trip: Expedition) -> Start:
    around = trip.surroundings
    return Start(
        trip.round,
        tuple(token.villager.id for token in trip.party),
        around.rerolls,
        around.injured,
        tuple(trip.start.holding),
        tuple(sorted(trip.start.values.items())),
        tuple(map(tuple, around.others)),
        tuple(card.building.id for card in around.offers),
        tuple(card.building.id for card in around.built),
    )
