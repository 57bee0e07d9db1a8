"""Edits to explore numbers, prices, rewards and penalties, worked out from the measured worths."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from ...model.pack import Book, Choice, Outcome, Paragraph
from ...model.terms.gain import Gain
from ...model.things import Things
from ..choices import Choices
from ..encounters import HARSH, RICH, Encounters
from ..verdicts import Verdict
from ..worths.judge import Judge
from ..worths.prices import Prices
from . import ladders
from .changes import choice_edit
from .edits import BookEditor, Edit

_MOST_STEPS = 500


def weaken(encounters: Encounters, first: int, verdict: Verdict) -> Iterator[Edit]:
    """The choice that is edited is the one with the outcome that brings most."""
    path = encounters.path(first, RICH)
    step = next((step for step in path.steps if step.outcome is path.outcome), path.steps[-1])
    paragraph, position = step.paragraph, step.choice
    written = choice_at(paragraph, position)
    for allowed in (verdict.bar / 2, 0.0):
        is_enough = partial(_is_within, encounters, first, RICH, allowed, paragraph, position)
        cuts = ladders.cuts(encounters.prices, written)
        if found := _smallest(is_enough, ladders.shifts(written, 1), cuts):
            yield choice_edit(encounters.book.language, paragraph, written, found)


def soften(encounters: Encounters, first: int, verdict: Verdict) -> Iterator[Edit]:
    """One choice on the harsh path is edited: the one with the worst outcome, if that will do."""
    path = encounters.path(first, HARSH)
    steps = sorted(path.steps, key=lambda step: step.outcome is not path.outcome)
    choices = {(s.paragraph.index, s.choice): choice_at(s.paragraph, s.choice) for s in steps}
    charged = {thing for choice in choices.values() for thing in ladders.charges(choice)}
    charged |= {thing for s in steps if s.outcome for thing, _ in ladders.loss_of(s.outcome)}
    # A penalty stays one, so it may not be possible to come near the usual encounter.
    for allowed in (verdict.bar * 0.75, verdict.bar / 2, 0.0):
        for (index, position), written in choices.items():
            paragraph = encounters.book.paragraphs[index]
            is_enough = partial(_is_within, encounters, first, HARSH, allowed, paragraph, position)
            if found := bettered(encounters.book, encounters.prices, written, is_enough, charged):
                yield choice_edit(encounters.book.language, paragraph, written, found)
                break


def strengthen(choices: Choices, paragraph: Paragraph, verdict: Verdict) -> Iterator[Edit]:
    """Enough is a worth close to the other choice's, or a best prize that is clearly better."""
    position = verdict.choice
    assert position is not None
    beaten, written = choices.dominated(paragraph, position), choice_at(paragraph, position)
    assert beaten is not None
    for edge in (1.0, 3.0):

        def is_enough(choice: Choice, edge: float = edge) -> bool:
            judge = _judge_with(choices.judge, paragraph, position, choice)
            found = choices.compare(paragraph.index, position, beaten[1], judge)
            return found is not None and (
                found.lead.value >= -verdict.bar / 2 / edge
                or any(prize.value >= edge for prize in found.prizes or [found.at_best])
            )

        if better := bettered(choices.judge.book, choices.prices, written, is_enough):
            yield choice_edit(choices.judge.book.language, paragraph, written, better)


def bettered(
    book: Book,
    prices: Prices,
    written: Choice,
    is_enough: Callable[[Choice], bool],
    charged: Iterable[int] = (),
) -> Choice | None:
    """A lower price if that is enough, or else one other change, or else several together."""

    def raises(choice: Choice) -> Iterator[Choice]:
        prizes = [one for one in choice.outcomes() if ladders.raisable(choice, one, charged)]
        if prizes:
            best = max(prizes, key=lambda one: prices.value(prices.things(ladders.gain_of(one))))
            yield from ladders.raises(choice, best if choice.table else prizes[-1], charged)

    mercies = partial(ladders.mercies, prices)
    milder = ladders.then(written, ladders.discounts(book, written), mercies)
    return (
        _smallest(is_enough, ladders.discounts(book, written))
        or _smallest(is_enough, ladders.shifts(written, -1), mercies(written), raises(written))
        or _smallest(is_enough, ladders.then(written, milder, raises))
    )


def counter_style(book: Book, style: str) -> Iterator[Edit]:
    """A style owes its lead to the book as a whole, so every explore number's reward changes."""

    def sweep(text: str, change: Callable[[Choice, Outcome], Things]) -> Iterator[Edit]:
        edits = []
        for paragraph in book.paragraphs:
            for choice in paragraph.choices:
                tiers = tuple(
                    replace(t, outcome=t.outcome.with_effect(Gain(change(choice, t.outcome))))
                    for t in choice.tiers
                )
                edit = choice_edit(book.language, paragraph, choice, replace(choice, tiers=tiers))
                edits += [edit] if edit.places else []

        def make(editor: BookEditor) -> None:
            for edit in edits:
                edit.make(editor)

        if edits:
            doubtful = dict.fromkeys(passage for edit in edits for passage in edit.doubtful)
            yield Edit(text, make, tuple(doubtful))

    if style in ("explorer", "bold"):
        for quarters in (3, 2, 1):
            text = f"cut what every explore number gives to {quarters}/4"
            yield from sweep(text, partial(_less, share=quarters / 4))
    else:
        for count in (1, 2, 4):
            text = f"let every explore number give {count} more of something that it gives"
            yield from sweep(text, partial(_more, count=count))


def choice_at(paragraph: Paragraph, position: int) -> Choice:
    """With the failure that applies to it. At -1, the paragraph's own result or table."""
    if position < 0:
        table, result = paragraph.table, paragraph.result
        return Choice("", None, (), None, (), table, (), None, result, paragraph.at)
    choice = paragraph.choices[position]
    return replace(choice, failure=paragraph.failure_of(choice)) if choice.tiers else choice


def _less(_: Choice, outcome: Outcome, share: float) -> Things:
    return ladders.scaled(ladders.gain_of(outcome), share)


def _more(choice: Choice, outcome: Outcome, count: int) -> Things:
    gain, things = ladders.gain_of(outcome), ladders.raisable(choice, outcome)
    return ladders.changed(gain, things[0], count) if things else gain


def _is_within(
    encounters: Encounters,
    first: int,
    sign: int,
    allowed: float,
    paragraph: Paragraph,
    position: int,
    choice: Choice,
) -> bool:
    gap = encounters.gap(first, sign, _judge_with(encounters.judge, paragraph, position, choice))
    return gap is not None and gap.value <= allowed


def _judge_with(judge: Judge, paragraph: Paragraph, position: int, choice: Choice) -> Judge:
    if position >= 0:
        choices = (*paragraph.choices[:position], choice, *paragraph.choices[position + 1 :])
        edited = replace(paragraph, choices=choices)
        if choice.tiers and paragraph.choices[position].failure is None:
            edited = replace(edited, failure=choice.failure)
    else:
        edited = replace(paragraph, table=choice.table, result=choice.result)
    paragraphs = tuple(edited if one is paragraph else one for one in judge.book.paragraphs)
    return judge.edited(replace(judge.book, paragraphs=paragraphs))


def _smallest(is_enough: Callable[[Choice], bool], *each: Iterator[Choice]) -> Choice | None:
    """What is enough in the fewest steps of any one ladder."""
    for _ in range(_MOST_STEPS):
        for ladder in each:
            if (choice := next(ladder, None)) and is_enough(choice):
                return choice
    return None
