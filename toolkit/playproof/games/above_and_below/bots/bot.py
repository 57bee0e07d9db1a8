"""What a bot is, the one that plays at random, and the guard around a user's own."""

from collections.abc import Callable
from typing import Any

from playproof.diagnostics import PlayproofError
from playproof.play.chance import Chance

from ..engine.actions import Action
from ..engine.view import View


class Bot:
    """A player of one seat, for one game."""

    def decide(self, view: View, actions: list[Action]) -> Action:
        raise NotImplementedError


class RandomBot(Bot):
    def __init__(self, seed: int) -> None:
        self.chance = Chance(seed)

    def decide(self, view: View, actions: list[Action]) -> Action:
        return actions[self.chance.below(len(actions))]


class PlugInBot(Bot):
    """A user's bot. It is given copies, and its faults are reported as its own."""

    def __init__(self, make: Callable[[int], Any], seed: int) -> None:
        try:
            self.bot = make(seed)
        except Exception as error:
            raise PlayproofError(f"the bot cannot be made from a seed: {error!r}") from error

    def decide(self, view: View, actions: list[Action]) -> Action:
        try:
            chosen: object = self.bot.decide(view.clone(), actions.copy())
        except Exception as error:
            raise PlayproofError(f"the bot failed in `decide`: {error!r}") from error
        for action in actions:
            if action is chosen:
                return action
        raise PlayproofError(f"the bot chose {chosen!r}, which is not one of the actions given")
