"""Which games a playtest plays, and what came of them."""

from dataclasses import dataclass, field, replace

from playproof.games.med_andra_ord.balance.lab import SPEEDS, Lab, Variant
from playproof.games.med_andra_ord.balance.suggested_settings import Mend, mend_length, mend_luck
from playproof.games.med_andra_ord.balance.tally import Tally
from playproof.games.med_andra_ord.balance.verdicts import (
    FEWEST_GAMES,
    Verdict,
    length_verdict,
    likely_length_verdict,
    likely_luck_verdict,
    luck_verdict,
)
from playproof.games.med_andra_ord.model.pack import HornOption, Simulation

# With fewer games than this, all of them are of the pack as written.
FEWEST_FOR_EXPERIMENTS = 50
_WRITTEN_SHARE = 0.2
_MISMATCH_SHARE = 0.3
# For a second look, if luck is too close to call.
_MORE_MISMATCH_SHARE = 0.12


@dataclass
class Question:
    """Length or luck, with the games that bear on it."""

    verdict: Verdict
    tally: Tally
    mend: Mend | None = None
    # By the names in SPEEDS: the games, and the verdict on them in words.
    other_players: dict[str, tuple[Tally, str]] = field(default_factory=dict)


@dataclass
class Study:
    written: Tally
    # These two are None for a bot that does not model people.
    length: Question | None = None
    luck: Question | None = None
    experiments: dict[str, Tally] = field(default_factory=dict)


def play_as_written(lab: Lab) -> Study:
    return Study(lab.play(lab.games_left))


def play_study(lab: Lab) -> Study:
    is_small = lab.games_left < FEWEST_FOR_EXPERIMENTS
    written = lab.play(lab.games_left if is_small else lab.share(_WRITTEN_SHARE))
    length = Question(length_verdict(written, lab.pack.simulation), written)
    mismatch = lab.play(lab.share(_MISMATCH_SHARE), mismatched=True)
    if luck_verdict(mismatch) is Verdict.UNDECIDED:
        mismatch.absorb(lab.play(lab.share(_MORE_MISMATCH_SHARE), mismatched=True))
    luck = Question(luck_verdict(mismatch), mismatch)
    if length.verdict.is_fault:
        length.mend = mend_length(lab, written)
    if luck.verdict.is_fault:
        luck.mend = mend_luck(lab, mismatch, length.mend.variant if length.mend else lab.written)
    return Study(written, length, luck, _play_the_rest(lab, length, luck))


def _play_the_rest(lab: Lab, length: Question, luck: Question) -> dict[str, Tally]:
    variants = _experiments(lab.written)
    # Minutes settle in few games. Wins need many, and a fault has first call on them.
    for_length, for_luck, for_variant = 1, 5 if luck.verdict.is_fault else 2, 3
    weight_left = len(SPEEDS) * (for_length + for_luck) + len(variants) * for_variant

    def games_for(weight: int) -> int:
        nonlocal weight_left
        games = lab.games_left * weight // weight_left
        weight_left -= weight
        return games

    for name, speed in SPEEDS.items():
        tally = lab.play(games_for(for_length), speed=speed)
        length.other_players[name] = (tally, _length_in_words(tally, lab.pack.simulation))
        tally = lab.play(games_for(for_luck), mismatched=True, speed=speed)
        in_words = _hedged(tally, luck_verdict(tally), likely_luck_verdict(tally))
        luck.other_players[name] = (tally, in_words)
    played = {name: lab.play(games_for(for_variant), each) for name, each in variants.items()}
    return {name: tally for name, tally in played.items() if tally.games}


def _experiments(written: Variant) -> dict[str, Variant]:
    (other_horn,) = set(HornOption) - {written.horn_option}
    variants = {
        "no thieves": replace(written, thief=0),
        "no Robin Hoods": replace(written, robin_hood=0),
        f"horn option {other_horn}": replace(written, horn_option=other_horn),
    }
    return {name: variant for name, variant in variants.items() if variant != written}


def _length_in_words(tally: Tally, assumed: Simulation) -> str:
    return _hedged(tally, length_verdict(tally, assumed), likely_length_verdict(tally, assumed))


def _hedged(tally: Tally, sure: Verdict, likely: Verdict) -> str:
    if sure is Verdict.UNDECIDED and tally.games >= FEWEST_GAMES:
        return f"probably {likely}, but {sure}"
    return sure.value
