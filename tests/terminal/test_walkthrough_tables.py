"""The walk-through and the replay, with tables, stakes, counters and free buildings."""

import json
import re

import pytest

from fairground import FAIR


@pytest.fixture
def pack(write_pack):
    return write_pack("book", FAIR)


@pytest.fixture
def play(cli, pack):
    def run(paragraph, answers, *options):
        result = cli("play", pack, "--paragraph", paragraph, *options, input=answers)
        assert result.exit_code == 0
        return " ".join(result.stdout.split())

    return run


@pytest.fixture
def replay(cli, pack):
    return lambda *trace: cli("play", pack, "--trace", "-", input=json.dumps(trace))


def test_a_stake_is_paid_out_in_a_later_paragraph_and_not_in_the_next_encounter(play):
    told = play(
        "dice", "1\nfish\n2 coins\n7\n5\nnext winnings\n", "--holding", "2 coins, fish, ore"
    )
    assert "Which good do you give up? 1. 1 fish 2. 1 ore > fish What do you stake?" in told
    assert "> 7 No: type 1 number from 1 to 6, or Enter. > 5 The die shows 5. You win." in told
    assert "The payout is 6 coins." in told
    assert "With no stake, there is no payout." in told
    assert told.count("You: holding 6 coins, 1 ore,") == 2


def test_enter_rolls_a_table_by_the_seed(play):
    shown = [play("wheel", "\n", "--seed", seed).split("die shows ")[1][0] for seed in "11234567"]
    assert shown[0] == shown[1] and len(set(shown)) > 2


def test_back_takes_back_a_face_a_stake_and_a_good(play):
    told = play("dice", "1\n1\n1\n1\nback\nlook\nback\nback\nlook\n", "--holding", "coin, fish")
    ending, staked, start = told.split("> look")
    assert "Keywords: flood (world). Counters: debt 1 of 3" in ending
    assert "Keywords: none. Counters: debt 0 of 3" in staked and "Latest stake: 1 coin" in staked
    assert "holding 1 coin, 1 fish" in start and "Latest stake" not in start


def test_next_forgets_only_what_belongs_to_the_encounter(play):
    told = play("wheel", "1\n1\nnext dice\nlook\n", "--keywords", "flood", "--counters", "debt=2")
    first, second = told.split("> look")
    assert len(re.findall("(?:builder|scholar|scout) is injured", first)) == 2
    assert first.count("is healed.") == 1
    assert "flood (world) and dizzy (encounter). Counters: debt 2 of 3 and spins 2 of 2" in first
    assert "Keywords: flood (world). Counters: debt 2 of 3 and spins 0 of 2" in second


def test_a_free_building_is_chosen_owned_and_not_offered_again(play):
    told = play("wheel", "2\nlean-to\nback\nlean-to\nnext wheel\n2\n", "--buildings", "hayloft")
    assert told.count("lean-to is built.") == 2 and "owning hayloft and lean-to" in told
    assert ". hayloft" not in told
    assert "lean-to" not in told.split("> next wheel")[1].split("You:")[0]


def test_counters_the_round_and_buildings_open_choices(play):
    told = play("bailiff", "1\n3\nround 4\nnext bailiff\n1\n", "--counters", "debt=2")
    assert "No: it is open only if it is round 4 or later." in told
    assert "stall is built, for +1 reputation." in told
    assert "stall is built" in play("bailiff", "1\n", "--counters", "debt=3", "--round", "7")
    assert "2 coins" in play("bailiff", "2\n", "--buildings", "stall", "--keywords", "flood")


def test_goods_are_named_for_a_bonus_and_a_number_before_its_outcome_is_read(play):
    told = play("ladder", "1\n1 1 1\npay 2\nore\nyes\nfish\n", "--holding", "fish, ore")
    assert "> ore 10 lanterns, 9 from bonuses." in told
    assert "> fish Explore 9 is reached. The top." in told and told.count("The top.") == 1


@pytest.mark.parametrize(
    ("option", "value", "said"),
    [
        ("--holding", "2 goods", "name it"),
        ("--counters", "debt", "NAME=NUMBER"),
        ("--counters", "debt=4", "from 0 to 3"),
        ("--counters", "dept=1", 'did you mean "debt"'),
        ("--buildings", "stal", 'did you mean "stall"'),
        ("--round", "8", "--round"),
    ],
)
def test_a_wrong_start_is_refused(option, value, said, cli, pack):
    result = cli("play", pack, option, value)
    assert result.exit_code == 2 and said in result.stderr


OPENING = {"cave": "fair", "roll": 3, "holding": {"coins": 2, "fish": 1}}
BET = {"paragraph": "dice", "choice": 1, "goods": ["fish"], "stake": {"coins": 2}, "face": 4}
WHEEL = {"cave": "fair", "roll": 1}


def test_a_replay_tells_seats_rounds_and_every_decision(replay):
    result = replay(
        *(OPENING, BET, {"paragraph": "winnings"}),
        *(WHEEL | {"seat": 2, "round": 3}, {"paragraph": "wheel", "face": 2, "build": "hayloft"}),
        *(WHEEL | {"round": 3}, {"paragraph": "wheel", "face": 6, "recruit": False}),
        *(WHEEL | {"round": 3}, {"paragraph": "wheel", "face": 6}),
    )
    told = " ".join(result.stdout.split())
    assert "> 1. Bet > give up 1 fish > stake 2 coins The die shows 4." in told
    assert "The payout is 6 coins." in told
    assert "Player 2. Cave fair, roll 1. You: holding nothing, in round 3." in told
    _, _, second, third, fourth = told.split("Cave fair")
    assert "hayloft is built." in second and "Nobody is left to join." in third
    assert "glogo joins." in fourth and "Nobody is left" not in fourth


@pytest.mark.parametrize(
    ("opening", "step", "said"),
    [
        (OPENING | {"seat": 5}, BET, "`seat` must be a whole number from 1 to 4"),
        (OPENING | {"round": "late"}, BET, "`round` must be a whole number from 1 to 7"),
        (OPENING | {"buildings": ["stal"]}, BET, 'no building "stal": did you mean "stall"'),
        (OPENING | {"party": {"villagers": [{}]}}, BET, "no villager"),
        (OPENING, BET | {"face": 7}, "`face` must be a whole number from 1 to 6"),
        (OPENING, BET | {"stake": {"coins": 3}}, '`stake` cannot be {"coins": 3}'),
        (OPENING, BET | {"goods": "fish"}, "`goods` must be a list"),
        (OPENING, BET | {"goods": ["ore"]}, '`goods` cannot be "ore"'),
        (OPENING, {"paragraph": "dice", "face": 1}, "no table to roll on"),
        (OPENING, {"paragraph": "dice", "choice": 2, "stake": {}}, "no `stake` to decide"),
        (WHEEL, {"paragraph": "wheel", "face": 2, "build": "stall"}, '`build` cannot be "stall"'),
        (WHEEL, {"paragraph": "wheel", "face": 2, "build": 1}, "`build` must be an id"),
        (WHEEL, {"paragraph": "wheel", "face": 6, "recruit": "scout"}, "`recruit` cannot be"),
    ],
)
def test_a_malformed_trace_is_refused_at_its_step(opening, step, said, replay):
    result = replay(opening, step)
    assert result.exit_code == 2 and said in " ".join(result.stderr.split())
    assert " of the trace: " in result.stderr
