"""Setting up, and what a player can do on a turn."""

from collections import Counter

import pytest

from playproof.games.above_and_below.engine.game import new_game
from playproof.games.above_and_below.engine.pieces import HOUSES, KEYS, OUTPOSTS, STARS
from playproof.games.above_and_below.engine.setup import Setup
from playproof.play.game import IllegalActionError
from support import cave_to
from village.tabletop import (
    BUILDER,
    SCHOLAR,
    SCOUT,
    allowed,
    areas,
    book_of,
    card,
    do,
    give,
    held,
    load_dice,
    next_round,
    offer,
    own_turn_again,
    pass_until,
    phase,
    put,
    set_out,
    start,
    thing,
    village,
    welcome,
)


def coins(game):
    return [held(game, "coins", player.seat) for player in game.view.players]


def row(game, which):
    return [found for found in game.view.offers if found.row == which]


def test_v1_each_player_starts_with_coins_a_house_and_three_ready_villagers():
    game = start()
    assert coins(game) == [7, 7, 7]
    for player in game.view.players:
        assert [one.token.villager.id for one in player.villagers] == [
            "builder",
            "scholar",
            "scout",
        ]
        assert areas(game, player.seat) == ["ready"] * 3
        assert (len(player.buildings), player.beds, held(game, "reputation")) == (1, 3, 0)


@pytest.mark.parametrize(
    ("players", "setting", "expected"),
    [
        (2, None, [7, 8]),
        (2, [9], [9, 8]),
        (2, [1, 2, 3, 4], [1, 2]),
        (3, {"3": [4, 5, 6]}, [4, 5, 6]),
        (4, {"3": [4, 5, 6]}, [7, 7, 7, 7]),
    ],
)
def test_v1_coins_by_seat(players, setting, expected):
    rules = {"starting_coins": setting} if setting else {}
    assert coins(start(players=players, rules=rules)) == expected


@pytest.mark.parametrize("players", [1, 5])
def test_v1_the_game_is_for_two_to_four(players):
    with pytest.raises(ValueError, match="2 to 4"):
        start(players=players)


def test_v2_with_four_players_only_the_builder_begins_ready():
    game = start(players=4)
    assert all(areas(game, seat) == ["ready", "exhausted", "exhausted"] for seat in range(4))


def test_v3_what_is_on_offer():
    view = start().view
    assert Counter(found.row for found in view.offers) == {
        STARS: 6,
        KEYS: 4,
        HOUSES: 4,
        OUTPOSTS: 4,
    }
    assert [token.villager.type for token in view.for_hire] == ["hire"] * 5
    assert view.board.prices == [2, 3, 3, 4, 5]
    assert (view.cider_waits, view.top_cave, len(view.specials)) == (True, "cave", 6)


def test_v3_the_key_houses_the_caves_and_the_first_player_are_drawn_at_random():
    box = Setup(book_of(caves=[cave_to("room", name=name) for name in "abc"]))
    games = [new_game(box, 3, seed) for seed in range(30)]
    assert len({found.building.id for game in games for found in row(game, KEYS)}) == 9
    assert {game.view.top_cave for game in games} == set("abc")
    assert {game.state.first_person for game in games} == {0, 1, 2}


@pytest.mark.parametrize(("caves", "copies"), [(1, {25}), (4, {6, 7}), (30, {1})])
def test_v4_few_caves_are_repeated_to_fill_the_deck(caves, copies):
    deck = start(caves=[cave_to("room", name=f"c{n}") for n in range(caves)]).state.caves
    assert (len(deck), set(Counter(deck).values())) == (max(25, caves), copies)


def test_v5_turns_go_clockwise_and_a_pass_is_final():
    game = start()
    do(game, "labour", ("send", SCOUT), "done")
    assert game.current_player == 1
    do(game, "pass", "labour", ("send", SCOUT), "done", "labour", ("send", SCHOLAR), "done")
    assert game.current_player == 2


def test_v5_a_player_with_no_ready_villager_has_only_free_actions_and_the_pass():
    game = start()
    put(game, "exhausted", "injured", "exhausted")
    assert {found.kind for found in game.legal_actions()} == {"pass", "refresh"}


def test_v5_the_game_has_seven_rounds():
    game = start()
    for _ in range(6):
        next_round(game)
    do(game, "pass", "pass")
    assert not game.is_over
    do(game, "pass")
    assert (game.is_over, game.view.round, game.legal_actions()) == (True, 7, [])


def test_v6_building_takes_a_hammer_and_the_price():
    game = start()
    house, dear = offer(game, card(cost=7)), offer(game, card(cost=8))
    assert dear not in allowed(game, "build")
    do(game, ("build", house))
    assert (held(game, "coins"), areas(game)) == (0, ["exhausted", "ready", "ready"])
    assert village(game).buildings[-1].cost == 7
    give(game, coins=20)
    own_turn_again(game)
    assert not allowed(game, "build")


def test_v6_an_outpost_needs_an_empty_cave_of_its_own():
    game = start()
    outpost = offer(game, card("outpost", cost=1))
    assert outpost not in allowed(game, "build")
    give(game, cave=1)
    do(game, ("build", outpost))
    assert (held(game, "cave"), village(game).caves_kept()) == (0, 1)


