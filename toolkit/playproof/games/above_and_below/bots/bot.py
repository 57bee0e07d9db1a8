"""What a bot is, and the one that plays at random."""

from playproof.play.chance import Chance

from ..engine.actions import Action
from ..engine.view import View
from .reader import Reader


class Bot:
    """A player of one seat, for one game."""

    def sit_down(self, reader: Reader) -> None:
        """Called before it plays a game, or plays on in a copy of one. Most bots never ask."""

    def decide(self, view: View, actions: list[Action]) -> Action:
        raise NotImplementedError


class RandomBot(Bot):
    def __init__(self, seed: int) -> None:
        self.chance = Chance(seed)

    def decide(self, view: View, actions: list[Action]) -> Action:
        return actions[self.chance.below(len(actions))]
