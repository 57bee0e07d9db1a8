"""The proof as separate questions, each with its own share of the budget.

Every question is first given a little, and those that need more wait for a later round. So one
hard corner of a book never keeps a fault in another from being found.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from playproof.diagnostics import Diagnostic

from ..model.pack import Paragraph
from .reach import Reach

# What a question may take in each round. In the last, those that are left share all there is.
_ROUNDS = (60_000, 500_000)
_THERE_MAY_BE_MORE = ("also", "the loop is too large to search in full, so it may have more traps")


class Doubt(NamedTuple):
    """How to say that a question was left open."""

    # Follows "whether", with a place for the paragraph.
    question: str
    hint: str
    is_error: bool


DEAD_END = Doubt(
    "a player can be stuck at {}", "add a choice that is always open, which needs no search", True
)
ENDLESS_LOOP = Doubt(
    "a player can be caught for ever in a loop through {}",
    "add a way out of the loop that is always open and needs no roll",
    True,
)
TANGLE = Doubt(
    "a player can get past {}, whose conditions are too tangled to follow",
    "split its longest `any` over several paragraphs, or sum it up in one keyword",
    True,
)
REACHED = Doubt(
    "{} can be reached, and each of its choices be open",
    "try the way there with `playproof play`, or make it depend on less",
    False,
)
FARMABLE_LOOP = Doubt(
    "a loop through {} can be farmed",
    "see that no round of it ends with more than it began with, or close each gain by a keyword",
    False,
)


class Question:
    def __init__(
        self, paragraph: Paragraph, doubt: Doubt, answer: Callable[[], Iterable[Diagnostic]]
    ) -> None:
        self.paragraph = paragraph
        self.doubt = doubt
        self._answer = answer
        self.is_open = True
        # What was found, even if the question stays open, and the variables that were in the way.
        self.faults: list[Diagnostic] = []
        self.variables = 0
        self._allowed = 0

    @property
    def is_in_doubt(self) -> bool:
        """A loop in which one trap has been found has its answer."""
        return self.is_open and not (self.faults and self.doubt is ENDLESS_LOOP)

    def ask(self, reach: Reach, steps: int) -> None:
        if steps < 2 * self._allowed or steps <= 0:
            return
        faults: list[Diagnostic] = []
        self._allowed, reach.latest = steps, None
        with reach.diagrams.passing(), reach.diagrams.budget.attempt(steps):
            # One by one, so that those found before the budget ends are kept.
            faults += self._answer()
            self.is_open = False
        if not self.is_open or len(faults) > len(self.faults):
            self.faults = faults
        if self.is_open and not self.is_in_doubt and faults is self.faults:
            self.faults = [
                replace(one, details=(*one.details, _THERE_MAY_BE_MORE)) for one in faults
            ]
        self.variables = (
            reach.latest.followed if reach.latest else reach.liveness.live[self.paragraph.index]
        )


def answer(reach: Reach, questions: list[Question], steps: int) -> None:
    """As many as can be within so many steps in all."""
    budget = reach.diagrams.budget
    end = budget.spent + steps
    for most in (*_ROUNDS, steps, steps):
        questions = [question for question in questions if question.is_open]
        for asked, question in enumerate(questions):
            question.ask(reach, min(most, (end - budget.spent) // (len(questions) - asked)))
