"""Exploring: the cave, the roll, and what the book hands out."""

import gc

import pytest

from playproof.games.above_and_below.terminal.describing import (
    describe_action,
    describe_question,
    describe_view,
)
from support import cave_to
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
    load_dice,
    next_round,
    own_turn_again,
    phase,
    set_out,
    start,
    village,
    welcome,
)


def room(*choices, id="room", **keys):
    return {"id": id, "text": "A room.", "choices": list(choices), **keys}


def giving(id="room", **result):
    return {"id": id, "text": "A room.", "result": result}


def roll_for(*tiers, **keys):
    return {"text": "Try", "explore": list(tiers), **keys}


RUN_AND_HIDE = roll_for({"lanterns": 3, "gain": "coin"}, {"lanterns": 4, "gain": "mushroom"})


def rolled(game, *dice, party=(SCHOLAR, SCOUT)):
    """Sets out, takes the first choice, and rolls these dice."""
    set_out(game, *party)
    load_dice(game, *dice)
    do(game, ("choose", 0))
    return game


@pytest.mark.parametrize("roll", range(1, 7))
def test_v14_the_die_picks_the_paragraph_from_the_top_cave(roll):
    names = [f"p{number}" for number in range(1, 7)]
    game = start([room(RUN_AND_HIDE, id=name) for name in names], caves=[cave_to(*names)])
    load_dice(game, roll)
    set_out(game)
    assert (game.view.scene.id, len(game.state.caves)) == (f"p{roll}", 24)


def test_v14_a_party_is_two_or_more_ready_villagers():
    game = start()
    do(game, "explore", ("send", SCOUT))
    assert (allowed(game, "done"), allowed(game, "send")) == ([], [BUILDER, SCHOLAR])
    do(game, ("send", SCHOLAR), "done")
    own_turn_again(game)
    assert not allowed(game, "explore")


def test_v14_a_building_can_pay_for_each_explore():
    game = start()
    village(game).add_building(card(coins_per_explore=2))
    set_out(game)
    assert held(game, "coins") == 9


def test_v15_only_open_choices_can_be_named():
    dear = {"text": "Pay", "cost": "8 coins", "result": {}}
    skilled = {"text": "Mend", "requires": {"skill": "hammer"}, "result": {}}
    learned = {"text": "Read", "requires": {"skill": "quill"}, "cost": "7 coins", "result": {}}
    game = start([room(dear, skilled, learned, RUN_AND_HIDE)])
    set_out(game)
    assert allowed(game, "choose") == [2, 3]
    do(game, ("choose", 2))
    assert held(game, "coins") == 0


def test_v15_the_explorer_learns_the_numbers_and_never_the_rewards():
    game = start([room(roll_for({"lanterns": 3, "text": "SECRET", "gain": "17 amethysts"}))])
    set_out(game)
    view = game.view
    assert view.scene.options[0].numbers == [3]
    told = [describe_view(game.state.setup.book, view), describe_question(view)]
    told += [describe_action(view, action) for action in game.legal_actions()]
    assert "explore 3" in told[-1]
    assert not any("SECRET" in text or "17 amethysts" in text for text in told)

    seen, pending = {}, [view]
    while pending:
        found = pending.pop()
        if id(found) not in seen and not isinstance(found, type):
            seen[id(found)] = found
            pending += gc.get_referents(found)
    kinds = {type(found).__name__ for found in seen.values()}
    assert {"Scene", "Player", "Building"} <= kinds
    assert not kinds & {"Outcome", "Book", "Chance", "State", "Encounter"}


@pytest.mark.parametrize(
    ("dice", "lanterns"), [((3, 1, 1), 1), ((3, 2, 2), 2), ((4, 1, 3), 3), ((6, 6, 6), 4)]
)
def test_v16_each_villager_gives_the_highest_face_that_its_die_meets(dice, lanterns):
    game = rolled(start([room(RUN_AND_HIDE)]), *dice, party=(BUILDER, SCHOLAR, SCOUT))
    assert game.view.lanterns == lanterns


