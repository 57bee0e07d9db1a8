"""`lose`: the player loses things, as far as they can be paid (V21)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import losing
from ..things import Things, things_json
from .term import EffectTerm, Reader, Wording

if TYPE_CHECKING:
    from .effects import Operation


@dataclass(frozen=True)
class Lose(EffectTerm):
    KEY = "lose"
    things: Things

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(things) if (things := reader.things(node, with_reputation=True)) else None

    def write(self) -> Json:
        return things_json(self.things)

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield wording.say("rule.lose", things=wording.things(self.things))

    def lower(self) -> tuple["Operation", ...]:
        return losing(self.things)
