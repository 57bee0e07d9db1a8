"""`build`: the player gets a building for nothing, and with no villager."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..components import OUTPOST, REWARD, STARTING, Building
from ..core import HELD, Add, Change, Quantity, Sort, gaining, losing
from ..things import CAVE, REPUTATION, Things
from .term import EffectTerm, Reader, Use, Wording

if TYPE_CHECKING:
    from .effects import Operation


@dataclass(frozen=True)
class Build(EffectTerm):
    KEY = "build"
    # The one that is named, if nobody has it. Or else one on offer that costs at most `up_to`.
    building: Quantity | None
    up_to: int = 0

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        if node.fields:
            return cls(None, node["up_to"].as_integer())
        return cls(reader.mention(Sort.BUILDING, node.as_name(), node.at, Use.SET))

    def write(self) -> Json:
        return self.building.name if self.building else {"up_to": self.up_to}

    def say(self, wording: Wording) -> Iterator[Sentence]:
        if self.building is None:
            yield wording.say("rule.build_up_to", n=self.up_to)
        else:
            known = wording.components.building(self.building.name)
            key = "rule.build_outpost" if known and known.type == OUTPOST else "rule.build"
            yield wording.say(key, name=wording.piece(self.building))

    def lower(self) -> tuple["Operation", ...]:
        return (self,)

    def allows(self, building: Building) -> bool:
        if self.building is not None:
            return building.id == self.building.name and building.type != STARTING
        return building.cost <= self.up_to and building.type not in (STARTING, REWARD)


def site_for(building: Building) -> Things:
    """V6: an outpost needs an empty cave, even when it is free."""
    return ((CAVE, 1),) if building.type == OUTPOST else ()


def when_built(building: Building) -> tuple[Change, ...]:
    """What getting the building does to the quantities that a book can test."""
    reputation = [Add(HELD[REPUTATION], building.reputation)] if building.reputation else []
    owned = Add(Quantity(Sort.BUILDING, building.id), 1)
    return (*losing(site_for(building)), *gaining(building.gain), *reputation, owned)
