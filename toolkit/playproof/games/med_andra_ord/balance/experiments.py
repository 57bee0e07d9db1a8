"""Which games a playtest plays, and what came of them."""

from dataclasses import dataclass, field, replace

from playproof.play.statistics import FEWEST_FOR_A_VERDICT

from ..model.pack import HornOption
from .budget import SPEEDS, GameBudget, Setup
from .suggested_settings import Suggestion, suggest_for_length, suggest_for_luck
from .tally import Tally
from .verdicts import (
    Verdict,
    length_verdict,
    likely_length_verdict,
    likely_luck_verdict,
    luck_verdict,
)

# With fewer games than this, all of them are of the pack as written.
FEWEST_FOR_EXPERIMENTS = 50
_WRITTEN_SHARE = 0.2
_MISMATCH_SHARE = 0.3
# For a second look, if luck is too close to call.
_MORE_MISMATCH_SHARE = 0.12


@dataclass
class Judgement:
    """The verdict on length or on luck, with the games behind it and any suggested settings."""

    verdict: Verdict
    tally: Tally
    suggestion: Suggestion | None = None
    # By the names in SPEEDS: the games, and the verdict on them in words.
    other_players: dict[str, tuple[Tally, str]] = field(default_factory=dict)


@dataclass
class Experiments:
    written: Tally
    # These two are None for a bot that does not model people.
    length: Judgement | None = None
    luck: Judgement | None = None
    experiments: dict[str, Tally] = field(default_factory=dict)


def run_experiments(budget: GameBudget) -> Experiments:
    is_small = budget.games_left < FEWEST_FOR_EXPERIMENTS
    written = budget.play(budget.games_left if is_small else budget.share(_WRITTEN_SHARE))
    length = Judgement(length_verdict(written, budget.pack.simulation), written)
    mismatch = budget.play(budget.share(_MISMATCH_SHARE), mismatched=True)
    if luck_verdict(mismatch) is Verdict.UNDECIDED:
        mismatch.absorb(budget.play(budget.share(_MORE_MISMATCH_SHARE), mismatched=True))
    luck = Judgement(luck_verdict(mismatch), mismatch)
    if length.verdict.is_fault:
        length.suggestion = suggest_for_length(budget, written)
    if luck.verdict.is_fault:
        start = length.suggestion.setup if length.suggestion else budget.written
        luck.suggestion = suggest_for_luck(budget, mismatch, start)
    return Experiments(written, length, luck, _play_the_rest(budget, length, luck))


def _play_the_rest(budget: GameBudget, length: Judgement, luck: Judgement) -> dict[str, Tally]:
    setups, assumed = _experiments(budget.written), budget.pack.simulation
    # Minutes settle in few games. Wins need many, and get more if luck is at fault.
    for_length, for_luck, for_setup = 1, 5 if luck.verdict.is_fault else 2, 3
    weight_left = len(SPEEDS) * (for_length + for_luck) + len(setups) * for_setup

    def games_for(weight: int) -> int:
        nonlocal weight_left
        games = budget.games_left * weight // weight_left
        weight_left -= weight
        return games

    for name, speed in SPEEDS.items():
        tally = budget.play(games_for(for_length), speed=speed)
        sure, likely = length_verdict(tally, assumed), likely_length_verdict(tally, assumed)
        length.other_players[name] = (tally, _hedged(tally, sure, likely))
        tally = budget.play(games_for(for_luck), mismatched=True, speed=speed)
        in_words = _hedged(tally, luck_verdict(tally), likely_luck_verdict(tally))
        luck.other_players[name] = (tally, in_words)
    played = {name: budget.play(games_for(for_setup), each) for name, each in setups.items()}
    return {name: tally for name, tally in played.items() if tally.games}


def _experiments(written: Setup) -> dict[str, Setup]:
    (other_horn,) = set(HornOption) - {written.horn_option}
    setups = {
        "no thieves": replace(written, thief=0),
        "no Robin Hoods": replace(written, robin_hood=0),
        f"horn option {other_horn}": replace(written, horn_option=other_horn),
    }
    return {name: setup for name, setup in setups.items() if setup != written}


def _hedged(tally: Tally, sure: Verdict, likely: Verdict) -> str:
    if sure is Verdict.UNDECIDED and tally.games >= FEWEST_FOR_A_VERDICT:
        return f"probably {likely}, but {sure}"
    return sure.value
