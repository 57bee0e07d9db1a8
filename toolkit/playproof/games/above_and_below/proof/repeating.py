"""Which moves of a cycle could be made again and again within one encounter.

An order that is filled once, or an errand that is run once, is no part of an endless run. Leaving
those out takes their keywords out of the search for traps and farms.
"""

from collections.abc import Iterator, Sequence

from .bounds import Bounds
from .diagrams import EMPTY, EVERYTHING, levels_of
from .flow import Move
from .regions import Region, cycles_among

# The most keywords and counters that are looked at for one move, and the work that it may take.
_MOST_VARIABLES = 12
_STEPS_A_MOVE = 3_000


def repeatable(bounds: Bounds, moves: Sequence[Move], at_will: bool) -> Iterator[Region]:
    """The cycles that are left. `at_will` also leaves out dice that can throw the player out."""
    flow, waiting = bounds.flow, cycles_among(moves)
    while waiting:
        region = waiting.pop()
        flow.diagrams.budget.spend(len(region.inner))
        guards = {
            move: bounds.boxes.narrow(bounds.at[move.source], move.guard) for move in region.inner
        }
        kept = _not_one_way(bounds, guards)
        if at_will:
            kept = [
                move
                for move in kept
                if (move.source not in flow.rolls and move.source not in flow.tables)
                or all(m in guards or m.guard != EVERYTHING for m in flow.moves_from[move.source])
            ]
        if len(kept) == len(guards):
            kept = _on_a_cycle_of_memory(bounds, guards)
        if len(kept) < len(guards):
            waiting += cycles_among(kept)
        else:
            yield region


def _not_one_way(bounds: Bounds, guards: dict[Move, int]) -> list[Move]:
    """Without those that always move a variable in a direction that no move undoes."""
    directions: dict[Move, list[tuple[int, set[int]]]] = {move: [] for move in guards}
    possible = set()
    for move, box in guards.items():
        for level, table in move.change.tables:
            values = levels_of(bounds.boxes.values(box, level))
            signs = {(table[value] > value) - (table[value] < value) for value in values}
            directions[move].append((level, signs))
            possible |= {(level, sign) for sign in signs}
    return [
        move
        for move, changed in directions.items()
        if not any(
            signs == {sign} and (level, -sign) not in possible
            for level, signs in changed
            for sign in (1, -1)
        )
    ]


def _on_a_cycle_of_memory(bounds: Bounds, guards: dict[Move, int]) -> list[Move]:
    """Those that can come round again as far as the few keywords and counters near them tell."""
    diagrams, things = bounds.flow.diagrams, bounds.flow.variables.things
    writers: dict[int, list[Move]] = {}
    for move in guards:
        for level in levels_of(move.change.mask & ~things):
            writers.setdefault(level, []).append(move)
    written = sum(1 << level for level in writers)

    def near(move: Move) -> int:
        """What it writes, and what is asked on the way to it."""
        asked = move.tested | move.change.mask
        for earlier in (
            bounds.moves_to[move.source] if move.source not in bounds.flow.entered else ()
        ):
            asked |= earlier.tested
        return asked & written

    def can_repeat(move: Move) -> bool:
        variables = new = near(move)
        while new:
            wider = variables
            for level in levels_of(new):
                for writer in writers[level]:
                    wider |= near(writer)
            new = wider & ~variables if wider.bit_count() <= _MOST_VARIABLES else 0
            variables |= new
        others = dict.fromkeys(one for level in levels_of(variables) for one in writers[level])
        opening = {one: bounds.boxes.states(guards[one], variables) for one in (move, *others)}

        def before(one: Move, states: int) -> int:
            return diagrams.both(opening[one], diagrams.before(states, one.change))

        recurring, earlier = EVERYTHING, EMPTY
        while recurring not in (earlier, EMPTY):
            earlier, recurring, known = recurring, before(move, recurring), EMPTY
            while recurring != known:
                known = recurring
                for other in others:
                    recurring = diagrams.either(recurring, before(other, recurring))
        return recurring != EMPTY

    kept = dict.fromkeys(guards)
    for move in guards:
        with diagrams.budget.attempt(_STEPS_A_MOVE):
            if move.change.mask & written and not can_repeat(move):
                del kept[move]
    return list(kept)
