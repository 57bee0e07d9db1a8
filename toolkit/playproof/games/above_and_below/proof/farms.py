"""Farmable loops: a player can go round for ever, whatever the dice do, and keeps gaining.

Counts stop at their ends, so a gain that never stops shows as a count that overflows again and
again, while no loss of that thing is ever let off for want of it.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..model.core import HELD
from .cycle_lp import could_profit
from .diagrams import EMPTY, EVERYTHING
from .flow import Move
from .paths import Path
from .reach import Reach
from .regions import Region, by_source
from .repeating import repeatable


class Farm(NamedTuple):
    paragraph: int
    thing: int
    # The states at the paragraph from which the farming can start, and a path to one of them.
    states: int
    path: Path


def find_farms(reach: Reach, whole: Region) -> Iterator[Farm]:
    possible = [m for point in whole.points for m in reach.bounds.moves_from[point]]
    for region in repeatable(reach.bounds, possible, at_will=True):
        if (farm := _farm_in(reach, region)) is not None:
            yield farm


def _farm_in(reach: Reach, region: Region) -> Farm | None:
    gains: dict[int, list[Move]] = {}
    for move in region.inner:
        for thing, count in move.net.items():
            if count > 0:
                gains.setdefault(thing, []).append(move)
    for thing, moves in sorted(gains.items()):
        if not could_profit(reach.flow, region.inner, thing):
            continue
        search = _Farming(reach, region, thing)
        farming = search.farming(
            moves, {point: reach.bounds.states(point) for point in region.points}
        )
        if not any(farming.values()):
            continue
        # A gain on the way into the loop is not the place to point at.
        paragraphs = {move: reach.flow.paragraph_of[move.source].index for move in moves}
        for paragraph in sorted(set(paragraphs.values())):
            own = [move for move in moves if paragraphs[move] == paragraph]
            states = search.farming(own, farming)[paragraph]
            # However much of the thing the player has at first, going round brings more.
            states = reach.diagrams.project(states, reach.liveness.live[paragraph])
            if (path := reach.find(paragraph, states)) is not None:
                return Farm(paragraph, thing, states, path)
    return None


class _Farming:
    def __init__(self, reach: Reach, region: Region, thing: int) -> None:
        self.flow = reach.flow
        self.diagrams = reach.diagrams
        self.region = region
        self.moves_from = by_source(region.inner)
        self.overflowing: dict[Move, int] = {}
        # The states in which all that the move takes of the thing is there to be taken.
        self.paying: dict[Move, int] = {}
        level = self.flow.variables.level_of(HELD[thing])
        for move in region.inner:
            table, net = dict(move.change.tables).get(level), move.net.get(thing, 0)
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
            point, known = move.source, safe[move.source]
            if point in self.flow.rolls or point in self.flow.tables:
                for fall in self.flow.moves_from[point]:
                    staying = self._into(fall, safe) if fall in self.moves_from[point] else EMPTY
                    safe[point] = diagrams.minus(safe[point], diagrams.minus(fall.guard, staying))
            else:
                staying = diagrams.union([self._into(m, safe) for m in self.moves_from[point]])
                safe[point] = diagrams.both(known, staying)
            return safe[point] != known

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
