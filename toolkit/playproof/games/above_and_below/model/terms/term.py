"""What all terms share, and what they are given to read and to say themselves with."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol, Self

from playproof.diagnostics import Json, JsonObject, Location
from playproof.packs.nodes import Node

from ..components import Components
from ..core import Quantity, Sort, Test
from ..things import Things

if TYPE_CHECKING:
    from playproof.locales.catalogue import Sentence

    from .conditions import Condition
    from .effects import Operation


class Use(StrEnum):
    """What a term does with a name. A counter is SET by a step up, and CLEARED by one down."""

    REQUIRED = "required"
    BARRED = "barred"
    SET = "set"
    CLEARED = "cleared"


class Mention(NamedTuple):
    """One place where a term names a quantity."""

    quantity: Quantity
    use: Use
    at: Location


class Reader(Protocol):
    def things(self, node: Node | None, *, with_reputation: bool = False) -> Things: ...
    def thing(self, node: Node) -> list[int]: ...
    def mention(self, sort: Sort, name: str, at: Location, use: Use) -> Quantity: ...
    def mentions(self, sort: Sort, nodes: list[Node], use: Use) -> tuple[Quantity, ...]: ...
    def condition(self, node: Node) -> "Condition": ...


class Wording(Protocol):
    @property
    def components(self) -> Components: ...
    def say(self, key: str, **slots: "int | str | Sentence") -> "Sentence": ...
    def listed(self, items: Iterable["Sentence"], joiner: str = "and") -> "Sentence": ...
    def things(self, things: Things) -> "Sentence": ...
    def named(self, name: str) -> "Sentence": ...
    def keywords(self, key: str, keywords: Iterable[Quantity]) -> Iterator["Sentence"]: ...
    def keyword(self, keyword: Quantity) -> "Sentence": ...
    def piece(self, piece: Quantity) -> "Sentence": ...


class Term(ABC):
    # Its key in a pack.
    KEY: ClassVar[str]

    @classmethod
    @abstractmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        """From the value of its key. None if that asks or does nothing."""

    @abstractmethod
    def write(self) -> Json:
        """The value of its key in a bundle."""

    @abstractmethod
    def say(self, wording: Wording) -> Iterator["Sentence"]:
        """Clauses that follow "if" for a condition, and whole sentences for an effect."""


class ConditionTerm(Term):
    @abstractmethod
    def lower(self) -> Test: ...

    def unmet(self, holds: Callable[[Test], bool]) -> Self:
        """A term that does not hold, without those of its parts that do."""
        return self


class EffectTerm(Term):
    @abstractmethod
    def lower(self) -> tuple["Operation", ...]: ...


class Bounds(NamedTuple):
    """`{min, max}`, either of which may be left out."""

    least: int | None
    most: int | None

    @classmethod
    def read(cls, node: Node) -> Self | None:
        return cls(node.integer("min", None), node.integer("max", None)) if node.fields else None

    def write(self) -> JsonObject:
        ends = {"min": self.least, "max": self.most}
        return {key: end for key, end in ends.items() if end is not None}

    def say(self, wording: Wording, table: str, **slots: "Sentence") -> "Sentence":
        """`table` has the catalogue's four ways to say a range."""
        low, high = self
        key = "exactly" if low == high else "between"
        key = "at_most" if low is None else "at_least" if high is None else key
        return wording.say(f"{table}.{key}", low=low or 0, high=high or 0, **slots)
