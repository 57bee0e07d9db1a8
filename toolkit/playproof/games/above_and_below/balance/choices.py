"""Verdicts on choices: one that pays far more than the book's usual, or that nobody should take."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice, product

from playproof.diagnostics import Diagnostic, Rule, Severity, Stage
from playproof.diagnostics.wording import quoted
from playproof.play.statistics import Z_95

from ..model.pack import Book, Choice, Outcome, Paragraph, Tier
from .effects import Amounts, Effects, Estimate, combined, z_for
from .game_counts import GameCounts
from .pricing import Dice, Pricing, dice_of
from .unpriced import Unpriced, outcomes_of
from .verdicts import Verdict

OVERPOWERED_BAR = 6.0
PAYS_LESS_BAR = 0.5
PAYS_THE_SAME_BAR = 2.0
DOMINATED_BAR = 3.0
_LEAST_LOSS = "half a point" if PAYS_LESS_BAR == 0.5 else f"{PAYS_LESS_BAR:g} points"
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
    summary=f"A choice is worth at least {OVERPOWERED_BAR:g} points more than the book's usual "
    "one.",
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
    f"It is flagged from a loss of {_LEAST_LOSS} if it asks for more and surely pays less, "
    f"from {PAYS_THE_SAME_BAR:g} if it asks for more and pays about the same, and else from "
    f"{DOMINATED_BAR:g}.",
    failing=_POOL.format(7, "coin"),
    fixed=_POOL.format(5, "3 coins, 2 amethysts"),
    stage=Stage.PLAYTEST,
)

# Prizes closer than this count as the same.
_SAME = 0.25
# With fewer paragraphs, one that is at fault could set the standard by itself.
_ENOUGH_PARAGRAPHS = 5
_MOST_RIVALS = 4
# The most of a thing or skill for which a bonus is likely to be given.
_LIKELY_COUNT = 3
# No experiment measures it, so nothing that is compared with it is known.
_UNKNOWN: Amounts = {"unpriced": 1.0}


@dataclass(frozen=True)
class JudgedChoice:
    """A choice, or with no position the `result` or `table` of a paragraph that has none."""

    paragraph: Paragraph
    position: int | None
    choice: Choice

    @property
    def name(self) -> str:
        where = quoted(self.paragraph.id)
        if self.position is None:
            return f"the {'table' if self.choice.table else 'result'} of {where}"
        return f"{quoted(self.choice.text)} in {where}"


class ChoiceWorths:
    def __init__(self, book: Book, effects: Effects, counts: GameCounts) -> None:
        self.effects = effects
        dice, weak_dice = dice_of(counts)
        self.pricing = Pricing(book, effects, counts, dice)
        # Exerting for a small prize is a loss, which would make an easy choice look the worse.
        self._plain = Pricing(book, effects, counts, Dice(dice.parties, exerts=False))
        self._weak = Pricing(book, effects, counts, Dice(weak_dice.parties, exerts=False))
        self.unpriced = Unpriced(book)
        self.all: list[JudgedChoice] = []
        # Each with the keys of the terms that have no price.
        self.not_judged: list[tuple[JudgedChoice, list[str]]] = []
        for paragraph in book.paragraphs:
            for judged in _choices_of(paragraph):
                if keys := self.unpriced.choice(paragraph, judged.choice):
                    self.not_judged.append((judged, sorted(keys)))
                else:
                    self.all.append(judged)
        self.z = z_for(2 * len(self.all))

    def worth(self, judged: JudgedChoice) -> Amounts:
        """What the choice brings on average, the paragraphs that it leads to included."""
        return self.pricing.choice(judged.paragraph, judged.choice).amounts

    def own_worth(self, judged: JudgedChoice) -> Amounts:
        """Its worth with or without the paragraphs that it leads to, whichever is less."""
        alone = self.pricing.choice(judged.paragraph, judged.choice, follow=False).amounts
        return min(alone, self.worth(judged), key=self.effects.value)

    @cached_property
    def usual(self) -> Amounts:
        """The best choice of the middling paragraph. One that is not judged may be the best."""
        worths: dict[int, list[Amounts]] = {}
        for judged in self.all:
            worths.setdefault(judged.paragraph.index, []).append(self.own_worth(judged))
        for judged, _ in self.not_judged:
            worths.setdefault(judged.paragraph.index, []).append(_UNKNOWN)

        def rank(worth: Amounts) -> tuple[bool, float]:
            return worth is _UNKNOWN, self.effects.value(worth)

        field = [max(own, key=rank) for own in worths.values()]
        if len(field) < _ENOUGH_PARAGRAPHS:
            field = [worth for own in worths.values() for worth in own]
        return sorted(field, key=rank)[(len(field) - 1) // 2] if field else {}

    @property
    def is_usual_known(self) -> bool:
        return self.usual is not _UNKNOWN

    def overpowered(self, judged: JudgedChoice) -> Verdict:
        excess = self._gap(self.own_worth(judged), self.usual)
        return self._verdict(OVERPOWERED_CHOICE, judged, excess, OVERPOWERED_BAR)

    def dominated(self, judged: JudgedChoice) -> tuple[Verdict, JudgedChoice] | None:
        """The verdict and the rival, if another choice is better for every party and roll."""
        losses = ((self._loss(judged, rival), rival) for rival in self._rivals(judged))
        found = ((verdict, rival) for verdict, rival in losses if verdict)
        return max(found, key=lambda one: one[0].effect.value / one[0].bar, default=None)

    def edge(self, judged: JudgedChoice, rival: JudgedChoice, tier: Tier) -> Estimate:
        """What reaching `tier` brings, over what the rival would with the same dice."""
        bonuses = judged.choice.bonuses
        bonus = sum(one.lanterns * (_LIKELY_COUNT if one.per else 1) for one in bonuses)

        def worth(choice: Choice, follow: bool) -> Amounts:
            lanterns = tier.lanterns - bonus * (choice is rival.choice)
            return self.pricing.with_lanterns(judged.paragraph, choice, lanterns, follow)

        return self._advantage(judged, rival, worth)

    def lead(self, judged: JudgedChoice, rival: JudgedChoice, weak: bool = False) -> Estimate:
        """What taking `judged` brings over taking its rival, for all parties or the `weak` ones."""
        price = partial((self._weak if weak else self._plain).choice, judged.paragraph)
        return self._advantage(judged, rival, lambda one, follow: price(one, follow=follow).amounts)

    def verdicts(self) -> Iterator[tuple[Verdict, Diagnostic]]:
        """The verdicts that reach their bar, whether or not they are certain."""
        too_rich = set()
        for judged in self.all:
            if (verdict := self.overpowered(judged)).is_suspect:
                too_rich.add((judged.paragraph.index, judged.position))
                yield verdict, self._too_rich(judged, verdict)
        for judged in self.all:
            verdict_and_rival = self.dominated(judged)
            if verdict_and_rival and verdict_and_rival[0].is_suspect:
                verdict, rival = verdict_and_rival
                # If the rival is overpowered, only the rival is reported.
                if (judged.paragraph.index, rival.position) not in too_rich:
                    yield verdict, self._too_poor(judged, verdict, rival)

    def main_outcome(self, judged: JudgedChoice) -> Outcome:
        """The outcome that brings most of the choice's worth."""
        choice = judged.choice
        if choice.result:
            return choice.result
        ends = [(len(row.faces) / 6, row.outcome) for row in choice.table]
        if choice.tiers:
            chances = self.pricing.dice.roll(choice).chances
            ends = [(chances[tier.lanterns], tier.outcome) for tier in reversed(choice.tiers)]
            if failure := judged.paragraph.failure_of(choice):
                ends.append((chances[0], failure))
        value, reward = self.effects.value, self.pricing.reward
        return max(ends, key=lambda end: end[0] * value(reward(end[1])))[1]

    def top_outcome(self, judged: JudgedChoice) -> Outcome:
        """Its result, that of its highest explore number, or the best row of its table."""
        choice, value, reward = judged.choice, self.effects.value, self.pricing.reward
        if choice.table:
            return max((row.outcome for row in choice.table), key=lambda one: value(reward(one)))
        return choice.result or choice.tiers[-1].outcome

    def _gap(self, more: Amounts, less: Amounts) -> Estimate:
        return self.effects.of(combined((1, more), (-1, less)))

    def _verdict(self, rule: Rule, judged: JudgedChoice, effect: Estimate, bar: float) -> Verdict:
        games = self.effects.games
        return Verdict(rule, judged.paragraph.id, effect, bar, self.z, games, judged.position)

    @cached_property
    def _best_first(self) -> dict[int, list[JudgedChoice]]:
        ranked: dict[int, list[JudgedChoice]] = {}
        for judged in sorted(self.all, key=lambda judged: -self.effects.value(self.worth(judged))):
            ranked.setdefault(judged.paragraph.index, []).append(judged)
        return ranked

    def _rivals(self, judged: JudgedChoice) -> list[JudgedChoice]:
        """The best of the choices that are open whenever this one is."""
        price = dict(judged.choice.cost)
        rivals = (
            other
            for other in self._best_first[judged.paragraph.index]
            if other.position != judged.position and other.choice.requires is None
            if all(price.get(thing, 0) >= count for thing, count in other.choice.cost)
        )
        return list(islice(rivals, _MOST_RIVALS))

    def _advantage(
        self, judged: JudgedChoice, rival: JudgedChoice, worth: Callable[[Choice, bool], Amounts]
    ) -> Estimate:
        """The gap in `worth`. Where the two lead to different paragraphs, it favours `judged`."""
        follows = [True] if _targets(judged) == _targets(rival) else [True, False]
        own = max((worth(judged.choice, follow) for follow in follows), key=self.effects.value)
        other = min((worth(rival.choice, follow) for follow in follows), key=self.effects.value)
        return self._gap(own, other)

    def _loss(self, judged: JudgedChoice, rival: JudgedChoice) -> Verdict | None:
        """None if `judged` has a better prize, is safer for a weak party, or cannot be priced."""
        own, other = (self.pricing.choice(judged.paragraph, one.choice) for one in (judged, rival))
        goes_further = own.is_open_ended and _targets(judged) != _targets(rival)
        if goes_further or own.keywords & ~other.keywords:
            return None
        pairs = list(product(_each_row(judged), _each_row(rival)))
        prizes = [self.edge(*pair, tier) for pair in pairs for tier in judged.choice.tiers]
        edges = [*prizes, *(self.lead(*pair, weak=True) for pair in pairs)]
        if any(edge.value + edge.error > _SAME for edge in edges):
            return None
        lead = self.lead(judged, rival)
        loss = Estimate(-lead.value, lead.error)
        if not _asks_more(judged.choice, rival.choice):
            return self._verdict(DOMINATED_CHOICE, judged, loss, DOMINATED_BAR)
        # That it asks more and pays no more needs no statistics. Only the size of the loss does.
        verdict = replace(
            self._verdict(DOMINATED_CHOICE, judged, loss, PAYS_THE_SAME_BAR), sure_share=0
        )
        if prizes and all(prize.interval(self.z)[1] < 0 for prize in prizes):
            # That test has allowed for the number of choices, so the loss has a plain interval.
            return replace(verdict, bar=PAYS_LESS_BAR, z=Z_95)
        return verdict

    def _too_rich(self, judged: JudgedChoice, verdict: Verdict) -> Diagnostic:
        worth, usual = self.effects.value(self.own_worth(judged)), self.effects.value(self.usual)
        harder = ", or raise its explore number" if judged.choice.tiers else ""
        return verdict.diagnostic(
            self.main_outcome(judged).at,
            f"{judged.name} is worth {verdict.size} more than the book's usual choice",
            f"give less{harder}; `playproof tune` proposes how much",
            [("why", f"it brings {worth:.1f} points on average, and the usual one {usual:.1f}")],
        )

    def _too_poor(self, judged: JudgedChoice, verdict: Verdict, rival: JudgedChoice) -> Diagnostic:
        assert rival.position is not None
        asks = "asks for more" if _asks_more(judged.choice, rival.choice) else "is no safer"
        better = quoted(rival.choice.text)
        easier = ", or lower its explore number" if judged.choice.tiers else ""
        return verdict.diagnostic(
            self.top_outcome(judged).at,
            f"{judged.name} is worth {verdict.size} less than {better} beside it",
            f"give more{easier}; `playproof tune` proposes how much",
            [("why", f"it {asks}, and pays no better for any party or any roll")],
            {"beaten_by": rival.position + 1},
        )


def _choices_of(paragraph: Paragraph) -> list[JudgedChoice]:
    result, table = paragraph.result, paragraph.table
    if result or table:
        only = Choice("", None, (), None, (), table, (), None, result, (result or paragraph).at)
        return [JudgedChoice(paragraph, None, only)]
    return [JudgedChoice(paragraph, *each) for each in enumerate(paragraph.choices)]


def _each_row(judged: JudgedChoice) -> list[JudgedChoice]:
    """A table as the results that it may come to. Any other choice as it is."""
    rows = (replace(judged.choice, table=(), result=row.outcome) for row in judged.choice.table)
    return [replace(judged, choice=row) for row in rows] or [judged]


def _asks_more(choice: Choice, rival: Choice) -> bool:
    lowest, rivals = (one.tiers[0].lanterns if one.tiers else 0 for one in (choice, rival))
    return lowest > rivals or choice.cost != rival.cost


def _targets(judged: JudgedChoice) -> set[int]:
    outcomes = outcomes_of(judged.paragraph, judged.choice)
    return {outcome.goto.target for outcome in outcomes if outcome.goto}