def test_v16_buildings_give_rerolls_which_come_before_bonuses():
    bonus = [{"lanterns": 2, "cost": "coin"}, {"lanterns": 1, "per": "quill"}]
    game = start([room(RUN_AND_HIDE | {"bonus": bonus})])
    village(game).add_building(card(rerolls=2))
    rolled(game, 1, 1, 5)
    assert game.view.lanterns == 2
    do(game, ("reroll", SCOUT))
    assert (game.view.lanterns, allowed(game, "reroll")) == (3, [SCHOLAR, SCOUT])
    do(game, ("boost", 0))
    assert (game.view.lanterns, held(game, "coins")) == (5, 6)
    assert (allowed(game, "reroll"), allowed(game, "boost")) == ([], [])


def test_v16_rerolls_run_out():
    game = start([room(RUN_AND_HIDE)])
    village(game).add_building(card(rerolls=1))
    do(rolled(game, 1, 1), ("reroll", SCOUT))
    assert not allowed(game, "reroll")


def test_v17_each_villager_can_be_exerted_once_also_to_reach_a_higher_number():
    game = rolled(start([room(RUN_AND_HIDE)]), 6, 6)
    do(game, ("exert", SCHOLAR))
    assert (game.view.lanterns, allowed(game, "exert")) == (4, [SCOUT])
    do(game, "done")
    assert (held(game, "mushroom"), areas(game)) == (1, ["ready", "injured", "exhausted"])


def test_v18_run_and_hide_with_five_lanterns_gives_the_mushroom_and_not_the_coin():
    game = start([room(RUN_AND_HIDE)])
    rolled(game, 6, 6, 6, party=(SCHOLAR, SCOUT, welcome(game, "lamplighter")))
    assert game.view.lanterns == 5
    do(game, "done")
    assert (held(game, "mushroom"), held(game, "coins")) == (1, 7)


@pytest.mark.parametrize(
    ("fish", "answers", "ore_rope_cave"),
    [
        (1, ["accept"], [1, 0, 1]),
        (1, ["decline", "accept"], [0, 1, 1]),
        (0, ["accept"], [0, 1, 1]),
        (0, ["decline"], [0, 0, 0]),
    ],
)
def test_v18_a_number_that_is_not_paid_for_falls_to_the_next(fish, answers, ore_rope_cave):
    tiers = (
        {"lanterns": 2, "cost": "coin", "gain": "rope"},
        {"lanterns": 3, "cost": "fish", "gain": "ore"},
    )
    game = start([room(roll_for(*tiers))])
    give(game, fish=fish)
    do(rolled(game, 6, 6), "done", *answers)
    assert [held(game, name) for name in ("ore", "rope", "cave")] == ore_rope_cave


def test_v19_success_keeps_the_cave():
    game = rolled(start([room(RUN_AND_HIDE)]), 6, 6)
    do(game, "done")
    assert (held(game, "cave"), len(game.state.caves), game.current_player) == (1, 24, 1)
    assert areas(game) == ["ready", "exhausted", "exhausted"]


def test_v19_failure_puts_the_cave_under_the_deck_and_applies_the_penalty():
    caves = [cave_to("room", name=f"c{number}") for number in range(25)]
    game = start([room(RUN_AND_HIDE | {"failure": {"lose": "2 coins"}})], caves=caves)
    top = game.state.caves[-1]
    do(rolled(game, 1, 1), "done")
    assert (held(game, "cave"), held(game, "coins"), game.state.caves[0]) == (0, 5, top)
    assert areas(game) == ["ready", "exhausted", "exhausted"]


def test_v20_a_follow_up_rolls_afresh_with_those_still_on_the_cave():
    first = room(roll_for({"lanterns": 4, "goto": "deeper"}))
    game = rolled(start([first, room(RUN_AND_HIDE, id="deeper")]), 6, 6, 1)
    do(game, ("exert", SCHOLAR), "done", ("choose", 0))
    assert (game.view.lanterns, allowed(game, "exert")) == (1, [SCOUT])
    do(game, "done")
    assert held(game, "cave") == 0


