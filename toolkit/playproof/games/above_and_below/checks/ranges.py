"""Tests of a counter or the round that no value could pass."""

from collections.abc import Iterator

from playproof.diagnostics import Diagnostic, Location, Rule, Severity
from playproof.diagnostics.wording import quoted

from ..model.core import ROUND, Quantity
from ..model.pack import Book
from ..model.terms.alternatives import Alternatives
from ..model.terms.conditions import Condition
from ..model.terms.counters import Counters
from ..model.terms.round import Round
from ..model.terms.term import Bounds

_TINKER = """\
counters:
  visits: {max: %d}
paragraphs:
  - id: tinker
    text: A tinker nods to you.
    choices:
      - {text: Nod back, result: {gain: coin, count: {visits: 1}}}
      - {text: Ask a favour, requires: {counters: {visits: {min: 3}}}, result: {gain: ore}}
"""

EMPTY_RANGE = Rule(
    "book/empty-range",
    Severity.WARNING,
    summary="A condition asks for a value that the counter, or the round, never has.",
    reason="A counter stops at 0 and at its `max`, and a game has 7 rounds, so it never holds.",
    failing=_TINKER % 2,
    fixed=_TINKER % 3,
)


def check_ranges(book: Book) -> Iterator[Diagnostic]:
    for paragraph in book.paragraphs:
        for condition in paragraph.conditions():
            for quantity, (low, high), at in _ranges(condition):
                is_round = quantity == ROUND
                what = "the round" if is_round else f"the counter {quoted(quantity.name)}"
                hint = f"ask for a value from {quantity.least} to {quantity.most}"
                if low is not None and high is not None and low > high:
                    never, hint = f"at least {low} and at most {high}", "swap `min` and `max`"
                elif low is not None and low > quantity.most:
                    never = f"{low} or more"
                    hint += "" if is_round else ", or raise the `max` where it is declared"
                elif high is not None and high < quantity.least:
                    never = f"{high} or less"
                else:
                    continue
                subject = paragraph.id if is_round else quantity.name
                yield EMPTY_RANGE.at(at, f"{what} is never {never}", hint=hint, subject=subject)


def _ranges(condition: Condition) -> Iterator[tuple[Quantity, Bounds, Location]]:
    for term in condition.terms:
        if isinstance(term, Round):
            yield ROUND, term.bounds, term.at
        elif isinstance(term, Counters):
            for counter, bounds in term.ranges:
                # A condition's own mentions come before those of its alternatives.
                at = next(one.at for one in condition.mentions if one.quantity == counter)
                yield counter, bounds, at
        elif isinstance(term, Alternatives):
            for alternative in term.conditions:
                yield from _ranges(alternative)
