"""Which parts of the book the games came to, and how often."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from playproof.games.above_and_below.balance.game_counts import REDIRECTED
from playproof.games.above_and_below.balance.tally import Tally
from playproof.games.above_and_below.encounter.interpreter import NO_NUMBER
from playproof.games.above_and_below.model.pack import Book, Condition, Outcome, Paragraph


class KeywordUse(NamedTuple):
    """How many times a keyword was given, led to a redirect, choice or bonus, and was cleared."""

    keyword: str
    given: int
    used: int
    cleared: int


class Coverage:
    """How often each paragraph and choice came up, in every game, experiments too."""

    def __init__(self, book: Book, tally: Tally) -> None:
        self.book = book
        self.steps = Counter(tally.ordinary.steps) + Counter(tally.others.steps)
        self.entered: Counter[int] = Counter()
        self.taken: Counter[tuple[int, int]] = Counter()
        for (paragraph, choice, _, _), times in self.steps.items():
            self.entered[paragraph] += times
            self.taken[paragraph, choice] += times

    def paragraphs_never_met(self) -> list[str]:
        return [one.id for one in self.book.paragraphs if not self.entered[one.index]]

    def choices_never_taken(self) -> list[tuple[Paragraph, int]]:
        return [
            (paragraph, position)
            for paragraph in self.book.paragraphs
            for position in range(len(paragraph.choices))
            if not self.taken[paragraph.index, position]
        ]

    def keyword_uses(self) -> list[KeywordUse]:
        given: Counter[str] = Counter()
        used: Counter[str] = Counter()
        cleared: Counter[str] = Counter()
        bit_of = {name: 1 << place for place, name in enumerate(self.book.keywords)}
        for (position, choice, reached, held), times in self.steps.items():
            paragraph = self.book.paragraphs[position]
            needed = (name for test in _tests(paragraph, choice, reached) for name in _needs(test))
            used.update({name: times for name in needed if held & bit_of[name]})
            if outcome := _outcome(paragraph, choice, reached):
                given.update(dict.fromkeys(outcome.sets.names, times))
                cleared.update(
                    {name: times for name in outcome.clears.names if held & bit_of[name]}
                )
        return [KeywordUse(name, given[name], used[name], cleared[name]) for name in sorted(bit_of)]


def _outcome(paragraph: Paragraph, position: int, reached: int) -> Outcome | None:
    if position < 0:
        return None if position == REDIRECTED else paragraph.result
    choice = paragraph.choices[position]
    if reached == NO_NUMBER:
        return paragraph.failure_of(choice)
    return next((tier.outcome for tier in choice.tiers if tier.lanterns == reached), choice.result)


def _tests(paragraph: Paragraph, position: int, following: int) -> list[Condition]:
    if position == REDIRECTED:
        return [way.condition for way in paragraph.redirects if way.goto.target == following][:1]
    return paragraph.choices[position].conditions() if position >= 0 else []


def _needs(condition: Condition) -> Iterator[str]:
    for part in condition.with_alternatives():
        yield from part.keywords.names
