"""The bots by name."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from playproof.games.above_and_below.bots.bot import Bot, PlugInBot, RandomBot
from playproof.games.above_and_below.bots.search import SearchBot
from playproof.games.above_and_below.bots.standard import StandardBot
from playproof.games.above_and_below.bots.weights import Weights
from playproof.games.above_and_below.engine.setup import Box
from playproof.games.above_and_below.model.reading import read_book
from playproof.packs.document import Document
from playproof.play.playtest import BotMaker, find_bot


@cache
def _imagined_box() -> Box:
    return Box(read_book(Document(Path(__file__).with_name("imagined.yaml"), ["book"])))


STYLES = {
    "standard": Weights(),
    "explorer": Weights(exploring=2.6, harvesting=0.7),
    "builder": Weights(exploring=0.5, building=1.3, harvesting=0.8),
    "harvester": Weights(exploring=0.5, harvesting=1.5),
}
BOTS: dict[str, Callable[[int], Bot]] = {
    **{name: partial(StandardBot, weights=weights) for name, weights in STYLES.items()},
    "search": lambda seed: SearchBot(seed, STYLES["standard"], _imagined_box()),
    "random": RandomBot,
}


def bot_maker(bot: str | BotMaker) -> Callable[[int], Bot]:
    """Makes a seat's bot from a seed. `bot` is a name, `FILE.py:CLASS`, or a user's own maker."""
    maker = find_bot(bot, BOTS)
    return maker if isinstance(bot, str) and bot in BOTS else partial(PlugInBot, maker)
