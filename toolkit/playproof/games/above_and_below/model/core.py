"""The core that every term of a book is lowered to: quantities, tests of them, and changes to them.

The interpreter, the prover and the site's reader work on these, whatever the author wrote.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import lru_cache
from typing import Final, Literal, NamedTuple, TypeAlias

from .things import (
    ANY_GOOD,
    FIRST_GOOD,
    HIGHEST_REPUTATION,
    LOWEST_REPUTATION,
    MOST,
    REPUTATION,
    THINGS,
    Things,
    together,
)

SMALLEST_PARTY: Final = 2
LARGEST_PARTY: Final = 99
MOST_PLAYERS: Final = 4
_REMEMBERED: Final = 4096


class Sort(Enum):
    """What a quantity counts, which tells where its value comes from."""

    THING = "thing"
    PARTY = "party"
    SKILL = "skill"
    ROUND = "round"
    VILLAGER = "villager"
    BUILDING = "building"
    STAKE = "stake"
    KEYWORD = "keyword"
    COUNTER = "counter"


class Scope(StrEnum):
    """V22: who a quantity belongs to, and so how long it lasts."""

    ENCOUNTER = "encounter"
    PLAYER = "player"
    WORLD = "world"


class Quantity:
    """A whole number that a book can test or change. A keyword is one that runs from 0 to 1."""

    def __init__(
        self,
        sort: Sort,
        name: str,
        least: int = 0,
        most: int = 1,
        scope: Scope = Scope.ENCOUNTER,
        label: str = "",
        place: int = -1,
    ) -> None:
        self.sort = sort
        self.name = name
        self.least = least
        self.most = most
        self.scope = scope
        # What players read.
        self.label = label or name
        # Its position in `Book.memory`, or -1.
        self.place = place
        # Unique in a book.
        self.key = f"{sort.value} {name}"
        # Its position in a player's holdings, or -1.
        self.thing = THINGS.index(name) if sort is Sort.THING else -1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Quantity) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<{self.key}>"


# By thing. MOST is where the proof stops counting; a game does not (V13).
HELD: Final = (
    *(Quantity(Sort.THING, name, 0, MOST, Scope.PLAYER) for name in THINGS[:REPUTATION]),
    Quantity(Sort.THING, THINGS[REPUTATION], LOWEST_REPUTATION, HIGHEST_REPUTATION, Scope.PLAYER),
)
EACH_GOOD: Final = HELD[FIRST_GOOD:REPUTATION]
# Of the party as first sent: its size, and how many in it have each skill.
PARTY: Final = Quantity(Sort.PARTY, "party", SMALLEST_PARTY, LARGEST_PARTY)
HAMMERS: Final = Quantity(Sort.SKILL, "hammer", 0, LARGEST_PARTY)
QUILLS: Final = Quantity(Sort.SKILL, "quill", 0, LARGEST_PARTY)
SKILLS: Final = {skill.name: skill for skill in (HAMMERS, QUILLS)}
ROUND: Final = Quantity(Sort.ROUND, "round", 1, 7, Scope.WORLD)
# The encounter's latest stake, as `stake_value` gives it, or 0.
STAKE: Final = Quantity(Sort.STAKE, "stake", 0, len(THINGS) * (MOST + 1))


def stake_value(thing: int, count: int) -> int:
    return thing * (MOST + 1) + count


def staked(value: int) -> tuple[int, int]:
    """The thing, and how many of it."""
    return divmod(value, MOST + 1)


@dataclass(frozen=True)
class InRange:
    """An end that is None is open."""

    quantity: Quantity
    least: int | None = None
    most: int | None = None

    def allows(self, value: int) -> bool:
        return (self.least is None or value >= self.least) and (
            self.most is None or value <= self.most
        )


@dataclass(frozen=True)
class Total:
    """The quantities add up to at least so much."""

    quantities: tuple[Quantity, ...]
    least: int


@dataclass(frozen=True)
class AllOf:
    tests: tuple["Test", ...]


@dataclass(frozen=True)
class AnyOf:
    tests: tuple["Test", ...]


Test: TypeAlias = InRange | Total | AllOf | AnyOf
ALWAYS: Final = AllOf(())


@dataclass(frozen=True)
class Add:
    """The quantity stops at its ends (V21, V32)."""

    quantity: Quantity
    amount: int


class Offer(NamedTuple):
    # What the player sees. A count is negative for what they would give up.
    things: Things
    test: Test
    changes: tuple["Change", ...]


@dataclass(frozen=True)
class Choose:
    """The player takes one of the offers whose test holds. If none does, nothing happens."""

    # Its key in a step of a trace.
    key: Literal["pick", "goods", "stake"]
    offers: tuple[Offer, ...]


Change: TypeAlias = Add | Choose


def quantities_in(test: Test) -> Iterator[Quantity]:
    if isinstance(test, AllOf | AnyOf):
        for part in test.tests:
            yield from quantities_in(part)
    else:
        yield from test.quantities if isinstance(test, Total) else (test.quantity,)


def setting(quantity: Quantity, value: int) -> tuple[Add, ...]:
    return Add(quantity, quantity.least - quantity.most), Add(quantity, value - quantity.least)


@lru_cache(_REMEMBERED)
def holding(things: Things, one_of: tuple[int, ...] = ()) -> Test:
    """The player has these things, and beside them one of the things `one_of`, if there are any."""
    if one_of:
        return AnyOf(tuple(holding(together(things, ((thing, 1),))) for thing in one_of))
    tests: list[Test] = [InRange(HELD[thing], n) for thing, n in things if thing != ANY_GOOD]
    if ANY_GOOD in dict(things):
        goods = (n for thing, n in things if thing >= FIRST_GOOD and thing != REPUTATION)
        tests.append(Total(EACH_GOOD, sum(goods)))
    return AllOf(tuple(tests)) if tests else ALWAYS


@lru_cache(_REMEMBERED)
def gaining(things: Things) -> tuple[Change, ...]:
    offers = tuple(Offer(((good.thing, 1),), ALWAYS, (Add(good, 1),)) for good in EACH_GOOD)
    named = [Add(HELD[thing], count) for thing, count in things if thing != ANY_GOOD]
    return (*named, *[Choose("goods", offers)] * dict(things).get(ANY_GOOD, 0))


@lru_cache(_REMEMBERED)
def losing(things: Things, one_of: tuple[int, ...] = ()) -> tuple[Change, ...]:
    """Any goods go last. With `one_of`, they must leave the player one of those things."""
    changes: list[Change] = [Add(HELD[thing], -n) for thing, n in things if thing != ANY_GOOD]
    for left in reversed(range(dict(things).get(ANY_GOOD, 0))):
        rest = ((ANY_GOOD, left),) if one_of and left else ()
        offers = (
            Offer(((good.thing, -1),), holding(((good.thing, 1), *rest), one_of), (Add(good, -1),))
            for good in EACH_GOOD
        )
        changes.append(Choose("goods", tuple(offers)))
    return tuple(changes)
