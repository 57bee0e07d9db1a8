"""`has`: the player holds at least these things."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import Test, holding
from ..things import Things, things_json
from .term import ConditionTerm, Reader, Wording


@dataclass(frozen=True)
class Has(ConditionTerm):
    KEY = "has"
    things: Things

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(things) if (things := reader.things(node)) else None

    def write(self) -> Json:
        return things_json(self.things)

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield wording.say("if.has", things=wording.things(self.things))

    def lower(self) -> Test:
        return holding(self.things)

    def unmet(self, holds: Callable[[Test], bool]) -> Self:
        short = tuple(part for part in self.things if not holds(holding((part,))))
        return type(self)(short or self.things)
