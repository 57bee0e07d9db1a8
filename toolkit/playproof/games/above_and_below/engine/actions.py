"""What a player can do. There is one object for each action, so listing them makes none."""

from typing import Final

# Each verb, with what its `index` points into.
PASS: Final = 0
EXPLORE: Final = 1
BUILD: Final = 2  # View.offers
TRAIN: Final = 3  # View.for_hire
HARVEST: Final = 4  # Player.crops
LABOUR: Final = 5
PLACE: Final = 6  # THINGS
SELL: Final = 7  # THINGS
WITHDRAW: Final = 8
BUY: Final = 9  # View.players
REFRESH: Final = 10  # HOUSES or OUTPOSTS
CASH: Final = 11  # THINGS
OFFER: Final = 12  # The price itself.
ACCEPT: Final = 13
DECLINE: Final = 14
SEND: Final = 15  # Player.villagers
DONE: Final = 16
RECALL: Final = 17
CHOOSE: Final = 18  # Scene.options
REROLL: Final = 19  # Player.villagers
BOOST: Final = 20  # Option.boosts
EXERT: Final = 21  # Player.villagers
PICK: Final = 22  # View.picks
INJURE: Final = 23  # Player.villagers
HEAL: Final = 24  # Player.villagers
WAKE: Final = 25  # Player.villagers
BED: Final = 26  # Player.villagers
HARVEST_FOR_SALE: Final = 27  # Player.crops
HARVEST_TO_TRACK: Final = 28  # Player.crops

KINDS: Final = [
    *("pass", "explore", "build", "train", "harvest", "labour"),
    *("place", "sell", "withdraw", "buy", "refresh", "cash", "offer", "accept", "decline"),
    *("send", "done", "recall", "choose", "reroll", "boost", "exert", "pick", "injure"),
    *("heal", "wake", "bed", "harvest_for_sale", "harvest_to_track"),
]


class Action:
    """Get one from `action`. Two that mean the same are the same object."""

    __slots__ = ("index", "kind", "verb")

    def __init__(self, verb: int, index: int) -> None:
        self.verb = verb
        self.kind = KINDS[verb]
        self.index = index

    def __repr__(self) -> str:
        return f"<{self.kind} {self.index}>"

    def __reduce__(self) -> tuple[object, ...]:
        return action, (self.verb, self.index)


_USUAL: Final = 32
_MADE: Final = [Action(verb, index) for verb in range(len(KINDS)) for index in range(_USUAL)]
_RARE: Final[dict[tuple[int, int], Action]] = {}


def action(verb: int, index: int = 0) -> Action:
    if 0 <= index < _USUAL:
        return _MADE[verb * _USUAL + index]
    return _RARE.setdefault((verb, index), Action(verb, index))
