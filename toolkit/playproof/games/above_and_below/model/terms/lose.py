"""`lose`: the player loses things, as far as they can be paid (V21)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.games.above_and_below.model.core import losing
from playproof.games.above_and_below.model.terms.term import EffectTerm, Reader, Wording
from playproof.games.above_and_below.model.things import Bundle, bundle_json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

if TYPE_CHECKING:
    from playproof.games.above_and_below.model.terms.effects import Operation


@dataclass(frozen=True)
class Lose(EffectTerm):
    KEY = "lose"
    things: Bundle

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(things) if (things := reader.bundle(node, with_reputation=True)) else None

    def write(self) -> Json:
        return bundle_json(self.things)

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield wording.say("rule.lose", things=wording.bundle(self.things))

    def lower(self) -> tuple["Operation", ...]:
        return losing(self.things)
