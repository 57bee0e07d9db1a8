"""`keywords`: the player holds all of these."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import AllOf, InRange, Quantity, Sort, Test
from .term import ConditionTerm, Reader, Use, Wording


@dataclass(frozen=True)
class Keywords(ConditionTerm):
    KEY = "keywords"
    keywords: tuple[Quantity, ...]

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return (
            cls(reader.mentions(Sort.KEYWORD, node.entries, Use.REQUIRED)) if node.entries else None
        )

    def write(self) -> Json:
        return [keyword.name for keyword in self.keywords]

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield from wording.keywords("if.keywords", self.keywords)

    def lower(self) -> Test:
        return AllOf(tuple(InRange(keyword, least=1) for keyword in self.keywords))

    def unmet(self, holds: Callable[[Test], bool]) -> Self:
        return type(self)(tuple(one for one in self.keywords if holds(InRange(one, most=0))))
