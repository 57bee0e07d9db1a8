"""What may still happen in an encounter, by the links alone. It spares the table questions."""

from collections.abc import Iterable, Iterator
from typing import assert_never

import networkx as nx

from ..model.core import AllOf, AnyOf, InRange, Quantity, Test, Total
from ..model.graph import Place, book_graph, places_from
from ..model.pack import Book, Choice, Outcome, Paragraph
from ..model.terms.stake import Stake

Tested = frozenset[Quantity]


class Lookahead:
    def __init__(self, book: Book) -> None:
        self._graph = book_graph(book)
        self._paragraphs = {Place("paragraph", one.id): one for one in book.paragraphs}
        self._tested = {place: _tested_in(one) for place, one in self._paragraphs.items()}

    def tested_after(self, outcomes: Iterable[Outcome | None]) -> Tested:
        """What a condition or a bonus can ask about once one of these has applied."""
        starts = [Place("paragraph", one.goto.id) for one in outcomes if one and one.goto]
        places = places_from(self._graph, [place for place in starts if place in self._graph])
        return frozenset(one for place in places for one in self._tested.get(place, ()))

    def tested_after_choosing(self, choice: Choice, paragraph: Paragraph) -> Tested:
        failure = paragraph.failure_of(choice) if choice.tiers else None
        return self.tested_after([*choice.outcomes(), failure]).union(_tested_by_bonuses(choice))

    def stakes_before(self, paragraph: Paragraph) -> list[Stake]:
        """Those that can have been laid in this paragraph or on the way to it."""
        own = Place("paragraph", paragraph.id)
        places = {own, *nx.ancestors(self._graph, own)}
        before = (one for place, one in self._paragraphs.items() if place in places)
        return [choice.stake for one in before for choice in one.choices if choice.stake]


def _tested_in(paragraph: Paragraph) -> Tested:
    tested = (one for condition in paragraph.conditions() for one in _told_apart(condition.test))
    return frozenset(tested).union(*map(_tested_by_bonuses, paragraph.choices))


def _tested_by_bonuses(choice: Choice) -> Iterator[Quantity]:
    for bonus in choice.bonuses:
        if bonus.condition is not None:
            yield from _told_apart(bonus.condition.test)
        elif bonus.per is not None:
            yield bonus.per


def _told_apart(test: Test) -> Iterator[Quantity]:
    match test:
        case InRange():
            yield test.quantity
        case Total():
            # It is the same whichever of its parts has changed.
            pass
        case AllOf() | AnyOf():
            for part in test.tests:
                yield from _told_apart(part)
        case _:
            assert_never(test)
