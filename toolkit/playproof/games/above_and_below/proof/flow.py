"""A book as points joined by moves, each move a test and then a change.

The first points are the paragraphs, as they are entered. The rest lie inside paragraphs: before a
bonus is paid, before the dice fall, before a pick. The last is the end of the encounter.
"""

from collections import Counter
from collections.abc import Callable
from typing import Final, assert_never

from ..model.components import Villager
from ..model.core import HELD, Add, Choose, gaining, losing
from ..model.pack import NOWHERE, Book, Choice, Link, Outcome, Paragraph
from ..model.terms.injure import Injure
from ..model.terms.recruit import CHEAPEST, Recruit
from ..model.things import REPUTATION, Things
from .diagrams import EMPTY, EVERYTHING, Change
from .variables import ALWAYS, Test, Variables

# Lists by point have the end as their last entry.
END: Final = NOWHERE

# A key of a trace's step, with its value.
Decision = tuple[str, int | str]


class Move:
    __slots__ = ("bundles", "change", "decisions", "guard", "outcome", "source", "target", "tested")

    def __init__(
        self,
        source: int,
        target: int,
        test: Test,
        change: Change,
        bundles: tuple[Things, Things, Things],
        decisions: tuple[Decision, ...],
        outcome: Outcome | None,
    ) -> None:
        self.outcome = outcome
        self.source = source
        self.target = target
        self.guard, self.tested = test
        self.change = change
        # What is paid, lost and gained.
        self.bundles = bundles
        self.decisions = decisions

    @property
    def is_free(self) -> bool:
        """After a roll, the player can decline a move unless it is free (V18)."""
        return not self.bundles[0]

    def net(self) -> Counter[int]:
        """What it adds to each thing, if no count stops at an end."""
        cost, lose, gain = self.bundles
        net = Counter(dict(gain))
        net.subtract(dict(cost))
        net.subtract(dict(lose))
        return net


