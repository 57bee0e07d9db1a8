"""`reputation`: the player's reputation is in a range."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import HELD, InRange, Test
from ..things import REPUTATION
from .term import Bounds, ConditionTerm, Reader, Wording


@dataclass(frozen=True)
class Reputation(ConditionTerm):
    KEY = "reputation"
    bounds: Bounds

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(bounds) if (bounds := Bounds.read(node)) else None

    def write(self) -> Json:
        return self.bounds.write()

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield self.bounds.say(wording, "if")

    def lower(self) -> Test:
        return InRange(HELD[REPUTATION], *self.bounds)
