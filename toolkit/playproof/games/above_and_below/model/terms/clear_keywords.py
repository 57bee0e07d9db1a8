"""`clear`: the player loses keywords."""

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
class ClearKeywords(EffectTerm):
    KEY = "clear"
    keywords: tuple[Quantity, ...]

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return (
            cls(reader.mentions(Sort.KEYWORD, node.entries, Use.CLEARED)) if node.entries else None
        )

    def write(self) -> Json:
        return [keyword.name for keyword in self.keywords]

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield from wording.keywords("rule.clear", self.keywords)

    def lower(self) -> tuple["Operation", ...]:
        return tuple(Add(keyword, -1) for keyword in self.keywords)
