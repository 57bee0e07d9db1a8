"""The end of a round, and the end of the game."""

import pytest

from playproof.games.above_and_below.engine.scoring import ScoreSheet, score_sheets
from playproof.games.above_and_below.model.components_reading import standard_set
from playproof.games.above_and_below.model.things import GOODS
from village.tabletop import (
    BUILDER,
    SCHOLAR,
    SCOUT,
    allowed,
    areas,
    card,
    do,
    give,
    held,
    next_round,
    phase,
    put,
    start,
    village,
    welcome,
)

ALL_PASS = ("pass",) * 3


def scores(*sheets):
    """Empty villages fill the table up to two."""
    return score_sheets([*sheets, *[ScoreSheet()] * (2 - len(sheets))], standard_set().tracks)


def building(type="house", **effects):
    return card(type, **effects).building


def test_v23_the_last_round_has_no_rest_or_income_but_goods_can_be_placed():
    game = start()
    game.edit().table.round = 7
    put(game, "exhausted", "injured", "ready")
    give(game, ore=1, potion=1)
    do(game, *ALL_PASS)
    assert {action.kind for action in game.legal_actions()} == {"done", "place"}
    do(game, ("place", "ore"))
    assert (game.is_over, held(game, "coins"), game.score_details()[0].track) == (True, 7, 1)
    assert areas(game) == ["exhausted", "injured", "ready"]


def test_v24_the_cider_and_the_villagers_are_replaced_and_the_first_player_moves_on():
    game = start()
    row, next_in_pile = list(game.view.for_hire), game.state.pile[-1]
    do(game, ("train", 1), "labour", ("send", SCOUT), "done")
    next_round(game)
    assert game.view.for_hire == [row[0], *row[2:], next_in_pile]
    assert (game.view.cider_waits, game.view.first, game.current_player) == (True, 1, 1)


def test_v24_rest_comes_before_income():
    game = start()
    village(game).add_building(card(each_round="potion"))
    put(game, "injured", "ready", "ready")
    do(game, *ALL_PASS)
    assert (game.view.round, areas(game)[BUILDER], held(game, "potion")) == (2, "exhausted", 1)


def test_v25_a_potion_and_a_cider_can_go_to_one_villager_before_the_beds():
    game = start()
    put(game, "injured", "injured", "exhausted")
    give(game, potion=1, cider=1)
    do(game, *ALL_PASS)
    assert (allowed(game, "heal"), allowed(game, "wake")) == ([BUILDER, SCHOLAR], [SCOUT])
    do(game, ("heal", BUILDER), ("wake", BUILDER))
    assert areas(game) == ["ready", "exhausted", "ready"]
    assert (held(game, "potion"), held(game, "cider")) == (0, 0)


def test_v25_each_bed_moves_one_villager_and_nobody_uses_two():
    game = start()
    put(game, "injured", "exhausted", "exhausted")
    mason = welcome(game, "mason", "exhausted")
    do(game, *ALL_PASS, ("bed", BUILDER))
    assert allowed(game, "bed") == [SCHOLAR, SCOUT, mason]
    do(game, ("bed", mason), ("bed", SCOUT))
    assert (phase(game), areas(game)) == ("turn", ["exhausted", "exhausted", "ready", "ready"])


@pytest.mark.parametrize(("types", "income"), list(enumerate([4, 5, 6, 6, 7, 7, 8, 8, 8])))
def test_v26_income_goes_by_the_rightmost_filled_slot(types, income):
    game = start()
    give(game, **dict.fromkeys(GOODS[:types], 1))
    do(game, *ALL_PASS, *(("place", good) for good in GOODS[:types]))
    assert held(game, "coins") == 7 + income


def test_v26_buildings_add_to_income():
    game = start()
    village(game).add_building(card(income=2, income_per={"fish": 1}))
    give(game, fish=3)
    do(game, ("place", "fish"))
    next_round(game)
    assert held(game, "coins") == 7 + 5 + 2 + 3


@pytest.mark.parametrize(
    ("effects", "left"),
    [
        ({"stock": "fish", "refreshes": True}, [1]),
        ({"stock": "fish"}, [0]),
        ({"stock": "2 fish", "refreshes": True}, [1]),
        ({"stock": "fish, ore", "refreshes": True}, [0, 1]),
    ],
)
def test_v27_only_an_empty_building_with_the_mark_is_restocked(effects, left):
    game = start()
    village(game).add_building(card(**effects))
    do(game, ("harvest", 0), ("send", SCOUT))
    next_round(game)
    assert [crop.left for crop in village(game).crops] == left


