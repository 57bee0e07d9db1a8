"""What a book can ask and do, as the whole game plays it."""

import pytest

import playproof
from playproof.games.above_and_below.engine.pieces import HOUSES, KEYS, OUTPOSTS
from playproof.games.above_and_below.engine.scoring import sheet_of
from support import cave_to
from village.tabletop import (
    BUILDER,
    EMPTY_ROOM,
    SCHOLAR,
    SCOUT,
    allowed,
    areas,
    card,
    do,
    give,
    held,
    load_dice,
    next_round,
    own_turn_again,
    phase,
    put,
    set_out,
    start,
    thing,
    village,
    welcome,
)

LEAVE = {"text": "Leave", "result": {}}
BOOTH = {"id": "booth", "type": "reward", "stock": "2 fish", "gain": "potion", "reputation": 1}


def room(*choices, id="room", **keys):
    return {"id": id, "text": "A room.", "choices": list(choices), **keys}


def giving(id="room", **result):
    return {"id": id, "text": "A room.", "result": result}


def asking(condition, **keys):
    return start([room({"text": "Ask", "requires": condition, "result": {}}, LEAVE)], **keys)


def is_open(game, *party):
    twin = game.clone()
    set_out(twin, *party)
    return 0 in allowed(twin, "choose")


def pick(game, name, count):
    do(game, ("pick", game.view.picks.index(((thing(name), count),))))


def owned(game, seat=0):
    return [one.building.id for one in game.view.players[seat].buildings[1:]]


def on_offer(game, row):
    return [one.building.id for one in game.view.offers if one.row == row]


@pytest.mark.parametrize("sort", ["keywords", "counters"])
@pytest.mark.parametrize(
    ("scope", "ore"), [("encounter", [0, 0, 0]), ("player", [1, 0, 0]), ("world", [1, 2, 2])]
)
def test_v22_the_scope_says_who_remembers_and_for_how_long(sort, scope, ore):
    declared, test, change = {
        "keywords": ({}, ["met"], {"set": ["met"]}),
        "counters": ({"max": 3}, {"met": {"min": 1}}, {"count": {"met": 1}}),
    }[sort]
    door = giving(**change) | {"redirect": [{"if": {sort: test}, "goto": "again"}]}
    game = start(
        [door, giving("again", gain="ore")], **{sort: {"met": declared | {"scope": scope}}}
    )
    set_out(game)
    if scope == "world":
        set_out(game)
        set_out(game)
    next_round(game)
    for _ in range(3):
        set_out(game)
    assert [held(game, "ore", seat) for seat in range(3)] == ore


def test_v22_a_counter_stops_at_both_ends_and_lasts_through_a_goto():
    steps = [{"text": f"By {n}", "result": {"count": {"c": n}, "goto": "room"}} for n in (2, -2)]
    reset = {"text": "Reset", "result": {"reset": ["c"], "goto": "room"}}
    game = start([room(*steps, reset, LEAVE)], counters={"c": {"max": 3}})
    set_out(game)
    seen = []
    for choice in (0, 0, 1, 1, 0, 2):
        do(game, ("choose", choice))
        seen.append(game.view.me.memory.get("counter c", 0))
    assert seen == [2, 3, 1, 0, 2, 0]


def test_round_holds_only_in_its_range():
    game, seen = asking({"round": {"min": 2, "max": 3}}), []
    for _ in range(4):
        seen.append(is_open(game))
        next_round(game)
    assert seen == [False, True, True, False]


def test_villager_asks_for_the_party_as_first_sent():
    ask = {"text": "Ask", "requires": {"villager": "glogo"}, "result": {}}
    game = start([giving("fall", injure=2, goto="room"), room(ask, LEAVE)])
    glogo = welcome(game, "glogo")
    assert (is_open(game), is_open(game, SCOUT, glogo)) == (False, True)


def test_building_asks_for_the_explorers_own_and_holds_as_soon_as_it_is_built():
    ask = {"text": "Ask", "requires": {"building": "booth"}, "result": {}}
    build = {"text": "Build", "result": {"build": "booth", "goto": "room"}}
    game = start([room(ask, build, LEAVE)], components={"buildings": [BOOTH]})
    set_out(game)
    assert allowed(game, "choose") == [1, 2]
    do(game, ("choose", 1), ("choose", 0))
    assert not is_open(game)
    next_round(game)
    own_turn_again(game)
    assert is_open(game)


TABLE = [
    {"rolls": [1, 2], "gain": "fish", "ends": "failure"},
    {"rolls": [3, 4, 5, 6], "gain": "ore"},
]