def test_v20_with_nobody_left_there_are_no_dice():
    game = start([giving(injure=2, goto="deeper"), room(RUN_AND_HIDE, id="deeper")])
    assert rolled(game).view.lanterns == 0


def test_v20_the_last_outcome_decides_and_an_encounter_earns_one_cave():
    failing = room(roll_for({"lanterns": 9}, failure={"goto": "rescue"}))
    game = start([failing, giving("rescue", goto="home"), giving("home", gain="fish")])
    do(rolled(game), "done")
    assert held(game, "cave") == 1


def test_v21_a_penalty_applies_as_far_as_it_can_be_paid():
    game = start([giving(lose="9 coins, 2 fish, ore", injure=5)])
    give(game, fish=3)
    set_out(game)
    assert [held(game, name) for name in ("coins", "fish", "ore")] == [0, 1, 0]
    assert areas(game) == ["ready", "injured", "injured"]


def test_v21_the_player_says_who_is_injured_after_taking_a_pick():
    game = start([giving(pick=["rope", "2 fish"], injure=1)])
    set_out(game)
    do(game, ("pick", 1))
    assert (held(game, "fish"), allowed(game, "injure")) == (2, [SCHOLAR, SCOUT])
    do(game, ("injure", SCOUT))
    assert areas(game) == ["ready", "exhausted", "injured"]


def test_v21_the_cheapest_villager_on_offer_joins_exhausted_for_nothing():
    game = start([giving(recruit="cheapest")])
    game.edit().table.for_hire[0] = None
    cheapest = game.view.for_hire[1]
    set_out(game)
    assert (village(game).villagers[-1].token, areas(game)[-1]) == (cheapest, "exhausted")
    assert (held(game, "coins"), game.view.for_hire[1]) == (7, None)


@pytest.mark.parametrize(("who", "sizes"), [("glogo", [4, 3, 3]), ("metal-man", [4, 4, 3])])
def test_v21_a_special_villager_who_is_taken_is_not_replaced(who, sizes):
    game = start([giving(recruit=who)])
    for _ in range(3):
        set_out(game)
    assert [len(player.villagers) for player in game.view.players] == sizes


def test_v22_keywords_belong_to_one_player_for_the_game():
    door = giving(set=["known"]) | {"redirect": [{"if": {"keywords": ["known"]}, "goto": "again"}]}
    game = start([door, giving("again", gain="ore")])
    set_out(game)
    next_round(game)
    for _ in range(3):
        set_out(game)
    assert [held(game, "ore", seat) for seat in range(3)] == [1, 0, 0]


def test_v28_goods_on_the_track_cannot_pay_a_cost():
    game = start([room({"text": "Feed it", "cost": "fish", "result": {}}, RUN_AND_HIDE)])
    give(game, fish=1)
    do(game, ("place", "fish"))
    set_out(game)
    assert allowed(game, "choose") == [1]


def test_v29_the_liquid_woman_costs_a_step_of_reputation():
    game = start([giving(recruit="liquid-woman")])
    set_out(game)
    assert held(game, "reputation") == -1


@pytest.mark.parametrize(("change", "end"), [("gain", 8), ("lose", -3)])
def test_v32_reputation_stops_at_the_ends(change, end):
    game = start([giving(**{change: "20 reputation"})])
    set_out(game)
    assert held(game, "reputation") == end


def test_a_cave_that_is_gained_or_lost_moves_a_card():
    gains, loses = start([giving(gain="2 caves")]), start([giving(lose="cave", ends="failure")])
    give(loses, cave=1)
    loses.edit().settle_caves(village(loses))
    for game in (gains, loses):
        set_out(game)
    assert [(held(game, "cave"), len(game.state.caves)) for game in (gains, loses)] == [
        (3, 22),
        (0, 25),
    ]


def test_a_book_that_sticks_ends_the_game_and_says_where():
    game = start([room({"text": "Pay", "cost": "20 coins", "result": {}})])
    set_out(game)
    assert (phase(game), game.halted_by.encounter.paragraph.id) == ("over", "room")
