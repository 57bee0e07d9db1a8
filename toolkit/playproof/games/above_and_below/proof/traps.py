"""Endless loops: the states from which the dice can keep a player going round for ever."""

from collections.abc import Iterator
from typing import NamedTuple

from .cycle_lp import could_go_on
from .diagrams import EMPTY, levels_of
from .flow import Move
from .reach import Reach
from .regions import Region, cycles_among


class Trap(NamedTuple):
    # The moves of one round, from the paragraph that comes first in the book.
    cycle: list[Move]
    # The trapped states at that paragraph.
    states: int


def find_traps(reach: Reach) -> Iterator[Trap]:
    """Leaving a region counts as getting out, so a way into a trap is not a second trap."""
    waiting = [
        _Snare(reach, region, {point: reach.possible[point] for point in region.points})
        for region in reach.slices.regions
        if region.inner and could_go_on(reach.flow, region.inner)
    ]
    while waiting:
        snare = waiting.pop()
        snare.release()
        parts = snare.parts()
        if len(parts) == 1 and len(parts[0].points) == len(snare.trapped):
            cycle = snare.cycle()
            if not cycle:
                continue
            yield Trap(cycle, reach.find(cycle[0].source, snare.trapped[cycle[0].source]))
            snare.forget(cycle[0].source)
            parts = snare.parts()
        for part in parts:
            waiting.append(_Snare(reach, part, {at: snare.trapped[at] for at in part.points}))


class _Snare:
    def __init__(self, reach: Reach, region: Region, suspects: dict[int, int]) -> None:
        self.reach = reach
        self.flow = reach.flow
        self.diagrams = reach.diagrams
        self.trapped = suspects
        self.region = Region(region.points, self._forcible)

    def _forcible(self, point: int) -> list[Move]:
        """The dice cannot force an outcome that costs, and declining it gives one they can."""
        moves = self.flow.moves_from[point]
        return [move for move in moves if move.is_free] if point in self.flow.rolls else moves

    def _staying(self, move: Move) -> int:
        return self.flow.before(move, self.trapped.get(move.target, EMPTY))

    def release(self) -> None:
        """Drop the states from which the player can force a way out, or into a dead end."""
        for point, states in self.trapped.items():
            self.trapped[point] = self.diagrams.minus(states, self.flow.stuck(point, states))
        for move in self.region.exits:
            self._release_by(move)
        self.region.settle(self._release_by, self.diagrams.budget, backwards=True)

    def _release_by(self, move: Move) -> bool:
        diagrams, point = self.diagrams, move.source
        known = self.trapped[point]
        if known == EMPTY:
            return False
        if point in self.flow.rolls:
            held = diagrams.union([self._staying(roll) for roll in self._forcible(point)])
            self.trapped[point] = diagrams.both(known, held)
        else:
            leaving = diagrams.minus(move.guard, self._staying(move))
            self.trapped[point] = diagrams.minus(known, leaving)
        return self.trapped[point] != known

    def parts(self) -> list[Region]:
        return cycles_among(
            move
            for move in self.region.inner
            if self.trapped[move.source] != EMPTY
            and self.diagrams.both(self.trapped[move.source], self._staying(move)) != EMPTY
        )

    def cycle(self) -> list[Move]:
        """Walk from a trapped state that can be reached, if there is one, until it comes round."""
        diagrams = self.diagrams
        for point in sorted(self.trapped):
            if states := self.reach.find(point, self.trapped[point]):
                break
        else:
            return []
        values = diagrams.plainest(states)
        walked: list[Move] = []
        seen: dict[tuple[int, bytes], int] = {}
        while True:
            levels = list(levels_of(self.reach.slices.live[point]))
            state = point, bytes(values.get(level, diagrams.usual[level]) for level in levels)
            diagrams.budget.spend(8 + len(levels) // 2)
            if state in seen:
                break
            seen[state] = len(walked)
            moves = self._forcible(point)
            walked.append(next(m for m in moves if diagrams.contains(self._staying(m), values)))
            for level, table in walked[-1].change.tables:
                values[level] = table[values.get(level, diagrams.usual[level])]
            point = walked[-1].target
        cycle = walked[seen[state] :]
        first = min(range(len(cycle)), key=lambda position: cycle[position].source)
        return cycle[first:] + cycle[:first]

    def forget(self, reported: int) -> None:
        """Drop the states that lead to a reported paragraph. What is left is another trap."""
        leading = dict.fromkeys(self.trapped, EMPTY)
        leading[reported] = self.trapped[reported]

        def widen(move: Move) -> bool:
            known, earlier = leading[move.source], self.flow.before(move, leading[move.target])
            earlier = self.diagrams.both(earlier, self.trapped[move.source])
            leading[move.source] = self.diagrams.either(known, earlier)
            return leading[move.source] != known

        self.region.settle(widen, self.diagrams.budget, backwards=True)
        for point, states in leading.items():
            self.trapped[point] = self.diagrams.minus(self.trapped[point], states)
