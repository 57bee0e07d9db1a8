"""The actions that the rules allow now. Whatever ends a phase comes first in its list."""

from ..model.core import SMALLEST_PARTY
from ..model.things import CAVE, CIDER, COINS, FIRST_GOOD, POTION, REPUTATION
from . import actions as verbs
from . import view as phases
from .actions import Action, action
from .pieces import HOUSES, OUTPOSTS, Card
from .player import EXHAUSTED, INJURED, NOTHING, ON_CAVE, READY, Player, Worker
from .state import State
from .view import LOWEST_OFFER, View


def legal_actions(state: State) -> list[Action]:
    table = state.table
    player, phase = table.me, table.phase
    actions: list[Action] = []
    if phase == phases.TURN:
        actions.append(action(verbs.PASS))
        _add_tasks(actions, table, player)
        has_tasks = len(actions) > 1
        _add_free_actions(actions, table, player)
        if has_tasks:
            _add_straight_harvests(actions, player)
    elif phase == phases.SENDING:
        _add_senders(actions, table, player)
    elif state.under_way is not None:
        _add_encounter_actions(actions, state, player)
    elif phase == phases.HARVESTING:
        actions.append(action(verbs.DONE))
        _add_harvests(actions, player)
        _add_straight_harvests(actions, player)
    elif phase == phases.OFFERING:
        for price in range(LOWEST_OFFER, player.holding[COINS] + 1):
            actions.append(action(verbs.OFFER, price))
    elif phase == phases.ANSWERING:
        actions = [action(verbs.DECLINE), action(verbs.ACCEPT)]
    elif phase == phases.SLEEPING:
        for index, villager in enumerate(player.villagers):
            if villager.needs_bed:
                actions.append(action(verbs.BED, index))
    elif phase in (phases.RESTING, phases.PLACING):
        actions.append(action(verbs.DONE))
        _add_placings(actions, player)
        if phase == phases.RESTING:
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
    if table.task == verbs.BUILD:
        price = price_of(table.offers[table.target], token.discount)
        return token.hammer and price <= table.me.holding[COINS]
    return token.quill or table.task != verbs.TRAIN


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
        actions.append(action(verbs.EXPLORE))
    if discount != NOTHING:
        has_cave = player.holding[CAVE] > 0
        for index, card in enumerate(table.offers):
            if price_of(card, discount) <= coins and (has_cave or card.row != OUTPOSTS):
                actions.append(action(verbs.BUILD, index))
    if has_quill:
        for index, token in enumerate(table.for_hire):
            if token is not None and table.board.prices[index] <= coins:
                actions.append(action(verbs.TRAIN, index))
    _add_harvests(actions, player)
    actions.append(action(verbs.LABOUR))


def _add_harvests(actions: list[Action], player: Player) -> None:
    for index, crop in enumerate(player.crops):
        if crop.left:
            actions.append(action(verbs.HARVEST, index))


def _add_straight_harvests(actions: list[Action], player: Player) -> None:
    """V8. The last harvester ends the turn, so where a good goes is said before it is taken."""
    for index, crop in enumerate(player.crops):
        if crop.left:
            actions.append(action(verbs.HARVEST_TO_TRACK, index))
            if crop.good != player.for_sale:
                actions.append(action(verbs.HARVEST_FOR_SALE, index))


def _add_placings(actions: list[Action], player: Player) -> None:
    for good in range(FIRST_GOOD, REPUTATION):
        if player.holding[good]:
            actions.append(action(verbs.PLACE, good))


def _add_free_actions(actions: list[Action], table: View, player: Player) -> None:
    holding = player.holding
    for thing in range(CIDER, REPUTATION):
        if thing != CAVE and holding[thing]:
            if thing >= FIRST_GOOD:
                actions.append(action(verbs.PLACE, thing))
            elif player.cashable >> thing & 1:
                actions.append(action(verbs.CASH, thing))
            if thing != player.for_sale:
                actions.append(action(verbs.SELL, thing))
    if player.for_sale != NOTHING:
        actions.append(action(verbs.WITHDRAW))
    if holding[COINS] >= LOWEST_OFFER:
        for other in table.players:
            is_selling = other is not player and other.for_sale != NOTHING
            if is_selling and not table.asked >> other.seat & 1:
                actions.append(action(verbs.BUY, other.seat))
    if holding[COINS] and not table.refreshed:
        if _has_row(table, HOUSES):
            actions.append(action(verbs.REFRESH, HOUSES))
        if _has_row(table, OUTPOSTS):
            actions.append(action(verbs.REFRESH, OUTPOSTS))


def _has_row(table: View, row: int) -> bool:
    # The rows that can be refreshed are dealt last.
    for card in reversed(table.offers):  # noqa: SIM110 - a generator is slow here
        if card.row == row:
            return True
    return False


def _add_senders(actions: list[Action], table: View, player: Player) -> None:
    if table.task == verbs.EXPLORE:
        if table.sent >= SMALLEST_PARTY:
            actions.append(action(verbs.DONE))
    elif table.task == verbs.LABOUR and table.sent:
        actions.append(action(verbs.DONE))
    for index, villager in enumerate(player.villagers):
        if can_take_task(table, villager):
            actions.append(action(verbs.SEND, index))
    if table.task == verbs.EXPLORE and table.refused:
        actions.append(action(verbs.RECALL))


def _add_encounter_actions(actions: list[Action], state: State, player: Player) -> None:
    table, trip = state.table, state.under_way
    assert trip is not None
    if table.phase == phases.CHOOSING:
        for position in trip.encounter.open_choices():
            actions.append(action(verbs.CHOOSE, position))
    elif table.phase == phases.ROLLING:
        actions.append(action(verbs.DONE))
        if table.left:
            _add_party(actions, player, verbs.REROLL)
        if table.option is not None and table.option.boosts:
            for position in trip.encounter.payable_bonuses():
                actions.append(action(verbs.BOOST, position))
        _add_party(actions, player, verbs.EXERT)
    elif table.phase == phases.PAYING:
        actions.append(action(verbs.DECLINE))
        actions.append(action(verbs.ACCEPT))
    elif table.phase == phases.PICKING:
        for position in range(len(table.picks)):
            actions.append(action(verbs.PICK, position))
    elif table.phase == phases.INJURING:
        _add_party(actions, player, verbs.INJURE)
    elif table.phase == phases.HEALING:
        for position in trip.encounter.world.injured():
            actions.append(action(verbs.HEAL, position))
    elif table.phase == phases.BUILDING:
        for position, card in enumerate(table.offers):
            if card.building in trip.encounter.buildings:
                actions.append(action(verbs.BUILD, position))


def _add_party(actions: list[Action], player: Player, verb: int) -> None:
    for index, villager in enumerate(player.villagers):
        if villager.area == ON_CAVE:
            actions.append(action(verb, index))


def _add_remedies(actions: list[Action], player: Player) -> None:
    for index, villager in enumerate(player.villagers):
        if can_take_remedy(player, villager):
            actions.append(action(verbs.HEAL if villager.area == INJURED else verbs.WAKE, index))
