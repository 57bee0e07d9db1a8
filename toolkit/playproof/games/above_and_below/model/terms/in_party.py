"""`villager`: that villager is in the party as first sent."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import InRange, Quantity, Sort, Test
from .term import ConditionTerm, Reader, Use, Wording


@dataclass(frozen=True)
class InParty(ConditionTerm):
    KEY = "villager"
    villager: Quantity

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(reader.mention(Sort.VILLAGER, node.as_name(), node.at, Use.REQUIRED))

    def write(self) -> Json:
        return self.villager.name

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield wording.say("if.villager", name=wording.piece(self.villager))

    def lower(self) -> Test:
        return InRange(self.villager, least=1)
