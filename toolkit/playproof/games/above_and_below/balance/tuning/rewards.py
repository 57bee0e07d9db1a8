"""Edits to explore numbers and rewards, each worked out from the measured prices."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from playproof.diagnostics.wording import counted

from ...model.pack import Book, Choice, Outcome, Paragraph
from ...model.terms.gain import Gain
from ...model.terms.pick import Pick
from ...model.things import COINS, MOST, Things, things_text
from ..choices import Choices
from ..encounters import RICH, Encounters
from ..verdicts import Verdict
from ..worths.judge import Judge
from ..worths.prices import Prices
from .edits import BookEditor, Edit

# Beyond this a change of number turns a choice into a lottery, or a gift.
_FURTHEST_SHIFT = 2
_MOST_STEPS = 500


def weaken(encounters: Encounters, first: int, verdict: Verdict) -> Iterator[Edit]:
    """The choice that is edited is the one with the outcome that brings most."""
    path = encounters.path(first, RICH)
    step = next((step for step in path.steps if step.outcome is path.outcome), path.steps[-1])
    paragraph, position = step.paragraph, step.choice
    written = _choice_at(paragraph, position)
    for allowed in (verdict.bar / 2, 0.0):

        def is_enough(choice: Choice, allowed: float = allowed) -> bool:
            judge = _judge_with(encounters.judge, paragraph, position, choice)
            gap = encounters.gap(first, RICH, judge)
            return gap is not None and gap.value <= allowed

        cuts = _cuts(encounters.prices, written)
        yield from _smallest(written, is_enough, _shifts(written, 1), cuts)


def strengthen(choices: Choices, paragraph: Paragraph, verdict: Verdict) -> Iterator[Edit]:
    """Enough is a worth close to the other choice's, or a best prize that is clearly better."""
    position = verdict.choice
    assert position is not None
    beaten, written = choices.dominated(paragraph, position), paragraph.choices[position]
    assert beaten is not None
    for edge in (1.0, 3.0):

        def is_enough(choice: Choice, edge: float = edge) -> bool:
            judge = _judge_with(choices.judge, paragraph, position, choice)
            found = choices.compare(paragraph.index, position, beaten[1], judge)
            return found is not None and (
                found.lead.value >= -verdict.bar / 2 / edge
                or any(prize.value >= edge for prize in found.prizes or [found.at_best])
            )

        raises = _raises(written, choices.top_outcome(written))
        yield from _smallest(written, is_enough, _shifts(written, -1), raises)


def _choice_at(paragraph: Paragraph, position: int) -> Choice:
    """At -1, the paragraph's own result or table, as a choice."""
    if position >= 0:
        return paragraph.choices[position]
    return Choice("", None, (), None, (), paragraph.table, (), None, paragraph.result, paragraph.at)


def _judge_with(judge: Judge, paragraph: Paragraph, position: int, choice: Choice) -> Judge:
    if position >= 0:
        choices = (*paragraph.choices[:position], choice, *paragraph.choices[position + 1 :])
        edited = replace(paragraph, choices=choices)
    else:
        edited = replace(paragraph, table=choice.table, result=choice.result)
    paragraphs = tuple(edited if one is paragraph else one for one in judge.book.paragraphs)
    return judge.edited(replace(judge.book, paragraphs=paragraphs))


def counter_style(book: Book, style: str) -> Iterator[Edit]:
    """A style owes its lead to the book as a whole, so every explore number's reward changes."""
    outcomes = [
        tier.outcome
        for paragraph in book.paragraphs
        for choice in paragraph.choices
        for tier in choice.tiers
    ]

    def sweep(text: str, change: Callable[[Things], Things]) -> Edit:
        def make(editor: BookEditor) -> None:
            for outcome in outcomes:
                if change(_gain(outcome)) != _gain(outcome):
                    editor.set_gain(outcome.at, change(_gain(outcome)))

        return Edit(text, make)

    if style in ("explorer", "bold"):
        for quarters in (3, 2, 1):
            text = f"cut what every explore number gives to {quarters}/4"
            yield sweep(text, partial(_scaled, share=quarters / 4))
    else:
        for coins in (1, 2, 4):
            text = f"add {counted(coins, 'coin')} to every explore number"
            yield sweep(text, partial(_changed, thing=COINS, by=coins))


