"""Conditions, costs, bonuses and outcomes as plain sentences."""

from collections.abc import Iterator, Sequence

from playproof.games.above_and_below.model.components import SPECIAL
from playproof.games.above_and_below.model.pack import (
    CHEAPEST,
    HAMMER,
    NOWHERE,
    QUILL,
    Bonus,
    Book,
    Choice,
    Condition,
    Keywords,
    Link,
    Outcome,
    Redirect,
)
from playproof.games.above_and_below.model.things import Bundle
from playproof.games.above_and_below.phrases.cards import CardPhrases
from playproof.locales.catalogue import Role, Sentence, Span, signed


class EncounterPhrases(CardPhrases):
    def __init__(self, book: Book, numbers: Sequence[int]) -> None:
        """`numbers` are the printed ones, for each of `book.paragraphs`."""
        super().__init__(book)
        self.numbers = numbers

    def redirect(self, redirect: Redirect) -> Sentence:
        condition = self.condition(redirect.condition)
        if redirect.goto.target == NOWHERE:
            return self.say("rule.redirect_unwritten", condition=condition)
        return self.say("rule.redirect", condition=condition, number=self.link(redirect.goto))

    def terms(self, choice: Choice) -> list[Sentence]:
        """What the explorer is told about a choice: its condition, its cost and its bonuses."""
        requires = [self.requirement(choice.requires)] if choice.requires else []
        cost = [self.cost(choice.cost)] if choice.cost else []
        return [*requires, *cost, *map(self.bonus, choice.bonuses)]

    def requirement(self, condition: Condition) -> Sentence:
        return self.say("rule.requires", condition=self.condition(condition))

    def cost(self, cost: Bundle) -> Sentence:
        return self.say("rule.cost", things=self.bundle(cost))

    def tier_cost(self, cost: Bundle) -> Sentence:
        """V18: the player may decline it."""
        return self.say("rule.tier_cost", things=self.bundle(cost))

    def bonus(self, bonus: Bonus) -> Sentence:
        count = self.text("amount.lantern", n=signed(bonus.lanterns))
        lanterns = (Span(Role.ICON, "lantern"), Span(Role.AMOUNT, count))
        if bonus.condition is not None:
            condition = self.condition(bonus.condition)
            return self.say("rule.bonus_if", lanterns=lanterns, condition=condition)
        if bonus.per is None:
            return self.say("rule.bonus_cost", lanterns=lanterns, things=self.bundle(bonus.cost))
        key = "rule.bonus_skill" if bonus.per in (HAMMER, QUILL) else "rule.bonus_held"
        return self.say(key, lanterns=lanterns, thing=self._named(bonus.per))

    def outcome(self, outcome: Outcome) -> list[Sentence]:
        """What happens, in the order in which it applies. `ending` says how it goes on."""
        return list(self._effects(outcome))

    def ending(self, outcome: Outcome | None, failed: bool) -> Sentence:
        """Where to turn, or how the encounter ends. `failed` tells that a roll fell short."""
        goto = outcome.goto if outcome else None
        if goto is not None and goto.target != NOWHERE:
            return self.say("rule.goto", number=self.link(goto))
        verdict = (outcome and outcome.ends) or ("failure" if failed else "success")
        return self.say(f"rule.{verdict}")

    def link(self, link: Link) -> Sentence:
        return (Span(Role.LINK, str(self.numbers[link.target])),)

    def condition(self, condition: Condition) -> Sentence:
        """A clause that follows "if"."""
        clauses = list(self._tests(condition))
        if condition.any_of:
            lone = [other for other in condition.any_of if self._is_one_keyword(other)]
            options = [self._alternative(other) for other in condition.any_of if other not in lone]
            if lone:
                names = ((Span(Role.KEYWORD, other.keywords.names[0]),) for other in lone)
                options.insert(0, self.say("if.keywords", n=1, keywords=self.listed(names, "or")))
            either = self.listed(options, "or_else")
            needs_brackets = clauses and len(condition.any_of) > 1
            clauses.append(self.say("brackets", clause=either) if needs_brackets else either)
        return self.listed(clauses) if clauses else self.say("if.always")

    def _is_one_keyword(self, condition: Condition) -> bool:
        only_test = len(list(self._tests(condition))) + len(condition.any_of) == 1
        return only_test and len(condition.keywords.names) == 1

    def _alternative(self, condition: Condition) -> Sentence:
        clause = self.condition(condition)
        compound = len(list(self._tests(condition))) + len(condition.any_of) > 1
        return self.say("brackets", clause=clause) if compound else clause

    def _tests(self, condition: Condition) -> Iterator[Sentence]:
        yield from self._about("if.keywords", condition.keywords)
        yield from self._about("if.without", condition.without)
        if condition.has:
            yield self.say("if.has", things=self.bundle(condition.has))
        low, high = condition.min_reputation, condition.max_reputation
        if low is not None and high is not None:
            yield self.say("if.exactly" if low == high else "if.between", low=low, high=high)
        elif low is not None:
            yield self.say("if.at_least", low=low)
        elif high is not None:
            yield self.say("if.at_most", high=high)
        if condition.skill:
            yield self.say("if.skill", thing=self._named(condition.skill))
        if condition.party:
            yield self.say("if.party", n=condition.party)

    def _effects(self, outcome: Outcome) -> Iterator[Sentence]:
        if outcome.lose:
            yield self.say("rule.lose", things=self.bundle(outcome.lose))
        if outcome.gain:
            yield self.say("rule.gain", things=self.bundle(outcome.gain))
        if outcome.picks:
            options = self.listed(map(self._option, outcome.picks), "or")
            yield self.say("rule.pick" if len(outcome.picks) > 1 else "rule.gain", things=options)
        if outcome.injure:
            yield self.say("rule.injure", n=outcome.injure)
        if outcome.recruit == CHEAPEST:
            yield self.say("rule.recruit_cheapest")
        elif outcome.recruit is not None:
            villager = self.book.components.villager(outcome.recruit)
            if villager is not None and villager.type == SPECIAL:
                yield self.say("rule.recruit", name=(Span(Role.AMOUNT, self.name_of(villager)),))
        yield from self._about("rule.clear", outcome.clears)
        yield from self._about("rule.set", outcome.sets)

    def _option(self, bundle: Bundle) -> Sentence:
        things = self.bundle(bundle)
        return self.say("brackets", clause=things) if len(bundle) > 1 else things

    def _about(self, key: str, keywords: Keywords) -> Iterator[Sentence]:
        if names := dict.fromkeys(keywords.names):
            spans = self.listed((Span(Role.KEYWORD, name),) for name in names)
            yield self.say(key, n=len(names), keywords=spans)

    def _named(self, name: str) -> Sentence:
        return Span(Role.ICON, name), Span(Role.TEXT, self._one(name))
