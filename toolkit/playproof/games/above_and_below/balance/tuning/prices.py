"""Edits to a building's cost or points, and to a seat's coins."""

import math
from collections.abc import Iterator
from dataclasses import replace
from statistics import median_low

from playproof.diagnostics.wording import counted

from ...engine.setup import starting_coins
from ...model.components import Building
from ..buildings import BuildingWorths
from ..experiments import Experiments
from ..seats import seat_lead
from ..tally import EARLY
from .edits import BookEditor, Edit

# Few players ever hold more, so a higher cost would only take the card out of the game.
_DEAREST = 20
# Where a coin could not be measured, or seemed to be worth nothing.
_LEAST_COIN = 0.3
_MOST_COINS = 999


def reprice(buildings: BuildingWorths, building: Building) -> Iterator[Edit]:
    """An edit that makes the building just fair, and then one that makes it average."""
    excess = buildings.best(building).value
    for slack in (1.5, 0.0):
        fair = [
            cost
            for cost in range(1, _DEAREST + 1)
            if abs(_excess_at(buildings, building, cost)) <= max(slack, 0.75)
        ]
        if fair:
            changed = replace(building, cost=min(fair, key=lambda cost: abs(cost - building.cost)))
        else:
            points = building.points - round(excess - math.copysign(slack, excess))
            changed = replace(building, points=max(min(0, building.points), points))
            if changed.points != points:
                rest = (changed.points - points) / max(_LEAST_COIN, buildings.coin(EARLY))
                changed = replace(changed, cost=min(_MOST_COINS, building.cost + round(rest)))
        yield _building_edit(building, changed)


def reseat(played: Experiments, seat: int) -> Iterator[Edit]:
    coins = starting_coins(played.book, played.players)
    lead = seat_lead(played.tally.ordinary, seat, played.players).value
    coin = max(_LEAST_COIN, played.buildings.coin(EARLY) if played.buildings else 1.0)
    others = median_low(coins[:seat] + coins[seat + 1 :])
    # A seat that owes its lead to its coins is not made to start with fewer than the others.
    has_odd_coins = (coins[seat] - others) * lead > 0
    for times in (1.0, 1.5, 4.0):
        new = max(0, min(_MOST_COINS, coins[seat] - round(times * lead / coin)))
        if has_odd_coins:
            new = max(new, others) if lead > 0 else min(new, others)
        if new != coins[seat]:
            yield _seat_edit(coins, seat, new)


def _excess_at(buildings: BuildingWorths, building: Building, cost: int) -> float:
    return max(
        excess.value - (cost - building.cost) * max(_LEAST_COIN, buildings.coin(time))
        for time in buildings.times
        if (excess := buildings.excess(building, time)).is_known
    )


def _building_edit(old: Building, new: Building) -> Edit:
    changes = [
        f"change its {key} from {was} to {now}"
        for key, was, now in (("cost", old.cost, new.cost), ("points", old.points, new.points))
        if was != now
    ]

    def make(editor: BookEditor) -> None:
        if new.cost != old.cost:
            editor.set_number(old.cost_at, new.cost)
        if new.points != old.points:
            editor.set_points(old.at, new.points)

    return Edit("; ".join(changes), make)


def _seat_edit(coins: list[int], seat: int, new: int) -> Edit:
    changed = [*coins[:seat], new, *coins[seat + 1 :]]
    return Edit(
        f"start seat {seat + 1} with {counted(new, 'coin')} in place of {coins[seat]}",
        lambda editor: editor.set_starting_coins(changed, seat),
    )
