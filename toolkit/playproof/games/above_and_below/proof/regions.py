"""The order in which to visit points, and what can still matter at each."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from .budget import Budget
from .flow import END, Flow, Move


class Region:
    """Points that can all reach each other, or one point that is on no cycle."""

    __slots__ = ("exits", "inner", "points")

    def __init__(self, points: list[int], moves_from: Callable[[int], Sequence[Move]]) -> None:
        self.points = points
        inside = set(points)
        moves = [move for point in points for move in moves_from(point)]
        self.exits = [move for move in moves if move.target not in inside]
        self.inner = [move for move in moves if move.target in inside]

    def settle(self, follow: Callable[[Move], bool], budget: Budget, backwards: bool) -> None:
        """Follow the inner moves again and again, until `follow` says that none changes a thing."""
        settle(self.inner, follow, budget, backwards)


def settle(
    moves: Sequence[Move], follow: Callable[[Move], bool], budget: Budget, backwards: bool
) -> None:
    """Each round takes one path to its end before the next, so that a round gets far."""
    if not moves:
        return
    # A hub's branches may depend on each other in either direction of the variables' order.
    moves = sorted(moves, key=lambda move: (move.tested | move.change.mask).bit_length())
    tours = [_depth_first(moves, step)[:: -1 if backwards else 1] for step in (1, -1)]
    changes: dict[int, int] = {}
    seen: dict[Move, int] = {}
    changed = True
    while changed:
        changed = False
        budget.spend(1 + len(moves) // 4)
        for move in tours[0]:
            reads, writes = (move.target, move.source) if backwards else (move.source, move.target)
            if seen.get(move) != changes.get(reads, 0):
                seen[move] = changes.get(reads, 0)
                budget.spend(1)
                if follow(move):
                    changes[writes] = changes.get(writes, 0) + 1
                    changed = True
        tours.reverse()


def _depth_first(moves: Sequence[Move], step: int) -> list[Move]:
    moves_from = by_source(moves[::step])
    tour = []
    for root in dict.fromkeys(move.source for move in moves):
        waiting = moves_from.pop(root, [])
        while waiting:
            tour.append(waiting.pop())
            waiting += moves_from.pop(tour[-1].target, [])
    return tour


def connected(
    starts: Iterable[int], moves_at: Sequence[Sequence[Move]], backwards: bool
) -> list[Move]:
    """The moves that follow from these points, or lead to them, within an encounter."""
    points = list(starts)
    seen = {END, *points}
    for point in points:
        for move in moves_at[point]:
            if (other := move.source if backwards else move.target) not in seen:
                seen.add(other)
                points.append(other)
    return [move for point in points for move in moves_at[point]]


def by_source(moves: Iterable[Move]) -> dict[int, list[Move]]:
    grouped: dict[int, list[Move]] = {}
    for move in moves:
        grouped.setdefault(move.source, []).append(move)
    return grouped


def cycles_among(moves: Iterable[Move]) -> list[Region]:
    grouped: Mapping[int, list[Move]] = by_source(moves)
    found = regions(grouped, lambda point: grouped.get(point, ()))
    return [region for region in found if region.inner]


def regions(roots: Iterable[int], moves_from: Callable[[int], Sequence[Move]]) -> list[Region]:
    """The regions that `roots` lead to, each after all those that it leads to.

    This is Tarjan's algorithm. networkx has it, but takes longer to import than a proof to run.
    """
    found = []
    closed = {END}
    rank: dict[int, int] = {}
    lowest: dict[int, int] = {}
    unplaced: list[int] = []
    path: list[tuple[int, Iterator[Move]]] = []

    def enter(point: int) -> None:
        rank[point] = lowest[point] = len(unplaced)
        unplaced.append(point)
        path.append((point, iter(moves_from(point))))

    for root in roots:
        if root not in closed:
            enter(root)
        while path:
            point, moves = path[-1]
            for move in moves:
                if move.target in closed:
                    continue
                if move.target not in rank:
                    enter(move.target)
                    break
                lowest[point] = min(lowest[point], rank[move.target])
            else:
                path.pop()
                if lowest[point] == rank[point]:
                    found.append(Region(unplaced[rank[point] :], moves_from))
                    closed.update(found[-1].points)
                    del unplaced[rank[point] :]
                else:
                    lowest[path[-1][0]] = min(lowest[path[-1][0]], lowest[point])
    return found


class Liveness:
    """Most paragraphs test nothing, so a state is cut down to what the rest of the way asks."""

    def __init__(self, flow: Flow) -> None:
        self.regions = regions(flow.entrances, flow.moves_from.__getitem__)
        # By point: the variables that the encounter may yet test, and those that it may yet change.
        self.live = [0] * len(flow.moves_from)
        self.written = [0] * len(flow.moves_from)
        for region in self.regions:
            for move in region.exits:
                self._follow(move)
            region.settle(self._follow, flow.diagrams.budget, backwards=True)

    def _follow(self, move: Move) -> bool:
        source = move.source
        known = self.live[source], self.written[source]
        self.live[source] |= move.tested | self.live[move.target] & ~move.change.overwrites
        self.written[source] |= move.change.mask | self.written[move.target]
        return known != (self.live[source], self.written[source])