@pytest.mark.parametrize("face", range(1, 7))
def test_table_takes_one_of_the_seats_own_dice_with_no_reroll_or_exertion(face):
    game = start([room({"text": "Draw", "table": TABLE})])
    do(game, "pass")
    village(game, 1).add_building(card(rerolls=3))
    set_out(game)
    assert game.view.scene.options[0].is_table
    load_dice(game, face)
    others = [game.state.dice[seat].clone().word() for seat in (0, 2)]
    do(game, ("choose", 0))
    assert (phase(game), game.current_player) == ("turn", 2)
    won = [held(game, name, 1) for name in ("fish", "ore", "cave")]
    assert won == ([1, 0, 0] if face < 3 else [0, 1, 1])
    assert [game.state.dice[seat].clone().word() for seat in (0, 2)] == others


def test_table_of_a_paragraph_is_rolled_again_after_a_goto():
    rows = [{"rolls": [1], "gain": "fish", "goto": "room"}, {"rolls": [2, 3, 4, 5, 6]}]
    game = start([{"id": "room", "text": "A room.", "table": rows}])
    load_dice(game, 4, 1, 1, 2)
    set_out(game)
    assert (held(game, "fish"), held(game, "cave")) == (2, 1)


def test_stake_is_paid_after_the_cost_and_payout_multiplies_the_latest():
    stake = {"of": ["coins", "fish"], "up_to": 3}
    bet = {"text": "Bet", "cost": "5 coins", "stake": stake, "result": {"goto": "win"}}
    game = start([room(bet, LEAVE), giving("win", payout=3)])
    give(game, coins=5)
    assert not is_open(game)
    give(game, coins=6, fish=4)
    set_out(game)
    assert game.view.scene.options[0].stake == ((thing("coins"), 3), (thing("fish"), 3))
    do(game, ("choose", 0))
    offers = [("coins", -1), ("fish", -1), ("fish", -2), ("fish", -3)]
    assert game.view.picking == "stake"
    assert game.view.picks == tuple(((thing(name), count),) for name, count in offers)
    pick(game, "fish", -2)
    assert (held(game, "coins"), held(game, "fish")) == (1, 8)


def test_payout_forgets_the_stake_of_an_earlier_encounter():
    bet = {"text": "Bet", "stake": {"of": ["coins"], "up_to": 1}, "result": {}}
    game = start([room(bet, {"text": "Claim", "result": {"payout": 5}})])
    set_out(game)
    do(game, ("choose", 0), ("pick", 0))
    next_round(game)
    own_turn_again(game)
    coins = held(game, "coins")
    set_out(game)
    do(game, ("choose", 1))
    assert held(game, "coins") == coins


def test_good_is_named_by_the_player_in_a_cost_and_in_a_gain():
    game = start(
        [room({"text": "Swap", "cost": "fish, good", "result": {"gain": "2 goods"}}, LEAVE)]
    )
    give(game, fish=1, cider=1)
    assert not is_open(game)
    give(game, rope=1, pot=1)
    set_out(game)
    do(game, ("choose", 0))
    assert game.view.picks == (((thing("pot"), -1),), ((thing("rope"), -1),))
    for name, count in (("rope", -1), ("ore", 1), ("paper", 1)):
        pick(game, name, count)
    assert [held(game, name) for name in ("fish", "pot", "rope", "ore", "paper")] == [0, 1, 0, 1, 1]


def test_good_paid_for_a_bonus_leaves_the_dice_as_they_lie():
    climb = {
        "text": "Climb",
        "bonus": [{"lanterns": 2, "cost": "good"}],
        "explore": [{"lanterns": 3, "cost": "good", "gain": "ore"}],
    }
    game = start([room(climb)])
    give(game, fish=1, rope=1)
    set_out(game)
    load_dice(game, 1, 1, 6, 6)
    do(game, ("choose", 0), ("boost", 0))
    pick(game, "rope", -1)
    assert (phase(game), game.view.lanterns, allowed(game, "boost")) == ("rolling", 3, [])
    do(game, "done", "accept", ("pick", 0))
    assert [held(game, name) for name in ("fish", "rope", "ore")] == [0, 0, 1]


def test_others_each_name_their_own_goods_from_the_explorers_left():
    game = start([giving(others={"lose": "good, 9 coins", "gain": "reputation"}, injure=1)])
    for seat in range(3):
        give(game, seat, fish=1, ore=1)
    do(game, "pass")
    set_out(game)
    for seat, name in ((2, "fish"), (0, "ore")):
        assert (game.current_player, game.view.turn) == (seat, 1)
        pick(game, name, -1)
    assert (game.current_player, phase(game)) == (1, "injuring")
    do(game, ("injure", SCOUT))
    names = ("fish", "ore", "coins", "reputation")
    after = [[held(game, name, seat) for name in names] for seat in range(3)]
    assert after == [[1, 0, 0, 1], [1, 1, 7, 0], [0, 1, 0, 1]]
    assert game.current_player == 2


