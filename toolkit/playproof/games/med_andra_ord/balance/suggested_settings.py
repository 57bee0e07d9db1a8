"""Finding settings that fix a fault, and playing them to see whether they do."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from playproof.play.statistics import FEWEST_FOR_A_VERDICT, Share

from ..model.pack import LONGEST_ROW, Rules, usual_specials
from .budget import GameBudget, Setup
from .tally import Tally
from .verdicts import Verdict, length_verdict, likely_length_verdict, likely_luck_verdict

_USUAL = Rules()
_LENGTH_TRIES = 3
# Shares of all the games, for each try.
_LENGTH_SHARE = 0.02
_LUCK_SHARES = (0.12, 0.06, 0.04)
_ONE_SIDED_95 = 1.645


class Suggestion(NamedTuple):
    setup: Setup
    tally: Tally
    # False if the games point the right way, and are too few to be sure, or if none were left.
    confirmed: bool


def suggest_for_length(budget: GameBudget, written: Tally) -> Suggestion | None:
    assumed, setup, tally = budget.pack.simulation, budget.written, written
    for _ in range(_LENGTH_TRIES):
        tried, setup = setup, _nearer_in_length(budget, setup, tally)
        if setup in (tried, budget.written):
            break
        tally = budget.play(max(FEWEST_FOR_A_VERDICT, budget.share(_LENGTH_SHARE)), setup)
        if not tally.games:
            return Suggestion(setup, tally, confirmed=False)
        if likely_length_verdict(tally, assumed) is Verdict.SOUND:
            return Suggestion(setup, tally, length_verdict(tally, assumed) is Verdict.SOUND)
    return None


def suggest_for_luck(budget: GameBudget, mismatch: Tally, start: Setup) -> Suggestion | None:
    """`start` is the pack with its length fixed, so that the two pieces of advice agree."""
    setups = dict.fromkeys(each for each in _less_lucky(budget, start) if each != budget.written)
    for setup, share in zip(setups, _LUCK_SHARES, strict=False):
        tally = budget.play(budget.share(share), setup, mismatched=True)
        if not tally.games or likely_luck_verdict(tally) is Verdict.SOUND:
            return Suggestion(setup, tally, _is_higher(tally.stronger_wins, mismatch.stronger_wins))
    return None


def _nearer_in_length(budget: GameBudget, setup: Setup, tally: Tally) -> Setup:
    assumed = budget.pack.simulation
    verdict = likely_length_verdict(tally, assumed)
    if verdict is Verdict.STALLS:
        return replace(setup, seconds=max(_USUAL.seconds, 2 * setup.seconds))
    # Aim well inside the limits, but no further than need be.
    shortest, longest = assumed.shortest_minutes, assumed.longest_minutes
    middle = (shortest + longest) / 2
    is_short = verdict is Verdict.TOO_SHORT
    target = min(2.5 * shortest, middle) if is_short else middle
    # With a pause after the last turn too, the length is close to proportional to the row.
    pause = assumed.between_turns_seconds / 60
    row = round(setup.row_length * (target + pause) / (tally.minutes.value + pause))
    return _with_row(budget, setup, min(max(row, 1), LONGEST_ROW))


def _less_lucky(budget: GameBudget, start: Setup) -> Iterator[Setup]:
    """Each goes further than the one before."""
    if start.row_length == budget.written.row_length:
        start = _with_row(budget, start, max(start.row_length, _USUAL.row_length))
    usual = usual_specials(start.words)
    start = replace(start, thief=min(start.thief, usual), robin_hood=min(start.robin_hood, usual))
    yield start
    # With long turns, the first team can fill its row before anybody else has played.
    start = replace(start, seconds=min(start.seconds, _USUAL.seconds))
    yield start
    yield replace(start, robin_hood=0)
    yield replace(start, thief=0, robin_hood=0)
    longer = _with_row(budget, start, min(2 * start.row_length, LONGEST_ROW))
    yield replace(longer, thief=0, robin_hood=0)


def _with_row(budget: GameBudget, setup: Setup, row_length: int) -> Setup:
    needed = (
        Rules(row_length).words_needed(budget.teams)
        if row_length > budget.written.row_length
        else 0
    )
    return replace(setup, row_length=row_length, words=max(budget.written.words, needed))


def _is_higher(one: Share, other: Share) -> bool:
    if one.count < FEWEST_FOR_A_VERDICT:
        return False
    pooled = (one.hits + other.hits) / (one.count + other.count)
    error = math.sqrt(pooled * (1 - pooled) * (1 / one.count + 1 / other.count))
    return one.value - other.value > _ONE_SIDED_95 * error