def test_v28_four_fruit_on_the_third_slot_score_eight():
    assert scores(ScoreSheet(track=[1, 1, 4]))[0].track == 1 + 1 + 8


def test_v28_the_slots_score_as_printed():
    totals = [scores(ScoreSheet(track=[1] * filled))[0].track for filled in range(9)]
    assert totals == [0, 1, 2, 4, 7, 11, 15, 20, 26]


def test_v31_a_metal_man_rests_by_himself_and_takes_no_bed_cider_or_potion():
    game = start()
    put(game, "exhausted", "exhausted", "exhausted")
    welcome(game, "metal-man", "injured")
    welcome(game, "metal-man", "exhausted")
    give(game, potion=1, cider=1)
    do(game, *ALL_PASS)
    assert (allowed(game, "heal"), allowed(game, "wake")) == ([], [BUILDER, SCHOLAR, SCOUT])
    do(game, "done")
    assert areas(game) == ["ready", "ready", "ready", "exhausted", "ready"]


def test_v32_the_reputation_spaces_score_as_printed():
    points = [scores(ScoreSheet(reputation=space))[0].reputation_space for space in range(-3, 9)]
    assert points == [-2, -1, 0, 0, 0, 0, 1, 2, 3, 4, 5, 7]


def test_v33_the_score_adds_track_buildings_reputation_and_cards():
    game = start(players=2)
    village(game).add_building(card("outpost", points=2))
    give(game, cave=2, reputation=4, fish=2)
    do(game, ("place", "fish"))
    assert game.score_details()[0] == (1, 2, 2, 2, 3, 10, True)


@pytest.mark.parametrize(
    ("reputations", "points"),
    [
        ([1, 3, 2, 0], [2, 5, 3, 0]),
        ([1, 0], [3, 0]),
        ([0, 0], [1, 1]),
        ([2, 2, 1], [4, 4, 2]),
        ([5, 1, 1, 1], [5, 1, 1, 1]),
        ([3, 2, -1, -1], [5, 3, 1, 1]),
        ([0, 0, 0, 0], [2, 2, 2, 2]),
    ],
)
def test_v34_the_most_reputation_scores_and_ties_pool_their_places(reputations, points):
    sheets = [ScoreSheet(reputation=reputation) for reputation in reputations]
    assert [score.reputation_place for score in scores(*sheets)] == points


def test_v35_a_card_worth_four_plus_two_per_potion_or_ore():
    game = start()
    village(game).add_building(card(points=4, points_per={"potion": 2, "ore": 2}, stock="5 ore"))
    give(game, ore=3, potion=1)
    do(game, ("place", "ore"), ("sell", "ore"))
    assert game.score_details()[0].cards == 4 + 2 * 4


def test_v35_a_card_worth_three_plus_two_per_house():
    hall = building("star", points=3, points_per={"house": 2})
    others = [building(type) for type in ("starting", "house", "key", "outpost")]
    assert scores(ScoreSheet(buildings=[hall, *others]))[0].cards == 3 + 2 * 4


@pytest.mark.parametrize(
    ("per", "count"), [("good", 3), ("cider", 4), ("outpost", 1), ("cave", 6), ("villager", 7)]
)
def test_v35_what_else_a_card_can_count(per, count):
    cards = [building(points_per={per: 1}), building("outpost")]
    owned = {"fish": 2, "ore": 1, "cider": 4}
    assert scores(ScoreSheet((), cards, owned, empty_caves=5, villagers=7))[0].cards == count


def test_v36_ties_go_to_coins_then_villagers_then_buildings_and_then_are_shared():
    def winners(*sheets):
        return [score.wins for score in scores(*sheets)]

    assert winners(ScoreSheet(track=[1]), ScoreSheet(coins=9)) == [True, False]
    assert winners(ScoreSheet(villagers=9), ScoreSheet(coins=1)) == [False, True]
    assert winners(ScoreSheet(track=[1], villagers=1), ScoreSheet(buildings=[building()])) == [
        True,
        False,
    ]
    assert winners(ScoreSheet(track=[1]), ScoreSheet(buildings=[building()])) == [False, True]
    assert winners(ScoreSheet(), ScoreSheet()) == [True, True]
