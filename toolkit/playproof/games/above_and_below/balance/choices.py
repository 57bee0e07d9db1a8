"""Verdicts on choices: one that pays far more than the book's usual, or that nobody should take."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from playproof.diagnostics import Diagnostic, Rule, Severity, Stage
from playproof.diagnostics.wording import quoted
from playproof.games.above_and_below.balance.effects import (
    Amounts,
    Effects,
    Estimate,
    combined,
    z_for,
)
from playproof.games.above_and_below.balance.game_counts import Census
from playproof.games.above_and_below.balance.pricing import Dice, Pricing, dice_of
from playproof.games.above_and_below.balance.verdicts import Verdict
from playproof.games.above_and_below.model.pack import Book, Choice, Outcome, Paragraph, Tier
from playproof.play.statistics import Z_95

_POOL = """\
caves:
  - {{id: shaft, rolls: [pool, pool, pool, pool, pool, pool]}}
paragraphs:
  - id: pool
    text: Something glints in the pool.
    choices:
      - {{text: Fish for it, explore: [{{lanterns: 3, gain: "2 coins, fish"}}]}}
      - {{text: Dive for it, explore: [{{lanterns: {}, gain: "{}"}}]}}
"""
OVERPOWERED_CHOICE = Rule(
    "book/overpowered-choice",
    Severity.WARNING,
    summary="A choice is worth at least 6 points more than the book's usual one.",
    reason="Whoever happens to meet it wins for that alone. Its worth is its odds, for the "
    "parties that players send, times what its rewards were measured to add to a score.",
    failing=_POOL.format(2, "12 coins, 4 amethysts"),
    fixed=_POOL.format(5, "3 coins, 2 amethysts"),
    stage=Stage.PLAYTEST,
)
DOMINATED_CHOICE = Rule(
    "book/dominated-choice",
    Severity.WARNING,
    summary="A choice pays no more than one beside it, whatever the party and the roll.",
    reason="Players cannot see rewards, so they trust that a higher number or a price buys more. "
    "It is flagged from a loss of half a point if it asks for more and surely pays less, "
    "from 2 if it asks for more and pays about the same, and else from 3.",
    failing=_POOL.format(7, "coin"),
    fixed=_POOL.format(5, "3 coins, 2 amethysts"),
    stage=Stage.PLAYTEST,
)

OVERPOWERED_BAR = 6.0
PAYS_LESS_BAR = 0.5
PAYS_THE_SAME_BAR = 2.0
DOMINATED_BAR = 3.0
# Prizes closer than this count as the same.
_SAME = 0.25
# With fewer paragraphs, one that is at fault could set the standard by itself.
_ENOUGH_PARAGRAPHS = 5
_MOST_RIVALS = 4
# The most of a thing or skill for which a bonus is likely to be given.
_LIKELY_COUNT = 3


@dataclass(frozen=True)
class Way:
    """A choice, or with no position the `result` of a paragraph that has none."""

    paragraph: Paragraph
    position: int | None
    choice: Choice

    @property
    def name(self) -> str:
        where = quoted(self.paragraph.id)
        if self.position is None:
            return f"the result of {where}"
        return f"{quoted(self.choice.text)} in {where}"


class ChoiceStudy:
    def __init__(self, book: Book, effects: Effects, census: Census) -> None:
        self.effects = effects
        dice, weak_dice = dice_of(census)
        self.pricing = Pricing(book, effects, census, dice)
        # Exerting for a small prize is a loss, which would make an easy choice look the worse.
        self._plain = Pricing(book, effects, census, Dice(dice.parties, exerts=False))
        self._weak = Pricing(book, effects, census, Dice(weak_dice.parties, exerts=False))
        self.ways = [way for paragraph in book.paragraphs for way in _ways(paragraph)]
        self.z = z_for(2 * len(self.ways))

    def worth(self, way: Way) -> Amounts:
        """With whatever it leads to."""
        return self.pricing.choice(way.paragraph, way.choice).amounts

    def own_worth(self, way: Way) -> Amounts:
        """A rich follow-up is judged where it is written, but a costly one counts here."""
        alone = self.pricing.choice(way.paragraph, way.choice, follow=False).amounts
        return min(alone, self.worth(way), key=self.effects.value)

    @cached_property
    def usual(self) -> Amounts:
        """The best choice of the middling paragraph."""
        worths: dict[int, list[Amounts]] = {}
        for way in self.ways:
            worths.setdefault(way.paragraph.index, []).append(self.own_worth(way))
        field = [max(own, key=self.effects.value) for own in worths.values()]
        if len(field) < _ENOUGH_PARAGRAPHS:
            field = [worth for own in worths.values() for worth in own]
        return sorted(field, key=self.effects.value)[(len(field) - 1) // 2] if field else {}

    def overpowered(self, way: Way) -> Verdict:
        excess = self._gap(self.own_worth(way), self.usual)
        return self._verdict(OVERPOWERED_CHOICE, way, excess, OVERPOWERED_BAR)

    def dominated(self, way: Way) -> tuple[Verdict, Way] | None:
        """By the choice beside it that beats it most, if any beats it at every turn."""
        found = (
            (verdict, rival) for rival in self._rivals(way) if (verdict := self._loss(way, rival))
        )
        return max(found, key=lambda one: one[0].effect.value / one[0].bar, default=None)

    def edge(self, way: Way, rival: Way, tier: Tier) -> Estimate:
        """What reaching `tier` brings, over what the rival would with the same dice."""
        bonuses = way.choice.bonuses
        bonus = sum(one.lanterns * (_LIKELY_COUNT if one.per else 1) for one in bonuses)
        paragraph, pricing = way.paragraph, self.pricing
        return self._gap(
            *self._both(
                way,
                rival,
                lambda choice, follow: pricing.with_lanterns(
                    paragraph, choice, tier.lanterns - bonus * (choice is rival.choice), follow
                ),
            )
        )

    def lead(self, way: Way, rival: Way, pricing: Pricing | None = None) -> Estimate:
        """What taking `way` brings on average, over taking its rival."""
        price = (pricing or self._plain).choice
        return self._gap(
            *self._both(
                way,
                rival,
                lambda choice, follow: price(way.paragraph, choice, follow=follow).amounts,
            )
        )

    def verdicts(self) -> Iterator[tuple[Verdict, Diagnostic]]:
        """Those that look at fault, surely or not."""
        too_rich = set()
        for way in self.ways:
            if (verdict := self.overpowered(way)).is_suspect:
                too_rich.add((way.paragraph.index, way.position))
                yield verdict, self._too_rich(way, verdict)
        for way in self.ways:
            verdict_and_rival = self.dominated(way)
            if verdict_and_rival and verdict_and_rival[0].is_suspect:
                verdict, rival = verdict_and_rival
                # Being beaten by a choice that is itself at fault is that one's fault.
                if (way.paragraph.index, rival.position) not in too_rich:
                    yield verdict, self._too_poor(way, verdict, rival)

    def main_outcome(self, way: Way) -> Outcome:
        """The outcome that brings most of the choice's worth."""
        choice = way.choice
        if choice.result:
            return choice.result
        chances = self.pricing.dice.roll(choice).chances
        ends = [(chances[tier.lanterns], tier.outcome) for tier in reversed(choice.tiers)]
        if failure := way.paragraph.failure_of(choice):
            ends.append((chances[0], failure))
        return max(ends, key=lambda end: end[0] * self.effects.value(self.pricing.reward(end[1])))[
            1
        ]

    def _gap(self, more: Amounts, less: Amounts) -> Estimate:
        return self.effects.of(combined((1, more), (-1, less)))

    def _verdict(self, rule: Rule, way: Way, effect: Estimate, bar: float) -> Verdict:
        games = self.effects.games
        return Verdict(rule, way.paragraph.id, effect, bar, self.z, games, way.position)

    @cached_property
    def _best_first(self) -> dict[int, list[Way]]:
        ranked: dict[int, list[Way]] = {}
        for way in sorted(self.ways, key=lambda way: -self.effects.value(self.worth(way))):
            ranked.setdefault(way.paragraph.index, []).append(way)
        return ranked

    def _rivals(self, way: Way) -> list[Way]:
        """The best of the choices that are open whenever this one is."""
        price = dict(way.choice.cost)
        rivals = []
        for other in self._best_first[way.paragraph.index]:
            is_open = other.choice.requires is None and all(
                price.get(thing, 0) >= count for thing, count in other.choice.cost
            )
            if is_open and other.position != way.position:
                rivals.append(other)
                if len(rivals) == _MOST_RIVALS:
                    break
        return rivals

    def _both(
        self, way: Way, rival: Way, worth: Callable[[Choice, bool], Amounts]
    ) -> tuple[Amounts, Amounts]:
        """Follow-ups are a gamble. Where they differ, `way` has the benefit of the doubt."""
        follows = [True] if _targets(way) == _targets(rival) else [True, False]
        own = max((worth(way.choice, follow) for follow in follows), key=self.effects.value)
        other = min((worth(rival.choice, follow) for follow in follows), key=self.effects.value)
        return own, other

    def _loss(self, way: Way, rival: Way) -> Verdict | None:
        """None if `way` has a better prize, is safer for a weak party, or cannot be priced."""
        own, other = (self.pricing.choice(way.paragraph, one.choice) for one in (way, rival))
        goes_further = own.is_open_ended and _targets(way) != _targets(rival)
        if goes_further or own.keywords & ~other.keywords:
            return None
        prizes = [self.edge(way, rival, tier) for tier in way.choice.tiers]
        edges = [*prizes, self.lead(way, rival, self._weak)]
        if any(edge.value + edge.error > _SAME for edge in edges):
            return None
        lead = self.lead(way, rival)
        loss = Estimate(-lead.value, lead.error)
        if not _asks_more(way.choice, rival.choice):
            return self._verdict(DOMINATED_CHOICE, way, loss, DOMINATED_BAR)
        # That it asks more and pays no more needs no statistics. Only the size of the loss does.
        verdict = replace(
            self._verdict(DOMINATED_CHOICE, way, loss, PAYS_THE_SAME_BAR), sure_share=0
        )
        if prizes and all(prize.interval(self.z)[1] < 0 for prize in prizes):
            # That test has allowed for the number of choices, so the loss has a plain interval.
            return replace(verdict, bar=PAYS_LESS_BAR, z=Z_95)
        return verdict

    def _too_rich(self, way: Way, verdict: Verdict) -> Diagnostic:
        worth, usual = self.effects.value(self.own_worth(way)), self.effects.value(self.usual)
        harder = ", or raise its explore number" if way.choice.tiers else ""
        return verdict.diagnostic(
            self.main_outcome(way).at,
            f"{way.name} is worth {verdict.size} more than the book's usual choice",
            f"give less{harder}; `playproof tune` proposes how much",
            [("why", f"it brings {worth:.1f} points on average, and the usual one {usual:.1f}")],
        )

    def _too_poor(self, way: Way, verdict: Verdict, rival: Way) -> Diagnostic:
        assert rival.position is not None
        asks = "asks for more" if _asks_more(way.choice, rival.choice) else "is no safer"
        easier = ", or lower its explore number" if way.choice.tiers else ""
        return verdict.diagnostic(
            self.main_outcome(way).at if way.choice.result else way.choice.tiers[-1].outcome.at,
            f"{way.name} is worth {verdict.size} less than {quoted(rival.choice.text)} beside it",
            f"give more{easier}; `playproof tune` proposes how much",
            [("why", f"it {asks}, and pays no better for any party or any roll")],
            {"beaten_by": rival.position + 1},
        )


def _ways(paragraph: Paragraph) -> list[Way]:
    if result := paragraph.result:
        return [Way(paragraph, None, Choice("", None, (), (), (), None, result, result.at))]
    return [Way(paragraph, position, choice) for position, choice in enumerate(paragraph.choices)]


def _asks_more(choice: Choice, rival: Choice) -> bool:
    lowest, rivals = (one.tiers[0].lanterns if one.tiers else 0 for one in (choice, rival))
    return lowest > rivals or choice.cost != rival.cost


def _targets(way: Way) -> set[int]:
    choice = way.choice
    failure = way.paragraph.failure_of(choice) if choice.tiers else None
    outcomes = (choice.result, failure, *(tier.outcome for tier in choice.tiers))
    return {outcome.goto.target for outcome in outcomes if outcome and outcome.goto}
