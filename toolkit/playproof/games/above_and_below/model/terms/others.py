"""`others`: each other player loses and gains things."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import Change, gaining, losing
from ..things import Things, things_json
from .term import EffectTerm, Reader, Wording

if TYPE_CHECKING:
    from .effects import Operation


@dataclass(frozen=True)
class Others(EffectTerm):
    KEY = "others"
    lose: Things
    gain: Things

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        lose, gain = (
            reader.things(node.get(key), with_reputation=True) for key in ("lose", "gain")
        )
        return cls(lose, gain) if lose or gain else None

    def write(self) -> Json:
        return {key: things_json(things) for key, things in self._parts()}

    def say(self, wording: Wording) -> Iterator[Sentence]:
        for key, things in self._parts():
            yield wording.say(f"rule.others_{key}", things=wording.things(things))

    def lower(self) -> tuple["Operation", ...]:
        return (self,)

    def for_each(self) -> tuple[Change, ...]:
        return (*losing(self.lose), *gaining(self.gain))

    def _parts(self) -> list[tuple[str, Things]]:
        return [part for part in (("lose", self.lose), ("gain", self.gain)) if part[1]]
