"""What a legal action does on a player's turn (V5 to V12)."""

from ..model.core import SMALLEST_PARTY
from ..model.things import CAVE, CIDER, COINS
from . import actions as verbs
from .actions import Action
from .exploring import explore, move_party, set_out
from .legal import can_take_task, price_of
from .pieces import OUTPOSTS
from .player import EXHAUSTED, NOTHING, ON_CAVE, READY, Player, Worker
from .rounds import end_turn, rest
from .state import State
from .view import ANSWERING, HARVESTING, OFFERING, RESTING, SENDING, TURN, View
from .world import take_offer


def apply_action(state: State, action: Action) -> None:
    table, verb, trip = state.table, action.verb, state.under_way
    if trip is not None:
        explore(state, trip, action)
    elif table.phase >= RESTING:
        rest(state, action)
    elif verb == verbs.PASS:
        table.me.has_passed = True
        end_turn(state)
    elif verb in (verbs.EXPLORE, verbs.BUILD, verbs.TRAIN, verbs.LABOUR):
        _begin_task(state, verb, action.index)
    elif verb in (verbs.HARVEST, verbs.HARVEST_FOR_SALE, verbs.HARVEST_TO_TRACK):
        table.harvest = verb
        _begin_task(state, verbs.HARVEST, action.index)
    elif verb == verbs.SEND:
        _send(state, table.me.villagers[action.index])
    elif verb == verbs.DONE and table.task == verbs.EXPLORE:
        set_out(state)
    elif verb == verbs.DONE:
        end_turn(state)
    elif verb == verbs.RECALL:
        _recall(table)
    elif table.phase == TURN and verb != verbs.BUY:
        _take_free_action(state, action)
    else:
        _haggle(state, action)


def _begin_task(state: State, task: int, target: int) -> None:
    table = state.table
    if table.phase == TURN:
        table.sent = 0
    table.phase, table.task, table.target, table.refused = SENDING, task, target, False
    able = [villager for villager in table.me.villagers if can_take_task(table, villager)]
    if len(able) == 1:
        _send(state, able[0])


def _send(state: State, villager: Worker) -> None:
    table, task = state.table, state.table.task
    player = table.me
    refuses = villager.token.refuses
    villager.area = EXHAUSTED
    # V30: the roll comes before any payment or paragraph.
    if refuses and state.dice[player.seat].die() <= refuses:
        table.refused = True
    else:
        table.sent += 1
        _work(state, villager)
    ready = player.count_in(READY)
    if task == verbs.EXPLORE:
        if table.sent + ready < SMALLEST_PARTY:
            _recall(table)
        elif not ready and not table.refused:
            set_out(state)
    elif not table.sent:
        table.phase = TURN
    elif ready and task == verbs.HARVEST and any(crop.left for crop in player.crops):
        table.phase = HARVESTING
    elif not ready or task != verbs.LABOUR:
        end_turn(state)


def _recall(table: View) -> None:
    """V30: the player chooses again, and keeps the turn."""
    move_party(table.me, READY)
    table.phase = TURN


def _work(state: State, villager: Worker) -> None:
    table = state.table
    player = table.me
    if table.task == verbs.EXPLORE:
        villager.area = ON_CAVE
    elif table.task == verbs.BUILD:
        _build(state, player, villager.token.discount)
    elif table.task == verbs.TRAIN:
        token = table.for_hire[table.target]
        assert token is not None
        table.for_hire[table.target] = None
        player.holding[COINS] -= table.board.prices[table.target]
        player.welcome(token, READY if player.trains_ready else EXHAUSTED)
    elif table.task == verbs.HARVEST:
        crop = player.crops[table.target]
        crop.left -= 1
        player.holding[crop.good] += 1
        if table.harvest == verbs.HARVEST_FOR_SALE:
            player.put_up_for_sale(crop.good)
        elif table.harvest == verbs.HARVEST_TO_TRACK:
            player.place(crop.good)
    else:
        player.holding[COINS] += 1
        if table.cider_waits:
            table.cider_waits = False
            player.holding[CIDER] += 1


def _build(state: State, player: Player, discount: int) -> None:
    offers, place = state.table.offers, state.table.target
    card = offers[place]
    # A card does not trigger on its own purchase.
    player.holding[COINS] += player.coins_per_build - price_of(card, discount)
    if card.row == OUTPOSTS:
        player.holding[CAVE] -= 1
    player.add_building(card)
    state.settle_caves(player)
    take_offer(state.table, state.decks, place)


def _take_free_action(state: State, action: Action) -> None:
    table, verb, index = state.table, action.verb, action.index
    player = table.me
    if verb == verbs.PLACE:
        player.place(index)
    elif verb in (verbs.SELL, verbs.WITHDRAW):
        player.put_up_for_sale(index if verb == verbs.SELL else NOTHING)
    elif verb == verbs.CASH:
        player.holding[index] -= 1
        player.holding[COINS] += 1
    elif verb == verbs.REFRESH:
        player.holding[COINS] -= 1
        table.refreshed = True
        for card in table.offers:
            if card.row == index:
                state.decks[index].insert(0, card)
        table.offers = [card for card in table.offers if card.row != index]
        state.deal_row(index)


def _haggle(state: State, action: Action) -> None:
    """V11"""
    table = state.table
    if action.verb == verbs.BUY:
        table.phase, table.seller = OFFERING, action.index
        table.asked |= 1 << action.index
    elif action.verb == verbs.OFFER:
        table.phase, table.price, table.seat = ANSWERING, action.index, table.seller
    else:
        seller, buyer = table.me, table.players[table.turn]
        if action.verb == verbs.ACCEPT:
            buyer.holding[COINS] -= table.price
            seller.holding[COINS] += table.price
            buyer.holding[seller.for_sale] += 1
            seller.for_sale = NOTHING
            state.trades += 1
        table.phase, table.seat = TURN, table.turn
