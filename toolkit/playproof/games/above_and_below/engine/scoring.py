"""The final score (V32 to V36), from nothing but what would be written on a score sheet."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Final, NamedTuple

from ..model.components import OUTPOST, REWARD, Building, Tracks
from ..model.things import CAVE, COINS, FIRST_GOOD, GOODS, LOWEST_REPUTATION, REPUTATION, THINGS
from .player import Player

_PLACES: Final = (5, 3, 2)
_PLACES_FOR_TWO: Final = (3,)


class ScoreSheet(NamedTuple):
    """One village at the end."""

    # How many goods lie on each filled slot, from the left.
    track: Sequence[int] = ()
    # The starting house too.
    buildings: Sequence[Building] = ()
    # Goods, cider and potions by name: on the track, in the supply and in the sale slot together.
    owned: Mapping[str, int] = MappingProxyType({})
    empty_caves: int = 0
    villagers: int = 0
    reputation: int = 0
    coins: int = 0
    # For the book's `manual` outcomes. They are scored with the cards.
    manual_points: int = 0


class Score(NamedTuple):
    track: int
    # 1 for each.
    buildings: int
    cards: int
    reputation_space: int
    reputation_place: int
    total: int
    # Several win if nothing parts them.
    wins: bool


def score_sheets(sheets: Sequence[ScoreSheet], tracks: Tracks) -> list[Score]:
    places = reputation_places([sheet.reputation for sheet in sheets])
    parts = [
        (
            sum(
                [count * points for count, points in zip(sheet.track, tracks.points, strict=False)]
            ),
            len(sheet.buildings),
            sum([card_points(building, sheet) for building in sheet.buildings])
            + sheet.manual_points,
            tracks.reputation[sheet.reputation - LOWEST_REPUTATION],
            place,
        )
        for sheet, place in zip(sheets, places, strict=True)
    ]
    # V36
    standings = [
        [sum(part), sheet.coins, sheet.villagers, len(sheet.buildings)]
        for part, sheet in zip(parts, sheets, strict=True)
    ]
    best = max(standings)
    return [
        Score(*part, standing[0], standing == best)
        for part, standing in zip(parts, standings, strict=True)
    ]


def reputation_places(reputations: list[int]) -> list[int]:
    """V34: tied players pool the places that they cover, and split them, rounding down."""
    prizes: tuple[int, ...] = _PLACES_FOR_TWO if len(reputations) == 2 else _PLACES
    points = []
    for own in reputations:
        ahead, level = 0, 0
        for other in reputations:
            ahead += 1 if other > own else 0
            level += 1 if other == own else 0
        points.append(sum(prizes[ahead : ahead + level]) // level)
    return points


def card_points(building: Building, sheet: ScoreSheet) -> int:
    points = building.points
    for what, each in building.points_per:
        points += each * _count(what, sheet)
    return points


def sheet_of(player: Player) -> ScoreSheet:
    return ScoreSheet(
        [player.placed[good] for good in player.track],
        [card.building for card in player.buildings],
        {
            THINGS[thing]: player.owned(thing)
            for thing in range(COINS + 1, FIRST_GOOD + len(GOODS))
            if thing != CAVE and player.owned(thing)
        },
        player.holding[CAVE],
        len(player.villagers),
        player.holding[REPUTATION],
        player.holding[COINS],
        player.manual_points,
    )


def _count(what: str, sheet: ScoreSheet) -> int:
    """V35"""
    if what == "good":
        return sum([sheet.owned.get(good, 0) for good in GOODS])
    if what == "villager":
        return sheet.villagers
    outposts = len([building for building in sheet.buildings if building.type == OUTPOST])
    if what == "house":
        return len([one for one in sheet.buildings if one.type not in (OUTPOST, REWARD)])
    if what == "outpost":
        return outposts
    if what == "cave":
        return outposts + sheet.empty_caves
    return sheet.owned.get(what, 0)
