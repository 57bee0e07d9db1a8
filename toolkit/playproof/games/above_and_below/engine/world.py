"""The board, as the world of the encounter of the player on turn."""

from ..model.components import Villager
from ..model.terms.recruit import CHEAPEST
from .pieces import Token
from .player import EXHAUSTED, INJURED, ON_CAVE, Player, Worker
from .view import View


class BoardWorld:
    def __init__(self, table: View) -> None:
        self.table = table
        self.player: Player = table.players[table.turn]

    def on_cave(self) -> list[int]:
        villagers = enumerate(self.player.villagers)
        return [position for position, villager in villagers if villager.area == ON_CAVE]

    def injure(self, position: int) -> Villager:
        villager = self.player.villagers[position]
        villager.area = INJURED
        return villager.token.villager

    def recruit(self, who: str) -> Villager | None:
        token = take_recruit(self.table, who)
        if token is None:
            return None
        self.player.villagers.append(Worker(token, EXHAUSTED))
        return token.villager


def take_recruit(table: View, who: str) -> Token | None:
    """V21: nobody comes in place of one who is gone."""
    if who == CHEAPEST:
        prices, cheapest = table.board.prices, -1
        for index, offered in enumerate(table.for_hire):
            if offered is not None and (cheapest < 0 or prices[index] < prices[cheapest]):
                cheapest = index
        hired, table.for_hire[cheapest] = table.for_hire[cheapest], None
        return hired
    for index, token in enumerate(table.specials):
        if token.villager.id == who:
            return table.specials.pop(index)
    return None
