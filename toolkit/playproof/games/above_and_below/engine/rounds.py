"""Passing the turn, and the end of a round (V23 to V27)."""

from ..model.things import CIDER, COINS, POTION
from .actions import BED, DONE, HEAL, PLACE, Action
from .legal import can_take_remedy
from .pieces import Board
from .player import READY, Player, Worker
from .state import State
from .view import OVER, PLACING, RESTING, ROUNDS, SLEEPING, TURN, View


def end_turn(state: State) -> None:
    """V5: clockwise, past those who have passed."""
    table = state.table
    count = len(table.players)
    table.players[table.turn].has_acted = True
    for step in range(1, count + 1):
        seat = (table.turn + step) % count
        if not table.players[seat].has_passed:
            _begin_turn(table, seat)
            return
    if table.round < ROUNDS:
        table.cider_waits = True
        state.refill_villagers()
    _wind_down(state, 0)


def rest(state: State, action: Action) -> None:
    """Apply an action of the phases between two rounds, or after the last."""
    table = state.table
    player = table.me
    if action.verb == PLACE:
        player.place(action.index)
    elif action.verb == BED:
        _sleep(player.villagers[action.index])
        table.left -= 1
    elif action.verb != DONE:
        player.holding[POTION if action.verb == HEAL else CIDER] -= 1
        player.villagers[action.index].area -= 1
    if action.verb == BED:
        waiting = table.left > 0
    elif action.verb != DONE and _has_a_say(table, player):
        waiting = True
    else:
        waiting = table.phase == RESTING and _hand_out_beds(table, player)
    if not waiting:
        _wind_down(state, (table.seat - table.first) % len(table.players) + 1)


def income_of(player: Player, board: Board) -> int:
    """V26"""
    income = board.income[len(player.track)]
    for card in player.buildings:
        income += card.income
        for good, coins in card.income_per:
            income += coins * player.owned(good)
    return income


def _begin_turn(table: View, seat: int) -> None:
    table.turn = table.seat = seat
    table.phase, table.refreshed, table.asked, table.refused = TURN, False, 0, False


def _wind_down(state: State, finished: int) -> None:
    """Go on round the table, of whom `finished` are through, until one has a decision to make."""
    table = state.table
    count = len(table.players)
    for place in range(finished, count):
        table.turn = table.seat = (table.first + place) % count
        table.phase = RESTING if table.round < ROUNDS else PLACING
        player = table.me
        if _has_a_say(table, player) or (table.phase == RESTING and _hand_out_beds(table, player)):
            return
    if table.round == ROUNDS:
        table.phase = OVER
        return
    for player in table.players:
        _prepare(state, player)
    table.round += 1
    table.first = (table.first + 1) % count
    _begin_turn(table, table.first)


def _has_a_say(table: View, player: Player) -> bool:
    if table.phase == RESTING:
        for villager in player.villagers:
            if can_take_remedy(player, villager):
                return True
    return player.has_goods()


def _hand_out_beds(table: View, player: Player) -> bool:
    """V25. True if the beds are too few, so that the player must say who gets one."""
    tired = 0
    for villager in player.villagers:
        if villager.needs_bed:
            tired += 1
    if tired > player.beds:
        table.phase, table.left = SLEEPING, player.beds
        return player.beds > 0
    for villager in player.villagers:
        if villager.needs_bed:
            _sleep(villager)
    return False


def _sleep(villager: Worker) -> None:
    villager.area -= 1
    villager.slept = True


def _prepare(state: State, player: Player) -> None:
    for villager in player.villagers:
        villager.slept = False
        # V31
        if villager.token.rests_alone and villager.area != READY:
            villager.area -= 1
    player.holding[COINS] += income_of(player, state.table.board)
    for card in player.buildings:
        if card.each_round:
            player.gain(card.each_round)
            state.settle_caves(player)
    _restock(player)
    player.has_acted = player.has_passed = False


def _restock(player: Player) -> None:
    """V27: only a building with no good on it."""
    stocked = 0
    for crop in player.crops:
        if crop.left:
            stocked |= 1 << crop.building
    for crop in player.crops:
        if crop.card.refreshes and not stocked >> crop.building & 1:
            crop.left = crop.full
