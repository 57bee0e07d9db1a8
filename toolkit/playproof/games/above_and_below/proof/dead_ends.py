"""Dead ends: the states in which a paragraph offers its choices, and none is open."""

from ..model.pack import Paragraph
from .diagrams import EMPTY, levels_of
from .flow import Flow
from .paths import Path, states_along
from .reach import Reach

# For the set of all such states, which lets the shortest way to any of them be found.
_STEPS = 10_000


def may_stick(flow: Flow, paragraph: Paragraph) -> bool:
    """False if it has a result, a table, or a choice that is open whenever it is offered."""
    opening = (EMPTY, *(move.guard for move in flow.choosing[paragraph.index]))
    return not (paragraph.result or paragraph.table or flow.offered[paragraph.index] in opening)


def find_dead_end(reach: Reach, paragraph: Paragraph) -> tuple[Path, int] | None:
    """A path, and stuck states of which it leads to one.

    Where the set of them all is vast, choices are closed one at a time, each when a state has been
    reached in which it is open.
    """
    flow, diagrams, point = reach.flow, reach.diagrams, paragraph.index
    moves = sorted(flow.choosing[point], key=lambda move: -diagrams.top[move.guard])
    goal = flow.offered[point]
    with diagrams.budget.attempt(_STEPS + 20 * len(moves)):
        stuck = goal
        for move in moves:
            stuck = diagrams.minus(stuck, move.guard)
        goal, moves = stuck, []
    while (path := reach.find(point, goal)) is not None:
        if not moves:
            return path, goal
        state = states_along(flow, path, goal)[-1]
        open_ = [move for move in moves if diagrams.contains(move.guard, state)]
        if not open_:
            live = levels_of(reach.liveness.live[point])
            return path, diagrams.exactly({at: state.get(at, diagrams.usual[at]) for at in live})
        # The one that is open in most states rules out most.
        widest = max(open_, key=lambda move: diagrams.share(move.guard))
        moves.remove(widest)
        goal = diagrams.minus(goal, widest.guard)
    return None
