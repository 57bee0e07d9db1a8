"""Which choices have a worth that depends on something with no price, and so are not judged."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from ..model.core import ROUND, Quantity, Scope, Sort, quantities_in
from ..model.pack import NOWHERE, Book, Choice, Outcome, Paragraph
from ..model.terms.build import Build
from ..model.terms.clear_keywords import ClearKeywords
from ..model.terms.count import Count
from ..model.terms.effects import Effect
from ..model.terms.gain import Gain
from ..model.terms.heal import Heal
from ..model.terms.injure import Injure
from ..model.terms.lose import Lose
from ..model.terms.manual import Manual
from ..model.terms.others import Others
from ..model.terms.payout import Payout
from ..model.terms.pick import Pick
from ..model.terms.recruit import Recruit
from ..model.terms.reset import Reset
from ..model.terms.set_keywords import SetKeywords


class Unpriced:
    """The keys of the terms with no price, here or in any paragraph that may follow."""

    def __init__(self, book: Book) -> None:
        self._keys = {one.index: set(_in_paragraph(one)) for one in book.paragraphs}
        sources: dict[int, list[int]] = {}
        for paragraph in book.paragraphs:
            for link in paragraph.links():
                sources.setdefault(link.target, []).append(paragraph.index)
        pending = [position for position, keys in self._keys.items() if keys]
        while pending:
            target = pending.pop()
            for source in sources.get(target, ()):
                if not self._keys[target] <= self._keys[source]:
                    self._keys[source] |= self._keys[target]
                    pending.append(source)

    def paragraph(self, position: int) -> set[str]:
        return set() if position == NOWHERE else self._keys[position]

    def choice(self, paragraph: Paragraph, choice: Choice) -> set[str]:
        outcomes = outcomes_of(paragraph, choice)
        following = (self.paragraph(outcome.goto.target) for outcome in outcomes if outcome.goto)
        return {*_in_terms(choice), *_in_outcomes(outcomes)}.union(*following)


def outcomes_of(paragraph: Paragraph, choice: Choice) -> list[Outcome]:
    """Its own, and the paragraph's `failure` if its roll can end in that."""
    shared = paragraph.failure if choice.tiers and choice.failure is None else None
    return [*choice.outcomes(), *([shared] if shared else [])]


def _in_paragraph(paragraph: Paragraph) -> Iterator[str]:
    # A paragraph is priced for a newcomer, who may come in any round.
    if any(ROUND in quantities_in(way.condition.test) for way in paragraph.redirects):
        yield ROUND.name
    for choice in paragraph.choices:
        yield from _in_terms(choice)
    yield from _in_outcomes(paragraph.outcomes())


def _in_terms(choice: Choice) -> Iterator[str]:
    if choice.stake:
        yield "stake"
    for bonus in choice.bonuses:
        if bonus.condition and not all(map(_is_in_the_odds, quantities_in(bonus.condition.test))):
            yield "bonus"


def _in_outcomes(outcomes: Iterable[Outcome]) -> Iterator[str]:
    return (effect.KEY for one in outcomes for effect in one.effects if not _can_be_judged(effect))


def _is_in_the_odds(quantity: Quantity) -> bool:
    sort = quantity.sort
    match sort:
        case Sort.THING | Sort.PARTY | Sort.SKILL:
            return True
        case Sort.KEYWORD:
            return quantity.scope is Scope.PLAYER
        case Sort.ROUND | Sort.VILLAGER | Sort.BUILDING | Sort.STAKE | Sort.COUNTER:
            return False
        case _:
            assert_never(sort)


def _can_be_judged(effect: Effect) -> bool:
    match effect:
        case Lose() | Gain() | Pick() | Injure() | Recruit():
            return True
        case Manual():
            # A `worth` that is left out says nothing.
            return effect.worth != 0
        case SetKeywords() | ClearKeywords():
            # The verdicts allow for a player's own, through `ExpectedGain.keywords`.
            return all(keyword.scope is Scope.PLAYER for keyword in effect.keywords)
        case Payout() | Others() | Heal() | Build() | Reset() | Count():
            return False
        case _:
            assert_never(effect)
