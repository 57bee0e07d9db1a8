"""The core that every term of a book is lowered to: quantities, tests of them, and changes to them.

The interpreter, the prover and the site's reader work on these, whatever the author wrote.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import Final, TypeAlias

from .things import HIGHEST_REPUTATION, LOWEST_REPUTATION, MOST, REPUTATION, THINGS, Things

SMALLEST_PARTY: Final = 2
LARGEST_PARTY: Final = 99
_REMEMBERED: Final = 4096


class Sort(Enum):
    """What a quantity counts, which tells where its value comes from."""

    THING = "thing"
    PARTY = "party"
    SKILL = "skill"
    KEYWORD = "keyword"


class Quantity:
    """A whole number that a book can test or change. A keyword is one that runs from 0 to 1."""

    __slots__ = ("key", "kind", "least", "most", "name", "place", "thing")

    def __init__(self, kind: Sort, name: str, least: int, most: int, place: int = -1) -> None:
        self.kind = kind
        self.name = name
        self.least = least
        self.most = most
        # Its position in `Book.keywords`, or -1.
        self.place = place
        # Unique in a book.
        self.key = f"{kind.value} {name}"
        # Its position in a player's holdings, or -1.
        self.thing = THINGS.index(name) if kind is Sort.THING else -1

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Quantity) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"<{self.key}>"


# By thing. MOST is where the proof stops counting; a game does not (V13).
HELD: Final = (
    *(Quantity(Sort.THING, name, 0, MOST) for name in THINGS[:REPUTATION]),
    Quantity(Sort.THING, THINGS[REPUTATION], LOWEST_REPUTATION, HIGHEST_REPUTATION),
)
# Of the party as first sent: its size, and how many in it have each skill.
PARTY: Final = Quantity(Sort.PARTY, "party", SMALLEST_PARTY, LARGEST_PARTY)
HAMMERS: Final = Quantity(Sort.SKILL, "hammer", 0, LARGEST_PARTY)
QUILLS: Final = Quantity(Sort.SKILL, "quill", 0, LARGEST_PARTY)
SKILLS: Final = {skill.name: skill for skill in (HAMMERS, QUILLS)}


@dataclass(frozen=True, slots=True)
class InRange:
    """An end that is None is open."""

    quantity: Quantity
    least: int | None = None
    most: int | None = None

    def allows(self, value: int) -> bool:
        return (self.least is None or value >= self.least) and (
            self.most is None or value <= self.most
        )


@dataclass(frozen=True, slots=True)
class AllOf:
    tests: tuple["Test", ...]


@dataclass(frozen=True, slots=True)
class AnyOf:
    tests: tuple["Test", ...]


Test: TypeAlias = InRange | AllOf | AnyOf
ALWAYS: Final = AllOf(())


@dataclass(frozen=True, slots=True)
class Add:
    """The quantity stops at its ends (V21, V32)."""

    quantity: Quantity
    amount: int


@dataclass(frozen=True, slots=True)
class Choose:
    """The player takes one of several options."""

    options: tuple[Things, ...]


def ranges_in(test: Test) -> Iterator[InRange]:
    if isinstance(test, InRange):
        yield test
    else:
        for part in test.tests:
            yield from ranges_in(part)


@lru_cache(_REMEMBERED)
def holding(things: Things) -> AllOf:
    return AllOf(tuple(InRange(HELD[thing], count) for thing, count in things))


@lru_cache(_REMEMBERED)
def gaining(things: Things) -> tuple[Add, ...]:
    return tuple(Add(HELD[thing], count) for thing, count in things)


@lru_cache(_REMEMBERED)
def losing(things: Things) -> tuple[Add, ...]:
    return tuple(Add(HELD[thing], -count) for thing, count in things)
