"""The player in an encounter: the value of every quantity that a book can test or change."""

from collections.abc import Sequence
from typing import Final, assert_never

from ..model import core
from ..model.components import Building, Villager
from ..model.core import AllOf, AnyOf, InRange, Quantity, Scope, Sort, Test, Total
from ..model.pack import Bonus, Book, Choice
from ..model.terms.conditions import Condition
from ..model.things import MOST, REPUTATION, THINGS, Things

# Compiled code is slow to reach into `core`, and these are needed at every encounter.
_ALWAYS: Final = core.ALWAYS
_PARTY: Final = core.PARTY
_HAMMERS: Final = core.HAMMERS
_QUILLS: Final = core.QUILLS
_ROUND: Final = core.ROUND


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
        hammers = quills = 0
        for villager in party:
            hammers += 1 if villager.hammer else 0
            quills += 1 if villager.quill else 0
        self.put(_PARTY, len(party))
        self.put(_HAMMERS, hammers)
        self.put(_QUILLS, quills)
        self.put(_ROUND, round)
        for piece in book.pieces_asked:
            self.put(piece, int(piece.name in _ids_of(piece.sort, party, buildings)))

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
        thing: int = quantity.thing
        if 0 <= thing < REPUTATION:
            held = self.holding[thing] + amount
            self.holding[thing] = max(0, held) if amount < 0 else min(self.most, held)
        elif amount < 0:
            self.put(quantity, max(quantity.least, self.value(quantity) + amount))
        else:
            self.put(quantity, min(quantity.most, self.value(quantity) + amount))

    def holds(self, test: Test) -> bool:
        if test is _ALWAYS:
            return True
        match test:
            case AllOf():
                return all(self.holds(part) for part in test.tests)
            case InRange():
                return test.allows(self.value(test.quantity))
            case Total():
                return sum([self.value(one) for one in test.quantities]) >= test.least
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


def _ids_of(sort: Sort, party: Sequence[Villager], buildings: Sequence[Building]) -> list[str]:
    match sort:
        case Sort.VILLAGER:
            return [villager.id for villager in party]
        case Sort.BUILDING:
            return [building.id for building in buildings]
        case Sort.PARTY | Sort.SKILL | Sort.ROUND:
            raise ValueError("`set_out` takes that in for every book")
        case Sort.THING | Sort.STAKE | Sort.KEYWORD | Sort.COUNTER:
            raise ValueError("the board does not tell that")
        case _:
            assert_never(sort)
