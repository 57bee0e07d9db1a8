"""The bots by name."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from playproof.packs.document import Document
from playproof.play.playtest import BotMaker, find_bot

from ..engine.setup import Setup
from ..model.reading import read_book
from .bot import Bot, RandomBot
from .plug_in import PlugInBot
from .search import SearchBot
from .standard import StandardBot
from .veteran import VeteranBot
from .weights import VETERAN, Weights


@cache
def imagined_box() -> Setup:
    return Setup(read_book(Document(Path(__file__).with_name("imagined.yaml"), ["book"])))


STYLES = {
    "standard": Weights(),
    "explorer": Weights(exploring=2.6, harvesting=0.7),
    "builder": Weights(exploring=0.5, building=1.3, harvesting=0.8),
    "harvester": Weights(exploring=0.5, harvesting=1.5),
    "bold": Weights(daring=1.5),
}
BOTS: dict[str, Callable[[int], Bot]] = {
    **{name: partial(StandardBot, weights=weights) for name, weights in STYLES.items()},
    "veteran": partial(VeteranBot, weights=VETERAN),
    "search": lambda seed: SearchBot(seed, STYLES["standard"], imagined_box()),
    "random": RandomBot,
}


def bot_maker(bot: str | BotMaker) -> Callable[[int], Bot]:
    """Makes a seat's bot from a seed. `bot` is a name, `FILE.py:CLASS`, or a user's own maker."""
    maker = find_bot(bot, BOTS)
    return maker if isinstance(bot, str) and bot in BOTS else partial(PlugInBot, maker)