class Flow:
    def __init__(
        self, book: Book, variables: Variables, is_doubtful: Callable[[Link], bool] | None = None
    ) -> None:
        """Play is not followed past a doubtful link: it neither ends nor sticks there."""
        self.book = book
        self._is_doubtful = is_doubtful
        self.variables = variables
        self.diagrams = variables.diagrams
        self.moves_from: list[list[Move]] = [[] for _ in book.paragraphs]
        self.paragraph_of = list(book.paragraphs)
        # The points where the dice choose, not the player.
        self.rolls: set[int] = set()
        # By paragraph: the states in which no redirect holds, and those that open each choice.
        self.offered: list[int] = []
        self.opening: list[list[int]] = []
        for paragraph in book.paragraphs:
            self._add_paragraph(paragraph)
        self.moves_from.append([])
        # For each paragraph that a cave leads to, the first such cave and roll.
        self.entrances: dict[int, tuple[str, int]] = {}
        for cave in book.caves:
            for roll, link in enumerate(cave.rolls, 1):
                if link.target != NOWHERE and not (is_doubtful and is_doubtful(link)):
                    self.entrances.setdefault(link.target, (cave.id, roll))

    def is_paragraph(self, point: int) -> bool:
        return 0 <= point < len(self.book.paragraphs)

    def stuck(self, point: int, states: int) -> int:
        """Those of the states in which there is no move from a point."""
        if not self.is_paragraph(point) or self.paragraph_of[point].result is not None:
            return EMPTY
        if EVERYTHING in self.opening[point]:
            return EMPTY
        states = self.diagrams.both(states, self.offered[point])
        for is_open in sorted(self.opening[point], key=self.diagrams.top.__getitem__, reverse=True):
            states = self.diagrams.minus(states, is_open)
        return states

    def after(self, move: Move, states: int, kept: int) -> int:
        """Where the move takes these states, as far as the variables in `kept` tell."""
        diagrams = self.diagrams
        states = diagrams.project(diagrams.both(states, move.guard), kept)
        if states == EMPTY or not move.change.mask & kept:
            return states
        return diagrams.after(states, diagrams.within(move.change, kept))

    def before(self, move: Move, states: int) -> int:
        """The states from which the move can be made, and leads into these."""
        return self.diagrams.both(move.guard, self.diagrams.before(states, move.change))

    def _point(self, inside: int) -> int:
        self.moves_from.append([])
        self.paragraph_of.append(self.paragraph_of[inside])
        return len(self.moves_from) - 1

    def _target(self, source: int, link: Link | None) -> int:
        if link is None:
            return END
        return self._point(source) if self._is_doubtful and self._is_doubtful(link) else link.target

    def _move(
        self,
        source: int,
        target: int,
        test: Test = ALWAYS,
        decisions: tuple[Decision, ...] = (),
        cost: Things = (),
        additions: tuple[Add, ...] = (),
        outcome: Outcome | None = None,
        joined: Villager | None = None,
    ) -> None:
        moved = [(add.quantity.thing, add.amount) for add in additions if add.quantity.thing >= 0]
        lose = tuple((thing, -amount) for thing, amount in moved if amount < 0)
        bundles = (cost, lose, tuple(entry for entry in moved if entry[1] > 0))
        change = self.variables.change((*losing(cost), *additions), joined)
        move = Move(source, target, test, change, bundles, decisions, outcome)
        self.moves_from[source].append(move)

    def _add_paragraph(self, paragraph: Paragraph) -> None:
        variables, point = self.variables, paragraph.index
        offered = ALWAYS
        for redirect in paragraph.redirects:
            holds = variables.meeting(redirect.condition.test)
            self._move(point, self._target(point, redirect.goto), variables.all_of(offered, holds))
            passed = self.diagrams.minus(offered.states, holds.states)
            offered = Test(passed, offered.mask | holds.mask)
        if paragraph.result is not None:
            self._add_outcome(point, offered, (), (), paragraph.result)
        opening = []
        for number, choice in enumerate(paragraph.choices, 1):
            is_open = variables.holding(choice.cost)
            if choice.requires is not None:
                is_open = variables.all_of(variables.meeting(choice.requires.test), is_open)
            opening.append(is_open.states)
            test = is_open if offered is ALWAYS else variables.all_of(offered, is_open)
            decisions = (("choice", number),)
            if choice.result is not None:
                self._add_outcome(point, test, decisions, choice.cost, choice.result)
            else:
                start = self._point(point)
                self._move(point, start, test, decisions, choice.cost)
                self._add_roll(self._add_bonuses(start, choice), choice)
        self.offered.append(offered.states)
        self.opening.append(opening)

    def _add_bonuses(self, point: int, choice: Choice) -> int:
        for number, bonus in enumerate(choice.bonuses, 1):
            if bonus.cost:
                later = self._point(point)
                self._move(point, later)
                payable = self.variables.holding(bonus.cost)
                self._move(point, later, payable, (("paid", number),), bonus.cost)
                point = later
        return point

    def _add_roll(self, point: int, choice: Choice) -> None:
        self.rolls.add(point)
        for position, tier in enumerate(choice.tiers):
            # Of two outcomes with one number, the earlier is met only by declining the later.
            twins = [t for t in choice.tiers[position + 1 :] if t.lanterns == tier.lanterns]
            if twins and not all(twin.cost for twin in twins):
                continue
            decisions: tuple[Decision, ...] = (("outcome", tier.lanterns),)
            if twins:
                decisions += (("declined", len(twins)),)
            payable = self.variables.holding(tier.cost)
            self._add_outcome(point, payable, decisions, tier.cost, tier.outcome)
        failure = self.paragraph_of[point].failure_of(choice)
        if failure is None:
            self._move(point, END, ALWAYS, (("outcome", "failure"),))
        else:
            self._add_outcome(point, ALWAYS, (("outcome", "failure"),), (), failure)

    def _add_outcome(
        self,
        point: int,
        test: Test,
        decisions: tuple[Decision, ...],
        cost: Things,
        outcome: Outcome,
    ) -> None:
        target = self._target(point, outcome.goto)
        additions: list[Add] = []
        forks: list[Choose | Recruit] = []
        for operation in outcome.operations:
            match operation:
                case Add():
                    # Those after a fork are of keywords, which no fork looks at.
                    additions.append(operation)
                case Choose():
                    forks.append(operation)
                case Recruit():
                    forks += (
                        [operation] if operation.who_move_reputation(self.book.components) else []
                    )
                case Injure():
                    # Conditions ask about the party as first sent, and any roll may fail.
                    pass
                case _:
                    assert_never(operation)
        points = [*(self._point(point) for _ in forks), target]
        self._move(point, points[0], test, decisions, cost, tuple(additions), outcome)
        for fork, before, after in zip(forks, points, points[1:], strict=False):
            if isinstance(fork, Recruit):
                self._add_recruit(before, after, fork)
                continue
            for number, pick in enumerate(fork.options, 1):
                self._move(before, after, ALWAYS, (("pick", number),), additions=gaining(pick))

    def _add_recruit(self, point: int, target: int, recruit: Recruit) -> None:
        variables = self.variables
        for villager in recruit.who_move_reputation(self.book.components):
            gains = (Add(HELD[REPUTATION], villager.reputation),)
            told = (("recruit", villager.id),) if recruit.who == CHEAPEST else ()
            self._move(
                point, target, variables.available(villager), told, (), gains, None, villager
            )
            if recruit.who != CHEAPEST:
                self._move(
                    point, target, variables.available(villager, False), (("recruit", False),)
                )
        if recruit.who == CHEAPEST:
            self.rolls.add(point)
            self._move(point, target)
