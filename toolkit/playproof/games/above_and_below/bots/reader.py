"""What the player who holds the book can tell a bot."""

from ..encounter.interpreter import Encounter
from ..encounter.world import World
from ..engine.game import VillageGame
from ..engine.setup import Setup


class Reader:
    """It shows the book and the place reached in it, and neither the dice nor the decks."""

    def __init__(self, game: VillageGame) -> None:
        self._game = game
        self.setup: Setup = game.state.setup

    def encounter(self, world: World) -> Encounter:
        """A copy of the encounter under way, to be played on in `world`."""
        trip = self._game.state.under_way
        assert trip is not None
        return trip.encounter.clone(trip.encounter.explorer.clone(), world)
