"""The player in an encounter: the value of every quantity that a book can test or change."""

from collections.abc import Sequence
from typing import assert_never

from ..model import core
from ..model.components import Building, Villager
from ..model.core import AllOf, AnyOf, InRange, Quantity, Scope, Sort, Test, Total
from ..model.pack import Bonus, Book, Choice
from ..model.terms.conditions import Condition
from ..model.things import MOST, REPUTATION, THINGS, Things


class Explorer:
    __slots__ = ("holding", "most", "values")

    def __init__(
        self,
        holding: list[int] | None = None,
        values: dict[str, int] | None = None,
        most: int = MOST,
    ) -> None:
        # A count for each of `THINGS`, changed in place.
        self.holding = [0] * len(THINGS) if holding is None else holding
        # Every other quantity, by its key. One that is left out is at its least.
        self.values: dict[str, int] = {} if values is None else values
        # Where gains stop. The proof needs an end; a real game has none (V13).
        self.most = most

    def clone(self) -> "Explorer":
        return Explorer(self.holding.copy(), self.values.copy(), self.most)

    def set_out(
        self,
        book: Book,
        party: Sequence[Villager],
        buildings: Sequence[Building] = (),
        round: int = 1,
    ) -> None:
        """Take in all that conditions can ask of the board. The party stays as first sent."""
        for quantity in (core.PARTY, core.HAMMERS, core.QUILLS, core.ROUND, *book.pieces_asked):
            self.put(quantity, _on_the_board(quantity, party, buildings, round))

    def memory(self, book: Book, scope: Scope) -> dict[str, int]:
        """V22: those of `values` that are keywords and counters with this scope."""
        scopes: dict[str, Scope] = book.scopes
        return {key: value for key, value in self.values.items() if scopes.get(key) is scope}

    def value(self, quantity: Quantity) -> int:
        thing: int = quantity.thing
        if thing >= 0:
            return self.holding[thing]
        return self.values.get(quantity.key, quantity.least)

    def put(self, quantity: Quantity, value: int) -> None:
        thing: int = quantity.thing
        if thing >= 0:
            self.holding[thing] = value
        elif value == quantity.least:
            self.values.pop(quantity.key, None)
        else:
            self.values[quantity.key] = value

    def add(self, quantity: Quantity, amount: int) -> None:
        """V21, V32: it stops at its ends."""
        value = self.value(quantity) + amount
        if amount < 0:
            self.put(quantity, max(quantity.least, value))
        else:
            most: int = self.most if 0 <= quantity.thing < REPUTATION else quantity.most
            self.put(quantity, min(most, value))

    def holds(self, test: Test) -> bool:
        match test:
            case InRange():
                return test.allows(self.value(test.quantity))
            case Total():
                return sum([self.value(one) for one in test.quantities]) >= test.least
            case AllOf():
                return all(self.holds(part) for part in test.tests)
            case AnyOf():
                return any(self.holds(part) for part in test.tests)
            case _:
                assert_never(test)

    def has(self, cost: Things) -> bool:
        return not cost or self.holds(core.holding(cost))

    def meets(self, condition: Condition | None) -> bool:
        return condition is None or self.holds(condition.test)

    def may_choose(self, choice: Choice) -> bool:
        return self.holds(choice.test)

    def free_lanterns(self, bonus: Bonus) -> int:
        """What a bonus gives without payment."""
        if bonus.per is not None:
            return bonus.lanterns * self.value(bonus.per)
        return bonus.lanterns if bonus.condition is not None and self.meets(bonus.condition) else 0


def _on_the_board(
    quantity: Quantity, party: Sequence[Villager], owned: Sequence[Building], round: int
) -> int:
    sort: Sort = quantity.sort
    match sort:
        case Sort.PARTY:
            return len(party)
        case Sort.SKILL:
            return len([v for v in party if (v.hammer if quantity is core.HAMMERS else v.quill)])
        case Sort.ROUND:
            return round
        case Sort.VILLAGER:
            return int(quantity.name in [villager.id for villager in party])
        case Sort.BUILDING:
            return int(quantity.name in [building.id for building in owned])
        case Sort.THING | Sort.STAKE | Sort.KEYWORD | Sort.COUNTER:
            raise ValueError(f"the board does not tell {quantity}")
        case _:
            assert_never(sort)
