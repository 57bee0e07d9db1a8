"""The board's side of an encounter: the cave, the dice and the villagers (V14 to V22)."""

from ..encounter import interpreter as reading
from ..encounter.explorer import Explorer
from ..encounter.interpreter import Encounter
from ..model.core import Scope
from ..model.things import CAVE, COINS
from .actions import ACCEPT, BOOST, BUILD, CHOOSE, DONE, EXERT, HEAL, INJURE, PICK, REROLL, Action
from .player import EXHAUSTED, INJURED, ON_CAVE, Player
from .rounds import end_turn
from .state import Expedition, State, Surroundings
from .view import BUILDING, CHOOSING, HEALING, INJURING, OVER, PAYING, PICKING, ROLLING
from .world import NO_LIMIT, BoardWorld


def set_out(state: State) -> None:
    """V14, with the party already on the cave."""
    table, setup = state.table, state.setup
    player = table.me
    player.holding[COINS] += player.coins_per_explore
    party = [villager.token for villager in player.villagers if villager.area == ON_CAVE]
    explorer = Explorer(player.holding, player.memory | table.memory, NO_LIMIT)
    owned = [card.building for card in player.buildings] if setup.book.pieces_asked else []
    explorer.set_out(setup.book, [token.villager for token in party], owned, table.round)
    cave, roll = state.caves.pop(), state.dice[player.seat].die()
    state.show_top_cave()
    encounter = Encounter(setup.book, explorer, BoardWorld(table, state.decks), setup.step_limit)
    start, around = explorer.clone(), Surroundings(table)
    trip = Expedition(player.seat, table.round, cave, roll, party, start, encounter, around)
    state.expeditions.append(trip)
    state.under_way = trip
    encounter.begin(setup.cave_rolls[cave][roll - 1])
    _follow(state, trip)


def explore(state: State, trip: Expedition, action: Action) -> None:
    """Apply an action inside an encounter."""
    table, encounter, verb = state.table, trip.encounter, action.verb
    if verb in (REROLL, EXERT):
        _improve_roll(state, action)
        return
    if verb == BOOST:
        # V16: rerolls come first.
        table.left = 0
        table.lanterns -= encounter.bonus_lanterns
        encounter.pay_bonus(action.index)
        table.lanterns += encounter.bonus_lanterns
    elif verb == CHOOSE:
        assert table.scene is not None
        table.option = table.scene.options[action.index]
        encounter.choose(action.index)
    elif verb == DONE:
        encounter.reach(table.lanterns)
    elif verb == PICK:
        encounter.pick(action.index)
    elif verb == INJURE:
        encounter.injure(action.index)
    elif verb == HEAL:
        encounter.heal(action.index)
    elif verb == BUILD:
        encounter.build(encounter.buildings.index(table.offers[action.index].building))
    elif verb == ACCEPT:
        encounter.pay_tier()
    else:
        encounter.decline_tier()
    _follow(state, trip)


def move_party(player: Player, area: int) -> None:
    for villager in player.villagers:
        if villager.area == ON_CAVE:
            villager.area = area


def _follow(state: State, trip: Expedition) -> None:
    """Bring the table to where the encounter now stands."""
    table, encounter = state.table, trip.encounter
    while encounter.phase == reading.AT_TABLE:
        encounter.show(state.dice[trip.seat].die())
    explorer = encounter.explorer
    if explorer.values != trip.remembered:
        trip.remembered = explorer.values.copy()
        table.players[trip.seat].memory = explorer.memory(encounter.book, Scope.PLAYER)
        table.memory = explorer.memory(encounter.book, Scope.WORLD)
    # The other players name their own goods.
    table.seat = (trip.seat + 1 + encounter.affected) % len(table.players)
    phase = encounter.phase
    if phase == reading.CHOOSING:
        _read_aloud(state, encounter)
    elif phase == reading.ROLLING and encounter.steps[-1].paid:
        # A bonus has been paid for, and the dice lie as they were.
        table.phase = ROLLING
    elif phase == reading.ROLLING:
        _roll(state, encounter)
    elif phase == reading.PAYING:
        table.phase, table.toll = PAYING, encounter.tier.cost
    elif phase == reading.PICKING:
        table.phase, table.picks, table.picking = PICKING, encounter.picks, encounter.picking
    elif phase == reading.INJURING:
        table.phase, table.left = INJURING, encounter.left
    elif phase == reading.HEALING:
        table.phase, table.left = HEALING, encounter.left
    elif phase == reading.BUILDING:
        table.phase = BUILDING
    elif phase in (reading.SUCCEEDED, reading.FAILED):
        come_home(state, trip)
    elif encounter.is_over:
        # Stuck, or without end: the book gives no way to go on.
        table.phase = OVER


def _read_aloud(state: State, encounter: Encounter) -> None:
    table, paragraph = state.table, encounter.paragraph
    scene = state.setup.scenes[paragraph.index]
    table.phase, table.scene, table.option = CHOOSING, scene, None
    table.bonuses = [0] * len(scene.options)
    for position, option in enumerate(scene.options):
        if option.boosts:
            for bonus in paragraph.choices[position].bonuses:
                table.bonuses[position] += encounter.explorer.free_lanterns(bonus)


def _roll(state: State, encounter: Encounter) -> None:
    """V16, V20: one die for each villager who is still on the cave."""
    table = state.table
    player = table.me
    table.phase, table.left, table.lanterns = ROLLING, player.rerolls, encounter.bonus_lanterns
    for villager in player.villagers:
        if villager.area == ON_CAVE:
            villager.die = state.dice[player.seat].die()
            table.lanterns += villager.lanterns


def _improve_roll(state: State, action: Action) -> None:
    table = state.table
    if action.verb == REROLL:
        villager = table.me.villagers[action.index]
        table.lanterns -= villager.lanterns
        villager.die = state.dice[table.seat].die()
        table.lanterns += villager.lanterns
        table.left -= 1
        return
    # V16: rerolls come first.
    table.left = 0
    table.me.villagers[action.index].area = INJURED
    table.lanterns += 1


def come_home(state: State, trip: Expedition) -> None:
    """V19. An encounter that has not succeeded has failed."""
    table = state.table
    player = table.me
    if trip.encounter.phase == reading.SUCCEEDED:
        player.holding[CAVE] += 1
        player.caves.append(trip.cave)
    else:
        state.caves.insert(0, trip.cave)
    for anyone in [player, *table.players]:
        state.settle_caves(anyone)
    move_party(player, EXHAUSTED)
    state.under_way, table.scene, table.option = None, None, None
    end_turn(state)