def _smallest(
    written: Choice, is_enough: Callable[[Choice], bool], *ladders: Iterator[Choice]
) -> Iterator[Edit]:
    """Each ladder changes the choice by one more lantern, or one more thing, at a step."""
    found: list[tuple[int, Choice]] = []
    for ladder in ladders:
        steps = zip(range(_MOST_STEPS), ladder, strict=False)
        found += islice(((step, choice) for step, choice in steps if is_enough(choice)), 1)
    if found:
        yield _edit(written, min(found, key=lambda one: one[0])[1])


def _shifts(choice: Choice, direction: int) -> Iterator[Choice]:
    for shift in range(direction, direction * (_FURTHEST_SHIFT + 1), direction):
        if choice.tiers and choice.tiers[0].lanterns + shift >= 1:
            tiers = tuple(replace(tier, lanterns=tier.lanterns + shift) for tier in choice.tiers)
            yield replace(choice, tiers=tiers)


def _cuts(prices: Prices, choice: Choice) -> Iterator[Choice]:
    """One thing at a time off the richest reward, in proportion, so that its mix stays the same."""
    written = {outcome.at: _rewards(outcome) for outcome in choice.outcomes()}
    while True:
        bundles = [
            (prices.value(prices.things(things)), outcome, place, things)
            for outcome in choice.outcomes()
            for place, things in enumerate(_rewards(outcome))
            if _size(things) > 1
        ]
        if not bundles:
            return
        _, outcome, place, things = max(bundles, key=lambda one: one[0])
        parts = _rewards(outcome)
        parts[place] = _one_less(things, written[outcome.at][place])
        cut = Pick(tuple(parts[1:])) if place else Gain(parts[0])
        choice = _with(choice, outcome.with_effect(cut))
        yield choice


def _raises(choice: Choice, outcome: Outcome) -> Iterator[Choice]:
    """More of what the best outcome gives already, or else coins."""
    # A bare `goto` has no outcome to write a reward in.
    if outcome.at == choice.at:
        return
    things = [thing for thing, _ in _gain(outcome)] or [COINS]
    for step in range(MOST * len(things)):
        outcome = outcome.with_effect(Gain(_changed(_gain(outcome), things[step % len(things)], 1)))
        yield _with(choice, outcome)


def _edit(old: Choice, new: Choice) -> Edit:
    numbers = [
        (before, after.lanterns)
        for before, after in zip(old.tiers, new.tiers, strict=True)
        if before.lanterns != after.lanterns
    ]
    bundles = [
        (before.at, place, was, now)
        for before, after in zip(old.outcomes(), new.outcomes(), strict=True)
        for place, (was, now) in enumerate(zip(_rewards(before), _rewards(after), strict=True))
        if was != now
    ]

    def make(editor: BookEditor) -> None:
        for tier, lanterns in numbers:
            editor.set_number(tier.lanterns_at, lanterns)
        for at, place, _, now in bundles:
            if place:
                editor.set_pick(at, place - 1, now)
            else:
                editor.set_gain(at, now)

    changes = [f"make explore {tier.lanterns} explore {lanterns}" for tier, lanterns in numbers]
    changes += [
        f"give {things_text(now)} in place of {things_text(was) or 'nothing'}"
        for _, _, was, now in bundles
    ]
    return Edit("; ".join(changes), make)


def _gain(outcome: Outcome) -> Things:
    return gain.things if (gain := outcome.effect(Gain)) else ()


def _rewards(outcome: Outcome) -> list[Things]:
    """Its `gain`, and then each `pick`."""
    pick = outcome.effect(Pick)
    return [_gain(outcome), *(pick.rewards if pick else ())]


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
    return _changed(things, thing, -1)


def _scaled(things: Things, share: float) -> Things:
    smaller = things
    while _size(smaller) > max(1, round(_size(things) * share)):
        smaller = _one_less(smaller, things)
    return smaller


def _changed(things: Things, thing: int, by: int) -> Things:
    counts = dict(things)
    counts[thing] = min(MOST, counts.get(thing, 0) + by)
    return tuple(sorted(entry for entry in counts.items() if entry[1]))
