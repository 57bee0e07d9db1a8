"""`party`: at least so many villagers were sent."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import PARTY, InRange, Test
from .term import ConditionTerm, Reader, Wording


@dataclass(frozen=True)
class Party(ConditionTerm):
    KEY = "party"
    size: int

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(node.as_integer())

    def write(self) -> Json:
        return self.size

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield wording.say("if.party", n=self.size)

    def lower(self) -> Test:
        return InRange(PARTY, least=self.size)
