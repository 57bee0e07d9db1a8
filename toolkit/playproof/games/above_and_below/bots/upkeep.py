"""Looking after what the village has: the track, trade, potions, cider and beds."""

from playproof.games.above_and_below.bots.planning import usefulness
from playproof.games.above_and_below.bots.valuation import Outlook
from playproof.games.above_and_below.engine.actions import (
    BUY,
    CASH,
    DONE,
    HEAL,
    PLACE,
    SELL,
    WAKE,
    WITHDRAW,
    Action,
    action,
)
from playproof.games.above_and_below.engine.player import EXHAUSTED, NOTHING, READY
from playproof.games.above_and_below.engine.view import LOWEST_OFFER, Table
from playproof.games.above_and_below.model.things import CAVE, CIDER, COINS, FIRST_GOOD, REPUTATION


def free_action(outlook: Outlook, table: Table, actions: list[Action]) -> Action | None:
    """A trade, or a step towards one, if any is worth making."""
    player, price = outlook.player, LOWEST_OFFER * outlook.coin
    for candidate in actions:
        verb, index = candidate.verb, candidate.index
        if verb == BUY:
            if outlook.thing(table.players[index].for_sale) > price + outlook.taste.buy_bar:
                return candidate
        elif verb == CASH:
            if outlook.thing(index) <= outlook.coin:
                return candidate
        elif verb == SELL:
            if player.for_sale == NOTHING and _is_spare(outlook, index):
                return candidate
        elif verb == WITHDRAW and not _is_spare(outlook, player.for_sale):
            return candidate
    return None


def before_bed(outlook: Outlook, table: Table, actions: list[Action]) -> Action:
    player = outlook.player
    tired = 0
    for villager in player.villagers:
        tired += 1 if villager.needs_bed else 0
    for candidate in actions:
        if candidate.verb == HEAL or (candidate.verb == WAKE and tired > player.beds):
            return candidate
    good = _next_for_the_track(outlook)
    return action(DONE) if good == COINS else action(PLACE, good)


def next_to_bed(table: Table, actions: list[Action]) -> Action:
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


def _is_spare(outlook: Outlook, thing: int) -> bool:
    """Whether the lowest offer would beat keeping it. The answer is the same once it is listed."""
    player = outlook.player
    if thing >= FIRST_GOOD:
        keeping = outlook.goods(thing, 1, False)
        is_cheap = keeping < LOWEST_OFFER * outlook.coin
        return outlook.later > 0 and player.placed[thing] > 0 and is_cheap
    if thing == CAVE or player.cashable >> thing & 1:
        return False
    return player.owned(thing) > (2 if thing == CIDER else 1)


def _next_for_the_track(outlook: Outlook) -> int:
    """The type of which there will be fewest goes first. COINS stands for none."""
    player, taste = outlook.player, outlook.taste
    fewest = COINS
    for good in range(FIRST_GOOD, REPUTATION):
        if player.holding[good]:
            if player.placed[good]:
                return good
            if fewest == COINS or _final_count(outlook, good) < _final_count(outlook, fewest):
                fewest = good
    if fewest == COINS or not outlook.later:
        return fewest
    # A plentiful type is worth holding back for a better slot, unless income is worth more.
    filled = len(player.track)
    better_slot = filled + outlook.waiting_types - 1 + outlook.later * taste.new_types
    rise = outlook.slot_points(better_slot) - outlook.slot_points(filled)
    patience = (outlook.expected(fewest) - 1.5) * rise * taste.hoarding
    return fewest if patience <= outlook.income_step() * outlook.coin else COINS


def _final_count(outlook: Outlook, good: int) -> int:
    return outlook.expected(good) if outlook.later else outlook.player.holding[good]
