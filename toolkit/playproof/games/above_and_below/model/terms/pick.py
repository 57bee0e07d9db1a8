"""`pick`: the player takes one of several rewards."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.games.above_and_below.model.core import Choose
from playproof.games.above_and_below.model.terms.term import EffectTerm, Reader, Wording
from playproof.games.above_and_below.model.things import Bundle, bundle_json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

if TYPE_CHECKING:
    from playproof.games.above_and_below.model.terms.effects import Operation


@dataclass(frozen=True)
class Pick(EffectTerm):
    KEY = "pick"
    rewards: tuple[Bundle, ...]

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(tuple(reader.bundle(entry, with_reputation=True) for entry in node.entries))

    def write(self) -> Json:
        return [bundle_json(reward) for reward in self.rewards]

    def say(self, wording: Wording) -> Iterator[Sentence]:
        options = [
            wording.say("brackets", clause=wording.bundle(reward))
            if len(reward) > 1
            else wording.bundle(reward)
            for reward in self.rewards
        ]
        key = "rule.pick" if len(options) > 1 else "rule.gain"
        yield wording.say(key, things=wording.listed(options, "or"))

    def lower(self) -> tuple["Operation", ...]:
        return (Choose(self.rewards),)
