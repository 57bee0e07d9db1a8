"""Choosing the action of a turn, and the villagers for it."""

from typing import Final

from ..engine.actions import BUILD, EXPLORE, HARVEST, LABOUR, PASS, REFRESH, TRAIN, Action, action
from ..engine.legal import price_of
from ..engine.pieces import HOUSES, OUTPOSTS
from ..engine.player import READY, Worker
from ..engine.view import View
from ..model.core import SMALLEST_PARTY
from ..model.things import CAVE, CIDER, COINS
from .valuation import Valuation

_LARGEST_PARTY: Final = 4
_COINS_TO_REFRESH: Final = 6


class Plan:
    """An action, how many villagers to send on it, and what it gains over idling them."""

    __slots__ = ("action", "gain", "workers")

    def __init__(self, chosen: Action, workers: int, gain: float) -> None:
        self.action = chosen
        self.workers = workers
        self.gain = gain


def plan_turn(valuation: Valuation, table: View, actions: list[Action]) -> Plan:
    """Buildings and villagers come first, since others may take them."""
    if not valuation.ready:
        return Plan(action(PASS), 0, 0.0)
    best: Plan | None = None
    for purchase in purchases(valuation, table):
        if best is None or purchase.gain > best.gain:
            best = purchase
    if best is None or best.gain < valuation.weights.refresh_bar:
        refresh = action(REFRESH, OUTPOSTS if table.me.holding[CAVE] else HOUSES)
        if _could_use_new_cards(table) and refresh in actions:
            return Plan(refresh, 0, 0.0)
    return best if best is not None and best.gain > 0 else plan_work(valuation, table)


def purchases(valuation: Valuation, table: View) -> list[Plan]:
    """Each building and villager within reach. One that takes labour first starts with that."""
    player, weights = valuation.player, valuation.weights
    coins = player.holding[COINS]
    hammers, quills, discount = 0, 0, 0
    for villager in player.villagers:
        if villager.area == READY:
            quills += 1 if villager.token.quill else 0
            if villager.token.hammer:
                hammers += 1
                discount = max(discount, villager.token.discount)
    plans: list[Plan] = []
    prices: list[int] = []
    for index in range(len(table.offers) if hammers else 0):
        card = table.offers[index]
        price = price_of(card, discount)
        short = price - coins
        if short >= valuation.ready or (card.row == OUTPOSTS and not player.holding[CAVE]):
            continue
        gain = valuation.card(card) * weights.building - price * valuation.coin - weights.build_bar
        if card.row == OUTPOSTS:
            gain -= valuation.used_cave()
        if short > 0:
            gain -= short * (weights.labour - valuation.coin)
            plans.append(Plan(action(LABOUR), short, gain))
        else:
            plans.append(Plan(action(BUILD, index), 1, gain))
        prices.append(price)
    if hammers > 1 and not valuation.rounds_left:
        _allow_for_a_second_building(plans, prices, coins)
    for index in range(len(table.for_hire) if quills else 0):
        token, price = table.for_hire[index], table.board.prices[index]
        if token is not None and price <= coins:
            gain = valuation.villager(token) - price * valuation.coin - weights.train_bar
            plans.append(Plan(action(TRAIN, index), 1, gain))
    return plans


def plan_work(valuation: Valuation, table: View) -> Plan:
    """Split the ready villagers between the caves and the chores, and begin on one."""
    ready = valuation.ready
    chores = _chores(valuation, table)
    lanterns = [
        villager.token.mean_lanterns
        for villager in valuation.player.villagers
        if villager.area == READY
    ]
    lanterns.sort(reverse=True)
    best_worth, best_size, explorers = _total(chores, ready), 0, 0
    largest = min(ready, _LARGEST_PARTY) if table.top_cave is not None else 0
    for size in range(SMALLEST_PARTY, largest + 1):
        first = _trip(valuation, lanterns, 0, size)
        for second in range(min(ready - size, _LARGEST_PARTY) + 1):
            worth = first + _total(chores, ready - size - second)
            if second >= SMALLEST_PARTY:
                worth += _trip(valuation, lanterns, size, second)
            if worth > best_worth:
                best_worth, best_size, explorers = worth, size, size + second
    # The cider goes to whoever is first, so one who will labour anyway does it now.
    for chore in chores[: ready - explorers]:
        if chore.action.verb == LABOUR and table.cider_waits:
            return chore
    return Plan(action(EXPLORE), best_size, best_worth) if best_size else chores[0]


def best_harvest(valuation: Valuation, table: View) -> Plan | None:
    """The next good to take in a harvest under way, if that is what the villagers should do."""
    plan = plan_work(valuation, table)
    return plan if plan.action.verb == HARVEST else None


def usefulness(villager: Worker) -> float:
    token = villager.token
    return token.mean_lanterns + (2.0 if token.hammer else 0.0) + (0.3 if token.quill else 0.0)


def _could_use_new_cards(table: View) -> bool:
    if table.me.holding[COINS] >= _COINS_TO_REFRESH:
        for villager in table.me.villagers:
            if villager.area == READY and villager.token.hammer:
                return True
    return False


def _allow_for_a_second_building(plans: list[Plan], prices: list[int], coins: int) -> None:
    """Coins are worth nothing after the last round, so two cheap cards may beat a dear one."""
    alone = [plan.gain for plan in plans]
    for first, plan in enumerate(plans):
        partner = 0.0
        for second in range(len(plans)):
            if second != first and prices[first] + prices[second] <= coins:
                partner = max(partner, alone[second])
        plan.gain += min(partner, alone[first] - 0.01) if partner else 0.0


def _chores(valuation: Valuation, table: View) -> list[Plan]:
    """What single villagers could do, best first. There are enough for all who are ready."""
    player, weights = valuation.player, valuation.weights
    chores: list[Plan] = []
    for index, crop in enumerate(player.crops):
        if crop.left:
            is_first = not player.owned(crop.good)
            worth = valuation.goods(crop.good, 1, is_first) * weights.harvesting
            if valuation.rounds_left and not crop.card.refreshes:
                worth *= weights.unharvested_loss
            for _ in range(min(crop.left, valuation.ready)):
                _insert(chores, Plan(action(HARVEST, index), 1, worth))
    for hand in range(valuation.ready):
        cider = valuation.thing(CIDER) if table.cider_waits and not hand else 0.0
        _insert(chores, Plan(action(LABOUR), 1, valuation.coin + cider))
    return chores


def _insert(chores: list[Plan], chore: Plan) -> None:
    place = len(chores)
    while place and chores[place - 1].gain < chore.gain:
        place -= 1
    chores.insert(place, chore)


def _total(chores: list[Plan], count: int) -> float:
    total = 0.0
    for index in range(count):
        total += chores[index].gain
    return total


def _trip(valuation: Valuation, lanterns: list[float], start: int, size: int) -> float:
    strength = 0.0
    for index in range(start, start + size):
        strength += lanterns[index]
    return valuation.trip(size, strength, start == 0)
