"""What the proof ranges over: four players, seven rounds, fair tables and the board's pieces."""

import pytest

import playproof
from support import cave_to, found

LEAVE = {"text": "Leave", "result": {}}


def room(name, *choices, **more):
    return {"id": name, "text": "Dark.", **({"choices": list(choices)} if choices else {}), **more}


def go(requires=None, **result):
    return {"text": "Go", "result": result, **({"requires": requires} if requires else {})}


@pytest.fixture
def faults(write_pack):
    def run(rule, *paragraphs, entered=1, **keys):
        caves = [cave_to(*(paragraph["id"] for paragraph in paragraphs[:entered]))]
        report = playproof.check(write_pack("book", caves=caves, paragraphs=paragraphs, **keys))
        assert not found(report, "pack/schema") and not found(report, "book/not-proven")
        return found(report, f"book/{rule}")

    return run


def openings(fault, key):
    return [step.get(key, 1) for step in fault.trace if "cave" in step]


@pytest.mark.parametrize(("rings", "stuck"), [(4, True), (5, False)])
def test_v22_four_players_share_a_world_and_no_more(faults, rings, stuck):
    ring = go({"without": ["rang"]}, set=["rang"], count={"rung": 1})
    tower = room("tower", go({"counters": {"rung": {"max": rings - 1}}}))
    counters = {"rung": {"max": 9, "scope": "world"}}
    ends = faults("dead-end", room("bell", ring, LEAVE), tower, entered=2, counters=counters)
    assert [sorted(openings(fault, "seat")) for fault in ends] == [[1, 1, 2, 3, 4]] * stuck


@pytest.mark.parametrize(("scope", "stuck"), [("world", True), ("player", False)])
def test_v22_another_player_burns_the_bridge_and_keeps_the_boat(faults, scope, stuck):
    ways = go({"without": ["burnt"]}, set=["burnt", "boat"]), go({"keywords": ["boat"]})
    ends = faults("dead-end", room("bridge", *ways), keywords={"burnt": {"scope": scope}})
    assert [openings(fault, "seat") for fault in ends] == [[2, 1]] * stuck


@pytest.mark.parametrize(("scope", "stuck"), [("player", True), ("encounter", False)])
def test_v22_an_encounter_forgets_its_own(faults, scope, stuck):
    well = room("well", go({"without": ["drunk"]}, set=["drunk"]))
    assert bool(faults("dead-end", well, keywords={"drunk": {"scope": scope}})) == stuck


@pytest.mark.parametrize(("given", "rounds"), [(3, [[3, 3]]), (4, [])])
def test_a_round_is_never_earlier_than_the_one_before(faults, given, rounds):
    fair = room("fair", go({"round": {"min": given}}, set=["ticket"]), LEAVE)
    gate = room("gate", go({"without": ["ticket"]}), go({"round": {"min": 4}}))
    assert [openings(one, "round") for one in faults("dead-end", fair, gate, entered=2)] == rounds


@pytest.mark.parametrize(("last", "endless"), [({}, False), ({"goto": "spring"}, True)])
def test_a_table_traps_only_if_none_of_its_faces_leads_out(faults, last, endless):
    table = [{"rolls": [1, 2, 3, 4, 5], "goto": "spring"}, {"rolls": [6], **last}]
    assert bool(faults("endless-loop", room("spring", table=table))) == endless


def test_a_step_at_a_table_has_its_face(faults):
    table = [{"rolls": [1, 2, 3, 4]}, {"rolls": [5, 6], "goto": "pit"}]
    [fault] = faults("dead-end", room("spring", table=table), room("pit"))
    assert fault.trace[1] == {"paragraph": "spring", "face": 5}


@pytest.mark.parametrize(("price", "stuck"), [("3 goods", False), ("4 goods", True)])
def test_a_payout_is_of_the_thing_that_was_staked(faults, price, stuck):
    wager = go(payout=3, goto="toll") | {"stake": {"of": ["good"], "up_to": 2}}
    toll = room("toll", go() | {"cost": price})
    assert bool(faults("dead-end", room("cups", wager, LEAVE), toll)) == stuck


def test_a_building_may_be_taken_already_and_is_owned_if_it_is_not(faults):
    gift = room("gift", go({"reputation": {"max": 0}}, build="booth", goto="gate"), LEAVE)
    booth = {"buildings": [{"id": "booth", "type": "reward", "cost": 0, "reputation": 9}]}
    [fault] = faults("dead-end", gift, room("gate", go({"building": "booth"})), components=booth)
    assert fault.trace[1]["build"] is False
    either = room("gate", go({"building": "booth"}), go({"reputation": {"max": 0}}))
    assert not faults("dead-end", gift, either, components=booth)


@pytest.mark.parametrize(("skill", "stuck"), [("hammer", False), ("quill", True)])
def test_a_named_villager_brings_their_own_skill(faults, skill, stuck):
    door = room("door", go({"villager": "glogo"}, goto="forge"), LEAVE)
    ends = faults("dead-end", door, room("forge", go({"skill": skill})))
    assert [fault.trace[0]["party"]["villagers"] for fault in ends] == [["glogo"]] * stuck


@pytest.mark.parametrize(("back", "farmable"), [("good", False), ("2 goods", True)])
def test_swapping_any_good_is_a_farm_only_at_a_profit(faults, back, farmable):
    barter = room("barter", go(lose="good", gain=back, goto="barter"), LEAVE)
    assert bool(faults("farmable-loop", barter)) == farmable


def test_a_wager_of_any_good_is_no_farm_and_no_trap(faults):
    table = [{"rolls": [1, 2, 3, 4], "goto": "den"}, {"rolls": [5, 6], "payout": 2, "goto": "den"}]
    wager = {"text": "Bet", "stake": {"of": ["good"], "up_to": 3}, "table": table}
    den = room("den", wager, go() | {"cost": "3 coins"})
    assert faults("dead-end", den)
    assert not faults("endless-loop", den) and not faults("farmable-loop", den)


@pytest.mark.parametrize(("paid", "farmable"), [("2 coins", False), ("4 coins", True)])
def test_a_trader_in_any_good_is_a_farm_only_at_a_profit(faults, paid, farmable):
    trades = [("2 goods", "good"), ("3 coins", "good"), ("good", paid)]
    choices = [go(gain=gain, goto="trader") | {"cost": cost} for cost, gain in trades]
    assert bool(faults("farmable-loop", room("trader", *choices, LEAVE))) == farmable


@pytest.mark.parametrize("count", [0, 1])
def test_a_villager_of_whom_there_is_no_token_is_never_sent(faults, count):
    door = room("door", go({"villager": "ghost"}, goto="pit"), LEAVE)
    ghost = {"villagers": [{"id": "ghost", "type": "special", "count": count, "faces": {"1": 1}}]}
    assert len(faults("dead-end", door, room("pit"), components=ghost)) == count
