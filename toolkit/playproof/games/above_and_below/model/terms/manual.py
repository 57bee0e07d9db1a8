"""`manual`: the table carries out a text by hand. Simulated games score `worth` for it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from .term import EffectTerm, Reader, Wording

if TYPE_CHECKING:
    from .effects import Operation


@dataclass(frozen=True)
class Manual(EffectTerm):
    KEY = "manual"
    text: str
    worth: int

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(node.text("text"), node.integer("worth", 0))

    def write(self) -> Json:
        return {"text": self.text, "worth": self.worth}

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield wording.say("rule.manual", text=self.text)

    def lower(self) -> tuple["Operation", ...]:
        return (self,)
