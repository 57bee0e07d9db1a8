"""A book as the encounter reader needs it: `BookData` in `site/scripts/types.d.ts`."""

import re

from playproof.diagnostics import JsonObject

from ..model.core import ALWAYS, Change, Test, holding, losing
from ..model.pack import NOWHERE, Bonus, Choice, Link, Outcome, Paragraph, TableRow, Tier
from ..model.things import Things
from ..phrases.encounters import EncounterPhrases
from .lookahead import Lookahead, Tested
from .operations import Operations
from .quantities import Quantities

# A long line that stops in mid-sentence was broken only to fit the author's screen.
_WRAPPED = re.compile(r"(?<=[^\n]{50}[^\n.!?…\"”’»])\n")


def passages(text: str) -> list[str]:
    return [_WRAPPED.sub(" ", part) for part in re.split(r"\n\s*\n", text) if part]


class ReaderData:
    def __init__(self, phrases: EncounterPhrases) -> None:
        self._phrases = phrases
        self._ahead = Lookahead(phrases.book)
        self._quantities = Quantities(phrases)
        self._operations = Operations(phrases, self._quantities, self._ahead)

    def whole(self) -> JsonObject:
        book, numbers = self._phrases.book, self._phrases.numbers
        return {
            "caves": [
                {"name": cave.id, "rolls": [self._number(link) for link in cave.rolls]}
                for cave in book.caves
            ],
            # Backwards, so that a number which is given twice means the first that has it.
            "paragraphs": {
                str(numbers[paragraph.index]): self._paragraph(paragraph)
                for paragraph in reversed(book.paragraphs)
            },
            "quantities": self._quantities.by_key,
            "questions": self._quantities.questions,
        }

    def _number(self, link: Link | None) -> int | None:
        if link is None or link.target == NOWHERE:
            return None
        return self._phrases.numbers[link.target]

    def _paragraph(self, paragraph: Paragraph) -> JsonObject:
        return {
            "number": self._phrases.numbers[paragraph.index],
            "text": passages(paragraph.text),
            "redirects": [
                {
                    "if": self._quantities.test(redirect.condition.test, asked=True),
                    "goto": self._number(redirect.goto),
                    "says": self._phrases.redirect(redirect),
                }
                for redirect in paragraph.redirects
            ],
            "choices": [self._choice(choice, paragraph) for choice in paragraph.choices],
            "table": self._table(paragraph.table, paragraph),
            "result": self._outcome(paragraph.result, paragraph),
        }

    def _choice(self, choice: Choice, paragraph: Paragraph) -> JsonObject:
        later = self._ahead.tested_after_choosing(choice, paragraph)
        requires = choice.requires.test if choice.requires else ALWAYS
        failure = paragraph.failure_of(choice) if choice.tiers else None
        return {
            "text": choice.text,
            "terms": self._phrases.terms(choice),
            "requires": self._quantities.test(requires, asked=True),
            "price": self._price(choice.cost, choice.affordable, choice.payment, later),
            "bonuses": [self._bonus(bonus, later) for bonus in choice.bonuses],
            "tiers": [self._tier(tier, paragraph) for tier in choice.tiers],
            "table": self._table(choice.table, paragraph),
            "result": self._outcome(choice.result, paragraph),
            "failure": self._outcome(failure, paragraph),
        }

    def _price(
        self, cost: Things, affordable: Test, payment: tuple[Change, ...], later: Tested
    ) -> JsonObject | None:
        if not payment:
            return None
        return {
            "says": self._phrases.cost(cost) if cost else None,
            "test": self._quantities.test(affordable),
            "changes": self._operations.payment(payment, later),
        }

    def _bonus(self, bonus: Bonus, later: Tested) -> JsonObject:
        common: JsonObject = {"lanterns": bonus.lanterns, "says": self._phrases.bonus(bonus)}
        if bonus.condition is not None:
            return common | {"if": self._quantities.test(bonus.condition.test, asked=True)}
        if bonus.per is not None:
            return common | {"per": self._quantities.counted(bonus.per)}
        cost = bonus.cost
        return common | {"price": self._price(cost, holding(cost), losing(cost), later)}

    def _tier(self, tier: Tier, paragraph: Paragraph) -> JsonObject:
        later = self._ahead.tested_after([tier.outcome])
        return {
            "lanterns": tier.lanterns,
            "price": self._price(tier.cost, holding(tier.cost), losing(tier.cost), later),
            "outcome": self._outcome(tier.outcome, paragraph),
        }

    def _table(self, rows: tuple[TableRow, ...], paragraph: Paragraph) -> list[JsonObject]:
        return [
            {"faces": row.faces, "outcome": self._outcome(row.outcome, paragraph)} for row in rows
        ]

    def _outcome(self, outcome: Outcome | None, paragraph: Paragraph) -> JsonObject | None:
        if outcome is None:
            return None
        later = self._ahead.tested_after([outcome])
        return {
            "text": passages(outcome.text),
            "effects": self._phrases.outcome(outcome),
            "changes": list(self._operations.outcome(outcome.operations, paragraph, later)),
            "goto": self._number(outcome.goto),
            "ends": outcome.ends,
        }
