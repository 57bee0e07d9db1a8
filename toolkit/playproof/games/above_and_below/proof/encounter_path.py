"""A short way through one encounter."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .diagrams import EMPTY
from .flow import Move
from .reach import Reach
from .regions import settle

# Up to here the search is breadth first, and finds the very shortest way.
_PATIENCE = 60_000


class Leg(NamedTuple):
    """One encounter: where and how it starts, and its moves."""

    entrance: int
    values: dict[int, int]
    moves: list[Move]


class Goal(NamedTuple):
    point: int
    states: int
    # The variables that it asks about, beside those that are live.
    watched: int = 0
    # By point: the states that are known to lead to it. No others are followed.
    corridor: Mapping[int, int] | None = None


class _Ring(NamedTuple):
    """All the states known at a point, once `move` had been made from the ring `earlier`."""

    states: int
    move: Move | None
    earlier: int


def find_leg(
    reach: Reach, starts: Mapping[int, int], moves: list[Move], goal: Goal, thrifty: bool
) -> Leg | None:
    """A `thrifty` search is as `Reach.unite` says, and so may miss a way."""
    return _Search(reach, starts, goal, thrifty).run(moves)


class _FoundError(Exception):
    pass


class _Search:
    def __init__(self, reach: Reach, starts: Mapping[int, int], goal: Goal, thrifty: bool) -> None:
        self.reach = reach
        self.flow = reach.flow
        self.diagrams = reach.diagrams
        self.goal = goal
        self.thrifty = thrifty
        self.rings = {point: [_Ring(start, None, 0)] for point, start in starts.items() if start}

    def run(self, moves: list[Move]) -> Leg | None:
        try:
            if self.goal.point in self.rings:
                self._look_at_goal()
            self._breadth_first(set(moves))
            settle(moves, self._follow, self.diagrams.budget, backwards=False)
        except _FoundError:
            return self._way_back()
        return None

    def _breadth_first(self, allowed: set[Move]) -> None:
        budget = self.diagrams.budget
        patience = budget.spent + _PATIENCE
        frontier: Iterable[int] = list(self.rings)
        while frontier and budget.spent < patience:
            # One round goes from paragraph to paragraph, through the points inside them.
            waiting = [(point, len(self.rings[point]) - 1) for point in frontier]
            entered: dict[int, None] = {}
            for point, ring in waiting:
                moves = [move for move in self.flow.moves_from[point] if move in allowed]
                budget.spend(len(moves))
                for target in dict.fromkeys([m.target for m in moves if self._follow(m, ring)]):
                    if self.flow.is_paragraph(target):
                        entered[target] = None
                    else:
                        waiting.append((target, len(self.rings[target]) - 1))
            frontier = entered

    def _follow(self, move: Move, ring: int = -1) -> bool:
        if move.source not in self.rings:
            return False
        ring %= len(self.rings[move.source])
        kept = self.reach.slices.live[move.target] | self.goal.watched
        arriving = self.flow.after(move, self.rings[move.source][ring].states, kept)
        if self.goal.corridor is not None:
            arriving = self.diagrams.both(arriving, self.goal.corridor.get(move.target, EMPTY))
        known = self.rings[move.target][-1].states if move.target in self.rings else EMPTY
        wider = self.reach.unite(move.target, known, arriving, self.thrifty)
        if wider == known:
            return False
        self.rings.setdefault(move.target, []).append(_Ring(wider, move, ring))
        if move.target == self.goal.point:
            self._look_at_goal()
        return True

    def _look_at_goal(self) -> None:
        if self.diagrams.both(self.rings[self.goal.point][-1].states, self.goal.states) != EMPTY:
            raise _FoundError

    def _way_back(self) -> Leg:
        """At each point, take the first ring that will do."""
        diagrams = self.diagrams
        point, states = self.goal.point, self.goal.states
        moves: list[Move] = []
        while True:
            rings = self.rings[point]
            low, high = 0, len(rings) - 1
            while low < high:
                middle = (low + high) // 2
                if diagrams.both(rings[middle].states, states) == EMPTY:
                    low = middle + 1
                else:
                    high = middle
            ring = rings[low]
            states = diagrams.both(ring.states, states)
            if ring.move is None:
                return Leg(point, diagrams.plainest(states), moves[::-1])
            moves.append(ring.move)
            point = ring.move.source
            earlier = self.rings[point][ring.earlier].states
            states = diagrams.both(self.flow.before(ring.move, states), earlier)
