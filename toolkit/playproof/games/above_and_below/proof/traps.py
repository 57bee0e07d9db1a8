"""Endless loops: the states from which the dice can keep a player going round for ever.

A table is fair, so it counts as the player's own choice: it holds nobody whom one face lets out.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .cycle_lp import could_go_on
from .diagrams import EMPTY, EVERYTHING, levels_of
from .flow import Move
from .paths import Path, apply, states_along
from .reach import Reach
from .regions import Region, cycles_among
from .repeating import repeatable


class Trap(NamedTuple):
    # The moves of one round, from the paragraph that comes first in the book.
    cycle: list[Move]
    # The trapped states at that paragraph, and a path to one of them.
    states: int
    path: Path


def without_a_sure_way_out(reach: Reach, region: Region) -> list[Region]:
    """The cycles that are left without the points from which every state can get out.

    Leaving a region counts as getting out, so a way into a trap is not a second trap.
    """
    bounds, diagrams = reach.bounds, reach.diagrams
    left = set(region.points)

    def release(move: Move) -> bool:
        point = move.source
        if point not in left:
            return False
        staying = [one.guard for one in bounds.moves_from[point] if one.target in left]
        leaving = [one.guard for one in bounds.moves_from[point] if one.target not in left]
        diagrams.budget.spend(len(leaving) // 8)
        if point in reach.flow.rolls or (staying and not leaving):
            is_sure = not staying
        else:
            is_sure = EVERYTHING in leaving or not bounds.boxes.meets(
                bounds.at[point], diagrams.minus(diagrams.union(staying), diagrams.union(leaving))
            )
        if is_sure:
            left.remove(point)
        return is_sure

    region.settle(release, diagrams.budget, backwards=True)
    return cycles_among(move for point in sorted(left) for move in bounds.moves_from[point])


def find_traps(reach: Reach, region: Region) -> Iterator[Trap]:
    cycles = repeatable(reach.bounds, region.inner, at_will=False)
    if not any(could_go_on(reach.flow, cycle.inner) for cycle in cycles):
        return
    waiting = [_Suspects(reach, region, {at: reach.bounds.states(at) for at in region.points})]
    while waiting:
        suspects = waiting.pop()
        suspects.release()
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
            waiting.append(_Suspects(reach, part, {at: suspects.trapped[at] for at in part.points}))


class _Suspects:
    """By point, the states that are not yet known to have a way out."""

    def __init__(self, reach: Reach, region: Region, suspects: dict[int, int]) -> None:
        self.reach = reach
        self.flow = reach.flow
        self.diagrams = reach.diagrams
        self.trapped = suspects
        self.moves_from = reach.bounds.moves_from
        self.region = Region(region.points, self.moves_from.__getitem__)

    def _staying(self, move: Move) -> int:
        return self.flow.before(move, self.trapped.get(move.target, EMPTY))

    def release(self) -> None:
        """Drop the states from which the player can force a way out, or into a dead end."""
        for point, states in self.trapped.items():
            moving = self.diagrams.union([move.guard for move in self.moves_from[point]])
            self.trapped[point] = self.diagrams.both(states, moving)
        for move in self.region.exits:
            self._release_by(move)
        self.region.settle(self._release_by, self.diagrams.budget, backwards=True)

    def _release_by(self, move: Move) -> bool:
        diagrams, point = self.diagrams, move.source
        known = self.trapped[point]
        if known == EMPTY:
            return False
        if point in self.flow.rolls:
            held = diagrams.union([self._staying(roll) for roll in self.moves_from[point]])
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
        # Every cycle passes through a paragraph's own point.
        points = sorted(
            self.trapped.keys() & self.flow.entered,
            key=lambda at: (not self.reach.search.found[at], at),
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
