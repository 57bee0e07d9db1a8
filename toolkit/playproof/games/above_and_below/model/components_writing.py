"""Components as plain data: in the pack format, and as the lines printed on a card."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import NamedTuple

from playproof.diagnostics import Json, JsonObject
from playproof.diagnostics.wording import counted, listed
from playproof.games.above_and_below.model.components import (
    Building,
    Components,
    OwnComponents,
    Villager,
)
from playproof.games.above_and_below.model.things import THINGS, bundle_json, bundle_text


class Effect(NamedTuple):
    # The key of the components format that it comes from, for choosing an icon.
    key: str
    text: str


def components_json(components: Components | OwnComponents) -> JsonObject:
    """The value of a pack's `components`. Effects that an entry does not have are left out."""
    tracks = asdict(components.tracks) if components.tracks else {}
    return _given(
        buildings=[building_json(building) for building in components.buildings],
        villagers=[villager_json(villager) for villager in components.villagers],
        tracks={key: list(row) if isinstance(row, tuple) else row for key, row in tracks.items()},
    )


def building_json(building: Building) -> JsonObject:
    always: JsonObject = {
        "id": building.id,
        "name": building.name,
        "type": building.type,
        "cost": building.cost,
        "points": building.points,
    }
    return always | _given(
        points_per=dict(building.points_per),
        beds=building.beds,
        income=building.income,
        income_per=bundle_json(building.income_per),
        stock=bundle_json(building.stock),
        refreshes=building.refreshes,
        gain=bundle_json(building.gain),
        each_round=bundle_json(building.each_round),
        reputation=building.reputation,
        rerolls=building.rerolls,
        coins_per_build=building.coins_per_build,
        coins_per_explore=building.coins_per_explore,
        trains_ready=building.trains_ready,
        spends_as_coins=[THINGS[thing] for thing in building.spends_as_coins],
    )


def villager_json(villager: Villager) -> JsonObject:
    always: JsonObject = {
        "id": villager.id,
        "name": villager.name,
        "type": villager.type,
        "count": villager.count,
        "hammer": villager.hammer,
        "quill": villager.quill,
        "faces": {str(least): lanterns for least, lanterns in villager.faces},
    }
    return always | _given(
        reputation=villager.reputation,
        discount=villager.discount,
        refuses=villager.refuses,
        rests_alone=villager.rests_alone,
    )


def building_effects(building: Building) -> list[Effect]:
    """What it does in play, then what it scores."""
    return [Effect(key, text) for key, given, text in _building_lines(building) if given]


def villager_effects(villager: Villager) -> list[Effect]:
    """What it does besides its skills and its faces."""
    rolls = "1" if villager.refuses == 1 else f"1–{villager.refuses}"
    lines = (
        (
            "reputation",
            villager.reputation,
            f"{_signed(villager.reputation)} reputation on joining",
        ),
        ("discount", villager.discount, f"builds for {counted(villager.discount, 'coin')} less"),
        ("refuses", villager.refuses, f"does nothing on a roll of {rolls}"),
        ("rests_alone", villager.rests_alone, "rests alone: no bed, cider or potion"),
    )
    return [Effect(key, text) for key, given, text in lines if given]


def _building_lines(building: Building) -> Iterator[tuple[str, object, str]]:
    yield "beds", building.beds, counted(building.beds, "bed")
    yield "income", building.income, f"{_signed(building.income)} income"
    for good, coins in building.income_per:
        yield "income_per", coins, f"+{coins} income per {THINGS[good]}"
    again = ", restocked each round" if building.refreshes else ""
    yield "stock", building.stock, f"{bundle_text(building.stock)} to harvest{again}"
    yield "gain", building.gain, f"{bundle_text(building.gain)} when built"
    yield "each_round", building.each_round, f"{bundle_text(building.each_round)} each round"
    yield "reputation", building.reputation, f"{_signed(building.reputation)} reputation"
    yield "rerolls", building.rerolls, f"{counted(building.rerolls, 'reroll')} at each roll"
    per_build, per_explore = building.coins_per_build, building.coins_per_explore
    yield "coins_per_build", per_build, f"{counted(per_build, 'coin')} for each later build"
    yield "coins_per_explore", per_explore, f"{counted(per_explore, 'coin')} for each explore"
    yield "trains_ready", building.trains_ready, "trained villagers arrive ready"
    spent = listed((THINGS[thing] for thing in building.spends_as_coins), "or")
    yield "spends_as_coins", building.spends_as_coins, f"a {spent} spends as 1 coin"
    yield "points", building.points, _points(building.points)
    for name, points in building.points_per:
        yield "points_per", points, f"{_points(points)} per {name}"


def _points(points: int) -> str:
    return counted(points, "point").replace("-", "−")


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _given(**values: Json) -> JsonObject:
    return {key: value for key, value in values.items() if value}
