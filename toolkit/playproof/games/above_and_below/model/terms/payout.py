"""`payout`: so many times the encounter's latest stake, if there was one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json, Location
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import HELD, Add, staked
from .term import EffectTerm, Reader, Wording

if TYPE_CHECKING:
    from .effects import Operation


@dataclass(frozen=True)
class Payout(EffectTerm):
    KEY = "payout"
    times: int
    at: Location

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(node.as_integer(), node.entry_at) if node.value else None

    def write(self) -> Json:
        return self.times

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield wording.say("rule.payout", n=self.times)

    def lower(self) -> tuple["Operation", ...]:
        return (self,)

    def of(self, stake: int) -> Add:
        """What it pays when `core.STAKE` has this value."""
        thing, count = staked(stake)
        return Add(HELD[thing], self.times * count)
