"""Farmable loops: a player can go round for ever, whatever the dice do, and keeps gaining.

Counts stop at their ends, so a gain that never stops shows as a count that overflows again and
again, while no loss of that thing is ever let off for want of it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .cycle_lp import could_profit
from .diagrams import EMPTY, EVERYTHING
from .flow import Move
from .reach import Reach
from .regions import Region, by_source, cycles_among


class Farm(NamedTuple):
    paragraph: int
    thing: int
    # The states at the paragraph from which the farming can start.
    states: int


def find_farms(reach: Reach) -> Iterator[Farm]:
    for whole in reach.slices.regions:
        if any(move.bundles[2] for move in whole.inner):
            for region in _repeatable(reach, [m for m in whole.inner if reach.can_make(m)]):
                farm = _farm_in(reach, region)
                if farm is not None:
                    yield farm


def _repeatable(reach: Reach, moves: Sequence[Move]) -> Iterator[Region]:
    """The cycles that are left without the moves that plainly cannot go on for ever."""
    flow = reach.flow
    waiting = cycles_among(moves)
    while waiting:
        inner = waiting[-1].inner
        flow.diagrams.budget.spend(len(inner))
        inside = set(inner)
        gained = {thing for move in inner for thing, _ in move.bundles[2]}
        kept = [
            move
            for move in inner
            if all(thing in gained for thing, _ in move.bundles[0])
            and not (
                move.source in flow.rolls
                and any(m.is_free and m not in inside for m in flow.moves_from[move.source])
            )
        ]
        region = waiting.pop()
        if len(kept) < len(inner):
            waiting += cycles_among(kept)
        else:
            yield region


def _farm_in(reach: Reach, region: Region) -> Farm | None:
    gains: dict[int, list[Move]] = {}
    for move in region.inner:
        for thing, count in move.net().items():
            if count > 0:
                gains.setdefault(thing, []).append(move)
    for thing, moves in sorted(gains.items()):
        if not could_profit(reach.flow, region.inner, thing):
            continue
        field = _Field(reach, region, thing)
        farming = field.farming(moves, {point: reach.possible[point] for point in region.points})
        if not any(farming.values()):
            continue
        # A gain on the way into the loop is not the place to point at.
        paragraphs = {move: reach.flow.paragraph_of[move.source].index for move in moves}
        for paragraph in sorted(set(paragraphs.values())):
            own = [move for move in moves if paragraphs[move] == paragraph]
            states = reach.find(paragraph, field.farming(own, farming)[paragraph])
            if states != EMPTY:
                return Farm(paragraph, thing, states)
    return None


class _Field:
    def __init__(self, reach: Reach, region: Region, thing: int) -> None:
        self.flow = reach.flow
        self.diagrams = reach.diagrams
        self.region = region
        self.moves_from = by_source(region.inner)
        self.overflowing: dict[Move, int] = {}
        # The states in which all that the move takes of the thing is there to be taken.
        self.paying: dict[Move, int] = {}
        level = self.flow.variables.level_of(thing)
        for move in region.inner:
            table, net = dict(move.change.tables).get(level), move.net()[thing]
            surplus = [value + net - new for value, new in enumerate(table or ())]
            if surplus:
                self.overflowing[move] = self.diagrams.node(
                    level, tuple(int(n > 0) for n in surplus)
                )
                self.paying[move] = self.diagrams.node(level, tuple(int(n >= 0) for n in surplus))

    def _into(self, move: Move, states: dict[int, int]) -> int:
        earlier = self.flow.before(move, states[move.target])
        return self.diagrams.both(earlier, self.paying.get(move, EVERYTHING))

    def farming(self, gains: Sequence[Move], states: dict[int, int]) -> dict[int, int]:
        """Those of `states` from which one of `gains` can be made to overflow for ever."""
        while True:
            safe = self._safe(states)
            states = self._hopeful(gains, safe)
            if states == safe:
                return states

    def _safe(self, states: dict[int, int]) -> dict[int, int]:
        """The states that the player can stay among, whatever the dice do."""
        diagrams, safe = self.diagrams, dict(states)

        def narrow(move: Move) -> bool:
            known = safe[move.source]
            if move.source not in self.flow.rolls:
                staying = diagrams.union(
                    [self._into(m, safe) for m in self.moves_from[move.source]]
                )
            else:
                barred = diagrams.minus(EVERYTHING, move.guard)
                staying = (
                    diagrams.either(barred, self._into(move, safe)) if move.is_free else EVERYTHING
                )
            safe[move.source] = diagrams.both(known, staying)
            return safe[move.source] != known

        self.region.settle(narrow, diagrams.budget, backwards=True)
        return safe

    def _hopeful(self, gains: Sequence[Move], safe: dict[int, int]) -> dict[int, int]:
        """The safe states from which some run of the dice leads to an overflow."""
        diagrams, hopeful = self.diagrams, dict.fromkeys(safe, EMPTY)

        def add(point: int, states: int) -> bool:
            known = hopeful[point]
            hopeful[point] = diagrams.either(known, diagrams.both(states, safe[point]))
            return hopeful[point] != known

        for move in gains:
            add(move.source, diagrams.both(self._into(move, safe), self.overflowing[move]))
        self.region.settle(
            lambda move: add(move.source, self._into(move, hopeful)),
            diagrams.budget,
            backwards=True,
        )
        return hopeful
