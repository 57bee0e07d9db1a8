"""Fits a bot's weights by play, and prints them for `bots/weights.py`.

python benchmarks/fit_bots.py standard|veteran [--games N] [--seed N] [--book PACK]...

The method is simultaneous perturbation (SPSA). Each trial scales every weight up or down at random,
and plays one deal twice: two seats have the changed weights and two the opposite change, and then
they swap. The weights move towards the side that scored more. The result is the mean of the later
half of the steps, and is tried against the present weights on deals that the fit never saw.
"""

import argparse
import math
import random
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

from measuring import ROOT, print_table

import playproof
from playproof.games.above_and_below.bots.bot import Bot
from playproof.games.above_and_below.bots.playing import play_out
from playproof.games.above_and_below.bots.standard import StandardBot
from playproof.games.above_and_below.bots.veteran import VeteranBot
from playproof.games.above_and_below.bots.weights import VETERAN, Weights, weights_with
from playproof.games.above_and_below.engine.game import new_game
from playproof.games.above_and_below.engine.setup import Setup
from playproof.play.chance import derive_seed
from playproof.play.statistics import Mean

sys.path.append(str(ROOT / "tests"))
from village.shaped import equal_book, hard_book, richer, shaped_book, write_book

Maker = Callable[[int, Weights], Bot]
Values = dict[str, float]

FITTED: dict[str, tuple[Maker, Weights]] = {
    "standard": (StandardBot, Weights()),
    "veteran": (VeteranBot, VETERAN),
}
# These make a style or a temper. They are chosen, not fitted.
CHOSEN = ("exploring", "building", "harvesting", "choice_noise", "daring")
# Weights that make no difference to a bot would only drift.
UNUSED = {
    "standard": ("known_trip", "recruit", "usual_cave", "haste", "rich_work"),
    "veteran": ("reward", "reward_per_number", "failure"),
}
# As logarithms: how far a trial scales a weight, and how far a point of lead moves it.
SPREAD, RATE = 0.2, 0.0012
# Each step gives back this share of the way, so that a weight moves only as far as the games push.
PULL = 0.0002
CHECKING_SHARE = 0.1


def values_of(weights: Weights) -> Values:
    # A compiled class has no `__dict__`.
    return {name: getattr(weights, name) for name in dir(weights) if not name.startswith("_")}


def lead(make: Maker, ours: Values, theirs: Values, setup: Setup, seed: int) -> float:
    """Points a player, over two games of one deal in which the sides swap seats."""
    sides, total = (weights_with(ours), weights_with(theirs)), 0
    for swap in range(2):
        game = new_game(setup, 4, seed)
        play_out(game, [make(seed + seat, sides[(seat + swap) % 2]) for seat in range(4)])
        total += sum(score * (-1) ** (seat + swap) for seat, score in enumerate(game.scores()))
    return total / 4


def fit(bot: str, setups: Sequence[Setup], trials: int, seed: int) -> Values:
    make, start, chance = FITTED[bot][0], values_of(FITTED[bot][1]), random.Random(seed)
    shifts = {name: 0.0 for name in start if name not in (*CHOSEN, *UNUSED[bot])}
    later = []

    def scaled(by: Values) -> Values:
        return start | {name: start[name] * math.exp(shift) for name, shift in by.items()}

    for trial in range(trials):
        signs = {name: chance.choice((-1, 1)) for name in shifts}
        up, down = (
            scaled({name: shift + side * signs[name] for name, shift in shifts.items()})
            for side in (SPREAD, -SPREAD)
        )
        gain = lead(make, up, down, setups[trial % len(setups)], derive_seed(seed, "fit", trial))
        shifts = {
            name: shift * (1 - PULL) + RATE * gain * signs[name] for name, shift in shifts.items()
        }
        if trial >= trials // 2:
            later.append(shifts)
    mean = scaled({name: fmean(step[name] for step in later) for name in shifts})
    return {name: round(value, 2) for name, value in mean.items()}


def generated_books(folder: Path) -> list[Path]:
    """Two usual books, a rich, a plain and a hard one. The benchmarks measure on another."""
    books = (shaped_book(1), shaped_book(2), richer(shaped_book(3), 2), equal_book(), hard_book())
    return [write_book(book, folder / str(place)) for place, book in enumerate(books)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit a bot's weights by play.")
    parser.add_argument("bot", choices=FITTED)
    parser.add_argument("--games", type=int, default=40_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--book", type=Path, action="append", help="in place of generated books")
    asked = parser.parse_args()
    if asked.games < 40:
        parser.error("--games must be at least 40")
    with tempfile.TemporaryDirectory() as folder:
        books = asked.book or generated_books(Path(folder))
        setups = [Setup(playproof.load(book)) for book in books]
    make, weights = FITTED[asked.bot]
    present, checks = values_of(weights), int(asked.games * CHECKING_SHARE) // 2
    fitted = fit(asked.bot, setups, asked.games // 2 - checks, asked.seed)
    print_table(
        ("Weight", "Present", "Fitted"),
        ((name, f"{present[name]:g}", f"{fitted[name]:g}") for name in present),
    )
    gain = Mean()
    for check in range(checks):
        setup, seed = setups[check % len(setups)], derive_seed(asked.seed, "check", check)
        gain.add(lead(make, fitted, present, setup, seed))
    low, high = gain.interval()
    print(f"The fitted weights lead by {gain.value:+.2f} points ({low:+.2f} to {high:+.2f}).")


if __name__ == "__main__":
    main()
