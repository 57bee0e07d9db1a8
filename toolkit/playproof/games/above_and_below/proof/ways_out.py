"""From which states of a cycle a player can force a way out, or into a dead end.

Leaving the cycle counts as getting out, so a way into a trap is not a second trap. A table is
fair, so it counts as the player's own choice: it holds nobody whom one face lets out.
"""

from collections.abc import Iterator, Mapping

from .diagrams import EMPTY, EVERYTHING
from .flow import Move
from .reach import Reach
from .regions import Region, cycles_among


def without_a_sure_way_out(reach: Reach, region: Region) -> list[Region]:
    """The cycles that are left without the points from which every state can get out."""
    bounds, diagrams = reach.bounds, reach.diagrams
    left = set(region.points)

    def release(move: Move) -> bool:
        point = move.source
        if point not in left:
            return False
        staying = [one.guard for one in bounds.moves_from[point] if one.target in left]
        leaving = [one.guard for one in bounds.moves_from[point] if one.target not in left]
        diagrams.budget.spend(len(leaving) // 8)
        if point in reach.flow.rolls or (staying and not leaving):
            is_sure = not staying
        else:
            is_sure = EVERYTHING in leaving or not bounds.boxes.meets(
                bounds.at[point], diagrams.minus(diagrams.union(staying), diagrams.union(leaving))
            )
        if is_sure:
            left.remove(point)
        return is_sure

    region.settle(release, diagrams.budget, backwards=True)
    return cycles_among(move for point in sorted(left) for move in bounds.moves_from[point])


def trapped_among(reach: Reach, suspects: Mapping[int, int]) -> dict[int, int]:
    """By point, those of the suspects that a player can be kept among for ever.

    At first the player can count on no test. A variable is followed only once a move that would
    help waits on it, so most of a hub's keywords never are.
    """
    flow, diagrams, moves_from = reach.flow, reach.diagrams, reach.bounds.moves_from
    region = Region(list(suspects), moves_from.__getitem__)
    followed = 0
    # An upper bound, which only ever shrinks.
    trapped = {point: min(states, EVERYTHING) for point, states in suspects.items()}

    def needs(point: int, moves: list[Move]) -> Iterator[tuple[int, int]]:
        """Sets that a trapped state must be in, each with the variables that its tests ask."""
        if point in flow.rolls:
            staying = [
                flow.before(move, trapped.get(move.target, EMPTY)) for move in moves_from[point]
            ]
            yield diagrams.union(staying), asked(point)
            return
        for move in moves:
            later = diagrams.before(trapped.get(move.target, EMPTY), move.change)
            yield diagrams.minus(EVERYTHING, diagrams.minus(move.guard, later)), move.tested

    def asked(point: int) -> int:
        variables = 0
        for move in moves_from[point]:
            variables |= move.tested
        return variables

    def near(point: int, variables: int) -> int:
        return diagrams.both(
            trapped[point], diagrams.project(suspects[point], followed | variables)
        )

    def release(move: Move) -> bool:
        point, known = move.source, trapped[move.source]
        for states, variables in needs(point, [move]) if known else ():
            trapped[point] = diagrams.project(
                diagrams.both(near(point, variables), states), followed
            )
        return trapped[point] != known

    while True:
        for point in trapped:
            moving = diagrams.union(
                [diagrams.project(m.guard, followed) for m in moves_from[point]]
            )
            trapped[point] = diagrams.both(near(point, 0), moving)
        for move in region.exits:
            release(move)
        region.settle(release, diagrams.budget, backwards=True)
        wanted = 0
        for point in filter(trapped.get, trapped):
            for states, variables in needs(point, moves_from[point]):
                wanted |= variables if diagrams.minus(near(point, variables), states) else 0
        if not wanted & ~followed:
            for point in filter(trapped.get, trapped):
                moving = diagrams.union([move.guard for move in moves_from[point]])
                wanted |= asked(point) if diagrams.minus(near(point, asked(point)), moving) else 0
        for point in filter(trapped.get, trapped) if not wanted & ~followed else ():
            wanted |= diagrams.support(suspects[point])
        if not wanted & ~followed:
            return trapped
        followed |= wanted


def around_the_poor(reach: Reach, region: Region) -> Iterator[dict[int, int]]:
    """Small sets of suspects: for each paragraph, all that can follow from coming with least."""
    flow, boxes, inside = reach.flow, reach.boxes, set(region.points)
    for start in sorted(inside & flow.entered):
        for position in reach.positions.found[start][:1]:
            at = {start: boxes.lowest(position.box)}

            def follow(move: Move, at: dict[int, int] = at) -> bool:
                # The last move of a roll is its failure, which the dice may keep to.
                moves = reach.bounds.moves_from[move.source]
                if (
                    move.source in flow.rolls
                    and moves[-1].target in inside
                    and move is not moves[-1]
                ):
                    return False
                box, known = (
                    boxes.narrow(at.get(move.source, 0), move.guard),
                    at.get(move.target, 0),
                )
                if box and (box := boxes.after(box, move.change)) & ~known:
                    at[move.target] = known | box
                return at.get(move.target, 0) != known

            region.settle(follow, flow.diagrams.budget, backwards=False)
            yield {
                point: boxes.states(box, reach.liveness.live[point]) for point, box in at.items()
            }
