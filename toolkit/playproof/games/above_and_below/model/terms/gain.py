"""`gain`: the player gains things."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import gaining
from ..things import Things, things_json
from .term import EffectTerm, Reader, Wording

if TYPE_CHECKING:
    from .effects import Operation


@dataclass(frozen=True)
class Gain(EffectTerm):
    KEY = "gain"
    things: Things

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(things) if (things := reader.things(node, with_reputation=True)) else None

    def write(self) -> Json:
        return things_json(self.things)

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield wording.say("rule.gain", things=wording.things(self.things))

    def lower(self) -> tuple["Operation", ...]:
        return gaining(self.things)
