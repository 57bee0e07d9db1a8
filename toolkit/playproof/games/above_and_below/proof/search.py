"""Playing the book state by state, with no goal. What this finds is real; it proves nothing else.

A position holds a box: one value for all that the book remembers, and all the holdings and
parties with which its path can be played. A position is kept only if it has some value that has
not been seen at its point, which keeps a search near linear in the size of the book.
"""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice

from .bounds import Bounds
from .diagrams import EVERYTHING, levels_of
from .flow import END, Move
from .paths import Path
from .regions import Liveness

# Of the ways in which a guard can hold, how many are followed.
_WAYS_A_GUARD = 8
_STEPS_A_MOVE = 3
# How many positions a search keeps at most, and how many more for each point of the book.
_MOST_POSITIONS = 20_000
_POSITIONS_A_POINT = 4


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

    def moves_back(self) -> Iterator[Move]:
        position = self
        while position.before is not None and position.move is not None:
            yield position.move
            position = position.before

    def path(self) -> Path:
        return list(self.moves_back())[::-1]

    def last_encounter(self) -> Path:
        moves = []
        for move in self.moves_back():
            moves.append(move)
            if move.source == END:
                break
        return moves[::-1]


class Positions:
    """What the searches have come by, and the rules of moving on from it."""

    def __init__(self, bounds: Bounds, liveness: Liveness) -> None:
        self.bounds = bounds
        self.flow, self.boxes = bounds.flow, bounds.boxes
        self.liveness = liveness
        self.first = Position(END, self.boxes.first, None, None)
        self.found: list[list[Position]] = [[] for _ in bounds.at]
        self.made: set[Move] = set()

    def after(self, position: Position, moves: Sequence[Move]) -> list[Position]:
        boxes, entered, found = self.boxes, self.flow.entered, []
        self.flow.diagrams.budget.spend(1 + _STEPS_A_MOVE * len(moves))
        for move in moves:
            parts: Iterable[int] = (position.box,)
            if move.guard != EVERYTHING:
                parts = islice(boxes.parts(position.box, move.guard), _WAYS_A_GUARD)
            for box in parts:
                box = boxes.after(box, move.change)
                box = boxes.between_encounters(box) if move.target == END else box
                later = Position(move.target, box, position, move)
                later.encounters += move.source == END != move.target
                later.paragraphs += move.target in entered
                found.append(later)
                self.made.add(move)
        return found

    def shortest(
        self, point: int, goal: int, starts: Sequence[Move], variables: int
    ) -> Path | None:
        """The fewest encounters, and then paragraphs, of those that differ in these variables."""
        boxes, order, seen = self.boxes, count(), set()
        waiting = [(0, 0, next(order), self.first)]
        while waiting:
            position = heapq.heappop(waiting)[-1]
            if position.point == point and boxes.meets(position.box, goal):
                return position.path()
            bits = boxes.bits(variables) | boxes.bits(self.liveness.live[position.point])
            if (position.point, position.box & bits) not in seen:
                seen.add((position.point, position.box & bits))
                moves = starts if position.point == END else self.bounds.moves_from[position.point]
                for later in self.after(position, moves):
                    heapq.heappush(
                        waiting, (later.encounters, later.paragraphs, next(order), later)
                    )
        return None


class Search:
    """The first seat plays alone, nearest positions first. It goes on from where it last stopped.

    A search that is `gathering` plays as one who picks up every key: after each value of a keyword
    or counter that its path has not had before, it looks at the whole book afresh.
    """

    def __init__(self, positions: Positions, gathering: bool) -> None:
        self.positions = positions
        self.bounds, self.boxes, self.liveness = (
            positions.bounds,
            positions.boxes,
            positions.liveness,
        )
        variables = positions.flow.variables
        memory = variables.lasting | variables.zeroed
        self._counters = sum(1 << at for at in levels_of(memory) if len(variables.values[at]) > 2)
        self._gathered = self.boxes.bits(memory) if gathering else 0
        self._starts = [
            one for one in self.bounds.moves_from[END] if not dict(one.decisions).get("seat")
        ]
        self._room = _MOST_POSITIONS + _POSITIONS_A_POINT * len(self.bounds.at)
        self._order = count()
        self._waiting: list[tuple[int, int, int, int, Position]] = []
        # By how much has been gathered, and by point: the values that have been seen.
        self._seen: dict[tuple[int, int], int] = {}
        self._keep(positions.first)

    def go_on(self, has_arrived: Callable[[], bool]) -> None:
        while self._waiting and self._room > 0 and not has_arrived():
            position = self._waiting[0][-1]
            moves = self.bounds.moves_from[position.point]
            later = self.positions.after(
                position, self._starts_after(position) if position.point == END else moves
            )
            # Only now, since the budget may have ended the work on it.
            heapq.heappop(self._waiting)
            for one in later:
                self._keep(one)

    def _matters(self, point: int) -> int:
        """The variables on which the rest of the encounter depends. A count builds on itself."""
        return self.liveness.live[point] | self.liveness.written[point] & self._counters

    def _keep(self, position: Position) -> None:
        boxes, point = self.boxes, position.point
        gathered = (position.visited & self._gathered).bit_count()
        # A value that no encounter has ended with yet is carried to the end of this one.
        unknown = boxes.lasting & ~self._seen.get((gathered, END), boxes.first)
        bits, key = position.box & (boxes.bits(self._matters(point)) | unknown), (gathered, point)
        if key not in self._seen or bits & ~self._seen[key]:
            self._seen[key] = self._seen.get(key, boxes.first if point == END else 0) | bits
            self._room -= 1
            self.positions.found[point].append(position)
            rank = -gathered, position.encounters, position.paragraphs, next(self._order)
            heapq.heappush(self._waiting, (*rank, position))

    def _starts_after(self, position: Position) -> list[Move]:
        """Only the encounters that depend on what the last one changed can go differently."""
        if position.before is None or self._gathered:
            return self._starts
        changed = 0
        for move in position.last_encounter():
            changed |= move.change.mask & self.bounds.flow.variables.lasting
        self.bounds.flow.diagrams.budget.spend(len(self._starts) // 16)
        return [
            one for one in self._starts if (self._matters(one.target) | one.change.mask) & changed
        ]
