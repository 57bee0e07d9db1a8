"""`without`: the player holds none of these keywords."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import AllOf, InRange, Quantity, Sort, Test
from .term import ConditionTerm, Reader, Use, Wording


@dataclass(frozen=True)
class Without(ConditionTerm):
    KEY = "without"
    keywords: tuple[Quantity, ...]

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return (
            cls(reader.mentions(Sort.KEYWORD, node.entries, Use.BARRED)) if node.entries else None
        )

    def write(self) -> Json:
        return [keyword.name for keyword in self.keywords]

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield from wording.keywords("if.without", self.keywords)

    def lower(self) -> Test:
        return AllOf(tuple(InRange(keyword, most=0) for keyword in self.keywords))

    def unmet(self, holds: Callable[[Test], bool]) -> Self:
        return type(self)(tuple(one for one in self.keywords if holds(InRange(one, least=1))))
