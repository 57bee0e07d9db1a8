"""An upper bound on the states at each point: the values that each variable can have there.

It is cheap, and settles most questions. It can prove a book safe, and never accuses one.
"""

from collections import deque

from .boxes import Boxes
from .diagrams import levels_of
from .flow import END, Flow, Move
from .regions import Liveness

_STEPS = 500_000
_STEPS_A_POINT = 200


class Bounds:
    def __init__(self, flow: Flow, liveness: Liveness, boxes: Boxes) -> None:
        self.flow = flow
        self.live = liveness.live
        self.boxes = boxes
        # By point. A variable that is not live there has all its values.
        self.at = [boxes.whole] * len(flow.moves_from)
        # The moves that cannot be ruled out, by their source and by their target.
        self.moves_from = flow.moves_from
        with flow.diagrams.budget.attempt(_STEPS + _STEPS_A_POINT * len(self.at)):
            at = self._spread()
            self.moves_from = [
                [move for move in moves if boxes.meets(box, move.guard)] if box else []
                for box, moves in zip(at, flow.moves_from, strict=True)
            ]
            self.at = at
        self.moves_to: list[list[Move]] = [[] for _ in self.at]
        for moves in self.moves_from:
            for move in moves:
                self.moves_to[move.target].append(move)

    def _spread(self) -> list[int]:
        """A value that any move gives to a keyword or counter is taken to outlast its encounter."""
        flow, boxes, lasting = self.flow, self.boxes, self.flow.variables.lasting
        at = [0] * len(self.at)
        at[END] = boxes.first
        readers: dict[int, list[Move]] = {}
        for start in flow.moves_from[END]:
            for level in levels_of((self.live[start.target] | start.change.mask) & lasting):
                readers.setdefault(level, []).append(start)
        waiting = deque(flow.moves_from[END])
        queued = set(waiting)
        while waiting:
            move = waiting.popleft()
            queued.remove(move)
            flow.diagrams.budget.spend(1)
            if not (box := boxes.narrow(at[move.source], move.guard)):
                continue
            later: list[Move] = []
            if move.change.mask & (lasting | self.live[move.target]):
                box = boxes.after(box, move.change)
                for level in levels_of(move.change.mask & lasting):
                    if new := box & boxes.fields[level] & ~at[END]:
                        at[END] |= new
                        later += readers.get(level, ())
            if move.target != END:
                box |= boxes.whole ^ boxes.bits(self.live[move.target])
                if box & ~at[move.target]:
                    at[move.target] |= box
                    later += flow.moves_from[move.target]
            waiting += [one for one in dict.fromkeys(later) if one not in queued]
            queued.update(later)
        return at

    def rule_out(self, point: int) -> None:
        """It has been shown that nobody gets there, which spares the search for what follows."""
        self.at[point] = 0
        for move in self.moves_from[point]:
            self.moves_to[move.target].remove(move)
        self.moves_from = self.moves_from.copy()
        self.moves_from[point] = []

    def states(self, point: int) -> int:
        return self.boxes.states(self.at[point], self.live[point])

    def count(self) -> int:
        """The states that the proof covers: paragraphs, with all that may still be tested."""
        points = range(len(self.flow.book.paragraphs))
        return sum(self.boxes.count(self.at[point], self.live[point]) for point in points)
