"""The components in the form that play reads fastest, and paragraphs as an explorer hears them."""

from typing import Final

from ..model.components import (
    HIRE,
    HOUSE,
    KEY,
    OUTPOST,
    REWARD,
    STAR,
    STARTING,
    Building,
    Components,
    Villager,
)
from ..model.pack import Choice, Paragraph
from ..model.things import GOODS, THINGS, Things

# The rows that a card can lie in.
HOUSES: Final = 0
OUTPOSTS: Final = 1
KEYS: Final = 2
STARS: Final = 3
REWARDS: Final = 5
ROWS: Final = (HOUSE, OUTPOST, KEY, STAR, STARTING, REWARD)


class Card:
    """A building. It never changes, so games share it."""

    def __init__(self, building: Building) -> None:
        self.building = building
        self.row = ROWS.index(building.type)
        self.cost = building.cost
        self.points = building.points
        per = dict(building.points_per)
        self.per_house = per.get("house", 0)
        self.per_outpost = per.get("outpost", 0)
        self.per_cave = per.get("cave", 0)
        self.per_villager = per.get("villager", 0)
        for_goods = [(good, per.get(good, 0) + per.get("good", 0)) for good in GOODS]
        for_things = [*for_goods, ("cider", per.get("cider", 0)), ("potion", per.get("potion", 0))]
        self.per_thing = [(THINGS.index(name), points) for name, points in for_things if points]
        self.beds = building.beds
        self.income = building.income
        self.income_per = building.income_per
        self.stock = building.stock
        self.refreshes = building.refreshes
        self.gain = building.gain
        self.each_round = building.each_round
        self.reputation = building.reputation
        self.rerolls = building.rerolls
        self.coins_per_build = building.coins_per_build
        self.coins_per_explore = building.coins_per_explore
        self.trains_ready = building.trains_ready
        # One bit for each thing.
        self.cashable = sum([1 << thing for thing in building.spends_as_coins])


class Token:
    """A villager's token. It never changes, so games share it."""

    def __init__(self, villager: Villager) -> None:
        self.villager = villager
        self.hammer = villager.hammer
        self.quill = villager.quill
        self.lanterns = list(villager.lanterns)
        self.mean_lanterns = sum(self.lanterns) / 6
        self.reputation = villager.reputation
        self.discount = villager.discount
        self.refuses = villager.refuses
        self.rests_alone = villager.rests_alone


class Board:
    """What everybody knows beforehand: the numbers on the boards, and which pieces exist."""

    def __init__(self, components: Components) -> None:
        self.cards = [Card(building) for building in components.buildings]
        self.hires = [Token(villager) for villager in components.villagers_of(HIRE)]
        self.tracks = tracks = components.tracks
        self.points = list(tracks.points)
        # By the number of filled slots.
        self.income = [tracks.base_income, *tracks.income]
        self.reputation = list(tracks.reputation)
        self.prices = list(tracks.villager_prices)


class Option:
    """A choice as it is read aloud: with its explore numbers, and without its rewards (V15)."""

    def __init__(
        self,
        text: str,
        cost: Things,
        has_requirement: bool,
        numbers: list[int],
        boosts: list[tuple[int, Things]],
        stake: Things,
        is_table: bool,
    ) -> None:
        self.text = text
        self.cost = cost
        self.has_requirement = has_requirement
        self.numbers = numbers
        # Each bonus's lanterns and price. One that is not for sale has no price.
        self.boosts = boosts
        # Each thing that may be staked, with the most of it.
        self.stake = stake
        self.is_table = is_table


class Scene:
    """A paragraph as it is read aloud."""

    def __init__(self, id: str, text: str, options: list[Option]) -> None:
        self.id = id
        self.text = text
        self.options = options


def scene_of(paragraph: Paragraph) -> Scene:
    return Scene(paragraph.id, paragraph.text, [_option_of(one) for one in paragraph.choices])


def _option_of(choice: Choice) -> Option:
    stake = choice.stake
    return Option(
        choice.text,
        choice.cost,
        choice.requires is not None,
        [tier.lanterns for tier in choice.tiers],
        [(bonus.lanterns, bonus.cost) for bonus in choice.bonuses],
        tuple([(thing, stake.up_to) for thing in stake.of]) if stake else (),
        bool(choice.table),
    )


def lantern_odds(party: list[Token]) -> list[float]:
    """The chance of each total from 0 up, with one die for each villager."""
    odds = [1.0]
    for token in party:
        wider = [0.0] * (len(odds) + max(token.lanterns))
        for lanterns in token.lanterns:
            for total in range(len(odds)):
                wider[total + lanterns] += odds[total] / 6
        odds = wider
    return odds
