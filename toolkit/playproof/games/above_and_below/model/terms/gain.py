"""`gain`: the player gains things."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.games.above_and_below.model.core import gaining
from playproof.games.above_and_below.model.terms.term import EffectTerm, Reader, Wording
from playproof.games.above_and_below.model.things import Bundle, bundle_json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

if TYPE_CHECKING:
    from playproof.games.above_and_below.model.terms.effects import Operation


@dataclass(frozen=True)
class Gain(EffectTerm):
    KEY = "gain"
    things: Bundle

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(things) if (things := reader.bundle(node, with_reputation=True)) else None

    def write(self) -> Json:
        return bundle_json(self.things)

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield wording.say("rule.gain", things=wording.bundle(self.things))

    def lower(self) -> tuple["Operation", ...]:
        return gaining(self.things)
