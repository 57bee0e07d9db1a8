"""Decisions about the track, trade, potions, cider and beds."""

from ..engine.actions import (
    BUY,
    CASH,
    DONE,
    HARVEST,
    HARVEST_FOR_SALE,
    HEAL,
    PLACE,
    SELL,
    WAKE,
    WITHDRAW,
    Action,
    action,
)
from ..engine.player import EXHAUSTED, NOTHING, READY
from ..engine.view import LOWEST_OFFER, View
from ..model.things import CAVE, CIDER, COINS, FIRST_GOOD, REPUTATION
from .planning import usefulness
from .valuation import Valuation


def free_action(valuation: Valuation, table: View, actions: list[Action]) -> Action | None:
    """A trade, or a step towards one, if any is worth making."""
    player, price = valuation.player, LOWEST_OFFER * valuation.coin
    for candidate in actions:
        verb, index = candidate.verb, candidate.index
        if verb == BUY:
            if valuation.thing(table.players[index].for_sale) > price + valuation.weights.buy_bar:
                return candidate
        elif verb == CASH:
            if valuation.thing(index) <= valuation.coin:
                return candidate
        elif verb == SELL:
            if player.for_sale == NOTHING and _is_spare(valuation, index):
                return candidate
        elif verb == WITHDRAW and not _is_spare(valuation, player.for_sale):
            return candidate
    return None


def for_sale_if_spare(valuation: Valuation, chosen: Action) -> Action:
    """V8: a harvest of a good that would be put up for sale next turn puts it there at once."""
    player = valuation.player
    is_free = chosen.verb == HARVEST and player.for_sale == NOTHING
    if is_free and _is_spare(valuation, player.crops[chosen.index].good):
        return action(HARVEST_FOR_SALE, chosen.index)
    return chosen


def before_bed(valuation: Valuation, actions: list[Action]) -> Action:
    player = valuation.player
    tired = 0
    for villager in player.villagers:
        tired += 1 if villager.needs_bed else 0
    for candidate in actions:
        if candidate.verb == HEAL or (candidate.verb == WAKE and tired > player.beds):
            return candidate
    good = _next_for_the_track(valuation)
    return action(DONE) if good == COINS else action(PLACE, good)


def next_to_bed(table: View, actions: list[Action]) -> Action:
    """Those whom a bed makes ready come first, and of them the most useful."""
    player = table.me
    has_hammer = False
    for villager in player.villagers:
        has_hammer = has_hammer or (villager.area == READY and villager.token.hammer)
    best, best_need = actions[0], -100.0
    for candidate in actions:
        villager = player.villagers[candidate.index]
        need = usefulness(villager) + (10.0 if villager.area == EXHAUSTED else 0.0)
        if has_hammer and villager.token.hammer:
            need -= 1.7
        if need > best_need:
            best, best_need = candidate, need
    return best


def _is_spare(valuation: Valuation, thing: int) -> bool:
    """Whether the lowest offer would beat keeping it. The answer is the same once it is listed."""
    player = valuation.player
    if thing >= FIRST_GOOD:
        keeping = valuation.goods(thing, 1, False)
        is_cheap = keeping < LOWEST_OFFER * valuation.coin
        return valuation.rounds_left > 0 and player.placed[thing] > 0 and is_cheap
    if thing == CAVE or player.cashable >> thing & 1:
        return False
    return player.owned(thing) > (2 if thing == CIDER else 1)


def _next_for_the_track(valuation: Valuation) -> int:
    """The type of which there will be fewest goes first. COINS stands for none."""
    player, weights = valuation.player, valuation.weights
    fewest = COINS
    for good in range(FIRST_GOOD, REPUTATION):
        if player.holding[good]:
            if player.placed[good]:
                return good
            if fewest == COINS or valuation.final_count(good) < valuation.final_count(fewest):
                fewest = good
    if fewest == COINS or not valuation.rounds_left:
        return fewest
    # A plentiful type is worth holding back for a better slot, unless income is worth more.
    filled = len(player.track)
    better_slot = filled + valuation.waiting_types - 1 + valuation.rounds_left * weights.new_types
    rise = valuation.slot_points(better_slot) - valuation.slot_points(filled)
    patience = (valuation.final_count(fewest) - 1.5) * rise * weights.hoarding
    return fewest if patience <= valuation.income_step() * valuation.coin else COINS
