"""Whether any player can be at a point in some state, settled by the cheapest means that can.

The bounds may rule it out, and one path shows that it is so. Only if neither does soon are the
dearer searches tried, in turn, with twice the allowance each time round.
"""

from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import count, islice

from playproof.diagnostics import JsonObject

from .bounds import Bounds
from .boxes import Boxes
from .diagrams import EMPTY, EVERYTHING
from .exact import Dependencies, ExactSearch
from .flow import END, Flow, Move
from .paths import Path, shorten, trace_of
from .regions import Liveness, connected
from .search import Search

_FIRST_STEPS = 4_000
_STEPS_A_POINT = 15
# Backwards first: a goal is as a rule simpler than all that can be reached.
_DIRECTIONS = (True, False)
# How many sets of values a search for a goal aims at, one at a time.
_AIMS = 3
# For making a trace short, by each of two means.
_SHORTEST_STEPS = 40_000
_SHORTER_STEPS = 150_000


class Reach:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self.diagrams = flow.diagrams
        self.liveness = Liveness(flow)
        self.boxes = Boxes(flow.variables)
        self.bounds = Bounds(flow, self.liveness, self.boxes)
        self.search = Search(self.bounds, self.liveness)
        # It knows which variables a question that was given up depends on.
        self.latest: ExactSearch | None = None

    @cached_property
    def dependencies(self) -> Dependencies:
        return Dependencies(self.bounds, self.liveness)

    def look_around(self) -> None:
        """Most of a book is plain to reach, so that no question need be asked of it."""
        with self.diagrams.budget.attempt(_STEPS_A_POINT * len(self.bounds.at)):
            self.search.wander(lambda: False)

    def can_enter(self, point: int) -> bool:
        if self.search.found[point] or self.find(point, EVERYTHING) is not None:
            return True
        self.bounds.rule_out(point)
        return False

    def can_make(self, move: Move) -> bool:
        return move in self.search.made or self.find(move.source, move.guard) is not None

    def find(self, point: int, goal: int) -> Path | None:
        """A path to one of these states, and None only if there is none."""
        if not self.boxes.meets(self.bounds.at[point], goal):
            return None
        budget, found, looked_at = self.diagrams.budget, self.search.found[point], 0

        def has_arrived() -> bool:
            nonlocal looked_at
            while looked_at < len(found) and not self.boxes.meets(found[looked_at].box, goal):
                looked_at += 1
            return looked_at < len(found)

        aimed: list[Callable[[], Path | None]] | None = None
        for doublings in count():
            steps = _FIRST_STEPS << doublings
            with budget.attempt(steps):
                self.search.wander(has_arrived)
            if has_arrived():
                return found[looked_at].path()
            if aimed is None:
                exact = self.latest = ExactSearch(self.dependencies, point, goal)
                aimed = list(self._aimed_searches(point, goal))
            for backwards in _DIRECTIONS:
                with budget.attempt(steps):
                    return exact.run(backwards)
            for search in aimed.copy():
                with budget.attempt(steps):
                    if (path := search()) is not None:
                        return path
                    aimed.remove(search)
        raise AssertionError("the allowance doubles until the budget ends")

    def _what_matters(self, point: int) -> tuple[list[Move], int]:
        """The encounters, and the variables, on which a state at the point can depend."""
        approach = connected([point], self.bounds.moves_to, backwards=True)
        variables = self.liveness.live[point]
        for move in approach:
            variables |= move.tested
        variables = self.dependencies.closure(variables)
        starts = {
            *(move for move in approach if move.source == END),
            *self.dependencies.starts_that_change(variables),
        }
        return [
            move for move in self.bounds.moves_from[END] if move in starts
        ], variables | self.flow.variables.zeroed

    def _aimed_searches(self, point: int, goal: int) -> Iterator[Callable[[], Path | None]]:
        starts, variables = self._what_matters(point)
        aims: list[int] = []
        with self.diagrams.budget.attempt(_SHORTEST_STEPS):
            aims += islice(self._aims(point, goal), _AIMS)
        for aim in aims:
            yield partial(self.search.head_for, point, goal, starts, variables, aim, False)
        yield partial(
            self.search.head_for, point, goal, starts, variables, [*aims, self.boxes.whole][0], True
        )

    def _aims(self, point: int, goal: int) -> Iterator[int]:
        """What the book must remember, at the nearest points that have been reached."""
        diagrams, boxes, seen = self.diagrams, self.boxes, {point}
        waiting = [(point, goal)]
        for point, states in waiting:
            if self.search.found[point]:
                states = diagrams.project(
                    diagrams.both(states, self.bounds.states(point)), self.search.memory
                )
                for _ in range(2):
                    if states != EMPTY:
                        aim = boxes.plainest_part(states)
                        states = diagrams.minus(states, boxes.states(aim, self.search.memory))
                        yield aim
                continue
            for move in self.bounds.moves_to[point]:
                earlier = (
                    EMPTY
                    if move.source in seen or move.source == END
                    else self.flow.before(move, states)
                )
                if boxes.meets(self.bounds.at[move.source], earlier):
                    seen.add(move.source)
                    waiting.append((move.source, earlier))

    def trace(self, path: Path, goal: int) -> list[JsonObject]:
        """The shortest that a small search can find, or else this path with less waste."""
        point, shortest, budget = path[-1].target, None, self.diagrams.budget
        # A fault that has been found is shown, whatever is left of its question's share.
        with budget.unlimited():
            with budget.attempt(_SHORTEST_STEPS):
                shortest = self.search.shortest(point, goal, *self._what_matters(point))
            path = shortest or shorten(self.flow, path, goal, _SHORTER_STEPS)
            return trace_of(self.flow, path, goal)
