"""`round`: the game is in one of these rounds."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Self

from playproof.diagnostics import Json, Location
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import ROUND, InRange, Test
from .term import Bounds, ConditionTerm, Reader, Wording


@dataclass(frozen=True)
class Round(ConditionTerm):
    KEY = "round"
    bounds: Bounds
    at: Location = field(compare=False)

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(bounds, node.entry_at) if (bounds := Bounds.read(node)) else None

    def write(self) -> Json:
        return self.bounds.write()

    def say(self, wording: Wording) -> Iterator[Sentence]:
        low, high = self.bounds
        # Nothing is earlier than the first round, or later than the last.
        low = ROUND.least if self.bounds == (None, ROUND.least) else low
        high = ROUND.most if self.bounds == (ROUND.most, None) else high
        yield Bounds(low, high).say(wording, "if_round")

    def lower(self) -> Test:
        return InRange(ROUND, *self.bounds)
