"""`skill`: somebody in the party, as first sent, has a hammer or a quill."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from playproof.diagnostics import Json
from playproof.locales.catalogue import Sentence
from playproof.packs.nodes import Node

from ..core import SKILLS, InRange, Test
from .term import ConditionTerm, Reader, Wording


@dataclass(frozen=True)
class Skill(ConditionTerm):
    KEY = "skill"
    skill: str

    @classmethod
    def read(cls, node: Node, reader: Reader) -> Self | None:
        return cls(node.as_text())

    def write(self) -> Json:
        return self.skill

    def say(self, wording: Wording) -> Iterator[Sentence]:
        yield wording.say("if.skill", thing=wording.named(self.skill))

    def lower(self) -> Test:
        return InRange(SKILLS[self.skill], least=1)
