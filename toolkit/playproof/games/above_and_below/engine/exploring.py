"""The board's side of an encounter: the cave, the dice and the villagers (V14 to V22)."""

from typing import Final

from playproof.games.above_and_below.encounter import interpreter as reading
from playproof.games.above_and_below.encounter.explorer import Explorer
from playproof.games.above_and_below.encounter.interpreter import Encounter
from playproof.games.above_and_below.engine.actions import (
    ACCEPT,
    BOOST,
    CHOOSE,
    DONE,
    EXERT,
    INJURE,
    PICK,
    REROLL,
    Action,
)
from playproof.games.above_and_below.engine.player import EXHAUSTED, INJURED, ON_CAVE, Player
from playproof.games.above_and_below.engine.rounds import end_turn
from playproof.games.above_and_below.engine.state import Expedition, State
from playproof.games.above_and_below.engine.view import (
    CHOOSING,
    INJURING,
    OVER,
    PAYING,
    PICKING,
    ROLLING,
    Table,
)
from playproof.games.above_and_below.model.pack import CHEAPEST
from playproof.games.above_and_below.model.things import CAVE, COINS

# V13: tokens never run out.
_NO_LIMIT: Final = 1 << 40


def set_out(state: State) -> None:
    """V14, with the party already on the cave."""
    table, box = state.table, state.box
    player = table.me
    player.holding[COINS] += player.coins_per_explore
    party = [villager.token for villager in player.villagers if villager.area == ON_CAVE]
    explorer = Explorer(player.holding, player.keywords, len(party), 0, 0, _NO_LIMIT)
    for token in party:
        explorer.hammers += 1 if token.hammer else 0
        explorer.quills += 1 if token.quill else 0
    cave, roll = state.caves.pop(), state.dice[player.seat].die()
    state.show_top_cave()
    encounter = Encounter(box.book, explorer, True, box.step_limit)
    trip = Expedition(player.seat, table.round, cave, roll, party, explorer.clone(), encounter)
    state.expeditions.append(trip)
    state.under_way = trip
    encounter.begin(box.cave_rolls[cave][roll - 1])
    _follow(state, trip)


def explore(state: State, trip: Expedition, action: Action) -> None:
    """Apply an action inside an encounter."""
    table, encounter, verb = state.table, trip.encounter, action.verb
    player = table.me
    if verb in (REROLL, BOOST, EXERT):
        _improve_roll(state, encounter, action)
        return
    if verb == CHOOSE:
        assert table.scene is not None
        table.option = table.scene.options[action.index]
        encounter.choose(action.index)
    elif verb == DONE:
        encounter.reach(table.lanterns)
    elif verb == PICK:
        encounter.pick(action.index)
    elif verb == INJURE:
        player.villagers[action.index].area = INJURED
        table.left -= 1
        if table.left:
            return
        _recruit(table, encounter)
    elif verb == ACCEPT:
        encounter.pay_tier()
    else:
        encounter.decline_tier()
    _follow(state, trip)


def recruit(table: Table, player: Player, who: str) -> None:
    """V21: the recruit arrives exhausted. Nobody comes in place of one who is gone."""
    if who == CHEAPEST:
        prices, cheapest = table.board.prices, -1
        for index, offered in enumerate(table.for_hire):
            if offered is not None and (cheapest < 0 or prices[index] < prices[cheapest]):
                cheapest = index
        hired = table.for_hire[cheapest]
        if hired is not None:
            table.for_hire[cheapest] = None
            player.welcome(hired, EXHAUSTED)
        return
    for index, token in enumerate(table.specials):
        if token.villager.id == who:
            player.welcome(table.specials.pop(index), EXHAUSTED)
            return


def move_party(player: Player, area: int) -> None:
    for villager in player.villagers:
        if villager.area == ON_CAVE:
            villager.area = area


def _follow(state: State, trip: Expedition) -> None:
    """Bring the table to where the encounter now stands."""
    table, encounter = state.table, trip.encounter
    player = table.me
    while encounter.phase == reading.MOVING_VILLAGERS:
        injuries = encounter.outcome.injure
        if 0 < injuries < player.count_in(ON_CAVE):
            table.phase, table.left = INJURING, injuries
            break
        if injuries:
            move_party(player, INJURED)
        _recruit(table, encounter)
    player.keywords = encounter.explorer.keywords
    phase = encounter.phase
    if phase == reading.CHOOSING:
        _read_aloud(state, encounter)
    elif phase == reading.ROLLING:
        _roll(state, encounter)
    elif phase == reading.PAYING:
        table.phase, table.toll = PAYING, encounter.tier.cost
    elif phase == reading.PICKING:
        table.phase, table.picks = PICKING, encounter.outcome.picks
    elif phase in (reading.SUCCEEDED, reading.FAILED):
        come_home(state, trip)
    elif encounter.is_over:
        # Stuck, or without end: the book gives no way to go on.
        table.phase = OVER


def _recruit(table: Table, encounter: Encounter) -> None:
    who = encounter.outcome.recruit
    if who is not None:
        recruit(table, table.me, who)
    encounter.carry_on()


def _read_aloud(state: State, encounter: Encounter) -> None:
    table, paragraph = state.table, encounter.paragraph
    scene = state.box.scenes[paragraph.index]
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


def _improve_roll(state: State, encounter: Encounter, action: Action) -> None:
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
    if action.verb == EXERT:
        table.me.villagers[action.index].area = INJURED
        table.lanterns += 1
    else:
        table.lanterns -= encounter.bonus_lanterns
        encounter.pay_bonus(action.index)
        table.lanterns += encounter.bonus_lanterns


def come_home(state: State, trip: Expedition) -> None:
    """V19. An encounter that has not succeeded has failed."""
    table = state.table
    player = table.me
    if trip.encounter.phase == reading.SUCCEEDED:
        player.holding[CAVE] += 1
        player.caves.append(trip.cave)
    else:
        state.caves.insert(0, trip.cave)
    state.settle_caves(player)
    move_party(player, EXHAUSTED)
    state.under_way, table.scene, table.option = None, None, None
    end_turn(state)
