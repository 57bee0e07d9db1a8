"""Endless loops: the states from which the dice can keep a player going round for ever."""

from collections.abc import Iterator
from typing import NamedTuple

from .cycle_lp import could_go_on
from .diagrams import EMPTY, levels_of
from .flow import Move
from .paths import Path, apply, states_along
from .reach import Reach
from .regions import Region, cycles_among
from .repeating import repeatable
from .ways_out import around_the_poor, trapped_among

# For the traps near one poor player.
_STEPS_A_START = 20_000


class Trap(NamedTuple):
    # The moves of one round, from the paragraph that comes first in the book.
    cycle: list[Move]
    # The trapped states at that paragraph, and a path to one of them.
    states: int
    path: Path


def find_traps(reach: Reach, region: Region) -> Iterator[Trap]:
    cycles = repeatable(reach.bounds, region.inner, at_will=False)
    if not any(could_go_on(reach.flow, cycle.inner) for cycle in cycles):
        return
    budget, is_done = reach.diagrams.budget, False
    traps: list[Trap] = []
    with budget.attempt(budget.left // 2):
        traps += _traps_among(reach, {at: reach.bounds.states(at) for at in region.points})
        is_done = True
    if not (is_done or traps):
        # Too many states to settle them all, but one trap is enough to fail the book.
        reach.look_around()
        for suspects in around_the_poor(reach, region):
            with budget.attempt(_STEPS_A_START):
                traps += _traps_among(reach, suspects)
            if traps:
                break
    yield from traps
    if not is_done:
        budget.give_up()


def _traps_among(reach: Reach, among: dict[int, int]) -> Iterator[Trap]:
    waiting = [among]
    while waiting:
        suspects = _Trapped(reach, trapped_among(reach, waiting.pop()))
        parts = suspects.parts()
        if len(parts) == 1 and len(parts[0].points) == len(suspects.trapped):
            cycle = suspects.cycle()
            if not cycle:
                continue
            states = suspects.trapped[cycle[0].source]
            path = reach.find(cycle[0].source, states)
            assert path is not None
            yield Trap(cycle, states, path)
            suspects.forget(cycle[0].source)
            parts = suspects.parts()
        for part in parts:
            waiting.append({at: suspects.trapped[at] for at in part.points})


class _Trapped:
    """By point, states that have no way out."""

    def __init__(self, reach: Reach, trapped: dict[int, int]) -> None:
        self.reach = reach
        self.flow = reach.flow
        self.diagrams = reach.diagrams
        self.trapped = trapped
        self.moves_from = reach.bounds.moves_from
        self.region = Region(list(trapped), self.moves_from.__getitem__)

    def _staying(self, move: Move) -> int:
        return self.flow.before(move, self.trapped.get(move.target, EMPTY))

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
        # Every cycle passes through a paragraph's own point.
        points = sorted(
            self.trapped.keys() & self.flow.entered,
            key=lambda at: (not self.reach.positions.found[at], at),
        )
        for point in points:
            if (path := self.reach.find(point, self.trapped[point])) is not None:
                break
        else:
            return []
        values = states_along(self.flow, path, self.trapped[point])[-1]
        walked: list[Move] = []
        seen: dict[tuple[int, bytes], int] = {}
        while True:
            levels = list(levels_of(self.reach.liveness.live[point]))
            state = point, bytes(values.get(level, diagrams.usual[level]) for level in levels)
            diagrams.budget.spend(8 + len(levels) // 2)
            if state in seen:
                break
            seen[state] = len(walked)
            moves = self.moves_from[point]
            walked.append(next(m for m in moves if diagrams.contains(self._staying(m), values)))
            apply(self.flow, walked[-1], values)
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
