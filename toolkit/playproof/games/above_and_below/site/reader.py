"""A book as the encounter reader needs it: `BookData` in `site/scripts/types.d.ts`."""

import re
from collections.abc import Iterator

from playproof.diagnostics import JsonObject
from playproof.games.above_and_below.model.pack import (
    HAMMER,
    NOWHERE,
    QUILL,
    Bonus,
    Choice,
    Condition,
    Link,
    Outcome,
    Paragraph,
)
from playproof.games.above_and_below.model.things import THINGS, Bundle, bundle_json
from playproof.games.above_and_below.phrases import EncounterPhrases, plain
from playproof.site.rendering import wording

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
            "keywords": book.keywords,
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
                    "if": self._condition(redirect.condition),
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
            "requires": self._condition(choice.requires) if choice.requires else {},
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

    def _cost(self, cost: Bundle) -> JsonObject:
        return {"cost": bundle_json(cost), "price": self._phrases.cost(cost) if cost else None}

    def _bonus(self, bonus: Bonus) -> JsonObject:
        common: JsonObject = {"lanterns": bonus.lanterns, "says": self._phrases.bonus(bonus)}
        if bonus.condition is not None:
            return common | {"if": self._condition(bonus.condition)}
        if bonus.per is None:
            return common | {"cost": bundle_json(bonus.cost)}
        key = "book.ask_skills" if bonus.per in (HAMMER, QUILL) else "book.ask_goods"
        self._questions[bonus.per] = self._say(key, thing=self._phrases.text(f"one.{bonus.per}"))
        return common | {"per": bonus.per}

    def _outcome(self, outcome: Outcome | None) -> JsonObject | None:
        if outcome is None:
            return None
        picks: list[JsonObject] = [
            {"gain": bundle_json(pick), "says": self._phrases.bundle(pick)}
            for pick in outcome.picks
        ]
        return {
            "text": passages(outcome.text),
            "effects": self._phrases.outcome(outcome),
            "lose": bundle_json(outcome.lose),
            "gain": bundle_json(outcome.gain),
            "picks": picks,
            "clear": outcome.clears.names,
            "set": outcome.sets.names,
            "goto": self._number(outcome.goto),
            "ends": outcome.ends,
        }

    def _condition(self, condition: Condition) -> JsonObject:
        counts = []
        for thing, least, wanted, question in self._counts(condition):
            self._questions[f"{thing} {least}"] = question
            counts.append((thing, least, wanted))
        parts: JsonObject = {
            "keywords": condition.keywords.names,
            "without": condition.without.names,
            "counts": counts,
            "any": [self._condition(alternative) for alternative in condition.any_of],
        }
        return {key: part for key, part in parts.items() if part}

    def _counts(self, condition: Condition) -> Iterator[tuple[str, int, bool, str]]:
        """Whether the player has at least so many of something, and the answer that is wanted."""
        say, phrases = self._say, self._phrases
        for thing, count in condition.has:
            things = plain(phrases.amount(thing, count))
            yield THINGS[thing], count, True, say("book.ask_has", things=things)
        if (low := condition.min_reputation) is not None:
            yield "reputation", low, True, say("book.ask_reputation", n=low)
        if (high := condition.max_reputation) is not None:
            yield "reputation", high + 1, False, say("book.ask_reputation", n=high + 1)
        if skill := condition.skill:
            yield skill, 1, True, say("book.ask_skill", thing=phrases.text(f"one.{skill}"))
        if condition.party:
            yield "party", condition.party, True, say("book.ask_party", n=condition.party)