@pytest.mark.parametrize(("which", "left"), [(HOUSES, 4), (OUTPOSTS, 4), (KEYS, 3), (STARS, 5)])
def test_v6_only_houses_and_outposts_refill(which, left):
    game = start()
    give(game, coins=20, cave=1)
    bought = row(game, which)[0]
    do(game, ("build", game.view.offers.index(bought)))
    assert len(row(game, which)) == left
    assert bought not in game.view.offers


def test_v6_a_card_acts_when_built_but_not_on_its_own_purchase():
    game = start()
    second_hammer = welcome(game, "mason")
    shed = card(cost=3, coins_per_build=2, gain="potion", reputation=2)
    do(game, ("build", offer(game, shed)), ("send", second_hammer))
    assert [held(game, name) for name in ("coins", "potion", "reputation")] == [4, 1, 2]
    own_turn_again(game)
    do(game, ("build", offer(game, card(cost=3))))
    assert held(game, "coins") == 3


def test_v7_a_trained_villager_arrives_exhausted_and_leaves_a_gap():
    game = start()
    give(game, coins=4)
    assert allowed(game, "train") == [0, 1, 2, 3]
    hired = game.view.for_hire[3]
    do(game, ("train", 3))
    assert (held(game, "coins"), village(game).villagers[-1].token) == (0, hired)
    assert areas(game) == ["ready", "exhausted", "ready", "exhausted"]
    assert allowed(game, "train") == [0, 1, 2, 4]


def test_v7_training_takes_a_quill():
    game = start()
    put(game, "ready", "exhausted", "ready")
    assert not allowed(game, "train")


def test_v7_a_building_can_make_trained_villagers_arrive_ready():
    game = start()
    village(game).add_building(card(trains_ready=True))
    do(game, ("train", 0))
    assert areas(game)[-1] == "ready"


def test_v8_each_harvester_takes_one_good():
    game = start()
    assert not allowed(game, "harvest")
    village(game).add_building(card(stock="fish, 3 ore"))
    do(game, ("harvest", 0), ("send", SCOUT))
    assert allowed(game, "harvest") == [1]
    do(game, ("harvest", 1), ("send", SCHOLAR), "done")
    assert (held(game, "fish"), held(game, "ore"), game.current_player) == (1, 1, 1)
    assert areas(game) == ["ready", "exhausted", "exhausted"]


def test_v8_the_last_harvesters_good_can_go_straight_up_for_sale_to_the_next_player():
    game = start()
    village(game).add_building(card(stock="2 ore"))
    put(game, "exhausted", "exhausted", "ready")
    give(game, cider=1)
    do(game, ("sell", "cider"), ("harvest_for_sale", 0), ("buy", 0), ("offer", 3), "accept")
    assert (held(game, "cider"), held(game, "ore"), held(game, "ore", 1)) == (1, 0, 1)


def test_v8_each_good_of_a_harvest_goes_to_the_track_the_sale_slot_or_the_supply():
    game = start()
    village(game).add_building(card(stock="3 ore"))
    do(game, ("harvest_for_sale", 0), ("send", SCOUT))
    assert not allowed(game, "harvest_for_sale")
    do(game, ("harvest_to_track", 0), ("send", SCHOLAR), ("harvest", 0))
    player, ore = village(game), thing("ore")
    assert (player.for_sale, player.track, player.placed[ore], player.holding[ore]) == (
        ore,
        [ore],
        1,
        1,
    )


def test_v9_labour_pays_a_coin_each_and_the_first_labourer_takes_the_cider():
    game = start()
    do(game, "labour", ("send", SCOUT), ("send", BUILDER), "done")
    do(game, "labour", ("send", SCOUT), "done")
    assert coins(game) == [9, 8, 7]
    assert (held(game, "cider"), held(game, "cider", 1)) == (1, 0)


def test_v10_the_sale_slot_holds_one_item_which_can_be_replaced_or_taken_back():
    game = start()
    give(game, fish=2, potion=1, cider=1, cave=1)
    assert allowed(game, "sell") == [thing("cider"), thing("potion"), thing("fish")]
    do(game, ("sell", "fish"), ("sell", "potion"))
    assert (held(game, "fish"), held(game, "potion")) == (2, 0)
    do(game, "withdraw")
    assert (held(game, "potion"), game.current_player, allowed(game, "withdraw")) == (1, 0, [])


def selling_fish():
    game = start()
    give(game, fish=1)
    do(game, ("sell", "fish"), "pass")
    return game


def test_v10_a_seller_cannot_touch_the_slot_out_of_turn():
    game = selling_fish()
    do(game, ("buy", 0), ("offer", 3))
    assert (game.current_player, allowed(game, "withdraw")) == (0, [])


