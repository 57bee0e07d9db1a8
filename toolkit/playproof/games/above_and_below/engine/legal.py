"""The actions that the rules allow now. Whatever ends a phase comes first in its list."""

from ..model.things import CAVE, CIDER, COINS, FIRST_GOOD, POTION, REPUTATION
from .actions import (
    ACCEPT,
    BED,
    BOOST,
    BUILD,
    BUY,
    CASH,
    CHOOSE,
    DECLINE,
    DONE,
    EXERT,
    EXPLORE,
    HARVEST,
    HEAL,
    INJURE,
    LABOUR,
    OFFER,
    PASS,
    PICK,
    PLACE,
    RECALL,
    REFRESH,
    REROLL,
    SELL,
    SEND,
    TRAIN,
    WAKE,
    WITHDRAW,
    Action,
    action,
)
from .pieces import HOUSES, OUTPOSTS, Card
from .player import EXHAUSTED, INJURED, NOTHING, ON_CAVE, READY, Player, Worker
from .state import State
from .view import (
    ANSWERING,
    CHOOSING,
    HARVESTING,
    INJURING,
    LOWEST_OFFER,
    OFFERING,
    PAYING,
    PICKING,
    PLACING,
    RESTING,
    ROLLING,
    SENDING,
    SLEEPING,
    SMALLEST_PARTY,
    TURN,
    View,
)


def legal_actions(state: State) -> list[Action]:
    table = state.table
    player, phase = table.me, table.phase
    actions: list[Action] = []
    if phase == TURN:
        actions.append(action(PASS))
        _add_tasks(actions, table, player)
        _add_free_actions(actions, table, player)
    elif phase == SENDING:
        _add_senders(actions, table, player)
    elif state.under_way is not None:
        _add_encounter_actions(actions, state, player)
    elif phase == HARVESTING:
        actions.append(action(DONE))
        _add_harvests(actions, player)
    elif phase == OFFERING:
        for price in range(LOWEST_OFFER, player.holding[COINS] + 1):
            actions.append(action(OFFER, price))
    elif phase == ANSWERING:
        actions = [action(DECLINE), action(ACCEPT)]
    elif phase == SLEEPING:
        for index, villager in enumerate(player.villagers):
            if villager.needs_bed:
                actions.append(action(BED, index))
    elif phase in (RESTING, PLACING):
        actions.append(action(DONE))
        _add_placings(actions, player)
        if phase == RESTING:
            _add_remedies(actions, player)
    return actions


def price_of(card: Card, discount: int) -> int:
    """V29"""
    return max(0, card.cost - discount)


def can_take_task(table: View, villager: Worker) -> bool:
    """Whether this villager can be sent on the action under way."""
    token = villager.token
    if villager.area != READY:
        return False
    if table.task == BUILD:
        price = price_of(table.offers[table.target], token.discount)
        return token.hammer and price <= table.me.holding[COINS]
    return token.quill or table.task != TRAIN


def can_take_remedy(player: Player, villager: Worker) -> bool:
    """V25, V31: a potion for the injured, a cider for the exhausted."""
    if villager.token.rests_alone:
        return False
    if villager.area == INJURED:
        return player.holding[POTION] > 0
    return villager.area == EXHAUSTED and player.holding[CIDER] > 0


def _add_tasks(actions: list[Action], table: View, player: Player) -> None:
    ready, discount, has_quill = 0, NOTHING, False
    for villager in player.villagers:
        if villager.area == READY:
            ready += 1
            has_quill = has_quill or villager.token.quill
            if villager.token.hammer:
                discount = max(discount, villager.token.discount)
    if not ready:
        return
    coins = player.holding[COINS]
    if ready >= SMALLEST_PARTY and table.top_cave is not None:
        actions.append(action(EXPLORE))
    if discount != NOTHING:
        has_cave = player.holding[CAVE] > 0
        for index, card in enumerate(table.offers):
            if price_of(card, discount) <= coins and (has_cave or card.row != OUTPOSTS):
                actions.append(action(BUILD, index))
    if has_quill:
        for index, token in enumerate(table.for_hire):
            if token is not None and table.board.prices[index] <= coins:
                actions.append(action(TRAIN, index))
    _add_harvests(actions, player)
    actions.append(action(LABOUR))


def _add_harvests(actions: list[Action], player: Player) -> None:
    for index, crop in enumerate(player.crops):
        if crop.left:
            actions.append(action(HARVEST, index))


def _add_placings(actions: list[Action], player: Player) -> None:
    for good in range(FIRST_GOOD, REPUTATION):
        if player.holding[good]:
            actions.append(action(PLACE, good))


def _add_free_actions(actions: list[Action], table: View, player: Player) -> None:
    holding = player.holding
    for thing in range(CIDER, REPUTATION):
        if thing != CAVE and holding[thing]:
            if thing >= FIRST_GOOD:
                actions.append(action(PLACE, thing))
            elif player.cashable >> thing & 1:
                actions.append(action(CASH, thing))
            if thing != player.for_sale:
                actions.append(action(SELL, thing))
    if player.for_sale != NOTHING:
        actions.append(action(WITHDRAW))
    if holding[COINS] >= LOWEST_OFFER:
        for other in table.players:
            is_selling = other is not player and other.for_sale != NOTHING
            if is_selling and not table.asked >> other.seat & 1:
                actions.append(action(BUY, other.seat))
    if holding[COINS] and not table.refreshed:
        rows = 0
        for card in table.offers:
            rows |= 1 << card.row
        for row in (HOUSES, OUTPOSTS):
            if rows >> row & 1:
                actions.append(action(REFRESH, row))


def _add_senders(actions: list[Action], table: View, player: Player) -> None:
    if table.task == EXPLORE:
        if table.sent >= SMALLEST_PARTY:
            actions.append(action(DONE))
    elif table.task == LABOUR and table.sent:
        actions.append(action(DONE))
    for index, villager in enumerate(player.villagers):
        if can_take_task(table, villager):
            actions.append(action(SEND, index))
    if table.task == EXPLORE and table.refused:
        actions.append(action(RECALL))


def _add_encounter_actions(actions: list[Action], state: State, player: Player) -> None:
    table, trip = state.table, state.under_way
    assert trip is not None
    if table.phase == CHOOSING:
        for position in trip.encounter.open_choices():
            actions.append(action(CHOOSE, position))
    elif table.phase == ROLLING:
        actions.append(action(DONE))
        if table.left:
            _add_party(actions, player, REROLL)
        if table.option is not None and table.option.boosts:
            for position in trip.encounter.payable_bonuses():
                actions.append(action(BOOST, position))
        _add_party(actions, player, EXERT)
    elif table.phase == PAYING:
        actions.append(action(DECLINE))
        actions.append(action(ACCEPT))
    elif table.phase == PICKING:
        for position in range(len(table.picks)):
            actions.append(action(PICK, position))
    elif table.phase == INJURING:
        _add_party(actions, player, INJURE)


def _add_party(actions: list[Action], player: Player, verb: int) -> None:
    for index, villager in enumerate(player.villagers):
        if villager.area == ON_CAVE:
            actions.append(action(verb, index))


def _add_remedies(actions: list[Action], player: Player) -> None:
    for index, villager in enumerate(player.villagers):
        if can_take_remedy(player, villager):
            actions.append(action(HEAL if villager.area == INJURED else WAKE, index))
