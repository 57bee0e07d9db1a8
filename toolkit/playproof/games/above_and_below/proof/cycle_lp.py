"""What any mix of a region's cycles could do to holdings, if conditions were no hindrance.

A market has more states than can be searched, and arithmetic often settles it: how often each move
is made is a linear programme, solved exactly by the simplex method.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from .budget import Budget
from .diagrams import EMPTY, EVERYTHING
from .flow import END, Flow, Move

Row = dict[int, Fraction]


_STEPS = 100_000


def could_profit(flow: Flow, moves: Sequence[Move], thing: int) -> bool:
    """False only if no player can go on for ever, whatever the dice do, and gain the thing."""

    def could_gain(among: Sequence[Move]) -> bool:
        return _could_grow(flow, among, [move.net.get(thing, 0) for move in among])

    # If bad luck ends all gambling, as it does with a stake, what luck could bring does not count.
    dice = flow.rolls | flow.tables
    unlucky = _at_their_worst(flow, moves, dice)
    if len(unlucky) < len(moves) and not _could_grow(
        flow, unlucky, [move.source in dice for move in unlucky]
    ):
        return could_gain(unlucky)
    return could_gain(moves)


def could_go_on(flow: Flow, moves: Sequence[Move]) -> bool:
    """False only if every run of these moves uses up something, once a table has its worst face."""
    if not any(move.change.tables for move in moves):
        return True
    unlucky = _at_their_worst(flow, moves, flow.tables)
    return _could_grow(flow, unlucky, [1] * len(unlucky))


def _at_their_worst(flow: Flow, moves: Sequence[Move], points: set[int]) -> list[Move]:
    """At each of these points, only the move that brings least before the next paragraph."""
    known: dict[int, int] = {}

    def best(move: Move) -> int:
        if move.target not in known:
            is_inside = move.target != END and move.target not in flow.entered
            known[move.target] = (
                max(map(best, flow.moves_from[move.target]), default=0) if is_inside else 0
            )
        return sum(move.net.values()) + known[move.target]

    worst = {
        point: min(
            (one for one in flow.moves_from[point] if one.guard == EVERYTHING),
            key=best,
            default=None,
        )
        for point in points.intersection(move.source for move in moves)
    }
    return [move for move in moves if worst.get(move.source) in (None, move)]


def _could_grow(flow: Flow, moves: Sequence[Move], worths: Sequence[int]) -> bool:
    """Each point is left as often as it is entered, nothing runs down, and the worth adds up."""
    diagrams = flow.diagrams
    visits: dict[int, Row] = defaultdict(dict)
    drains: dict[tuple[int, str], Row] = defaultdict(dict)
    for column, move in enumerate(moves):
        if move.source != move.target:
            visits[move.source][column], visits[move.target][column] = Fraction(1), Fraction(-1)
        for level, table in move.change.tables:
            allowed = diagrams.split(diagrams.project(move.guard, 1 << level), level)
            falls = [value - table[value] for value, rest in enumerate(allowed) if rest != EMPTY]
            if least := min(falls, default=0):
                drains[level, "down"][column] = Fraction(least)
            # A keyword cannot be set more often than it is cleared, either. A thing can overflow.
            if not flow.variables.things >> level & 1 and (most := max(falls, default=0)):
                drains[level, "up"][column] = Fraction(-most)
    worth = {column: Fraction(worth) for column, worth in enumerate(worths) if worth}
    with diagrams.budget.attempt(_STEPS):
        return _is_unbounded(
            worth, [*visits.values(), *drains.values()], len(moves), diagrams.budget
        )
    return True


def _is_unbounded(objective: Row, rows: list[Row], columns: int, budget: Budget) -> bool:
    """Whether some x ≥ 0, with no row above 0, makes the objective positive. By Bland's rule."""
    basis = list(range(columns, columns + len(rows)))
    for row, slack in zip(rows, basis, strict=True):
        row[slack] = Fraction(1)
    while rising := [column for column, value in objective.items() if value > 0]:
        entering = min(rising)
        blocking = [index for index, row in enumerate(rows) if row.get(entering, 0) > 0]
        if not blocking:
            return True
        leaving = min(blocking, key=basis.__getitem__)
        basis[leaving], pivot = entering, rows[leaving]
        budget.spend(len(rows) // 4)
        for row in (objective, *rows):
            if row is not pivot and entering in row:
                budget.spend(2 * len(pivot))
                factor = row[entering] / pivot[entering]
                for column, value in pivot.items():
                    row[column] = row.get(column, 0) - factor * value
                    if not row[column]:
                        del row[column]
    return False
