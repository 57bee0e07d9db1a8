"""`building`: the player owns it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import InRange, Quantity, Sort, Test
from .term import ConditionTerm, Reader, Use, Wording


@dataclass(frozen=True)
class Owns(ConditionTerm):
    KEY = "building"
    building: Quantity

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(reader.mention(Sort.BUILDING, node.as_name(), node.at, Use.REQUIRED))

    def write(self) -> Json:
        return self.building.name

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield wording.say("if.building", name=wording.piece(self.building))

    def lower(self) -> Test:
        return InRange(self.building, least=1)
