"""Payouts that no stake can come before."""

from collections.abc import Iterator

from playproof.diagnostics import Diagnostic, Rule, Severity
from playproof.diagnostics.wording import quoted

from ..model.graph import endings
from ..model.pack import NOWHERE, Book, Outcome
from ..model.terms.payout import Payout

_CUPS = """\
paragraphs:
  - id: cups
    text: Three cups and one pea.
    choices:
      - text: Bet on the left one
        %s
        table: [{rolls: [1, 2, 3, 4], text: Empty.}, {rolls: [5, 6], payout: 3}]
      - {text: Watch, result: {gain: fruit}}
"""

PAYOUT_WITHOUT_STAKE = Rule(
    "book/payout-without-stake",
    Severity.WARNING,
    summary="No way to a `payout` leads through a choice with a `stake`.",
    reason="A stake is forgotten when its encounter ends, so this payout never gives anything.",
    failing=_CUPS % "cost: coin",
    fixed=_CUPS % "stake: {of: [coins], up_to: 3}",
)


def check_stakes(book: Book) -> Iterator[Diagnostic]:
    payouts = [
        (paragraph, outcome, payout)
        for paragraph in book.paragraphs
        for outcome in paragraph.outcomes()
        if (payout := outcome.effect(Payout))
    ]
    if not payouts:
        return
    staked = _after_a_stake(book)
    for paragraph, outcome, payout in payouts:
        if id(outcome) not in staked:
            yield PAYOUT_WITHOUT_STAKE.at(
                payout.at,
                f"no stake can be laid before this payout at {quoted(paragraph.id)}",
                hint="did you mean `gain`? Or give a choice on the way here a `stake`",
                subject=paragraph.id,
                unwritten=True,
            )


def _after_a_stake(book: Book) -> set[int]:
    """The identity of each outcome that some links lead to from a stake."""
    outcomes: list[Outcome] = [
        outcome
        for paragraph in book.paragraphs
        for choice, _, outcome in endings(paragraph)
        if choice is not None and paragraph.choices[choice].stake
    ]
    # A paragraph that could not be read may have a stake.
    links = [link for entry in book.unread for link in entry.links]
    links += [outcome.goto for outcome in outcomes if outcome.goto]
    entered = {NOWHERE}
    for link in links:
        if link.target not in entered:
            entered.add(link.target)
            links += book.paragraphs[link.target].links()
            outcomes += book.paragraphs[link.target].outcomes()
    return set(map(id, outcomes))
