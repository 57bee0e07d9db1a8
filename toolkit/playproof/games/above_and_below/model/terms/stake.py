"""`stake`, on a choice: after its cost, the player pays 1 to `up_to` of one of some things."""

from dataclasses import dataclass
from typing import Self

from playproof.diagnostics import JsonObject
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import EACH_GOOD, HELD, STAKE, Add, Choose, InRange, Offer, setting, stake_value
from ..things import ANY_GOOD, NAMES
from .term import Reader, Wording


@dataclass(frozen=True)
class Stake:
    of: tuple[int, ...]
    up_to: int

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self:
        named = [reader.thing(entry) for entry in node.items("of") or [node["of"]]]
        return cls(
            tuple(dict.fromkeys(thing for names in named for thing in names)),
            node["up_to"].as_integer(),
        )

    def write(self) -> JsonObject:
        return {"of": [NAMES[thing] for thing in self.of], "up_to": self.up_to}

    def say(self, wording: Wording) -> Sentence:
        most = wording.listed((wording.things(((thing, self.up_to),)) for thing in self.of), "or")
        could_mix = self.up_to > 1 and len(self.things) > 1
        return wording.say(
            "rule.stake_one_kind" if could_mix else "rule.stake", n=self.up_to, things=most
        )

    @property
    def things(self) -> tuple[int, ...]:
        """With any good as each of the goods."""
        goods = [good.thing for good in EACH_GOOD] if ANY_GOOD in self.of else []
        return tuple(dict.fromkeys(thing for thing in (*self.of, *goods) if thing != ANY_GOOD))

    def lower(self) -> Choose:
        offers = (
            Offer(
                ((thing, -count),),
                InRange(HELD[thing], count),
                (Add(HELD[thing], -count), *setting(STAKE, stake_value(thing, count))),
            )
            for thing in self.things
            for count in range(1, self.up_to + 1)
        )
        return Choose("stake", tuple(offers))
