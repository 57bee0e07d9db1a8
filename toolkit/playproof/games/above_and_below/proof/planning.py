"""Planning a way to a goal as a player would: find the encounter that gives what is lacking, and
first get what that one needs.

It finds long ways, through counters and other seats, that no search of all states could. It
guesses, with seeded chance, and tries again when it fails; so it proves nothing by failing.
"""

import heapq
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from typing import NamedTuple

from playproof.play.chance import Chance

from .diagrams import EMPTY, EVERYTHING, levels_of
from .flow import END, Move
from .paths import Path
from .search import Positions

# Of the sets of values with which an encounter can go one way, how many are kept.
_BOXES_A_WAY = 4
# Of the encounters that would help, how many are tried before the plan is given up.
_TRIES = 3
# A test makes a way as dear as so many moves.
_COST_OF_A_TEST = 4


class Visit(NamedTuple):
    """One way through an encounter, and a box of what the book must remember for it."""

    needs: int
    moves: Path


class Planner:
    def __init__(self, positions: Positions) -> None:
        self.positions = positions
        self.bounds, self.boxes, self.flow = positions.bounds, positions.boxes, positions.flow
        self.diagrams = self.flow.diagrams
        self.lasting = self.flow.variables.lasting
        self.chance = Chance(1)
        self._writers: dict[int, list[Move]] = {}
        for move in (move for moves in self.bounds.moves_from for move in moves):
            for level in levels_of(move.change.mask & self.lasting):
                self._writers.setdefault(level, []).append(move)
        self._level_of_bit = [
            at for at, size in enumerate(self.diagrams.sizes) for _ in range(size)
        ]
        self._through: dict[Move, list[Visit]] = {}
        # The plan so far, and the visits that it is preparing for.
        self._plan: list[Visit] = []
        self._pending: set[int] = set()
        self._patience = 0

    @cached_property
    def _ways_in(self) -> dict[int, Move]:
        return self._cheapest_ways(END, backwards=False)

    @cached_property
    def _ways_out(self) -> dict[int, Move]:
        return self._cheapest_ways(END, backwards=True)

    def _cheapest_ways(self, origin: int, backwards: bool) -> dict[int, Move]:
        """By point: the move that leads nearer to `origin`, with as few tests as may be."""
        moves_at = self.bounds.moves_to if backwards else self.bounds.moves_from
        ways: dict[int, Move] = {}
        order = count()
        waiting = [(0, next(order), move) for move in moves_at[origin]]
        while waiting:
            cost, _, move = heapq.heappop(waiting)
            point = move.source if backwards else move.target
            if point not in ways and point not in (origin, END):
                ways[point] = move
                for later in moves_at[point]:
                    price = 1 + _COST_OF_A_TEST * later.tested.bit_count()
                    heapq.heappush(waiting, (cost + price, next(order), later))
        return ways

    def _into(self, point: int) -> Iterator[Path]:
        """The plainest way from the start of an encounter, and one that is known to work."""
        moves: Path = []
        at = point
        while at in self._ways_in:
            moves.append(self._ways_in[at])
            at = moves[-1].source
        if at == END:
            yield moves[::-1]
        for position in self.positions.found[point][:1]:
            if (known := position.last_encounter()) != moves[::-1]:
                yield known

    def _visits(self, move: Move, onward: dict[int, Move], point: int, goal: int) -> list[Visit]:
        """Those that make the move, and go on by `onward` to the goal."""
        rest = [move]
        while rest[-1].target in onward:
            rest.append(onward[rest[-1].target])
        if rest[-1].target != point:
            return []
        return [one for start in self._into(move.source) for one in self._along(start + rest, goal)]

    def _along(self, moves: Path, states: int) -> Iterator[Visit]:
        diagrams, boxes = self.diagrams, self.boxes
        diagrams.budget.spend(len(moves))
        for move in reversed(moves):
            states = self.flow.before(move, states)
        states = diagrams.project(states, self.lasting)
        states = diagrams.both(states, boxes.states(self.bounds.at[END], diagrams.support(states)))
        for _ in range(_BOXES_A_WAY):
            if states != EMPTY:
                needs = boxes.plainest_part(states)
                states = diagrams.minus(states, boxes.states(needs, diagrams.support(states)))
                yield Visit(needs, moves)

    def path_to(self, point: int, goal: int, approach: Sequence[Move]) -> Path | None:
        """`approach` are the moves that lead to the point. None if no plan can even be begun."""
        last = [one for way in self._into(point) for one in self._along(way, goal)]
        # The last thing that is needed may have to be done on the way.
        deeds = [move for move in approach if move.change.mask & self.lasting]
        onward = self._cheapest_ways(point, backwards=True) if deeds else {}
        for tries in count(1):
            if deeds and (tries > 2 or not last):
                last += self._visits(deeds.pop(self.chance.below(len(deeds))), onward, point, goal)
            elif not last:
                return None
            self.diagrams.budget.spend(10)
            if last:
                final = last[self.chance.below(len(last)) if tries > 1 else 0]
                self._plan, self._pending = [], set()
                self._patience = 20 * tries + 6 * self._distance(self.boxes.first, final.needs)
                if self._achieve(self.boxes.first, final.needs):
                    return [move for visit in (*self._plan, final) for move in visit.moves]
        return None

    def _wrong(self, box: int, wanted: int) -> list[int]:
        return [self._level_of_bit[bit] for bit in levels_of(box & ~wanted & self.boxes.lasting)]

    def _gap(self, box: int, wanted: int, level: int) -> int:
        """How far the variable is from the nearest wanted value."""
        value, allowed = box & self.boxes.fields[level], wanted & self.boxes.fields[level]
        above, below = allowed & -value, allowed & (value - 1)
        ends = [(above & -above).bit_length()] * bool(above) + [below.bit_length()] * bool(below)
        return min(abs(end - value.bit_length()) for end in ends)

    def _distance(self, box: int, wanted: int) -> int:
        wrong = self._wrong(box, wanted)
        self.diagrams.budget.spend(1 + len(wrong) // 2)
        return sum(self._gap(box, wanted, level) for level in wrong)

    def _after(self, box: int, visit: Visit) -> int:
        self.diagrams.budget.spend(1 + len(visit.moves) // 4)
        for move in visit.moves:
            if changed := move.change.mask & self.lasting:
                self.diagrams.budget.spend(changed.bit_count() // 2)
                box = self.boxes.after(box, self.diagrams.within(move.change, self.lasting))
        return box

    def _achieve(self, box: int, wanted: int) -> int:
        """Add visits to the plan until the box is inside `wanted`. Returns that box, or else 0."""
        level = -1
        while box and (wrong := self._wrong(box, wanted)):
            if level not in wrong:
                level = wrong[self.chance.below(len(wrong))]
            box = self._mend(box, wanted, level)
        return box

    def _mend(self, box: int, wanted: int, level: int) -> int:
        """Make one visit that brings this variable nearer, after whatever it needs."""
        ranked, gap = [], self._gap(box, wanted, level)
        for move in self._writers.get(level, ()):
            if move not in self._through:
                self._through[move] = self._visits(move, self._ways_out, END, EVERYTHING)
            for visit in self._through[move]:
                later = self._after(box, visit)
                if id(visit) not in self._pending and self._gap(later, wanted, level) < gap:
                    harm = self._distance(later & ~box & ~self.boxes.fields[level], wanted)
                    effort = self._distance(box, visit.needs) + harm
                    ranked.append(
                        (effort * (1 + self.chance.fraction()) + self.chance.fraction() / 2, visit)
                    )
        ranked.sort(key=lambda entry: entry[0])
        planned = len(self._plan)
        for _, visit in ranked[:_TRIES]:
            self._patience -= 1
            if self._patience < 0:
                break
            self._pending.add(id(visit))
            ready = self._achieve(box, visit.needs)
            self._pending.remove(id(visit))
            if ready:
                self._plan.append(visit)
                return self._after(ready, visit)
            del self._plan[planned:]
        return 0
