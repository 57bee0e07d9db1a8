"""The board as a bot imagines it while it looks ahead in an encounter."""

from ..encounter.explorer import Explorer
from ..engine.pieces import Token
from ..engine.player import ON_CAVE
from ..engine.view import View
from ..engine.world import BoardWorld
from ..model.components import Building, Villager


class ImaginedWorld:
    """A real board without its decks, copied only once an encounter moves one of its pieces."""

    def __init__(self, table: View) -> None:
        self.table = table
        self.is_copy = False

    def clone(self) -> "ImaginedWorld":
        # They now share the table, so neither may change it.
        self.is_copy = False
        return ImaginedWorld(self.table)

    def party(self) -> list[Token]:
        villagers = self.table.players[self.table.turn].villagers
        return [villager.token for villager in villagers if villager.area == ON_CAVE]

    def on_cave(self) -> list[int]:
        return self._to_read().on_cave()

    def injured(self) -> list[int]:
        return self._to_read().injured()

    def unowned(self, on_offer: bool) -> list[Building]:
        return self._to_read().unowned(on_offer)

    def injure(self, position: int) -> Villager:
        return self._to_change().injure(position)

    def heal(self, position: int) -> Villager:
        return self._to_change().heal(position)

    def recruit(self, who: str) -> Villager | None:
        return self._to_change().recruit(who)

    def build(self, building: Building) -> None:
        self._to_change().build(building)

    def others(self) -> list[Explorer]:
        return self._to_change().others()

    def score(self, points: int) -> None:
        self._to_change().score(points)

    def _to_read(self) -> BoardWorld:
        return BoardWorld(self.table, [[], []])

    def _to_change(self) -> BoardWorld:
        if not self.is_copy:
            self.table, self.is_copy = self.table.clone(), True
        return self._to_read()
