"""What each choice brings on average: its exact odds, times the measured worth of its rewards.

A choice is met too seldom to be judged by the games that it comes up in. But 400 choices pay in
the same twenty currencies, and each of those is measured in hundreds of games.
Only what `unpriced` lets through has a whole price here.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat
from typing import NamedTuple, assert_never

from ..encounter.explorer import Explorer
from ..encounter.step import NO_NUMBER
from ..model.core import HAMMERS, PARTY, QUILLS
from ..model.pack import NOWHERE, Book, Choice, Outcome, Paragraph, TableRow, Tier
from ..model.terms.build import Build
from ..model.terms.clear_keywords import ClearKeywords
from ..model.terms.count import Count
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
from ..model.things import (
    ANY_GOOD,
    CAVE,
    FIRST_GOOD,
    HIGHEST_REPUTATION,
    LOWEST_REPUTATION,
    REPUTATION,
    Things,
)
from .effects import POINTS, Amounts, Effects, combined
from .game_counts import GameCounts
from .treatments import INJURY, LOST_REPUTATION, NAMES, recruit_name

# Villagers that a player exerts, at most: to avoid failure, and to reach a higher number.
_TO_SUCCEED, _TO_IMPROVE = 2, 1
_WEAKEST_SHARE = 0.2
_SUCCESS: Amounts = {NAMES[CAVE]: 1.0}


class PartyOdds(NamedTuple):
    """Parties of one kind. `odds` is the share of all rolls that are theirs and give each total."""

    explorer: Explorer
    odds: list[float]


class Roll(NamedTuple):
    # By explore number, or NO_NUMBER.
    chances: dict[int, float]
    exertions: float


class Dice:
    """The odds of any roll, for a mix of parties."""

    def __init__(self, parties: list[PartyOdds], exerts: bool = True) -> None:
        self.parties = parties
        self.exerts = exerts
        self.total = sum(sum(party.odds) for party in parties)
        self._known: dict[tuple[tuple[int, ...], ...], Roll] = {}

    def roll(self, choice: Choice) -> Roll:
        numbers = tuple(tier.lanterns for tier in choice.tiers)
        bonuses = tuple(
            sum(party.explorer.free_lanterns(bonus) for bonus in choice.bonuses)
            for party in (self.parties if choice.bonuses else ())
        )
        if (numbers, bonuses) not in self._known:
            self._known[numbers, bonuses] = self._roll(numbers, bonuses)
        return self._known[numbers, bonuses]

    def _roll(self, numbers: tuple[int, ...], bonuses: tuple[int, ...]) -> Roll:
        shares: dict[int, float] = {}
        for party, bonus in zip(self.parties, bonuses or repeat(0), strict=False):
            for total, share in enumerate(party.odds, bonus):
                shares[total] = shares.get(total, 0.0) + share / self.total
        chances, exertions = dict.fromkeys((NO_NUMBER, *numbers), 0.0), 0.0
        for total, share in shares.items():
            reach = max(total + _TO_IMPROVE, min(numbers[0], total + _TO_SUCCEED))
            reach = reach if self.exerts else total
            reached = max((number for number in numbers if number <= reach), default=NO_NUMBER)
            chances[reached] += share
            exertions += share * max(0, reached - total)
        return Roll(chances, exertions)


def dice_of(counts: GameCounts) -> tuple[Dice, Dice]:
    """For all the parties that were sent, and for the weakest fifth of them."""
    weakest_first = sorted(counts.parties.items(), key=lambda entry: (entry[0][3], entry[0]))
    parties = [
        PartyOdds(Explorer(None, {PARTY.key: size, HAMMERS.key: hammers, QUILLS.key: quills}), odds)
        for (size, hammers, quills, _), odds in weakest_first
    ]
    weak, room = [], counts.explores * _WEAKEST_SHARE
    for party in parties:
        if room > 0:
            weak.append(party)
            room -= sum(party.odds)
    return Dice(parties), Dice(weak)


@dataclass(frozen=True)
class ExpectedGain:
    """What is gained on average from some point of an encounter on."""

    amounts: Amounts
    # The keywords that may change on the way, which have no price.
    keywords: int = 0
    # It may loop, or come to another choice, a table or a redirect, and be worth more to some.
    is_open_ended: bool = False


class Pricing:
    def __init__(self, book: Book, effects: Effects, counts: GameCounts, dice: Dice) -> None:
        self.effects = effects
        self.dice = dice
        self._counts = counts
        self._losses: dict[tuple[int, int], float] = {}
        self._paragraphs: dict[int, ExpectedGain] = {}
        # By a choice's identity, which is quicker than its hash. The choice is kept alive with it.
        self._choices: dict[tuple[int, bool], tuple[Choice, ExpectedGain]] = {}
        for paragraph in _followers_first(book):
            self._paragraphs[paragraph.index] = self._paragraph(paragraph)

    def paragraph(self, position: int) -> ExpectedGain:
        """For a player with no keyword, who takes the best choice that is open to all."""
        if position == NOWHERE:
            return ExpectedGain(_SUCCESS)
        return self._paragraphs.get(position) or ExpectedGain(_SUCCESS, is_open_ended=True)

    def choice(self, paragraph: Paragraph, choice: Choice, *, follow: bool = True) -> ExpectedGain:
        """Without `follow`, a `goto` counts as a successful ending."""
        key = (id(choice), follow)
        if key not in self._choices:
            self._choices[key] = choice, self._choice(paragraph, choice, follow)
        return self._choices[key][1]

    def _choice(self, paragraph: Paragraph, choice: Choice, follow: bool) -> ExpectedGain:
        parts = [(-1.0, ExpectedGain(self.cost(choice.cost)))]
        if choice.table:
            return _mix([*parts, (1.0, self.table(choice.table, follow=follow))])
        if choice.result:
            return _mix([*parts, (1.0, self.outcome(choice.result, follow=follow))])
        roll = self.dice.roll(choice)
        parts.append((roll.exertions, ExpectedGain({INJURY: 1.0})))
        for number, tier in {tier.lanterns: tier for tier in choice.tiers}.items():
            parts.append((roll.chances[number], self.tier(tier, follow=follow)))
        if failure := paragraph.failure_of(choice):
            parts.append((roll.chances[NO_NUMBER], self.outcome(failure, True, follow=follow)))
        return _mix(parts)

    def with_lanterns(
        self, paragraph: Paragraph, choice: Choice, lanterns: int, follow: bool
    ) -> Amounts:
        """What the choice brings a player who has exactly so many."""
        reached = [tier for tier in choice.tiers if tier.lanterns <= lanterns]
        failure = paragraph.failure_of(choice)
        if choice.result:
            end = self.outcome(choice.result, follow=follow)
        elif choice.table:
            end = self.table(choice.table, follow=follow)
        elif reached:
            end = self.tier(reached[-1], follow=follow)
        else:
            end = self.outcome(failure, True, follow=follow) if failure else ExpectedGain({})
        return combined((1, end.amounts), (-1, self.cost(choice.cost)))

    def tier(self, tier: Tier, *, follow: bool = True) -> ExpectedGain:
        outcome = self.outcome(tier.outcome, follow=follow)
        return _mix([(1.0, outcome), (-1.0, ExpectedGain(self.cost(tier.cost)))])

    def table(self, rows: tuple[TableRow, ...], *, follow: bool = True) -> ExpectedGain:
        return _mix(
            [(len(row.faces) / 6, self.outcome(row.outcome, follow=follow)) for row in rows]
        )

    def outcome(
        self, outcome: Outcome, failed: bool = False, *, follow: bool = True
    ) -> ExpectedGain:
        own = ExpectedGain(
            self.reward(outcome),
            sum({1 << one.quantity.place for one in outcome.mentions if one.quantity.place >= 0}),
        )
        if outcome.goto and outcome.goto.target != NOWHERE:
            after = self.paragraph(outcome.goto.target if follow else NOWHERE)
        else:
            fails = outcome.ends == "failure" if outcome.ends else failed
            after = ExpectedGain({} if fails else _SUCCESS)
        return _mix([(1.0, own), (1.0, after)])

    def reward(self, outcome: Outcome) -> Amounts:
        parts: list[Amounts] = []
        others: dict[str, float] = {}
        losses: dict[str, float] = {}
        for effect in outcome.effects:
            match effect:
                case Lose():
                    for thing, count in effect.things:
                        if thing == REPUTATION:
                            losses[LOST_REPUTATION] = min(count, 1 - LOWEST_REPUTATION)
                        else:
                            name = self._name(thing, is_gained=False)
                            losses[name] = losses.get(name, 0) - self._loss(thing, count)
                case Gain():
                    parts.append(self.things(effect.things))
                case Pick():
                    parts.append(max(map(self.things, effect.rewards), key=self.effects.value))
                case Injure():
                    others[INJURY] = min(effect.count, 3)
                case Recruit():
                    others[recruit_name(effect.who)] = 1
                case Manual():
                    others[POINTS] = effect.worth
                case ClearKeywords() | SetKeywords():
                    pass
                case Payout() | Others() | Heal() | Build() | Reset() | Count():
                    # `Unpriced` keeps whatever depends on these out of every figure.
                    pass
                case _:
                    assert_never(effect)
        return combined(*((1, part) for part in (*parts, others | losses)))

    def things(self, things: Things, is_gained: bool = True) -> Amounts:
        amounts: dict[str, float] = {}
        for thing, count in things:
            useful = min(count, HIGHEST_REPUTATION) if thing == REPUTATION else count
            name = self._name(thing, is_gained)
            amounts[name] = amounts.get(name, 0) + useful
        return amounts

    def cost(self, things: Things) -> Amounts:
        return self.things(things, is_gained=False)

    def _name(self, thing: int, is_gained: bool) -> str:
        """Any good is the best one to gain, and the least one to give up."""
        if thing != ANY_GOOD:
            return NAMES[thing]
        goods = sorted(NAMES[FIRST_GOOD:REPUTATION], key=lambda name: self.effects.value({name: 1}))
        return goods[-1 if is_gained else 0]

    def _loss(self, thing: int, count: int) -> float:
        """V21: on average, how much of a penalty an explorer is able to pay."""
        if (thing, count) not in self._losses:
            held = self._counts.held.items()
            paid = sum(min(count, has) * times for (what, has), times in held if what == thing)
            self._losses[thing, count] = paid / self._counts.explores
        return self._losses[thing, count]

    def _paragraph(self, paragraph: Paragraph) -> ExpectedGain:
        for_all = [choice for choice in paragraph.choices if choice.requires is None]
        ways = [self.choice(paragraph, choice) for choice in for_all or paragraph.choices]
        if paragraph.result:
            ways.append(self.outcome(paragraph.result))
        if paragraph.table:
            ways.append(self.table(paragraph.table))
        newcomer = Explorer()
        for redirect in reversed(paragraph.redirects):
            if not ways or newcomer.meets(redirect.condition):
                ways = [self.paragraph(redirect.goto.target)]
        best = max(ways, key=lambda way: self.effects.value(way.amounts), default=ExpectedGain({}))
        any_way = _mix([(0.0, way) for way in ways])
        forks = bool(paragraph.redirects or paragraph.choices or paragraph.table)
        return ExpectedGain(best.amounts, any_way.keywords, any_way.is_open_ended or forks)


def _mix(parts: list[tuple[float, ExpectedGain]]) -> ExpectedGain:
    keywords = 0
    for _, part in parts:
        keywords |= part.keywords
    amounts = combined(*((weight, part.amounts) for weight, part in parts if weight))
    return ExpectedGain(amounts, keywords, any(part.is_open_ended for _, part in parts))


def _followers_first(book: Book) -> Iterator[Paragraph]:
    """Each paragraph after all that it leads to, except where a loop makes that impossible."""
    seen = {NOWHERE}
    # A paragraph to enter, or one whose followers are all done.
    pending = [(paragraph.index, False) for paragraph in reversed(book.paragraphs)]
    while pending:
        position, is_done = pending.pop()
        if is_done:
            yield book.paragraphs[position]
        elif position not in seen:
            seen.add(position)
            pending.append((position, True))
            pending += [(link.target, False) for link in book.paragraphs[position].links()]
