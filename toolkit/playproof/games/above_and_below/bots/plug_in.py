"""The guard around a user's own bot, which shows it no more than it was written to know."""

from collections.abc import Callable
from typing import Any, Final

from playproof.diagnostics import PlayproofError

from ..engine.actions import HARVEST_FOR_SALE, HARVEST_TO_TRACK, Action
from ..engine.pieces import Option, Scene
from ..engine.view import BUILDING, HEALING, View
from ..model.things import ANY_GOOD, FIRST_GOOD, REPUTATION, Things, together
from .bot import Bot
from .standard import StandardBot
from .weights import Weights

VIEW_VERSIONS: Final = (1, 2)


class PlugInBot(Bot):
    """A user's bot. It is given copies, and its faults are reported as its own."""

    def __init__(self, make: Callable[[int], Any], seed: int) -> None:
        try:
            self.bot = make(seed)
            version: object = getattr(self.bot, "view_version", 1)
        except Exception as error:
            raise PlayproofError(f"the bot cannot be made from a seed: {error!r}") from error
        if version not in VIEW_VERSIONS:
            raise PlayproofError(f"the bot's `view_version` must be 1 or 2, not {version!r}")
        self.is_first_version = version == 1
        self.stand_in = StandardBot(seed, Weights())

    def decide(self, view: View, actions: list[Action]) -> Action:
        shown = view.clone()
        if self.is_first_version:
            if view.phase in (HEALING, BUILDING):
                return self.stand_in.decide(view, actions)
            actions = [a for a in actions if a.verb not in (HARVEST_FOR_SALE, HARVEST_TO_TRACK)]
            _name_goods(shown)
        try:
            chosen: object = self.bot.decide(shown, actions.copy())
        except Exception as error:
            raise PlayproofError(f"the bot failed in `decide`: {error!r}") from error
        for action in actions:
            if action is chosen:
                return action
        raise PlayproofError(f"the bot chose {chosen!r}, which is not one of the actions given")


def _name_goods(view: View) -> None:
    """In place of ANY_GOOD, show the good of which the player holds most."""
    held = view.me.holding[FIRST_GOOD:REPUTATION]
    good = FIRST_GOOD + held.index(max(held))
    view.toll = _named(view.toll, good)
    view.picks = tuple([_named(things, good) for things in view.picks])
    scene = view.scene
    if scene is not None:
        options = [_named_option(option, good) for option in scene.options]
        if options != scene.options:
            view.scene = Scene(scene.id, scene.text, options)
            if view.option is not None:
                view.option = options[scene.options.index(view.option)]


def _named_option(option: Option, good: int) -> Option:
    cost = _named(option.cost, good)
    boosts = [(lanterns, _named(price, good)) for lanterns, price in option.boosts]
    if cost == option.cost and boosts == option.boosts:
        return option
    return Option(
        option.text,
        cost,
        option.has_requirement,
        option.numbers,
        boosts,
        option.stake,
        option.is_table,
    )


def _named(things: Things, good: int) -> Things:
    # ANY_GOOD is the highest of the things, so it comes last.
    if things and things[-1][0] == ANY_GOOD:
        return together(things[:-1], ((good, things[-1][1]),))
    return things
