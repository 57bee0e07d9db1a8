"""`counters`: each counter is in its range."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import AllOf, InRange, Quantity, Sort, Test
from .term import Bounds, ConditionTerm, Reader, Use, Wording


@dataclass(frozen=True)
class Counters(ConditionTerm):
    KEY = "counters"
    ranges: tuple[tuple[Quantity, Bounds], ...]

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        named = [
            (reader.mention(Sort.COUNTER, name, ends.key_at, Use.REQUIRED), Bounds.read(ends))
            for name, ends in node.fields.items()
        ]
        ranges = tuple((counter, bounds) for counter, bounds in named if bounds)
        return cls(ranges) if ranges else None

    def write(self) -> Json:
        return {counter.name: bounds.write() for counter, bounds in self.ranges}

    def say(self, wording: Wording) -> Iterator[Sentence]:
        for counter, bounds in self.ranges:
            said = Bounds(0, 0) if bounds == (None, 0) else bounds
            yield said.say(wording, "if_counter", name=wording.keyword(counter))

    def lower(self) -> Test:
        return AllOf(tuple(InRange(counter, *bounds) for counter, bounds in self.ranges))

    def unmet(self, holds: Callable[[Test], bool]) -> Self:
        return type(self)(tuple(one for one in self.ranges if not holds(InRange(one[0], *one[1]))))
