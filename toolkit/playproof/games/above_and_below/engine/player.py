"""One player's village. All of it lies open on the table."""

from typing import Final

from ..model.things import (
    CAVE,
    FIRST_GOOD,
    HIGHEST_REPUTATION,
    LOWEST_REPUTATION,
    REPUTATION,
    Things,
)
from .pieces import OUTPOSTS, REWARDS, Card, Token

# Where a villager is. A step of rest leads from each of the first three to the one before.
READY: Final = 0
EXHAUSTED: Final = 1
INJURED: Final = 2
ON_CAVE: Final = 3
AREAS: Final = ("ready", "exhausted", "injured", "exploring")

NOTHING: Final = -1


class Worker:
    """A villager in a village."""

    __slots__ = ("area", "die", "slept", "token")

    def __init__(self, token: Token, area: int) -> None:
        self.token = token
        self.area = area
        # The last die rolled for this villager on a cave.
        self.die = 0
        self.slept = False

    @property
    def lanterns(self) -> int:
        return self.token.lanterns[self.die - 1]

    @property
    def needs_bed(self) -> bool:
        return self.area != READY and not self.slept and not self.token.rests_alone

    def clone(self) -> "Worker":
        twin = Worker(self.token, self.area)
        twin.die, twin.slept = self.die, self.slept
        return twin


class Crop:
    """The goods of one type on one building, which is a position in `Player.buildings`."""

    __slots__ = ("building", "card", "full", "good", "left")

    def __init__(self, building: int, card: Card, good: int, full: int, left: int) -> None:
        self.building = building
        self.card = card
        self.good = good
        self.full = full
        self.left = left


class Player:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        # A count for each of `THINGS`. It leaves out the track and the sale slot.
        self.holding = [0] * (REPUTATION + 1)
        # The goods on the track from the left, and how many of each thing lie there.
        self.track: list[int] = []
        self.placed = [0] * (REPUTATION + 1)
        self.for_sale = NOTHING
        # V22: their keywords and counters, as in `Explorer.values`. Replaced, never changed.
        self.memory: dict[str, int] = {}
        # What the book's `manual` outcomes are taken to be worth.
        self.manual_points = 0
        self.villagers: list[Worker] = []
        self.buildings: list[Card] = []
        self.crops: list[Crop] = []
        # The cave cards kept, with or without an outpost.
        self.caves: list[int] = []
        self.has_acted = False
        self.has_passed = False
        # What the buildings add up to.
        self.outposts = 0
        self.rewards = 0
        self.beds = 0
        self.rerolls = 0
        self.coins_per_build = 0
        self.coins_per_explore = 0
        self.trains_ready = False
        self.cashable = 0

    def clone(self) -> "Player":
        twin = Player(self.seat)
        twin.holding, twin.placed = self.holding.copy(), self.placed.copy()
        twin.track, twin.caves = self.track.copy(), self.caves.copy()
        twin.for_sale, twin.memory = self.for_sale, self.memory
        twin.manual_points = self.manual_points
        twin.has_acted, twin.has_passed = self.has_acted, self.has_passed
        twin.villagers = [villager.clone() for villager in self.villagers]
        twin.crops = [
            Crop(crop.building, crop.card, crop.good, crop.full, crop.left) for crop in self.crops
        ]
        for card in self.buildings:
            twin._own(card)
        return twin

    def count_in(self, area: int) -> int:
        count = 0
        for villager in self.villagers:
            if villager.area == area:
                count += 1
        return count

    def owned(self, thing: int) -> int:
        """V35: on the track, in the supply and in the sale slot."""
        return self.holding[thing] + self.placed[thing] + (1 if self.for_sale == thing else 0)

    def has_goods(self) -> bool:
        for good in range(FIRST_GOOD, REPUTATION):  # noqa: SIM110 - a generator is slow here
            if self.holding[good]:
                return True
        return False

    def gain(self, things: Things) -> None:
        for thing, count in things:
            self.holding[thing] += count

    def move_reputation(self, steps: int) -> None:
        """V32: it stops at the ends."""
        moved = self.holding[REPUTATION] + steps
        self.holding[REPUTATION] = max(LOWEST_REPUTATION, min(HIGHEST_REPUTATION, moved))

    def place(self, good: int) -> None:
        """V28: a new type takes the first free slot."""
        if not self.placed[good]:
            self.track.append(good)
        self.holding[good] -= 1
        self.placed[good] += 1

    def put_up_for_sale(self, thing: int) -> None:
        """V10: a thing, or NOTHING. What was there goes back to the supply."""
        if self.for_sale != NOTHING:
            self.holding[self.for_sale] += 1
        if thing != NOTHING:
            self.holding[thing] -= 1
        self.for_sale = thing

    def welcome(self, token: Token, area: int) -> None:
        self.villagers.append(Worker(token, area))
        self.move_reputation(token.reputation)

    def add_building(self, card: Card) -> None:
        self.put_up(card)
        self.gain(card.gain)
        self.move_reputation(card.reputation)

    def put_up(self, card: Card) -> None:
        """Without what it gives when built."""
        for good, count in card.stock:
            self.crops.append(Crop(len(self.buildings), card, good, count, count))
        self._own(card)

    def caves_kept(self) -> int:
        return self.holding[CAVE] + self.outposts

    def _own(self, card: Card) -> None:
        self.buildings.append(card)
        self.outposts += 1 if card.row == OUTPOSTS else 0
        self.rewards += 1 if card.row == REWARDS else 0
        self.beds += card.beds
        self.rerolls += card.rerolls
        self.coins_per_build += card.coins_per_build
        self.coins_per_explore += card.coins_per_explore
        self.trains_ready = self.trains_ready or card.trains_ready
        self.cashable |= card.cashable
