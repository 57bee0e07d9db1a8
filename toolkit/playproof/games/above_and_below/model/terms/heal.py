"""`heal`: so many of the player's injured villagers become exhausted. The player says who."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from .term import EffectTerm, Reader, Wording

if TYPE_CHECKING:
    from .effects import Operation


@dataclass(frozen=True)
class Heal(EffectTerm):
    KEY = "heal"
    count: int

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(node.as_integer()) if node.value else None

    def write(self) -> Json:
        return self.count

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield wording.say("rule.heal", n=self.count)

    def lower(self) -> tuple["Operation", ...]:
        return (self,)
