"""`reset`: counters go back to 0."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import Add, Quantity, Sort
from .term import EffectTerm, Reader, Use, Wording

if TYPE_CHECKING:
    from .effects import Operation


@dataclass(frozen=True)
class Reset(EffectTerm):
    KEY = "reset"
    counters: tuple[Quantity, ...]

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return (
            cls(reader.mentions(Sort.COUNTER, node.entries, Use.CLEARED)) if node.entries else None
        )

    def write(self) -> Json:
        return [counter.name for counter in self.counters]

    def say(self, wording: Wording) -> Iterator[Sentence]:
        names = map(wording.keyword, dict.fromkeys(self.counters))
        yield wording.say("rule.reset", names=wording.listed(names))

    def lower(self) -> tuple["Operation", ...]:
        return tuple(Add(counter, -counter.most) for counter in self.counters)
