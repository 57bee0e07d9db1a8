"""Simulated players. They are models with stated assumptions, not measurements of people."""

from collections.abc import Mapping, Sequence
from functools import partial

from playproof.play.chance import Chance
from playproof.play.playtest import BotMaker, RandomBot

from ..engine.actions import Action
from ..engine.view import View
from .knowledge import SimulatedGroup
from .roles import Candidate, Mole


class StandardBot:
    """Plays whichever role its mole card gives it."""

    def __init__(self, group: SimulatedGroup, seed: int) -> None:
        self._group = group
        self._chance = Chance(seed)
        self._role: Candidate | None = None

    def decide(self, view: View, actions: Sequence[Action]) -> Action:
        if self._role is None:
            self._role = (Mole if view.is_mole else Candidate)(
                self._group, self._chance, view.players
            )
        return self._role.decide(view, actions)


def built_in_bots(group: SimulatedGroup) -> Mapping[str, BotMaker]:
    """The bots for one game."""
    return {"standard": partial(StandardBot, group), "random": RandomBot}
