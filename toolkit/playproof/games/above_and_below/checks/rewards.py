"""Explore numbers that are not worth reaching."""

from collections.abc import Iterator

from playproof.diagnostics import Diagnostic, Rule, Severity
from playproof.diagnostics.wording import quoted
from playproof.games.above_and_below.model.pack import Book, Outcome, Tier
from playproof.games.above_and_below.model.things import Bundle

_CLIMB = """\
paragraphs:
  - id: cliff
    text: Something glints on a ledge.
    choices:
      - text: Climb
        explore:
          - {lanterns: 3, gain: "2 coins, rope"}
          - %s
"""
EMPTY_REWARD = Rule(
    "book/empty-reward",
    Severity.WARNING,
    summary="An explore number's outcome has no text and does nothing.",
    reason="The player rolls well, and the reader has nothing to say or give.",
    failing=_CLIMB % "{lanterns: 6}",
    fixed=_CLIMB % "{lanterns: 6, gain: amethyst}",
)
INVERTED_TIERS = Rule(
    "book/inverted-tiers",
    Severity.WARNING,
    summary="A higher explore number gives part of what a lower one gives, and nothing else.",
    reason="Only the highest number reached pays, so a better roll would be a worse result. A "
    "trade-off, where the higher number gives something different, is fine.",
    failing=_CLIMB % "{lanterns: 6, gain: rope}",
    fixed=_CLIMB % "{lanterns: 6, gain: amethyst}",
)
REPEATED_NUMBER = Rule(
    "book/repeated-explore-number",
    Severity.ERROR,
    summary="A choice has the same explore number twice.",
    reason="The reader could not tell which outcome a roll has reached. To let the player choose "
    "between rewards, use `pick`.",
    failing=_CLIMB % "{lanterns: 3, gain: amethyst}",
    fixed=_CLIMB % "{lanterns: 6, gain: amethyst}",
)


def check_rewards(book: Book) -> Iterator[Diagnostic]:
    for paragraph in book.as_far_as_read():
        for choice in paragraph.choices:
            for position, tier in enumerate(choice.tiers):
                name = f"explore {tier.lanterns} of {quoted(choice.text)}"
                if fault := _fault_in(tier, choice.tiers[:position], name, paragraph.id):
                    yield fault


def _fault_in(
    tier: Tier, lower: tuple[Tier, ...], name: str, paragraph_id: str
) -> Diagnostic | None:
    if lower and lower[-1].lanterns == tier.lanterns:
        hint = "change one of the numbers, or join the two rewards in a `pick`"
        message = f"{name} is there twice"
        return REPEATED_NUMBER.at(tier.lanterns_at, message, hint=hint, subject=paragraph_id)
    if _is_empty(tier.outcome):
        hint = "give it a reward, a `goto`, or at least some `text`"
        message = f"{name} has no text and does nothing"
        at = tier.outcome.at
        return EMPTY_REWARD.at(at, message, hint=hint, subject=paragraph_id, unwritten=True)
    for easier in reversed(lower):
        if _is_worse(tier, easier):
            return INVERTED_TIERS.at(
                tier.outcome.at,
                f"{name} gives only part of what explore {easier.lanterns} gives",
                hint="swap the two rewards, or give the higher number something of its own",
                subject=paragraph_id,
            )
    return None


def _is_empty(outcome: Outcome) -> bool:
    return not (
        outcome.text
        or outcome.lose
        or outcome.gain
        or outcome.picks
        or outcome.injure
        or outcome.recruit
        or outcome.clears.bits
        or outcome.sets.bits
        or outcome.goto
        or outcome.ends
    )


def _is_worse(tier: Tier, other: Tier) -> bool:
    """Where the story goes on differently, the two cannot be compared."""
    mine, theirs = tier.outcome, other.outcome
    return (
        _sequel(mine) == _sequel(theirs)
        and _rewards_within(mine, theirs)
        and not _rewards_within(theirs, mine)
        and _within(other.cost, tier.cost)
        and _within(theirs.lose, mine.lose)
        and theirs.injure <= mine.injure
    )


def _rewards_within(mine: Outcome, theirs: Outcome) -> bool:
    return mine.recruit in (None, theirs.recruit) and all(
        any(_within(reward, rival) for rival in _rewards(theirs)) for reward in _rewards(mine)
    )


def _rewards(outcome: Outcome) -> list[Bundle]:
    """Everything that a player could walk away with, one bundle for each pick."""
    return [(*outcome.gain, *pick) for pick in outcome.picks or ((),)]


def _sequel(outcome: Outcome) -> tuple[object, ...]:
    goto = outcome.goto and outcome.goto.id
    return goto, outcome.ends or "success", outcome.sets.bits, outcome.clears.bits


def _within(part: Bundle, whole: Bundle) -> bool:
    spare: dict[int, int] = {}
    for sign, bundle in ((1, whole), (-1, part)):
        for thing, count in bundle:
            spare[thing] = spare.get(thing, 0) + sign * count
    return all(count >= 0 for count in spare.values())
