"""The complete search, over sets of states, for a goal that nothing cheaper has settled.

It follows only some of the variables, and lets every test of the others pass. If the goal is out
of reach even so, that is proof. If a path is found, it is tried with all the variables: either it
is real, or the tests that stop it name more variables to follow.
"""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from .bounds import Bounds
from .diagrams import EMPTY, levels_of
from .flow import END, Move
from .paths import Path, try_path
from .regions import Liveness, connected, settle

# After so many false paths the variables grow by half each time, so that the searches stay few.
_PATIENCE = 4


class Dependencies:
    """Which encounters can change each variable that outlasts one, and what they look at."""

    def __init__(self, bounds: Bounds, liveness: Liveness) -> None:
        self.bounds = bounds
        self.liveness = liveness
        flow = bounds.flow
        self.lasting = flow.variables.lasting
        self._starts: dict[int, list[Move]] = {}
        for start in bounds.moves_from[END]:
            for level in levels_of(
                (liveness.written[start.target] | start.change.mask) & self.lasting
            ):
                self._starts.setdefault(level, []).append(start)

    def starts_that_change(self, variables: int) -> list[Move]:
        starts = [
            one
            for level in levels_of(variables & self.lasting)
            for one in self._starts.get(level, ())
        ]
        self.bounds.flow.diagrams.budget.spend(1 + len(starts) // 8)
        return list(dict.fromkeys(starts))

    def wider(self, variables: int) -> int:
        """With those that the encounters look at that can change these."""
        for start in self.starts_that_change(variables):
            variables |= self.liveness.live[start.target] & self.lasting
        return variables

    def closure(self, variables: int) -> int:
        new = variables
        while new := self.wider(new) & ~variables:
            variables |= new
        return variables


class ExactSearch:
    def __init__(self, dependencies: Dependencies, point: int, goal: int) -> None:
        self.dependencies = dependencies
        self.bounds = dependencies.bounds
        self.flow, self.diagrams = self.bounds.flow, self.bounds.flow.diagrams
        self.point = point
        self.goal = goal
        self.approach = connected([point], self.bounds.moves_to, backwards=True)
        self.followed = self.diagrams.support(goal)
        self._false_paths = 0

    def run(self, backwards: bool) -> Path | None:
        """A real path, or None if there is none. What it learns stays if the budget ends it."""
        while (path := self._search(backwards)) is not None:
            trial = try_path(self.flow, path, self.goal)
            if trial.starts is not None:
                return path
            assert trial.blame & ~self.followed
            self._false_paths += 1
            wanted = self.followed.bit_count() * 3 // 2 * (self._false_paths > _PATIENCE)
            self.followed |= trial.blame
            while self.followed.bit_count() < wanted:
                if (wider := self.dependencies.wider(self.followed)) == self.followed:
                    break
                self.followed = wider
        return None

    def _search(self, backwards: bool) -> Path | None:
        starts = self.dependencies.starts_that_change(self.followed)
        inside = connected(
            {move.target: None for move in starts if move.target != END},
            self.bounds.moves_from,
            False,
        )
        moves = list(dict.fromkeys([*starts, *inside, *self.approach]))
        self.diagrams.budget.spend(len(moves))
        lasting = self.followed & self.flow.variables.lasting
        first = END, self.diagrams.exactly(dict.fromkeys(levels_of(lasting), 0))
        last = self.point, self.goal
        if backwards:
            return _Spread(self, self._before, self._after, last, first).run(moves, True)
        path = _Spread(self, self._after, self._before, first, last).run(moves, False)
        return path and path[::-1]

    def _kept(self, point: int) -> int:
        return self.followed & (
            self.flow.variables.lasting | self.dependencies.liveness.live[point]
        )

    def _guard(self, move: Move) -> int:
        return self.diagrams.project(move.guard, self.followed)

    def _after(self, move: Move, states: int) -> int:
        diagrams, kept = self.diagrams, self._kept(move.target)
        states = diagrams.project(diagrams.both(states, self._guard(move)), kept)
        return diagrams.after(states, diagrams.within(move.change, kept))

    def _before(self, move: Move, states: int) -> int:
        diagrams = self.diagrams
        states = diagrams.both(self._guard(move), diagrams.before(states, move.change))
        return diagrams.project(states, self._kept(END)) if move.source == END else states


class _Layer(NamedTuple):
    """All the states known at a point, once `move` had been followed from the layer `earlier`."""

    states: int
    move: Move | None = None
    earlier: int = 0


class _ArrivedError(Exception):
    pass


class _Spread:
    """States spread from one end until they meet the other, in either direction."""

    def __init__(
        self,
        search: ExactSearch,
        step: Callable[[Move, int], int],
        step_back: Callable[[Move, int], int],
        origin: tuple[int, int],
        goal: tuple[int, int],
    ) -> None:
        self.diagrams = search.diagrams
        self.step, self.step_back = step, step_back
        self.layers = {origin[0]: [_Layer(origin[1])]}
        self.goal = goal

    def run(self, moves: list[Move], backwards: bool) -> list[Move] | None:
        """The moves from the goal to the origin."""
        diagrams, layers = self.diagrams, self.layers

        def follow(move: Move) -> bool:
            source, target = (move.target, move.source) if backwards else (move.source, move.target)
            if source not in layers:
                return False
            known = layers[target][-1].states if target in layers else EMPTY
            arriving = self.step(move, layers[source][-1].states)
            if (wider := diagrams.either(known, arriving)) == known:
                return False
            layer = _Layer(wider, move, len(layers[source]) - 1)
            layers.setdefault(target, []).append(layer)
            if target == self.goal[0] and diagrams.both(arriving, self.goal[1]) != EMPTY:
                raise _ArrivedError
            return True

        try:
            settle(moves, follow, diagrams.budget, backwards)
        except _ArrivedError:
            return self._way_back(backwards)
        return None

    def _way_back(self, backwards: bool) -> list[Move]:
        """At each point, take the first layer that will do."""
        diagrams, (point, states) = self.diagrams, self.goal
        moves: list[Move] = []
        while True:
            layers = self.layers[point]
            first = bisect_left(
                layers, True, key=lambda one: diagrams.both(one.states, states) != EMPTY
            )
            states, move, earlier = diagrams.both(layers[first].states, states), *layers[first][1:]
            if move is None:
                return moves
            moves.append(move)
            point = move.target if backwards else move.source
            states = diagrams.both(self.step_back(move, states), self.layers[point][earlier].states)
