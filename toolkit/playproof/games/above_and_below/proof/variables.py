"""The variables of a state, and the book's conditions and outcomes in terms of them.

From the top: keywords, each of `THINGS`, the party's size, a hammer, a quill, and for each
villager whose joining moves reputation, how many of that token are gone.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, assert_never

from ..encounter.explorer import Explorer
from ..model import core
from ..model.components import Villager
from ..model.core import Add, Quantity, Sort
from ..model.pack import Book
from ..model.terms.recruit import Recruit
from ..model.things import HIGHEST_REPUTATION, LOWEST_REPUTATION, MOST, REPUTATION, THINGS, Things
from .budget import Budget
from .diagrams import EVERYTHING, Change, Diagrams
from .ordering import keyword_order

_COUNTS = [
    range(LOWEST_REPUTATION, HIGHEST_REPUTATION + 1) if thing == REPUTATION else range(MOST + 1)
    for thing in range(len(THINGS))
]


class Test(NamedTuple):
    states: int
    # The variables that it asks about.
    mask: int


ALWAYS = Test(EVERYTHING, 0)


class Variables:
    def __init__(self, book: Book, budget: Budget) -> None:
        order = keyword_order(book)
        self.keyword_names = [book.keywords[keyword].name for keyword in order]
        self.keywords = len(order)
        self.keyword_mask = (1 << self.keywords) - 1
        self._levels = {keyword: level for level, keyword in enumerate(order)}
        asked = {
            part.least or 0
            for paragraph in book.paragraphs
            for condition in paragraph.conditions()
            for part in core.ranges_in(condition.test)
            if part.quantity.kind is Sort.PARTY
        }
        # Parties between two of these sizes meet the same conditions.
        self._parties = sorted({max(size, core.SMALLEST_PARTY) for size in (0, *asked)})
        self._party = self.keywords + len(THINGS)
        recruits = (o.effect(Recruit) for found in book.paragraphs for o in found.outcomes())
        joiners = dict.fromkeys(
            villager
            for one in recruits
            if one
            for villager in one.who_move_reputation(book.components)
        )
        self._gone = {villager: level for level, villager in enumerate(joiners, self._party + 3)}
        self.diagrams = Diagrams(
            [
                *[2] * self.keywords,
                *map(len, _COUNTS),
                len(self._parties),
                2,
                2,
                *(v.count + 1 for v in joiners),
            ],
            [
                *[0] * self.keywords,
                *(counts.index(0) for counts in _COUNTS),
                0,
                0,
                0,
                *(0 for _ in joiners),
            ],
            budget,
        )
        self._holding: dict[Things, Test] = {(): ALWAYS}
        self._tables: dict[tuple[Add, ...], tuple[int, ...]] = {}

    def level_of(self, thing: int) -> int:
        return self.keywords + thing

    def all_of(self, *tests: Test) -> Test:
        states, mask = ALWAYS
        for test in tests:
            states, mask = self.diagrams.both(states, test.states), mask | test.mask
        return Test(states, mask)

    def holding(self, things: Things) -> Test:
        if things not in self._holding:
            self._holding[things] = self.meeting(core.holding(things))
        return self._holding[things]

    def meeting(self, test: core.Test) -> Test:
        match test:
            case core.InRange():
                level, values = self._variable(test.quantity)
                states = self.diagrams.where(level, lambda value: test.allows(values[value]))
                return Test(states, 1 << level)
            case core.AllOf():
                parts = sorted(map(self.meeting, test.tests), key=lambda part: -part.mask)
                return self.all_of(*parts)
            case core.AnyOf():
                parts, mask = list(map(self.meeting, test.tests)), 0
                for part in parts:
                    mask |= part.mask
                return Test(self.diagrams.union([part.states for part in parts]), mask)
            case _:
                assert_never(test)

    def _variable(self, quantity: Quantity) -> tuple[int, Sequence[int]]:
        """Its level, and what each of its values stands for."""
        match quantity.kind:
            case Sort.KEYWORD:
                return self._levels[quantity.place], (0, 1)
            case Sort.THING:
                return self.level_of(quantity.thing), _COUNTS[quantity.thing]
            case Sort.PARTY:
                return self._party, self._parties
            case Sort.SKILL:
                return self._party + (1 if quantity == core.HAMMERS else 2), (0, 1)
            case _:
                assert_never(quantity.kind)

    def available(self, villager: Villager, wanted: bool = True) -> Test:
        level = self._gone[villager]
        return Test(
            self.diagrams.where(level, lambda gone: (gone < villager.count) == wanted), 1 << level
        )

    def change(self, additions: Sequence[Add], joined: Villager | None = None) -> Change:
        by_level: dict[int, list[Add]] = {}
        for addition in additions:
            quantity = addition.quantity
            if quantity.kind is not Sort.KEYWORD or quantity.place in self._levels:
                by_level.setdefault(self._variable(quantity)[0], []).append(addition)
        tables = [(level, self._table(tuple(own))) for level, own in sorted(by_level.items())]
        if joined is not None:
            tables.append((self._gone[joined], (*range(1, joined.count + 1), joined.count)))
        return self.diagrams.change(tuple(tables))

    def _table(self, additions: tuple[Add, ...]) -> tuple[int, ...]:
        """The interpreter says what becomes of each value."""
        if additions not in self._tables:
            quantity, explorer, table = additions[0].quantity, Explorer(), []
            for value in range(quantity.least, quantity.most + 1):
                explorer.put(quantity, value)
                for addition in additions:
                    explorer.add(quantity, addition.amount)
                table.append(explorer.value(quantity) - quantity.least)
            self._tables[additions] = tuple(table)
        return self._tables[additions]

    def explorer(self, values: Mapping[int, int]) -> Explorer:
        """The holdings and party of a state. Its keywords are left to the earlier encounters."""
        explorer = Explorer()
        for quantity in (*core.HELD, core.PARTY, *core.SKILLS.values()):
            level, meanings = self._variable(quantity)
            explorer.put(quantity, meanings[values.get(level, self.diagrams.usual[level])])
        return explorer
