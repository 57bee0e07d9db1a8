"""Every way through one encounter, found by driving the interpreter. Equal states are merged."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from ...encounter import interpreter as reading
from ...encounter.explorer import Explorer
from ...encounter.interpreter import Encounter
from ...encounter.step import Step
from ...engine.world import NO_LIMIT
from ...model.core import HELD
from ...model.pack import Book
from ...model.things import CAVE, REPUTATION
from ..effects import Amounts, combined
from ..treatments import NAMES
from .board import Board
from .levels import held_at
from .prices import Prices, reputation_moved
from .reach import MOST_HELD, Reach
from .starts import Start

TOO_LARGE = "too many states"
ENDLESS = "endless"
# Paragraphs in a row with no decision and no dice.
_STEP_LIMIT = 2_000


class CannotJudgeError(Exception):
    """Its argument is TOO_LARGE or ENDLESS."""


@dataclass(eq=False, slots=True)
class Way:
    """From one fork to the next."""

    to: "Fork"
    amounts: Amounts
    # The points for those of `amounts` that have a measured price, and the rest.
    points: float
    unpriced: list[tuple[str, float]]
    # The paragraph that it leaves, and those that it enters.
    steps: list[Step]
    # From a choice: its position.
    choice: int = -1
    # From a table.
    chance: float = 1.0
    # From a roll: the explore number or 0, the dice's totals that allow it, and who is exerted.
    number: int = 0
    least: int = 0
    most: float = math.inf
    exerted: int = 0


@dataclass(eq=False, slots=True)
class Fork:
    """A state in which the encounter waits for a decision or for dice, or is over."""

    phase: int
    paragraph: int = -1
    # How many villagers roll.
    party: int = 0
    ways: list[Way] = field(default_factory=list)


class Ways:
    def __init__(self, book: Book, prices: Prices, first: int, budget: float) -> None:
        """`budget` is in moves of the interpreter."""
        self.book, self.prices, self.first, self.budget = book, prices, first, budget
        self.reach = Reach(book, first)
        # All that any way brings.
        self.names: set[str] = set()
        self._end = Fork(reading.SUCCEEDED)
        self._forks: dict[object, Fork] = {}
        self._entrances: dict[Start, Fork] = {}
        self._open: list[tuple[Fork, Encounter]] = []
        # The reputation on setting out, from which gains and losses are counted.
        self._reputation = 0

    def spend(self, moves: float) -> None:
        self.budget -= moves
        if self.budget < 0:
            raise CannotJudgeError(TOO_LARGE)

    def entrance(self, start: Start) -> Fork:
        """A fork with one way, which begins the encounter."""
        if start not in self._entrances:
            self._entrances[start] = self._enter(start)
        return self._entrances[start]

    def _enter(self, start: Start) -> Fork:
        values = {key: value for key, value in start.values if key in self.reach.keys}
        explorer = Explorer(list(start.holding), values, NO_LIMIT)
        # Its price allows for the ends of the track.
        if HELD[REPUTATION] not in self.reach.tested:
            explorer.holding[REPUTATION] = 0
        self._reputation = explorer.holding[REPUTATION]
        board = Board(self.book, self.prices, self.reach, start)
        before = Encounter(self.book, explorer, board, _STEP_LIMIT)
        key = self._merge(before)
        if key not in self._forks:
            after = self._twin(before)
            after.begin(self.first)
            self._forks[key] = Fork(reading.PICKING, ways=[self._way(before, after)])
            while self._open:
                fork, encounter = self._open.pop()
                fork.ways = list(self._ways_from(encounter))
        return self._forks[key]

    def _ways_from(self, here: Encounter) -> Iterator[Way]:
        if here.phase == reading.ROLLING:
            for paid in self._with_bonuses(here, 0):
                yield from self._rolled(here, paid)
        elif here.phase == reading.AT_TABLE:
            for row in here.table:
                (there := self._twin(here)).show(row.faces[0])
                (way := self._way(here, there)).chance = len(row.faces) / 6
                yield way
        elif here.phase == reading.CHOOSING:
            for position in here.open_choices():
                (there := self._twin(here)).choose(position)
                (way := self._way(here, there)).choice = position
                yield way
        elif here.phase == reading.PAYING:
            for answer in (Encounter.pay_tier, Encounter.decline_tier):
                answer(there := self._twin(here))
                yield self._way(here, there)
        else:
            builds = here.phase == reading.BUILDING
            for position in range(len(here.buildings if builds else here.offers)):
                there = self._twin(here)
                (there.build if builds else there.pick)(position)
                yield self._way(here, there)

    def _with_bonuses(self, here: Encounter, lowest: int) -> Iterator[Encounter]:
        """With each set of bonuses paid for, in each way that it can be paid."""
        if here.phase == reading.PICKING:
            for position in range(len(here.offers)):
                (there := self._twin(here)).pick(position)
                yield from self._with_bonuses(there, lowest)
            return
        yield here
        for position in here.payable_bonuses():
            if position >= lowest:
                (there := self._twin(here)).pay_bonus(position)
                yield from self._with_bonuses(there, position + 1)

    def _rolled(self, here: Encounter, paid: Encounter) -> Iterator[Way]:
        """V17: villagers are exerted only to come to an explore number exactly."""
        numbers = sorted({0, *(tier.lanterns for tier in here.choice.tiers)})
        for number, higher in zip(numbers, (*numbers[1:], math.inf), strict=True):
            needed, most = number - paid.bonus_lanterns, higher - 1 - paid.bonus_lanterns
            if most < 0:
                continue
            for exerted in range(1 + (max(0, min(needed, _board(here).party)) if number else 0)):
                there = self._twin(paid)
                for _ in range(exerted):
                    there.world.injure(0)
                there.reach(number)
                way = self._way(here, there)
                way.number, way.exerted, way.least = number, exerted, max(0, needed - exerted)
                way.most = way.least if exerted else most
                yield way

    def _twin(self, encounter: Encounter) -> Encounter:
        self.spend(1)
        return encounter.clone(encounter.explorer.clone(), _board(encounter).clone())

    def _way(self, here: Encounter, there: Encounter) -> Way:
        self._name_without_thought(there)
        if there.phase == reading.ENDLESS:
            raise CannotJudgeError(ENDLESS)
        amounts, steps, board = self._gained(here, there), there.steps, _board(there)
        self.names.update(amounts)
        fork = self._end
        if not there.is_over:
            there.steps, board.gained = [steps[-1].clone()], {}
            key = (there.standing(), self._merge(there))
            if key not in self._forks:
                self._forks[key] = Fork(there.phase, there.paragraph.index, board.party)
                self._open.append((self._forks[key], there))
            fork = self._forks[key]
        unpriced = [pair for pair in amounts.items() if pair[0] not in self.prices.points]
        return Way(fork, amounts, self.prices.value(amounts), unpriced, steps)

    def _name_without_thought(self, there: Encounter) -> None:
        """Who is hurt or healed, and the goods that the other players name in their own favour."""
        while True:
            if there.phase == reading.INJURING:
                there.injure(0)
            elif there.phase == reading.HEALING:
                there.heal(0)
            elif there.phase == reading.PICKING and there.affected != reading.EXPLORER:
                worths = [self.prices.value(self.prices.things(pick)) for pick in there.picks]
                there.pick(worths.index(max(worths)))
            else:
                return

    def _gained(self, here: Encounter, there: Encounter) -> Amounts:
        """What the others gain on average is a loss to the explorer, who has to beat them."""
        before, after, board = here.explorer, there.explorer, _board(there)
        parts = [(1.0, board.gained), *_changes(before, after, self._reputation, 1.0)]
        if there.phase == reading.SUCCEEDED:
            parts.append((1.0, {NAMES[CAVE]: 1.0}))
        for was, now in zip(_board(here).neighbours, board.neighbours, strict=True):
            # Both ways at the price of a gain, so that the order of the changes does not matter.
            parts += _changes(was, now, -MOST_HELD, -1 / len(board.neighbours))
        for quantity in self.reach.remembers:
            if (old := before.value(quantity)) != (new := after.value(quantity)):
                parts += [(1.0, held_at(quantity, new)), (-1.0, held_at(quantity, old))]
        return {name: amount for name, amount in combined(*parts).items() if amount}

    def _merge(self, encounter: Encounter) -> tuple[object, ...]:
        """Drops from the explorer what makes no difference, and returns what is left."""
        explorer = encounter.explorer
        explorer.holding[:REPUTATION] = map(min, explorer.holding, self.reach.enough)
        own = tuple(explorer.holding), frozenset(explorer.values.items()), self._reputation
        return own, _board(encounter).standing()


def _board(encounter: Encounter) -> Board:
    assert isinstance(encounter.world, Board)
    return encounter.world


def _changes(
    before: Explorer, after: Explorer, reputation: int, weight: float
) -> Iterator[tuple[float, Amounts]]:
    if before.holding == after.holding:
        return
    for thing, (old, new) in enumerate(zip(before.holding, after.holding, strict=True)):
        if old != new and thing == REPUTATION:
            yield weight, reputation_moved(new - reputation)
            yield -weight, reputation_moved(old - reputation)
        elif old != new:
            yield weight, {NAMES[thing]: new - old}
