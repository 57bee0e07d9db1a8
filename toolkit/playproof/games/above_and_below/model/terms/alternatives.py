"""`any`: at least one of several conditions holds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import AnyOf, Scope, Test
from .term import ConditionTerm, Reader, Wording

if TYPE_CHECKING:
    from .conditions import Condition
from .keywords import Keywords


@dataclass(frozen=True)
class Alternatives(ConditionTerm):
    KEY = "any"
    conditions: tuple["Condition", ...]

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(tuple(map(reader.condition, node.entries)))

    def write(self) -> Json:
        return [condition.write() for condition in self.conditions]

    @property
    def asks_nothing(self) -> bool:
        return any(condition.asks_nothing for condition in self.conditions)

    def say(self, wording: Wording) -> Iterator[Sentence]:
        """Alternatives of one keyword each are said as one: "the keyword bell or key"."""
        if self.asks_nothing:
            return
        lone: list[Sentence] = []
        options: list[Sentence] = []
        for condition in self.conditions:
            match condition.terms:
                case [Keywords([keyword])] if keyword.scope is Scope.PLAYER:
                    lone.append(wording.keyword(keyword))
                case _:
                    options.append(condition.say(wording, in_brackets=True))
        if lone:
            options.insert(0, wording.say("if.keywords", n=1, keywords=wording.listed(lone, "or")))
        yield wording.listed(options, "or_else")

    def lower(self) -> Test:
        return AnyOf(tuple(condition.test for condition in self.conditions))

    def unmet(self, holds: Callable[[Test], bool]) -> Self:
        return type(self)(tuple(condition.unmet(holds) for condition in self.conditions))
