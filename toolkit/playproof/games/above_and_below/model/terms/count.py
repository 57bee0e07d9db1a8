"""`count`: so much is added to each counter, which stops at its ends."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import Add, Sort
from .term import EffectTerm, Reader, Use, Wording

if TYPE_CHECKING:
    from .effects import Operation


@dataclass(frozen=True)
class Count(EffectTerm):
    KEY = "count"
    steps: tuple[Add, ...]

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        steps = []
        for name, step in node.fields.items():
            use = Use.SET if step.as_integer() > 0 else Use.CLEARED
            steps.append(
                Add(reader.mention(Sort.COUNTER, name, step.key_at, use), step.as_integer())
            )
        moving = tuple(step for step in steps if step.amount)
        return cls(moving) if moving else None

    def write(self) -> Json:
        return {step.quantity.name: step.amount for step in self.steps}

    def say(self, wording: Wording) -> Iterator[Sentence]:
        for step in self.steps:
            key = "rule.count_up" if step.amount > 0 else "rule.count_down"
            name = wording.keyword(step.quantity)
            yield wording.say(key, name=name, n=abs(step.amount), most=step.quantity.most)

    def lower(self) -> tuple["Operation", ...]:
        return self.steps
