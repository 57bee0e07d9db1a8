"""Searches for one way to a goal, state by state. What they find is real; they prove nothing else.

A position holds a box: one value for all that the book remembers, and all the holdings and
parties with which its path can be played. A position is kept only if it has some value that has
not been seen at its point, which keeps a search near linear in the size of the book.
"""

import heapq
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice

from .bounds import Bounds
from .budget import OutOfBudgetError
from .diagrams import EVERYTHING, levels_of
from .flow import END, Move
from .paths import Path
from .regions import Liveness

# Of the ways in which a guard can hold, how many are followed.
_WAYS_A_GUARD = 8
_STEPS_A_POSITION = 3


class Position:
    __slots__ = ("before", "box", "encounters", "move", "paragraphs", "point", "visited")

    def __init__(self, point: int, box: int, before: "Position | None", move: Move | None) -> None:
        self.point = point
        self.box = box
        self.before = before
        self.move = move
        self.encounters: int = before.encounters if before else 0
        self.paragraphs: int = before.paragraphs if before else 0
        # Every value that the path has been through.
        self.visited: int = before.visited | box if before else box

    def path(self) -> Path:
        moves, position = [], self
        while position.before is not None and position.move is not None:
            moves.append(position.move)
            position = position.before
        return moves[::-1]


class Search:
    def __init__(self, bounds: Bounds, liveness: Liveness) -> None:
        self.bounds = bounds
        self.flow, self.boxes = bounds.flow, bounds.boxes
        self.budget = self.flow.diagrams.budget
        self.liveness = liveness
        variables = self.flow.variables
        self.memory = (variables.lasting | variables.zeroed) & ~variables.things
        self.counters = sum(
            1 << level for level in levels_of(self.memory) if len(variables.values[level]) > 2
        )
        self.first = Position(END, self.boxes.first, None, None)
        # What all searches have come by: by point, unlike positions; and the moves made.
        self.found: list[list[Position]] = [[] for _ in bounds.at]
        self.made: set[Move] = set()
        self._seen = [0] * len(bounds.at)
        self._seen[END] = self.first.box
        self._order = count()
        self._waiting = [(0, 0, next(self._order), self.first)]
        self._own_starts = [m for m in bounds.moves_from[END] if not dict(m.decisions).get("seat")]

    def _matters(self, point: int) -> int:
        """The variables on which the rest of the encounter depends. A count builds on itself."""
        return self.liveness.live[point] | self.liveness.written[point] & self.counters

    def _follow(self, position: Position, moves: Sequence[Move]) -> Iterator[Position]:
        boxes, entered = self.boxes, self.flow.entered
        for move in moves:
            parts = (
                [position.box]
                if move.guard == EVERYTHING
                else islice(boxes.parts(position.box, move.guard), _WAYS_A_GUARD)
            )
            for box in parts:
                box = boxes.after(box, move.change)
                box = boxes.between_encounters(box) if move.target == END else box
                later = Position(move.target, box, position, move)
                later.encounters += move.source == END != move.target
                later.paragraphs += move.target in entered
                self._note(later)
                self.made.add(move)
                yield later

    def _note(self, position: Position) -> None:
        point, boxes = position.point, self.boxes
        unknown = boxes.lasting & ~self._seen[END]
        bits = position.box & (boxes.bits(self._matters(point)) | unknown)
        if bits & ~self._seen[point] or not (self.found[point] or point == END):
            self._seen[point] |= bits
            self.found[point].append(position)
            entry = position.encounters, position.paragraphs, next(self._order), position
            heapq.heappush(self._waiting, entry)

    def wander(self, has_arrived: Callable[[], bool]) -> None:
        """Go on with the one search that has no goal, in which the first seat plays alone."""
        while self._waiting and not has_arrived():
            position = self._waiting[0][-1]
            moves = self.bounds.moves_from[position.point]
            if position.point == END:
                moves = self._starts_after(position)
            self.budget.spend(1 + _STEPS_A_POSITION * len(moves))
            entry = heapq.heappop(self._waiting)
            try:
                for _ in self._follow(position, moves):
                    pass
            except OutOfBudgetError:
                heapq.heappush(self._waiting, entry)
                raise

    def _starts_after(self, position: Position) -> list[Move]:
        """Only the encounters that depend on what the last one changed can go differently."""
        if position.before is None:
            return self._own_starts
        changed, earlier = 0, position
        while earlier.move is not None and earlier.before is not None:
            changed, earlier = changed | earlier.move.change.mask, earlier.before
            if earlier.point == END:
                break
        changed &= self.flow.variables.lasting
        self.budget.spend(len(self._own_starts) // 16)
        return [m for m in self._own_starts if (self._matters(m.target) | m.change.mask) & changed]

    def head_for(
        self, point: int, goal: int, starts: Sequence[Move], variables: int, aim: int, greedy: bool
    ) -> Path | None:
        """Best first towards the box `aim`, by these encounters and minding these variables.

        A `greedy` search also takes any value that it has not had for progress, as a player does
        who gathers every key.
        """
        boxes, order = self.boxes, count()
        minded = boxes.bits(variables & self.memory)
        wrong = minded & ~aim
        counters = [
            level for level in levels_of(variables & self.counters) if wrong & boxes.fields[level]
        ]
        seen: dict[tuple[int, int, int], int] = {}
        waiting = [(0, 0, next(order), self.first)]
        while waiting:
            position = heapq.heappop(waiting)[-1]
            moves = starts if position.point == END else self.bounds.moves_from[position.point]
            self.budget.spend(1 + _STEPS_A_POSITION * len(moves))
            for later in self._follow(position, moves):
                if later.point == point and boxes.meets(later.box, goal):
                    return later.path()
                distance = (later.box & wrong).bit_count()
                for level in counters:
                    distance += _gap(boxes.values(later.box, level), boxes.values(aim, level))
                gathered = -(later.visited & minded).bit_count() if greedy else 0
                key = distance, gathered, later.point
                bits = later.box & (minded | boxes.bits(self.liveness.live[later.point]))
                if key not in seen or bits & ~seen[key] or position.point == END != later.point:
                    seen[key] = seen.get(key, 0) | bits
                    heapq.heappush(waiting, (distance, gathered, next(order), later))
        return None

    def shortest(
        self, point: int, goal: int, starts: Sequence[Move], variables: int
    ) -> Path | None:
        """The fewest encounters and then the fewest paragraphs, keeping every unlike position."""
        boxes, order = self.boxes, count()
        minded = boxes.bits(variables & self.memory)
        seen = set()
        waiting = [(0, 0, next(order), self.first)]
        while waiting:
            position = heapq.heappop(waiting)[-1]
            if position.point == point and boxes.meets(position.box, goal):
                return position.path()
            key = (
                position.point,
                position.box & (minded | boxes.bits(self.liveness.live[position.point])),
            )
            if key in seen:
                continue
            seen.add(key)
            moves = starts if position.point == END else self.bounds.moves_from[position.point]
            self.budget.spend(1 + _STEPS_A_POSITION * len(moves))
            for later in self._follow(position, moves):
                heapq.heappush(waiting, (later.encounters, later.paragraphs, next(order), later))
        return None


def _gap(value: int, wanted: int) -> int:
    """How far a counter is from the nearest wanted value. Each is given as its bit."""
    if wanted & value:
        return 0
    above, below = wanted & -value, wanted & (value - 1)
    ends = [(above & -above).bit_length()] * bool(above) + [below.bit_length()] * bool(below)
    return min(abs(end - value.bit_length()) for end in ends)