def test_v11_a_player_who_has_passed_can_sell_for_three_coins_or_more():
    game = selling_fish()
    do(game, ("buy", 0))
    assert allowed(game, "offer") == [3, 4, 5, 6, 7]
    do(game, ("offer", 4), "accept")
    assert (coins(game), held(game, "fish", 1)) == ([11, 3, 7], 1)
    assert (game.current_player, phase(game), village(game).owned(thing("fish"))) == (1, "turn", 0)


def test_v11_a_refused_offer_cannot_be_repeated_until_the_next_turn():
    game = selling_fish()
    do(game, ("buy", 0), ("offer", 3), "decline")
    assert (coins(game), allowed(game, "buy")) == ([7, 7, 7], [])
    do(game, "labour", ("send", SCOUT), "done", "pass")
    assert allowed(game, "buy") == [0]
    give(game, 1, coins=2)
    assert not allowed(game, "buy")


def test_v12_a_refresh_puts_the_row_under_its_deck_once_a_turn():
    game = start()
    old, outposts = row(game, HOUSES), row(game, OUTPOSTS)
    assert allowed(game, "refresh") == [HOUSES, OUTPOSTS]
    do(game, ("refresh", HOUSES))
    assert set(game.state.decks[HOUSES][:4]) == set(old)
    assert (len(set(row(game, HOUSES)) - set(old)), row(game, OUTPOSTS)) == (4, outposts)
    assert (held(game, "coins"), allowed(game, "refresh"), game.current_player) == (6, [], 0)
    do(game, "labour", ("send", SCOUT), "done")
    own_turn_again(game)
    assert allowed(game, "refresh") == [HOUSES, OUTPOSTS]


def test_v13_an_empty_deck_leaves_its_row_short_and_no_cave_means_no_exploring():
    game = start(caves=[], draft=True)
    game.edit().decks[HOUSES].clear()
    give(game, coins=20)
    assert not allowed(game, "explore")
    do(game, ("build", game.view.offers.index(row(game, HOUSES)[0])))
    assert len(row(game, HOUSES)) == 3


def test_v13_tokens_never_run_out():
    game = start([{"id": "hoard", "text": "Gold.", "result": {"gain": "20 coins"}}])
    give(game, coins=500)
    set_out(game)
    assert held(game, "coins") == 520


def test_v28_goods_fill_the_track_from_the_left_one_type_to_a_slot():
    game = start()
    give(game, ore=2, fish=1, cider=1)
    assert allowed(game, "place") == [thing("fish"), thing("ore")]
    do(game, ("place", "ore"), ("place", "fish"), ("place", "ore"))
    assert village(game).track == [thing("ore"), thing("fish")]
    assert (game.score_details()[0].track, allowed(game, "sell")) == (3, [thing("cider")])


def test_v29_glogo_builds_for_a_coin_less():
    game = start()
    glogo = welcome(game, "glogo")
    do(game, ("build", offer(game, card(cost=8))))
    assert (held(game, "coins"), areas(game)[glogo], areas(game)[BUILDER]) == (
        0,
        "exhausted",
        "ready",
    )


@pytest.mark.parametrize(("roll", "gained", "decides"), [(1, 0, 0), (2, 0, 0), (3, 1, 1)])
def test_v30_a_cave_cat_that_refuses_does_nothing_and_the_turn_is_kept(roll, gained, decides):
    game = start()
    put(game, "exhausted", "exhausted", "exhausted")
    cat = welcome(game, "cave-cat")
    load_dice(game, roll)
    do(game, "labour")
    assert (held(game, "coins"), held(game, "cider")) == (7 + gained, gained)
    assert (areas(game)[cat], game.current_player) == ("exhausted", decides)


def test_v30_after_a_refusal_the_player_may_send_another_or_choose_again():
    game = start()
    cat = welcome(game, "cave-cat")
    load_dice(game, 1)
    do(game, "explore", ("send", SCOUT), ("send", cat))
    assert (allowed(game, "send"), allowed(game, "done")) == ([BUILDER, SCHOLAR], [])
    do(game, "recall")
    assert areas(game) == ["ready", "ready", "ready", "exhausted"]
    assert (phase(game), game.current_player, game.state.expeditions) == ("turn", 0, [])


def test_v30_a_party_that_a_refusal_leaves_too_small_stays_at_home():
    game = start()
    put(game, "exhausted", "exhausted", "ready")
    cat = welcome(game, "cave-cat")
    load_dice(game, 2)
    do(game, "explore", ("send", SCOUT), ("send", cat))
    assert (phase(game), areas(game)[SCOUT], len(game.state.caves)) == ("turn", "ready", 25)


def test_a_building_can_let_cider_be_spent_as_coins():
    game = start()
    give(game, cider=1, potion=1)
    assert not allowed(game, "cash")
    village(game).add_building(card(spends_as_coins=["cider"]))
    assert allowed(game, "cash") == [thing("cider")]
    do(game, ("cash", "cider"))
    assert (held(game, "coins"), held(game, "cider")) == (8, 0)


def test_an_illegal_action_is_refused_also_after_the_end():
    game = start()
    with pytest.raises(IllegalActionError):
        game.apply("pass")
    pass_until(game, lambda: game.is_over)
    with pytest.raises(IllegalActionError):
        do(game, "pass")