def test_v8_a_good_harvested_straight_to_the_track_or_for_sale_is_safe_from_others():
    game = start([giving(others={"lose": "3 fish"})])
    village(game).add_building(card(stock="3 fish"))
    do(game, ("harvest", 0), ("send", BUILDER), ("harvest_to_track", 0), ("send", SCOUT))
    do(game, ("harvest_for_sale", 0))
    set_out(game)
    assert (held(game, "fish"), game.view.players[0].owned(thing("fish"))) == (0, 2)


def test_heal_lets_the_player_say_who_unless_it_is_all_of_them():
    game = start([giving(injure=2, heal=2)])
    put(game, "injured", "ready", "ready")
    set_out(game)
    assert (phase(game), game.view.left) == ("healing", 2)
    do(game, ("heal", BUILDER))
    assert allowed(game, "heal") == [SCHOLAR, SCOUT]
    do(game, ("heal", SCOUT))
    assert areas(game) == ["exhausted", "injured", "exhausted"]
    set_out(game)
    assert areas(game, 1) == ["ready", "exhausted", "exhausted"]


def test_build_gives_a_reward_building_once_with_all_that_it_brings():
    game = start([giving(build="booth")], components={"buildings": [BOOTH]})
    village(game).add_building(card(coins_per_build=2, points_per={"house": 1}))
    before = game.score_details()[0]
    set_out(game)
    set_out(game)
    assert (owned(game), owned(game, 1)) == (["tested", "booth"], [])
    assert [held(game, name) for name in ("coins", "potion", "reputation")] == [7, 1, 1]
    assert [crop.left for crop in game.view.players[0].crops] == [2]
    after = game.score_details()[0]
    assert (after.buildings - before.buildings, after.cards - before.cards) == (1, 0)


@pytest.mark.parametrize("place", ["offer", "deck", "box"])
def test_build_by_id_takes_the_card_from_wherever_it_lies(place):
    dealt = start()
    row = KEYS if place == "box" else HOUSES
    cards = [one.building.id for one in dealt.state.setup.rows[row]]
    wanted = next(id for id in cards if (id in on_offer(dealt, row)) == (place == "offer"))
    game = start([giving(build=wanted)])
    set_out(game)
    assert owned(game) == [wanted]
    assert len(on_offer(game, row)) == 4
    left = [one.building.id for one in (*game.view.offers, *game.state.decks[HOUSES])]
    assert wanted not in left
    assert len(game.state.decks[HOUSES]) == len(dealt.state.decks[HOUSES]) - (place != "box")


@pytest.mark.parametrize("caves", [0, 1])
def test_build_up_to_offers_what_is_cheap_enough_and_an_outpost_needs_a_cave(caves):
    game = start([giving(build={"up_to": 7})], components={"buildings": [BOOTH]})
    give(game, coins=0, cave=caves)
    set_out(game)
    offers = game.view.offers
    cheap = [
        at for at, one in enumerate(offers) if one.cost <= 7 and (caves or one.row != OUTPOSTS)
    ]
    assert (phase(game), allowed(game, "build")) == ("building", cheap)
    row = OUTPOSTS if caves else HOUSES
    place = next(at for at in cheap if offers[at].row == row)
    wanted = offers[place].building.id
    do(game, ("build", place))
    assert (owned(game), len(on_offer(game, row))) == ([wanted], 4)
    assert (held(game, "cave"), len(game.view.players[0].caves)) == (1, 1 + caves)
    assert areas(game) == ["ready", "exhausted", "exhausted"]


def test_build_gives_nothing_if_nothing_is_cheap_enough_or_an_outpost_has_no_cave():
    hut = {"id": "hut", "type": "outpost", "cost": 4}
    for build in ({"up_to": 0}, "hut"):
        game = start([giving(build=build)], components={"buildings": [BOOTH, hut]})
        set_out(game)
        assert (owned(game), game.current_player) == ([], 1)


def test_a_reward_building_is_in_no_row_or_deck():
    state = start(components={"buildings": [BOOTH]}).state
    cards = [*state.table.offers, *state.decks[HOUSES], *state.decks[OUTPOSTS]]
    assert "booth" not in [one.building.id for one in cards]


def test_cost_may_be_left_out_only_of_a_reward_building(write_pack):
    components = {"buildings": [BOOTH, {"id": "shed", "type": "house"}]}
    folder = write_pack(
        "book", caves=[cave_to("room")], paragraphs=EMPTY_ROOM, components=components
    )
    faults = [one for one in playproof.check(folder).diagnostics if one.rule == "pack/schema"]
    assert [one.message for one in faults] == ["a building needs `cost`"]


@pytest.mark.parametrize("worth", [3, -2])
def test_manual_scores_its_worth_with_the_cards(worth):
    game = start([giving(manual={"text": "Sing.", "worth": worth})])
    set_out(game)
    assert [score.cards for score in game.clone().score_details()] == [worth, 0, 0]
    assert sheet_of(game.view.players[0]).manual_points == worth
