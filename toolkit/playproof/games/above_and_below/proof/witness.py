"""The trace to a fault: the encounters that gather its keywords, then the way in."""

from collections.abc import Callable

from playproof.diagnostics import JsonObject

from ..encounter.trace import opening
from .diagrams import EMPTY
from .encounter_path import Goal, Leg, find_leg
from .flow import END, Move
from .reach import Reach
from .regions import settle

# How many of the encounters that would do are compared for length.
_RIVALS = 6


def find_trace(reach: Reach, paragraph: int, states: int) -> list[JsonObject]:
    """A way to one of these states, which are known to be reachable."""
    return _Witness(reach).trace(paragraph, states)


class _Witness:
    def __init__(self, reach: Reach) -> None:
        self.reach = reach
        self.flow = reach.flow
        self.diagrams = reach.diagrams
        self.histories = reach.histories
        self.live = reach.slices.live
        self.keywords = reach.flow.variables.keyword_mask

    def trace(self, paragraph: int, states: int) -> list[JsonObject]:
        diagrams = self.diagrams
        moves = _connected(paragraph, self.reach.moves_to, lambda move: move.source)[::-1]
        for thrifty in (True, False):
            leading = self._leading_to(paragraph, states, moves, thrifty)
            starts = {at: diagrams.both(leading[at], self.reach.starts[at]) for at in leading}
            if any(starts.values()):
                break
        legs, held = self._gather({point: start for point, start in starts.items() if start})
        for point, start in starts.items():
            starts[point] = start and diagrams.both(
                start, self.histories.holding(held, self.live[point])
            )
        legs.append(self._leg(starts, [moves], Goal(paragraph, states, corridor=leading)))
        steps = [step for leg in legs for step in self._steps(leg)]
        return [*steps, {"paragraph": self.flow.paragraph_of[paragraph].id}]

    def _leg(self, starts: dict[int, int], choices: list[list[Move]], goal: Goal) -> Leg:
        """By the first list of moves that will do."""
        tries = ((moves, thrifty) for thrifty in (True, False) for moves in choices)
        return next(filter(None, (find_leg(self.reach, starts, m, goal, t) for m, t in tries)))

    def _leading_to(
        self, goal: int, states: int, moves: list[Move], thrifty: bool
    ) -> dict[int, int]:
        leading = {goal: states}

        def widen(move: Move) -> bool:
            known = leading.get(move.source, EMPTY)
            earlier = self.flow.before(move, leading.get(move.target, EMPTY))
            earlier = self.diagrams.both(earlier, self.reach.known[move.source])
            leading[move.source] = self.reach.unite(move.source, known, earlier, thrifty)
            return leading[move.source] != known

        settle(moves, widen, self.diagrams.budget, backwards=True)
        return leading

    def _gather(self, starts: dict[int, int]) -> tuple[list[Leg], int]:
        """Encounters after which one of these starts is possible, and what is then held."""
        diagrams, histories = self.diagrams, self.histories
        goals = [diagrams.project(start, self.keywords) for start in starts.values()]
        if any(diagrams.contains(goal, {}) for goal in goals):
            return [], 0
        tested = 0
        for point in starts:
            tested |= self.live[point]
        keywords, route = histories.route_to(diagrams.union(goals), tested)
        legs, held = [], 0
        for wanted in route:
            if not (held ^ wanted) & keywords:
                continue
            legs.append(self._leg_between(held, wanted, keywords))
            for move in legs[-1].moves:
                for level, table in move.change.tables:
                    if self.keywords >> level & 1:
                        held = held & ~(1 << level) | table[0] << level
        return legs, held

    def _leg_between(self, held: int, wanted: int, keywords: int) -> Leg:
        """An encounter that turns `held` into `wanted`, as far as `keywords` tell."""
        histories = self.histories
        relations = histories.relations
        changed = (held ^ wanted) & keywords
        legs = []
        for entrance in histories.writers[changed.bit_length() - 1]:
            written = self.reach.slices.written[entrance] & keywords
            if changed & ~written:
                continue
            ways = (relations.project(way, keywords) for way in histories.summaries[entrance])
            if any(relations.allows(way, held, changed) for way in ways):
                start = self.histories.holding(held, self.live[entrance] | written)
                goal = self.histories.holding(wanted, written)
                moves = _connected(entrance, self.flow.moves_from, lambda move: move.target)
                # A hub has many moves that write other keywords, and as a rule none is needed.
                likely = [
                    m for m in moves if m.change.mask & changed or not m.change.mask & written
                ]
                legs.append(self._leg({entrance: start}, [likely, moves], Goal(END, goal, written)))
                if len(legs) == _RIVALS or self._length(legs[-1]) == 1:
                    break
        return min(legs, key=self._length)

    def _length(self, leg: Leg) -> int:
        return sum(self.flow.is_paragraph(move.source) for move in leg.moves)

    def _steps(self, leg: Leg) -> list[JsonObject]:
        cave, roll = self.flow.entrances[leg.entrance]
        steps = [opening(cave, roll, self.flow.variables.explorer(leg.values))]
        paid: list[int | str] = []
        for move in leg.moves:
            if self.flow.is_paragraph(move.source):
                steps.append({"paragraph": self.flow.paragraph_of[move.source].id})
                paid = []
            for key, value in move.decisions:
                if key == "paid":
                    paid.append(value)
                steps[-1][key] = paid if key == "paid" else value
        return steps


def _connected(
    start: int, moves_at: list[list[Move]], other_end: Callable[[Move], int]
) -> list[Move]:
    points, seen = [start], {start}
    for point in points:
        for other in map(other_end, moves_at[point]):
            if other not in seen:
                seen.add(other)
                points.append(other)
    return [move for point in points for move in moves_at[point]]
