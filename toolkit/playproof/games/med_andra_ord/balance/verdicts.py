"""What a tally says about length and luck, and how sure that is."""

from enum import StrEnum
from functools import partial

from playproof.play.statistics import FEWEST_FOR_A_VERDICT, sure_verdict

from ..engine.game import Ending
from ..model.pack import Simulation
from .tally import Tally

# In a mismatch, the stronger team should win this many games for each that any one rival wins.
# A full bag under the usual rules gives about twice that, whatever the number of teams.
LEAST_ODDS = 14
_MOST_CALLED_OFF = 0.05


class Verdict(StrEnum):
    SOUND = "sound"
    TOO_SHORT = "too short"
    TOO_LONG = "too long"
    STALLS = "stalls"
    TOO_LUCKY = "too much luck"
    UNDECIDED = "too few games to tell"

    @property
    def is_fault(self) -> bool:
        return self not in (Verdict.SOUND, Verdict.UNDECIDED)


def least_wins(teams: int) -> float:
    """The share of mismatched games that the stronger team should win."""
    return LEAST_ODDS / (LEAST_ODDS + teams - 1)


def length_verdict(tally: Tally, assumed: Simulation) -> Verdict:
    """A verdict is given only if the whole 95% interval agrees with it."""
    stalled = tally.ended(Ending.CALLED_OFF)
    if stalled.count >= FEWEST_FOR_A_VERDICT and stalled.interval()[0] > _MOST_CALLED_OFF:
        return Verdict.STALLS
    return sure_verdict(tally.minutes, partial(_of_minutes, assumed=assumed)) or Verdict.UNDECIDED


def likely_length_verdict(tally: Tally, assumed: Simulation) -> Verdict:
    if tally.ended(Ending.CALLED_OFF).value > _MOST_CALLED_OFF:
        return Verdict.STALLS
    return _of_minutes(tally.minutes.value, assumed)


def luck_verdict(mismatch: Tally) -> Verdict:
    of_wins = partial(_of_wins, teams=mismatch.teams)
    return sure_verdict(mismatch.stronger_wins, of_wins) or Verdict.UNDECIDED


def likely_luck_verdict(mismatch: Tally) -> Verdict:
    return _of_wins(mismatch.stronger_wins.value, mismatch.teams)


def _of_minutes(minutes: float, assumed: Simulation) -> Verdict:
    if max(minutes, 0) < assumed.shortest_minutes:
        return Verdict.TOO_SHORT
    return Verdict.TOO_LONG if minutes > assumed.longest_minutes else Verdict.SOUND


def _of_wins(share: float, teams: int) -> Verdict:
    return Verdict.TOO_LUCKY if share < least_wins(teams) else Verdict.SOUND
