"""`recruit`: a villager joins the player, unless already taken (V21)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final, Self

from playproof.diagnostics import Json, Location
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..components import HIRE, SPECIAL, Components, Villager
from ..core import Quantity, Sort
from .term import EffectTerm, Reader, Wording

if TYPE_CHECKING:
    from .effects import Operation

CHEAPEST: Final = "cheapest"


@dataclass(frozen=True)
class Recruit(EffectTerm):
    KEY = "recruit"
    # CHEAPEST, or a special villager's id.
    who: str
    at: Location

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(node.as_name(), node.at) if node.as_name() else None

    def write(self) -> Json:
        return self.who

    def say(self, wording: Wording) -> Iterator[Sentence]:
        if self.who == CHEAPEST:
            yield wording.say("rule.recruit_cheapest")
        else:
            yield wording.say("rule.recruit", name=wording.piece(Quantity(Sort.VILLAGER, self.who)))

    def lower(self) -> tuple["Operation", ...]:
        return (self,)

    def who_move_reputation(self, components: Components) -> list[Villager]:
        """V29: those who may come, and whose joining the rest of the story can notice."""
        return [
            villager
            for villager in components.villagers
            if villager.reputation
            and (
                villager.type == HIRE
                if self.who == CHEAPEST
                else villager.type == SPECIAL and villager.id == self.who
            )
        ]
