"""Whether three surprising prices belong to the game or to the bot: caves, goods and beds.

python benchmarks/bot_or_game.py [DEALS]

Each price is measured again with another player, and with its supposed cause taken away.
"""

import json
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from measuring import ROOT, print_table

import playproof
from playproof.games.above_and_below.bots.bot import Bot
from playproof.games.above_and_below.bots.by_name import BOTS
from playproof.games.above_and_below.bots.playing import Gift, play_with_gifts
from playproof.games.above_and_below.bots.standard import StandardBot
from playproof.games.above_and_below.bots.weights import weights_with
from playproof.games.above_and_below.engine.game import new_game
from playproof.games.above_and_below.engine.setup import Setup
from playproof.games.above_and_below.model.things import CAVE, COINS, THINGS
from playproof.play.statistics import Mean

sys.path.append(str(ROOT / "tests"))
from village.shaped import COMMON, MIDDLING, shaped_book, write_book

Maker = Callable[[int], Bot]
EARLY = 2
SWAPPED = dict(zip(COMMON + MIDDLING, MIDDLING + COMMON, strict=True))


def standard_with(**values: float) -> Maker:
    return partial(StandardBot, weights=weights_with(values))


def difference(setup: Setup, make: Maker, ours: Gift, theirs: Gift, round: int, seed: int) -> float:
    """What `ours` adds to a score over `theirs`. Every other seat gets each, and then they swap."""
    total = 0
    for swap in range(2):
        game = new_game(setup, 4, seed)
        gifts = [[(ours, theirs)[(seat + swap) % 2]] for seat in range(4)]
        play_with_gifts(game, [make(seed * 4 + seat) for seat in range(4)], gifts, round)
        total += sum(score * (-1) ** (seat + swap) for seat, score in enumerate(game.scores()))
    return total / 4


def told(differences: Iterator[float]) -> str:
    mean = Mean()
    for one in differences:
        mean.add(one)
    return f"{mean.value:+.2f} ± {mean.interval()[1] - mean.value:.2f}"


def early_gift(setup: Setup, make: Maker, gift: Gift, deals: int) -> str:
    return told(difference(setup, make, gift, Gift(), EARLY, seed) for seed in range(deals))


def common_over_middling(setup: Setup, make: Maker, deals: int) -> str:
    def one_good(seed: int) -> float:
        common = Gift(THINGS.index(COMMON[seed // 6 % 3]), 2)
        middling = Gift(THINGS.index(MIDDLING[seed // 18 % 3]), 2)
        return difference(setup, make, common, middling, EARLY + seed % 6, seed) / 2

    return told(one_good(seed) for seed in range(2 * deals))


def with_goods_swapped(folder: Path) -> Setup:
    """Each common good and a middling one change places, in the book and on the buildings."""
    text = re.sub(r"\w+", lambda word: SWAPPED.get(word[0], word[0]), json.dumps(shaped_book()))
    setup = Setup(playproof.load(write_book(json.loads(text), folder)))
    other = {THINGS.index(good): THINGS.index(twin) for good, twin in SWAPPED.items()}
    for card in setup.board.cards:
        card.stock = tuple((other.get(good, good), count) for good, count in card.stock)
        card.income_per = tuple((other.get(good, good), coins) for good, coins in card.income_per)
    return setup


def rows(folder: Path, deals: int) -> Iterator[tuple[str, str, str]]:
    setup = Setup(playproof.load(write_book(shaped_book(), folder)))
    bed = next(card for card in setup.board.cards if card.building.id == "hayloft")
    usual = {f"`{name}`": BOTS[name] for name in ("standard", "veteran")}
    gifts = {
        "An empty cave": (
            Gift(CAVE, 1),
            {
                "eager for outposts": standard_with(used_cave=-8.0),
                "never explores": standard_with(exploring=0.0),
            },
        ),
        "A house with one bed": (
            Gift(card=bed),
            {
                "eager to train": standard_with(train_bar=5.0, villager=4.0),
                "never builds for a bed": standard_with(bed=0.0, spare_bed=0.0),
            },
        ),
        "That house's price in coins": (Gift(COINS, bed.cost), {}),
    }
    for name, (gift, others) in gifts.items():
        for player, make in (usual | others).items():
            yield f"{name}, in round {EARLY}", player, early_gift(setup, make, gift, deals)
    goods = "A common good, over a middling one"
    for player, make in usual.items():
        yield goods, player, common_over_middling(setup, make, deals)
    swapped = common_over_middling(with_goods_swapped(folder), BOTS["standard"], deals)
    yield f"{goods}, once they have changed places", "`standard`", swapped


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        deals = int(sys.argv[1]) if sys.argv[1:] else 1_000
        print_table(("Gift", "Player", "Points"), rows(Path(name), deals))
