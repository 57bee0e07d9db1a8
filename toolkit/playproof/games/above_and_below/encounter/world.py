"""The pieces that an encounter can move, as the interpreter sees them."""

from collections.abc import Sequence
from typing import Protocol

from ..model.components import HIRE, SPECIAL, Villager
from ..model.pack import Book
from ..model.terms.recruit import CHEAPEST


class World(Protocol):
    """It only moves pieces. What that does to the player is for the interpreter to apply."""

    def on_cave(self) -> list[int]:
        """A position for each villager who is still on the cave."""

    def injure(self, position: int) -> Villager: ...

    def recruit(self, who: str) -> Villager | None:
        """Bring a special villager, or CHEAPEST, to the player. None if there is none left."""


class NoBoard:
    """The world of an encounter played by itself: a party, and all else still in the box."""

    def __init__(self, book: Book, party: Sequence[Villager] = ()) -> None:
        self.book = book
        self.party = list(party)
        # The id of each token that has left the box.
        self.taken = [villager.id for villager in party]

    def clone(self) -> "NoBoard":
        twin = NoBoard(self.book, self.party)
        twin.taken = self.taken.copy()
        return twin

    def on_cave(self) -> list[int]:
        return list(range(len(self.party)))

    def injure(self, position: int) -> Villager:
        return self.party.pop(position)

    def recruit(self, who: str) -> Villager | None:
        if who == CHEAPEST:
            return self.take(self.book.components.villagers_of(HIRE))
        return self.take(
            [one for one in self.book.components.villagers_of(SPECIAL) if one.id == who]
        )

    def take(self, villagers: Sequence[Villager]) -> Villager | None:
        """The first of whom a token is left."""
        for villager in villagers:
            if self.taken.count(villager.id) < villager.count:
                self.taken.append(villager.id)
                return villager
        return None
