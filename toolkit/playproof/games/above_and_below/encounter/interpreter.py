"""The one meaning of an encounter.

An encounter runs by itself until it needs something, and `phase` says what. Dice and villagers
belong to whoever drives it: the board game, the walk-through, or the replay of a trace.
Positions count from 0 here, and from 1 in a trace.
"""

from typing import Final

from playproof.diagnostics import JsonObject
from playproof.games.above_and_below.encounter.explorer import Explorer
from playproof.games.above_and_below.model.pack import (
    NOWHERE,
    Book,
    Choice,
    Link,
    Outcome,
    Paragraph,
    Tier,
)
from playproof.play.game import IllegalActionError

# Phases, each with the call that moves it on.
CHOOSING: Final = 0  # choose
ROLLING: Final = 1  # pay_bonus, any number of times, then reach
PAYING: Final = 2  # pay_tier or decline_tier
PICKING: Final = 3  # pick
# The driver injures and recruits as `outcome` says, then calls carry_on.
MOVING_VILLAGERS: Final = 4
# Phases from which nothing moves on.
SUCCEEDED: Final = 5
FAILED: Final = 6
STUCK: Final = 7
ENDLESS: Final = 8

# What `Step.reached` holds after a failed roll.
NO_NUMBER: Final = 0
STEP_LIMIT: Final = 100_000


class Step:
    """A paragraph entered, and what was decided there. -1 stands for nothing."""

    __slots__ = ("choice", "outcome", "paid", "paragraph", "pick", "reached", "redirected")

    def __init__(self, paragraph: Paragraph) -> None:
        self.paragraph = paragraph
        self.redirected = False
        self.choice = -1
        self.paid: tuple[int, ...] = ()
        # The explore number that paid, or NO_NUMBER.
        self.reached = -1
        self.outcome: Outcome | None = None
        self.pick = -1

    def clone(self) -> "Step":
        twin = Step(self.paragraph)
        twin.redirected, twin.choice, twin.paid = self.redirected, self.choice, self.paid
        twin.reached, twin.outcome, twin.pick = self.reached, self.outcome, self.pick
        return twin

    def to_json(self) -> JsonObject:
        step: JsonObject = {"paragraph": self.paragraph.id}
        if self.choice >= 0:
            step["choice"] = self.choice + 1
        if self.paid:
            step["paid"] = [position + 1 for position in self.paid]
        if self.reached >= 0:
            step["outcome"] = "failure" if self.reached == NO_NUMBER else self.reached
        if self.pick >= 0:
            step["pick"] = self.pick + 1
        return step


