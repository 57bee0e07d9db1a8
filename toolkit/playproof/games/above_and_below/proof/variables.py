"""The variables of a state, and the book's conditions and outcomes in terms of them.

From the top: keywords, each of `THINGS`, the party's size, a hammer, a quill.
"""

from collections.abc import Mapping
from typing import NamedTuple

from playproof.games.above_and_below.encounter.explorer import Explorer
from playproof.games.above_and_below.model.pack import HAMMER, Book, Condition, Outcome
from playproof.games.above_and_below.model.things import (
    HIGHEST_REPUTATION,
    LOWEST_REPUTATION,
    MOST,
    REPUTATION,
    THINGS,
    Bundle,
)
from playproof.games.above_and_below.proof.budget import Budget
from playproof.games.above_and_below.proof.diagrams import EVERYTHING, Change, Diagrams, levels_of
from playproof.games.above_and_below.proof.ordering import keyword_order

_SMALLEST_PARTY = 2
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
        self.keyword_names = [book.keywords[keyword] for keyword in order]
        self.keywords = len(order)
        self.keyword_mask = (1 << self.keywords) - 1
        self._levels = {keyword: level for level, keyword in enumerate(order)}
        asked = {
            part.party
            for paragraph in book.paragraphs
            for condition in paragraph.conditions()
            for part in condition.with_alternatives()
        }
        # Parties between two of these sizes meet the same conditions.
        self._parties = sorted({max(size, _SMALLEST_PARTY) for size in (0, *asked)})
        self._party = self.keywords + len(THINGS)
        self.diagrams = Diagrams(
            [*[2] * self.keywords, *map(len, _COUNTS), len(self._parties), 2, 2],
            [*[0] * self.keywords, *(counts.index(0) for counts in _COUNTS), 0, 0, 0],
            budget,
        )
        self._holding: dict[Bundle, Test] = {(): ALWAYS}
        self._tables: dict[tuple[Bundle, ...], tuple[tuple[int, tuple[int, ...]], ...]] = {}

    def level_of(self, thing: int) -> int:
        return self.keywords + thing

    def all_of(self, *tests: Test) -> Test:
        states, mask = ALWAYS
        for test in tests:
            states, mask = self.diagrams.both(states, test.states), mask | test.mask
        return Test(states, mask)

    def holding(self, bundle: Bundle) -> Test:
        if bundle not in self._holding:
            tests = [self._between(thing, count, MOST) for thing, count in bundle]
            self._holding[bundle] = self.all_of(*tests)
        return self._holding[bundle]

    def meeting(self, condition: Condition | None) -> Test:
        if condition is None:
            return ALWAYS
        tests = [self.holding(condition.has)]
        for keywords, value in ((condition.keywords, 1), (condition.without, 0)):
            if keywords.bits:
                values = {self._levels[keyword]: value for keyword in levels_of(keywords.bits)}
                tests.append(Test(self.diagrams.exactly(values), sum(1 << at for at in values)))
        if condition.min_reputation is not None:
            tests.append(self._between(REPUTATION, condition.min_reputation, HIGHEST_REPUTATION))
        if condition.max_reputation is not None:
            tests.append(self._between(REPUTATION, LOWEST_REPUTATION, condition.max_reputation))
        if condition.party > _SMALLEST_PARTY:
            least = self._parties.index(condition.party)
            states = self.diagrams.where(self._party, lambda value: value >= least)
            tests.append(Test(states, 1 << self._party))
        if condition.skill is not None:
            level = self._party + (1 if condition.skill == HAMMER else 2)
            tests.append(Test(self.diagrams.exactly({level: 1}), 1 << level))
        if condition.any_of:
            others = [self.meeting(other) for other in condition.any_of]
            mask = 0
            for other in others:
                mask |= other.mask
            tests.append(Test(self.diagrams.union([other.states for other in others]), mask))
        return self.all_of(*tests)

    def _between(self, thing: int, least: int, most: int) -> Test:
        level, counts = self.level_of(thing), _COUNTS[thing]
        states = self.diagrams.where(level, lambda value: least <= counts[value] <= most)
        return Test(states, 1 << level)

    def change(self, cost: Bundle, lose: Bundle, gain: Bundle, outcome: Outcome | None) -> Change:
        """Pay, lose and gain, in that order, and then clear and set the outcome's keywords."""
        bundles = (cost, lose, gain)
        if bundles not in self._tables:
            things = sorted({thing for bundle in bundles for thing, _ in bundle})
            self._tables[bundles] = tuple(
                (self.level_of(thing), self._table(thing, *bundles)) for thing in things
            )
        tables = self._tables[bundles]
        if outcome is not None and (written := outcome.sets.bits | outcome.clears.bits):
            values = [
                (self._levels[keyword], (outcome.sets.bits >> keyword & 1,) * 2)
                for keyword in levels_of(written)
                if keyword in self._levels
            ]
            tables = (*sorted(values), *tables)
        return self.diagrams.change(tables)

    @staticmethod
    def _table(thing: int, cost: Bundle, lose: Bundle, gain: Bundle) -> tuple[int, ...]:
        """The interpreter says what becomes of each count."""
        counts, table = _COUNTS[thing], []
        explorer, lost = Explorer(), (*cost, *lose)
        for count in counts:
            explorer.holding[thing] = count
            explorer.lose(lost)
            explorer.gain(gain)
            table.append(explorer.holding[thing] - counts.start)
        return tuple(table)

    def explorer(self, values: Mapping[int, int]) -> Explorer:
        """The holdings and party of a state. Its keywords are left to the earlier encounters."""
        usual = self.diagrams.usual
        *holding, party, hammers, quills = [
            values.get(level, usual[level]) for level in range(self.keywords, len(usual))
        ]
        counts = [_COUNTS[thing][value] for thing, value in enumerate(holding)]
        return Explorer(counts, 0, self._parties[party], hammers, quills)
