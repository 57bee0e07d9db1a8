"""The changes that an author would make to a choice. A ladder makes one more at each step."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain, cycle, islice

from ...model.pack import NOWHERE, Book, Choice, Outcome
from ...model.terms.gain import Gain
from ...model.terms.injure import Injure
from ...model.terms.lose import Lose
from ...model.terms.pick import Pick
from ...model.things import ANY_GOOD, FIRST_GOOD, MOST, REPUTATION, Things, together
from ..treatments import INJURY
from ..worths.prices import Prices, reputation_moved

# Beyond this a change of number turns a choice into a lottery, or a gift.
_FURTHEST_SHIFT = 2
_GOODS = frozenset(range(FIRST_GOOD, REPUTATION))


def shifts(choice: Choice, direction: int) -> Iterator[Choice]:
    for shift in range(direction, direction * (_FURTHEST_SHIFT + 1), direction):
        if choice.tiers and choice.tiers[0].lanterns + shift >= 1:
            tiers = tuple(replace(tier, lanterns=tier.lanterns + shift) for tier in choice.tiers)
            yield replace(choice, tiers=tiers)


def cuts(prices: Prices, choice: Choice) -> Iterator[Choice]:
    """One thing at a time off the richest reward, in proportion, so that its mix stays the same."""
    written = {outcome.at: rewards_of(outcome) for outcome in choice.outcomes()}
    while bundles := [
        (prices.value(prices.things(things)), outcome, place, things)
        for outcome in choice.outcomes()
        for place, things in enumerate(rewards_of(outcome))
        if _size(things) > 1
    ]:
        _, outcome, place, things = max(bundles, key=lambda one: one[0])
        parts = rewards_of(outcome)
        parts[place] = _one_less(things, written[outcome.at][place])
        cut = Pick(tuple(parts[1:])) if place else Gain(parts[0])
        choice = _with(choice, outcome.with_effect(cut))
        yield choice


def discounts(book: Book, choice: Choice) -> Iterator[Choice]:
    """A lower price. It stays a price, and above what the choice gives back of the same thing."""
    while cost := next(_cheaper(choice.cost, _with_next(book, choice.outcomes())), None):
        choice = replace(choice, cost=cost)
        yield choice
    for place, tier in enumerate(choice.tiers):
        outcomes = _with_next(book, [tier.outcome])
        while cost := next(_cheaper(choice.tiers[place].cost, outcomes), None):
            tiers = (*choice.tiers[:place], replace(tier, cost=cost), *choice.tiers[place + 1 :])
            choice = replace(choice, tiers=tiers)
            yield choice


def mercies(prices: Prices, choice: Choice) -> Iterator[Choice]:
    """A smaller loss or fewer injuries, worst first. What did harm on the whole still does."""
    while milder := [
        (_net(prices, outcome), -_net(prices, mild), mild)
        for outcome in choice.outcomes()
        for mild in _milder(outcome)
        if _net(prices, mild) < 0 or _net(prices, outcome) > 0
    ]:
        choice = _with(choice, min(milder, key=lambda one: one[:2])[2])
        yield choice


def raises(choice: Choice, outcome: Outcome, charged: Iterable[int] = ()) -> Iterator[Choice]:
    """More of what the outcome gives already. `charged` is what was paid on the way here."""
    things = raisable(choice, outcome, charged)
    for thing in islice(cycle(things), MOST * len(things)):
        outcome = outcome.with_effect(Gain(changed(gain_of(outcome), thing, 1)))
        yield _with(choice, outcome)


def raisable(choice: Choice, outcome: Outcome, charged: Iterable[int] = ()) -> list[int]:
    """What it gives and the choice does not charge. Nothing, if it is a failure or a penalty."""
    is_failure = outcome is choice.failure or outcome.ends == "failure"
    if is_failure or outcome.effect(Lose) or outcome.effect(Injure):
        return []
    paid = {*charged, *charges(choice)}
    return [thing for thing, _ in gain_of(outcome) if not _alike(thing) & paid]


def charges(choice: Choice) -> set[int]:
    """The things in its price, its stake, and the prices of its explore numbers and bonuses."""
    costs = [choice.cost, *(one.cost for one in choice.tiers), *(b.cost for b in choice.bonuses)]
    return {thing for thing, _ in together(*costs)} | set(choice.stake.of if choice.stake else ())


def then(
    choice: Choice, first: Iterator[Choice], second: Callable[[Choice], Iterator[Choice]]
) -> Iterator[Choice]:
    """All of one ladder, and another from its top."""
    steps = list(first)
    return chain(steps, second(steps[-1] if steps else choice))


def gain_of(outcome: Outcome) -> Things:
    return gain.things if (gain := outcome.effect(Gain)) else ()


def loss_of(outcome: Outcome) -> Things:
    return loss.things if (loss := outcome.effect(Lose)) else ()


def injuries_of(outcome: Outcome) -> int:
    return injure.count if (injure := outcome.effect(Injure)) else 0


def rewards_of(outcome: Outcome) -> list[Things]:
    """Its `gain`, and then each `pick`."""
    pick = outcome.effect(Pick)
    return [gain_of(outcome), *(pick.rewards if pick else ())]


def scaled(things: Things, share: float) -> Things:
    smaller = things
    while _size(smaller) > max(1, round(_size(things) * share)):
        smaller = _one_less(smaller, things)
    return smaller


def changed(things: Things, thing: int, by: int) -> Things:
    counts = dict(things)
    counts[thing] = min(MOST, counts.get(thing, 0) + by)
    return tuple(sorted(entry for entry in counts.items() if entry[1]))


def _alike(thing: int) -> set[int]:
    """A good of any kind may be any of the goods."""
    if thing == ANY_GOOD:
        return {thing, *_GOODS}
    return {thing, ANY_GOOD} if thing in _GOODS else {thing}


def _with_next(book: Book, outcomes: Iterable[Outcome]) -> list[Outcome]:
    """And those that follow from them with no further choice."""
    found = list(outcomes)
    for outcome in found:
        if outcome.goto and outcome.goto.target != NOWHERE:
            paragraph = book.paragraphs[outcome.goto.target]
            found += [o for o in paragraph.outcomes() if not paragraph.choices and o not in found]
    return found


def _cheaper(taken: Things, outcomes: Iterable[Outcome]) -> Iterator[Things]:
    """One less of a thing, the most numerous first, if more is then still taken than given."""
    rewards = [reward for outcome in outcomes for reward in rewards_of(outcome)]
    for thing, count in sorted(taken, key=lambda entry: -entry[1]):
        given = (sum(n for what, n in reward if what in _alike(thing)) for reward in rewards)
        if count - 1 > max(given, default=0):
            yield changed(taken, thing, -1)


def _milder(outcome: Outcome) -> Iterator[Outcome]:
    for loss in _cheaper(loss_of(outcome), [outcome]):
        yield outcome.with_effect(Lose(loss))
    if injuries_of(outcome) > 1:
        yield outcome.with_effect(Injure(injuries_of(outcome) - 1))


def _net(prices: Prices, outcome: Outcome) -> float:
    """Its things and injuries, in points. What harms counts as harm, whatever chance measured."""
    gain, *picks = (prices.value(prices.things(reward)) for reward in rewards_of(outcome))
    harms = [
        reputation_moved(-count) if thing == REPUTATION else prices.things(((thing, count),))
        for thing, count in loss_of(outcome)
    ]
    harms.append({INJURY: injuries_of(outcome)})
    return gain + max(picks, default=0.0) - sum(abs(prices.value(harm)) for harm in harms)


def _with(choice: Choice, outcome: Outcome) -> Choice:
    """`outcome` takes the place of the one written where it is."""

    def swapped(old: Outcome) -> Outcome:
        return outcome if old.at == outcome.at else old

    return replace(
        choice,
        tiers=tuple(replace(tier, outcome=swapped(tier.outcome)) for tier in choice.tiers),
        table=tuple(replace(row, outcome=swapped(row.outcome)) for row in choice.table),
        result=choice.result and swapped(choice.result),
        failure=choice.failure and swapped(choice.failure),
    )


def _size(things: Things) -> int:
    return sum(count for _, count in things)


def _one_less(things: Things, written: Things) -> Things:
    """Of the thing that would then have kept the largest part of its count as written."""
    full = dict(written)
    thing, _ = max(things, key=lambda entry: (entry[1] - 0.5) / full[entry[0]])
    return changed(things, thing, -1)