class Encounter:
    __slots__ = (
        "bonus_lanterns",
        "book",
        "explorer",
        "offered",
        "phase",
        "step_limit",
        "steps",
        "with_villagers",
    )

    def __init__(
        self,
        book: Book,
        explorer: Explorer,
        with_villagers: bool = False,
        step_limit: int = STEP_LIMIT,
    ) -> None:
        """Call `begin` next. Without `with_villagers`, injuries and recruits are passed over."""
        self.book = book
        self.explorer = explorer
        self.with_villagers = with_villagers
        self.step_limit = step_limit
        self.phase = SUCCEEDED
        self.steps: list[Step] = []
        # While ROLLING: what the choice's bonuses add to the dice.
        self.bonus_lanterns = 0
        # While PAYING: the position of the tier on offer.
        self.offered = -1

    def clone(self, explorer: Explorer) -> "Encounter":
        """`explorer` is the copy of this encounter's own that the twin is to change."""
        twin = Encounter(self.book, explorer, self.with_villagers, self.step_limit)
        twin.phase, twin.bonus_lanterns = self.phase, self.bonus_lanterns
        twin.offered = self.offered
        # Only the last step still changes.
        twin.steps = self.steps[:-1] + [step.clone() for step in self.steps[-1:]]
        return twin

    @property
    def is_over(self) -> bool:
        return self.phase >= SUCCEEDED

    @property
    def paragraph(self) -> Paragraph:
        return self.steps[-1].paragraph

    @property
    def choice(self) -> Choice:
        step = self.steps[-1]
        return step.paragraph.choices[step.choice]

    @property
    def tier(self) -> Tier:
        return self.choice.tiers[self.offered]

    @property
    def outcome(self) -> Outcome:
        outcome = self.steps[-1].outcome
        assert outcome is not None
        return outcome

    def begin(self, paragraph: int) -> None:
        """Enter the paragraph at this position, or end at once for NOWHERE."""
        self._run(paragraph)

    def open_choices(self) -> list[int]:
        choices = self.paragraph.choices
        return [index for index in range(len(choices)) if self.explorer.may_choose(choices[index])]

    def choose(self, position: int) -> None:
        self._expect(CHOOSING)
        choices = self.paragraph.choices
        if not 0 <= position < len(choices) or not self.explorer.may_choose(choices[position]):
            raise IllegalActionError(f"choice {position + 1} is not open")
        choice = choices[position]
        self.steps[-1].choice = position
        self.explorer.lose(choice.cost)
        if choice.result is not None:
            self._run(self._apply(choice.result))
            return
        self.bonus_lanterns = 0
        for bonus in choice.bonuses:
            self.bonus_lanterns += self.explorer.free_lanterns(bonus)
        self.phase = ROLLING

    def payable_bonuses(self) -> list[int]:
        paid = self.steps[-1].paid
        return [
            position
            for position, bonus in enumerate(self.choice.bonuses)
            if bonus.cost and position not in paid and self.explorer.has(bonus.cost)
        ]

    def pay_bonus(self, position: int) -> None:
        self._expect(ROLLING)
        if position not in self.payable_bonuses():
            raise IllegalActionError(f"bonus {position + 1} cannot be paid")
        bonus = self.choice.bonuses[position]
        self.explorer.lose(bonus.cost)
        self.bonus_lanterns += bonus.lanterns
        self.steps[-1].paid = (*self.steps[-1].paid, position)

    def reach(self, lanterns: int) -> None:
        """Settle the roll. `lanterns` is the whole count: dice, `bonus_lanterns` and exertion."""
        self._expect(ROLLING)
        tiers = self.choice.tiers
        highest = len(tiers) - 1
        while highest >= 0 and tiers[highest].lanterns > lanterns:
            highest -= 1
        self._offer(highest)

    def pay_tier(self) -> None:
        self._expect(PAYING)
        self._take(self.tier)

    def decline_tier(self) -> None:
        self._expect(PAYING)
        self._offer(self.offered - 1)

    def pick(self, position: int) -> None:
        self._expect(PICKING)
        if not 0 <= position < len(self.outcome.picks):
            raise IllegalActionError(f"there is no pick {position + 1}")
        self.steps[-1].pick = position
        self.explorer.gain(self.outcome.picks[position])
        self._run(self._after_pick(self.outcome))

    def carry_on(self) -> None:
        self._expect(MOVING_VILLAGERS)
        self._run(self._finish(self.outcome))

    def _expect(self, phase: int) -> None:
        if self.phase != phase:
            raise IllegalActionError("the encounter is not waiting for that")

    def _offer(self, highest: int) -> None:
        """V18: the highest number that can be paid for, and below the lowest, failure."""
        tiers = self.choice.tiers
        while highest >= 0 and not self.explorer.has(tiers[highest].cost):
            highest -= 1
        if highest < 0:
            self.steps[-1].reached = NO_NUMBER
            self.phase = FAILED
            failure = self.paragraph.failure_of(self.choice)
            if failure is not None:
                self._run(self._apply(failure))
        elif tiers[highest].cost:
            self.offered, self.phase = highest, PAYING
        else:
            self._take(tiers[highest])

    def _take(self, tier: Tier) -> None:
        self.steps[-1].reached = tier.lanterns
        self.explorer.lose(tier.cost)
        self._run(self._apply(tier.outcome))

    def _run(self, target: int) -> None:
        """Enter paragraphs until one needs a decision, or the encounter is over."""
        while target != NOWHERE:
            if len(self.steps) >= self.step_limit:
                self.phase = ENDLESS
                return
            target = self._enter(self.book.paragraphs[target])

    # Each of the following sets the phase, and returns the next paragraph to enter, if any.

    def _enter(self, paragraph: Paragraph) -> int:
        step = Step(paragraph)
        self.steps.append(step)
        for redirect in paragraph.redirects:
            if self.explorer.meets(redirect.condition):
                step.redirected = True
                self.phase = SUCCEEDED
                return redirect.goto.target
        if paragraph.result is not None:
            return self._apply(paragraph.result)
        self.phase = STUCK
        for choice in paragraph.choices:
            if self.explorer.may_choose(choice):
                self.phase = CHOOSING
                break
        return NOWHERE

    def _apply(self, outcome: Outcome) -> int:
        self.steps[-1].outcome = outcome
        self.explorer.lose(outcome.lose)
        self.explorer.gain(outcome.gain)
        if outcome.picks:
            self.phase = PICKING
            return NOWHERE
        return self._after_pick(outcome)

    def _after_pick(self, outcome: Outcome) -> int:
        if self.with_villagers and (outcome.injure or outcome.recruit is not None):
            self.phase = MOVING_VILLAGERS
            return NOWHERE
        return self._finish(outcome)

    def _finish(self, outcome: Outcome) -> int:
        """V20: the last outcome decides success. A broken link counts as an ending."""
        explorer = self.explorer
        explorer.keywords = explorer.keywords & ~outcome.clears.bits | outcome.sets.bits
        if outcome.ends is None:
            failed = self.steps[-1].reached == NO_NUMBER
        else:
            failed = outcome.ends == "failure"
        self.phase = FAILED if failed else SUCCEEDED
        link: Link | None = outcome.goto
        return NOWHERE if link is None else link.target
