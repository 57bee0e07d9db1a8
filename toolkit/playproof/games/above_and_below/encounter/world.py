"""The pieces that an encounter can move, as the interpreter sees them."""

from collections.abc import Sequence
from typing import Protocol

from ..model.components import HIRE, SPECIAL, Building, Villager
from ..model.pack import Book
from ..model.terms.recruit import CHEAPEST
from .explorer import Explorer


class World(Protocol):
    """It only moves pieces. What that does to the player is for the interpreter to apply."""

    def on_cave(self) -> list[int]:
        """A position for each villager who is still on the cave."""

    def injure(self, position: int) -> Villager: ...

    def injured(self) -> list[int]:
        """A position for each of the player's injured villagers."""

    def heal(self, position: int) -> Villager: ...

    def recruit(self, who: str) -> Villager | None:
        """Bring a special villager, or CHEAPEST, to the player. None if there is none left."""

    def unowned(self, on_offer: bool) -> list[Building]:
        """The buildings that nobody has, or only those of them that are on offer."""

    def build(self, building: Building) -> None: ...

    def others(self) -> list[Explorer]:
        """The other players, from the explorer's left. Their holdings are changed in place."""

    def score(self, points: int) -> None:
        """For what a real table would carry out by hand."""


class NoBoard:
    """The world of an encounter played by itself: a party, and all else still in the box."""

    def __init__(self, book: Book, party: Sequence[Villager] = ()) -> None:
        self.book = book
        self.party = list(party)
        self.hurt: list[Villager] = []
        # The id of each token, and of each building, that has left the box.
        self.taken = [villager.id for villager in party]
        self.built: list[str] = []

    def clone(self) -> "NoBoard":
        twin = NoBoard(self.book, self.party)
        twin.hurt, twin.taken, twin.built = self.hurt.copy(), self.taken.copy(), self.built.copy()
        return twin

    def on_cave(self) -> list[int]:
        return list(range(len(self.party)))

    def injure(self, position: int) -> Villager:
        self.hurt.append(self.party.pop(position))
        return self.hurt[-1]

    def injured(self) -> list[int]:
        return list(range(len(self.hurt)))

    def heal(self, position: int) -> Villager:
        return self.hurt.pop(position)

    def recruit(self, who: str) -> Villager | None:
        if who == CHEAPEST:
            return self.take(self.book.components.villagers_of(HIRE))
        return self.take([v for v in self.book.components.villagers_of(SPECIAL) if v.id == who])

    def take(self, villagers: Sequence[Villager]) -> Villager | None:
        """The first of whom a token is left."""
        for villager in villagers:
            if self.taken.count(villager.id) < villager.count:
                self.taken.append(villager.id)
                return villager
        return None

    def unowned(self, on_offer: bool) -> list[Building]:
        return [one for one in self.book.components.buildings if one.id not in self.built]

    def build(self, building: Building) -> None:
        self.built.append(building.id)

    def others(self) -> list[Explorer]:
        return []

    def score(self, points: int) -> None:
        """There is no score without a game."""
