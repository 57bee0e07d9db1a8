"""The one meaning of an encounter.

An encounter runs by itself until it needs a decision or dice, and `phase` says which. Those come
from whoever drives it: the board game, the walk-through, or the replay of a trace.
Positions count from 0 here, and from 1 in a trace.
"""

from typing import Final, assert_never

from playproof.diagnostics import JsonObject
from playproof.play.game import IllegalActionError

from ..model.components import Villager
from ..model.core import HELD, Add, Choose, gaining, losing
from ..model.pack import NOWHERE, Book, Choice, Link, Outcome, Paragraph, Tier
from ..model.terms.effects import Operation
from ..model.terms.injure import Injure
from ..model.terms.recruit import CHEAPEST, Recruit
from ..model.things import REPUTATION, Things
from .explorer import Explorer
from .world import World

# Phases, each with the call that moves it on.
CHOOSING: Final = 0  # choose
ROLLING: Final = 1  # pay_bonus, any number of times, then reach
PAYING: Final = 2  # pay_tier or decline_tier
PICKING: Final = 3  # pick
INJURING: Final = 4  # injure
# Phases from which nothing moves on.
SUCCEEDED: Final = 5
FAILED: Final = 6
STUCK: Final = 7
ENDLESS: Final = 8

# What `Step.reached` holds after a failed roll.
NO_NUMBER: Final = 0
STEP_LIMIT: Final = 100_000

# What follows once the pending operations are done.
_ROLL: Final = 0
_SAME_ROLL: Final = 1
_OUTCOME: Final = 2
_ENDING: Final = 3


class Step:
    """A paragraph entered, and what happened there. -1 stands for nothing."""

    def __init__(self, paragraph: Paragraph, values: dict[str, int]) -> None:
        self.paragraph = paragraph
        # `Explorer.values` on entering.
        self.values = values
        self.redirected = False
        self.choice = -1
        self.paid: tuple[int, ...] = ()
        # The explore number that paid, or NO_NUMBER.
        self.reached = -1
        self.outcome: Outcome | None = None
        self.pick = -1
        self.injured: tuple[Villager, ...] = ()
        self.joined: Villager | None = None

    def clone(self) -> "Step":
        twin = Step(self.paragraph, self.values)
        twin.redirected, twin.choice, twin.paid = self.redirected, self.choice, self.paid
        twin.reached, twin.outcome, twin.pick = self.reached, self.outcome, self.pick
        twin.injured, twin.joined = self.injured, self.joined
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
        recruit = self.outcome.effect(Recruit) if self.outcome else None
        if recruit is not None and recruit.who != CHEAPEST and self.joined is None:
            step["recruit"] = False
        elif recruit is not None and recruit.who == CHEAPEST and self.joined is not None:
            step["recruit"] = self.joined.id
        return step


class Encounter:
    def __init__(
        self, book: Book, explorer: Explorer, world: World, step_limit: int = STEP_LIMIT
    ) -> None:
        """Call `begin` next."""
        self.book = book
        self.explorer = explorer
        self.world = world
        self.step_limit = step_limit
        self.phase = SUCCEEDED
        self.steps: list[Step] = []
        # While ROLLING: what the choice's bonuses add to the dice.
        self.bonus_lanterns = 0
        # While PAYING: the position of the tier on offer.
        self.offered = -1
        # While PICKING: what there is to pick from.
        self.picks: tuple[Things, ...] = ()
        # While INJURING: how many are still to be named.
        self.left = 0
        # Operations still to apply, the next one last, and what follows them.
        self._pending: list[Operation] = []
        self._then = _ENDING

    def clone(self, explorer: Explorer, world: World) -> "Encounter":
        """The twin changes `explorer` and `world`, which are copies of this encounter's own."""
        twin = Encounter(self.book, explorer, world, self.step_limit)
        twin.phase, twin.bonus_lanterns = self.phase, self.bonus_lanterns
        twin.offered, twin.picks, twin.left = self.offered, self.picks, self.left
        twin._pending, twin._then = self._pending.copy(), self._then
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
        self.steps[-1].choice, self.steps[-1].outcome = position, choice.result
        self._run(self._pay(choice.cost, _ROLL if choice.result is None else _OUTCOME))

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
        self.bonus_lanterns += bonus.lanterns
        self.steps[-1].paid = (*self.steps[-1].paid, position)
        self._pay(bonus.cost, _SAME_ROLL)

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
        if not 0 <= position < len(self.picks):
            raise IllegalActionError(f"there is no pick {position + 1}")
        self.steps[-1].pick = position
        self._queue(gaining(self.picks[position]))
        self._run(self._work())

    def injure(self, position: int) -> None:
        """`position` is one of `world.on_cave()`."""
        self._expect(INJURING)
        self._injure(position)
        self.left -= 1
        if not self.left:
            self._run(self._work())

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
        self.steps[-1].reached, self.steps[-1].outcome = tier.lanterns, tier.outcome
        self._run(self._pay(tier.cost, _OUTCOME))

    def _run(self, target: int) -> None:
        """Enter paragraphs until one needs a decision, or the encounter is over."""
        while target != NOWHERE:
            if len(self.steps) >= self.step_limit:
                self.phase = ENDLESS
                return
            target = self._enter(self.book.paragraphs[target])

    # Each of the following sets the phase, and returns the next paragraph to enter, if any.

    def _enter(self, paragraph: Paragraph) -> int:
        step = Step(paragraph, self.explorer.values.copy())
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

    def _pay(self, cost: Things, then: int) -> int:
        if cost:
            self._queue(losing(cost))
        self._then = then
        return self._work()

    def _apply(self, outcome: Outcome) -> int:
        self.steps[-1].outcome, self._then = outcome, _ENDING
        self._queue(outcome.operations)
        return self._work()

    def _work(self) -> int:
        while self._pending:
            if self._waits_for(self._pending.pop()):
                return NOWHERE
        if self._then == _OUTCOME:
            return self._apply(self.outcome)
        if self._then == _ENDING:
            return self._finish(self.outcome)
        if self._then == _ROLL:
            self.bonus_lanterns = 0
            for bonus in self.choice.bonuses:
                self.bonus_lanterns += self.explorer.free_lanterns(bonus)
        self.phase = ROLLING
        return NOWHERE

    def _finish(self, outcome: Outcome) -> int:
        """V20: the last outcome decides success. A broken link counts as an ending."""
        if outcome.ends is None:
            failed = self.steps[-1].reached == NO_NUMBER
        else:
            failed = outcome.ends == "failure"
        self.phase = FAILED if failed else SUCCEEDED
        link: Link | None = outcome.goto
        return NOWHERE if link is None else link.target

    def _queue(self, operations: tuple[Operation, ...]) -> None:
        self._pending.extend(operations[::-1])

    def _waits_for(self, operation: Operation) -> bool:
        """Apply it, or else set the phase of the decision that it needs and return True."""
        match operation:
            case Add():
                self.explorer.add(operation.quantity, operation.amount)
            case Choose():
                self.phase, self.picks = PICKING, operation.options
                return True
            case Injure():
                party = self.world.on_cave()
                if operation.count < len(party):
                    self.phase, self.left = INJURING, operation.count
                    return True
                for position in party[::-1]:
                    self._injure(position)
            case Recruit():
                joined = self.steps[-1].joined = self.world.recruit(operation.who)
                if joined is not None:
                    # V29
                    self.explorer.add(HELD[REPUTATION], joined.reputation)
            case _:
                assert_never(operation)
        return False

    def _injure(self, position: int) -> None:
        step = self.steps[-1]
        step.injured = (*step.injured, self.world.injure(position))
