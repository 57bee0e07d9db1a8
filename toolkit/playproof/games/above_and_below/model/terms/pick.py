"""`pick`: the player takes one of several rewards."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import ALWAYS, Choose, Offer, gaining
from ..things import Things, things_json
from .term import EffectTerm, Reader, Wording

if TYPE_CHECKING:
    from .effects import Operation


@dataclass(frozen=True)
class Pick(EffectTerm):
    KEY = "pick"
    rewards: tuple[Things, ...]

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(tuple(reader.things(entry, with_reputation=True) for entry in node.entries))

    def write(self) -> Json:
        return [things_json(reward) for reward in self.rewards]

    def say(self, wording: Wording) -> Iterator[Sentence]:
        options = [
            wording.say("brackets", clause=wording.things(reward))
            if len(reward) > 1
            else wording.things(reward)
            for reward in self.rewards
        ]
        key = "rule.pick" if len(options) > 1 else "rule.gain"
        yield wording.say(key, things=wording.listed(options, "or"))

    def lower(self) -> tuple["Operation", ...]:
        offers = (Offer(reward, ALWAYS, gaining(reward)) for reward in self.rewards)
        return (Choose("pick", tuple(offers)),)
