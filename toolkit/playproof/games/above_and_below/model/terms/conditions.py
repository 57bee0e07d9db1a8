"""The closed union of the terms of a condition, and a condition as a whole."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final, TypeAlias, get_args

from playproof.diagnostics import JsonObject
from playproof.locales.catalogue import Sentence

from ..core import AllOf, Test
from .alternatives import Alternatives
from .counters import Counters
from .has import Has
from .in_party import InParty
from .keywords import Keywords
from .owns import Owns
from .party import Party
from .reputation import Reputation
from .round import Round
from .skill import Skill
from .term import Mention, Wording
from .without import Without

# In the order in which they are written and said.
Requirement: TypeAlias = (
    Keywords
    | Without
    | Counters
    | Has
    | Reputation
    | Skill
    | Party
    | Round
    | InParty
    | Owns
    | Alternatives
)
REQUIREMENTS: Final[tuple[type[Requirement], ...]] = get_args(Requirement)


@dataclass(frozen=True)
class Condition:
    """Terms that must all hold."""

    terms: tuple[Requirement, ...]
    # Those of its alternatives too.
    mentions: tuple[Mention, ...]

    @cached_property
    def test(self) -> AllOf:
        parts = (term.lower() for term in self.terms)
        return AllOf(
            tuple(
                test
                for part in parts
                for test in (part.tests if isinstance(part, AllOf) else (part,))
            )
        )

    @property
    def asks_nothing(self) -> bool:
        """It is empty, or one of its alternatives is, so there is nothing to tell a player."""
        return all(isinstance(term, Alternatives) and term.asks_nothing for term in self.terms)

    def write(self) -> JsonObject:
        return {term.KEY: term.write() for term in self.terms}

    def say(self, wording: Wording, in_brackets: bool = False) -> Sentence:
        """A clause that follows "if". `in_brackets` asks for them around more than one test."""
        clauses = [clause for term in self.terms for clause in term.say(wording)]
        if not clauses:
            return wording.say("if.always")
        last = self.terms[-1]
        forks = (
            isinstance(last, Alternatives) and len(last.conditions) > 1 and not last.asks_nothing
        )
        if forks and len(clauses) > 1:
            clauses[-1] = wording.say("brackets", clause=clauses[-1])
        whole = wording.listed(clauses)
        is_compound = forks or len(clauses) > 1
        return wording.say("brackets", clause=whole) if in_brackets and is_compound else whole

    def unmet(self, holds: Callable[[Test], bool]) -> "Condition":
        """Only the parts that do not hold."""
        terms = tuple(term.unmet(holds) for term in self.terms if not holds(term.lower()))
        return replace(self, terms=terms)
