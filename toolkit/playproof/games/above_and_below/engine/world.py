"""The board, as the world of the encounter of the player on turn."""

from typing import Final

from ..encounter.explorer import Explorer
from ..model.components import Building, Villager
from ..model.terms.recruit import CHEAPEST
from .pieces import KEYS, Card, Token
from .player import EXHAUSTED, INJURED, ON_CAVE, Player, Worker
from .view import View

# V13: tokens never run out.
NO_LIMIT: Final = 1 << 40


class BoardWorld:
    def __init__(self, table: View, decks: list[list[Card]]) -> None:
        self.table = table
        self.decks = decks
        self.player: Player = table.players[table.turn]

    def on_cave(self) -> list[int]:
        return self._all_in(ON_CAVE)

    def injured(self) -> list[int]:
        return self._all_in(INJURED)

    def injure(self, position: int) -> Villager:
        return self._move(position, INJURED)

    def heal(self, position: int) -> Villager:
        return self._move(position, EXHAUSTED)

    def recruit(self, who: str) -> Villager | None:
        token = take_recruit(self.table, who)
        if token is None:
            return None
        self.player.villagers.append(Worker(token, EXHAUSTED))
        return token.villager

    def unowned(self, on_offer: bool) -> list[Building]:
        if on_offer:
            return [card.building for card in self.table.offers]
        owned = [card for player in self.table.players for card in player.buildings]
        return [card.building for card in self.table.board.cards if card not in owned]

    def build(self, building: Building) -> None:
        card = next(card for card in self.table.board.cards if card.building is building)
        if card in self.table.offers:
            take_offer(self.table, self.decks, self.table.offers.index(card))
        elif card.row < KEYS and card in self.decks[card.row]:
            self.decks[card.row].remove(card)
        self.player.put_up(card)

    def others(self) -> list[Explorer]:
        players, seat = self.table.players, self.player.seat
        from_the_left = players[seat + 1 :] + players[:seat]
        return [Explorer(player.holding, None, NO_LIMIT) for player in from_the_left]

    def score(self, points: int) -> None:
        self.player.manual_points += points

    def _all_in(self, area: int) -> list[int]:
        return [at for at, villager in enumerate(self.player.villagers) if villager.area == area]

    def _move(self, position: int, area: int) -> Villager:
        villager = self.player.villagers[position]
        villager.area = area
        return villager.token.villager


def take_offer(table: View, decks: list[list[Card]], place: int) -> None:
    """V6: the rows of houses and outposts refill at once."""
    row = table.offers[place].row
    if row < KEYS and decks[row]:
        table.offers[place] = decks[row].pop()
    else:
        table.offers.pop(place)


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
