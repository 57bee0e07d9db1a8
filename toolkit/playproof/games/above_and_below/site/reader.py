"""A book as the encounter reader needs it: `BookData` in `site/scripts/types.d.ts`."""

import re
from typing import assert_never

from playproof.diagnostics import Json, JsonObject
from playproof.locales.catalogue import plain
from playproof.site.rendering import wording

from ..model.core import Add, AllOf, AnyOf, Choose, InRange, Quantity, Sort, Test
from ..model.pack import NOWHERE, Bonus, Choice, Link, Outcome, Paragraph
from ..model.terms.injure import Injure
from ..model.terms.recruit import Recruit
from ..model.things import REPUTATION, Things, things_json
from ..phrases.encounters import EncounterPhrases

# A long line that stops in mid-sentence was broken only to fit the author's screen.
_WRAPPED = re.compile(r"(?<=[^\n]{50}[^\n.!?…\"”’»])\n")


def passages(text: str) -> list[str]:
    return [_WRAPPED.sub(" ", part) for part in re.split(r"\n\s*\n", text) if part]


class ReaderData:
    def __init__(self, phrases: EncounterPhrases) -> None:
        self._phrases = phrases
        self._say = wording(phrases.language).text
        self._questions: dict[str, str] = {}

    def whole(self) -> JsonObject:
        book, numbers = self._phrases.book, self._phrases.numbers
        return {
            "keywords": [keyword.name for keyword in book.keywords],
            "caves": [
                {"name": cave.id, "rolls": [self._number(link) for link in cave.rolls]}
                for cave in book.caves
            ],
            # Backwards, so that a number which is given twice means the first that has it.
            "paragraphs": {
                str(numbers[paragraph.index]): self._paragraph(paragraph)
                for paragraph in reversed(book.paragraphs)
            },
            "questions": self._questions,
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
                    "if": self._condition(redirect.condition.test),
                    "goto": self._number(redirect.goto),
                    "says": self._phrases.redirect(redirect),
                }
                for redirect in paragraph.redirects
            ],
            "choices": [self._choice(choice, paragraph) for choice in paragraph.choices],
            "result": self._outcome(paragraph.result),
        }

    def _choice(self, choice: Choice, paragraph: Paragraph) -> JsonObject:
        return {
            "text": choice.text,
            "terms": self._phrases.terms(choice),
            "requires": self._condition(choice.requires.test) if choice.requires else {},
            **self._cost(choice.cost),
            "bonuses": [self._bonus(bonus) for bonus in choice.bonuses],
            "tiers": [
                {
                    "lanterns": tier.lanterns,
                    **self._cost(tier.cost),
                    "outcome": self._outcome(tier.outcome),
                }
                for tier in choice.tiers
            ],
            "result": self._outcome(choice.result),
            "failure": self._outcome(paragraph.failure_of(choice)) if choice.tiers else None,
        }

    def _cost(self, cost: Things) -> JsonObject:
        return {"cost": things_json(cost), "price": self._phrases.cost(cost) if cost else None}

    def _bonus(self, bonus: Bonus) -> JsonObject:
        common: JsonObject = {"lanterns": bonus.lanterns, "says": self._phrases.bonus(bonus)}
        if bonus.condition is not None:
            return common | {"if": self._condition(bonus.condition.test)}
        if bonus.per is None:
            return common | {"cost": things_json(bonus.cost)}
        key = "book.ask_skills" if bonus.per.sort is Sort.SKILL else "book.ask_goods"
        name = bonus.per.name
        self._questions[name] = self._say(key, thing=self._phrases.text(f"one.{name}"))
        return common | {"per": name}

    def _outcome(self, outcome: Outcome | None) -> JsonObject | None:
        if outcome is None:
            return None
        things: dict[str, dict[str, int]] = {"lose": {}, "gain": {}}
        lists: dict[str, list[Json]] = {"picks": [], "clear": [], "set": []}
        for operation in outcome.operations:
            match operation:
                case Add(quantity, amount) if quantity.sort is Sort.THING:
                    things["gain" if amount > 0 else "lose"][quantity.name] = abs(amount)
                case Add(quantity, amount):
                    lists["set" if amount > 0 else "clear"].append(quantity.name)
                case Choose(_, offers):
                    lists["picks"] = [
                        {"gain": things_json(pick), "says": self._phrases.things(pick)}
                        for pick, *_ in offers
                    ]
                case Recruit():
                    for villager in operation.who_move_reputation(self._phrases.book.components):
                        asks = self._say("book.ask_joined", name=self._phrases.name_of(villager))
                        joiner: JsonObject = {"asks": asks, "reputation": villager.reputation}
                        lists.setdefault("recruits", []).append(joiner)
                case Injure():
                    # The villagers stay on the table, and no test depends on who is injured.
                    pass
                case _:
                    assert_never(operation)
        return {
            "text": passages(outcome.text),
            "effects": self._phrases.outcome(outcome),
            **things,
            **lists,
            "goto": self._number(outcome.goto),
            "ends": outcome.ends,
        }

    def _condition(self, test: Test) -> JsonObject:
        parts: dict[str, list[Json]] = {}
        for part in test.tests if isinstance(test, AllOf) else (test,):
            match part:
                case InRange(quantity, least, most):
                    for bound, wanted in (
                        (least, True),
                        (None if most is None else most + 1, False),
                    ):
                        if bound is not None:
                            key, entry = self._at_least(quantity, bound, wanted)
                            parts.setdefault(key, []).append(entry)
                case AnyOf(tests):
                    parts["any"] = [self._condition(alternative) for alternative in tests]
                case AllOf():
                    raise ValueError("a condition's test is flat")
                case _:
                    assert_never(part)
        return dict(parts)

    def _at_least(self, quantity: Quantity, least: int, wanted: bool) -> tuple[str, Json]:
        """The reader keeps keywords itself, and asks about whatever lies on the table."""
        say, phrases, name = self._say, self._phrases, quantity.name
        match quantity.sort:
            case Sort.KEYWORD:
                return "keywords" if wanted else "without", name
            case Sort.THING if quantity.thing == REPUTATION:
                question = say("book.ask_reputation", n=least)
            case Sort.THING:
                question = say("book.ask_has", things=plain(phrases.amount(quantity.thing, least)))
            case Sort.SKILL:
                question = say("book.ask_skill", thing=phrases.text(f"one.{name}"))
            case Sort.ROUND:
                question = say("book.ask_round", n=least)
            case Sort.PARTY:
                question = say("book.ask_party", n=least)
            case _:
                assert_never(quantity.sort)
        self._questions[f"{name} {least}"] = question
        return "counts", (name, least, wanted)
