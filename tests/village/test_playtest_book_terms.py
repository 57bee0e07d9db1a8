"""Bots, `playtest`, `tune` and `deal` on books with tables, stakes, counters and the like."""

import json
from pathlib import Path

import pytest

import playproof
from playproof import constants
from playproof.diagnostics import Severity
from playproof.games.above_and_below.bots.by_name import BOTS, bot_maker
from playproof.games.above_and_below.bots.playing import play_out
from playproof.games.above_and_below.encounter.interpreter import STUCK
from playproof.games.above_and_below.encounter.trace import replay
from playproof.games.above_and_below.engine.game import new_game
from playproof.games.above_and_below.engine.setup import Setup
from support import ROOT, cave_to, found
from village.tabletop import BUILDER, card, do, give, offer, put, set_out, start, thing, village

EVERYTHING = Path(__file__).with_name("everything.yaml")
BOX = Setup(playproof.load(EVERYTHING))


def summary(report):
    return report.packs[0].facts["summary"]


def room(id, *choices):
    listed = [{"text": f"Way {place}", **choice} for place, choice in enumerate(choices, 1)]
    return {"id": id, "text": "A room.", "choices": listed}


def result(**outcome):
    return {"result": outcome}


def halves(low, high):
    return {"table": [{"rolls": [1, 2, 3], **low}, {"rolls": [4, 5, 6], **high}]}


def book_with(write_pack, paragraphs, **keys):
    ids = [paragraph["id"] for paragraph in paragraphs]
    caves = [cave_to(*ids[at : at + 6], name=f"c{at}") for at in range(0, len(ids), 6)]
    return write_pack("book", caves=caves, paragraphs=paragraphs, **keys)


def standards_answer(game):
    return BOTS["standard"](1).decide(game.view, game.legal_actions())


@pytest.mark.parametrize("name", BOTS)
def test_every_bot_plays_a_book_with_everything_to_the_end(name):
    game = new_game(BOX, 2, 5)
    play_out(game, [BOTS[name](1), BOTS["explorer"](2)])
    assert (game.view.round, game.halted_by) == (7, None)


def test_standard_gives_up_its_least_good_heals_its_builder_and_takes_the_best_building():
    outcome = {"lose": "good", "injure": 2, "heal": 1, "build": {"up_to": 3}}
    game = start([{"id": "room", "text": "A room.", "result": outcome}])
    village(game).add_building(card(points_per={"fruit": 5}))
    give(game, fruit=1, ore=1)
    put(game, "injured", "ready", "ready")
    palace = offer(game, card(points=20))
    game.view.board.cards.append(game.view.offers[palace])
    set_out(game)
    assert game.view.picks[standards_answer(game).index] == ((thing("ore"), -1),)
    game.apply(standards_answer(game))
    assert standards_answer(game).index == BUILDER
    game.apply(standards_answer(game))
    assert standards_answer(game).index == palace


@pytest.mark.parametrize(("placed", "kind"), [(1, "harvest_for_sale"), (0, "harvest")])
def test_v8_standard_harvests_for_sale_only_what_it_would_sell(placed, kind):
    game = start()
    village(game).add_building(card(stock="fish", refreshes=True))
    put(game, "exhausted", "exhausted", "ready")
    give(game, coins=0, fish=placed)
    do(game, *[("place", "fish")] * placed)
    game.edit().table.cider_waits = False
    assert standards_answer(game).kind == kind


class Spy:
    """Plays at random, and notes what it is shown."""

    def __init__(self, seen, seed):
        self.seen, self.bot = seen, BOTS["random"](seed)

    def decide(self, view, actions):
        options = [*(view.scene.options if view.scene else ()), *filter(None, [view.option])]
        prices = [price for one in options for price in (one.cost, *dict(one.boosts).values())]
        self.seen |= {
            ("thing", t) for things in (view.toll, *view.picks, *prices) for t, _ in things
        }
        self.seen |= {("phase", view.phase), *(("kind", action.kind) for action in actions)}
        return self.bot.decide(view, actions)


class NewSpy(Spy):
    view_version = 2


@pytest.mark.parametrize("spy", [Spy, NewSpy])
def test_a_plug_in_meets_new_things_phases_and_kinds_only_if_it_asks_to(spy):
    seen = set()
    for seed in range(8):
        make = bot_maker(lambda seed: spy(seen, seed))
        play_out(new_game(BOX, 3, seed), [make(seed + seat) for seat in range(3)])
    new = {
        ("thing", constants.ANY_GOOD),
        ("phase", constants.HEALING),
        ("phase", constants.BUILDING),
    }
    new |= {("kind", constants.HARVEST_FOR_SALE), ("kind", constants.HARVEST_TO_TRACK)}
    assert seen & new == (new if spy is NewSpy else set())


def test_an_unknown_view_version_is_a_clear_error():
    later = type("Later", (Spy,), {"view_version": 3})
    with pytest.raises(playproof.PlayproofError, match="must be 1 or 2"):
        bot_maker(lambda seed: later(set(), seed))(1)


@pytest.mark.parametrize("name", ["Book", "Thrifty"])
def test_a_released_bot_finishes_games_of_a_book_with_everything(name):
    bot = f"{ROOT / 'tests/stored/release-0.1.0/bots.py'}:{name}"
    assert summary(playproof.playtest(EVERYTHING, games=3, bot=bot))["ordinary_games"] == 3


def test_coverage_counts_table_rows_and_keeps_counters_apart_from_keywords(write_pack):
    rows = halves({"set": ["seen"], "count": {"visits": 1}}, {"reset": ["visits"]})
    shut = halves({}, {"count": {"idle": 1}}) | {"requires": {"villager": "glogo"}}
    paragraphs = [room("room", rows, shut), {"id": "pool", "text": "A pool.", **halves({}, {})}]
    folder = book_with(write_pack, paragraphs, counters={"visits": {"max": 9}, "idle": {"max": 1}})
    facts = summary(playproof.playtest(folder, games=10))
    assert facts["never_met"]["table_rows"] == [
        {"paragraph": "room", "choice": 2, "rolls": rolls} for rolls in ([1, 2, 3], [4, 5, 6])
    ]
    assert list(facts["keywords"]) == ["seen"]
    assert facts["counters"]["visits"]["raised"] == facts["keywords"]["seen"]["given"] > 0
    assert facts["counters"]["visits"]["lowered"] > 0
    assert facts["counters"]["idle"] == {"raised": 0, "lowered": 0}


def test_a_stuck_games_trace_replays_with_its_seats_and_rounds(write_pack):
    deed = halves(*[{"gain": "good", "set": ["done"], "count": {"deeds": 1}}] * 2)
    deed |= {"requires": {"without": ["done"]}, "stake": {"of": ["coins"], "up_to": 2}}
    late = {"counters": {"deeds": {"min": 3}}, "round": {"min": 4}}
    door = room("door", deed, result(build={"up_to": 4}))
    door["redirect"] = [{"if": late, "goto": "pit"}]
    folder = write_pack(
        "book",
        ignore=["book/dead-end"],
        counters={"deeds": {"max": 4, "scope": "world"}},
        caves=[cave_to("door")],
        paragraphs=[door, room("pit", result() | {"requires": {"round": {"max": 1}}})],
    )
    (stuck,) = found(playproof.playtest(folder, games=3), "book/stuck-game")
    legs = list(replay(playproof.load(folder), stuck.trace))
    assert legs[-1].encounter.phase == STUCK
    assert len({leg.seat for leg in legs}) >= 3
    assert [step["round"] for step in stuck.trace if "round" in step][-1] >= 4


FAIR = {"explore": [{"lanterns": 2, "gain": "2 coins, fish"}]}
HARD = {"lanterns": 6}
OTHER_TERMS = {
    "build": {"explore": [HARD | {"build": "booth"}]},
    "heal": {"explore": [HARD | {"heal": 2, "gain": "4 coins, fish"}]},
    "others": {"explore": [HARD | {"others": {"lose": "3 coins"}, "gain": "2 coins, fish"}]},
    "manual": {"explore": [HARD | {"manual": {"text": "Take another turn."}}]},
    "stake": {"stake": {"of": ["coins"], "up_to": 2}, **result(payout=3)},
}
PRICED = [
    room("jackpot", halves({"gain": "9 coins, 6 goods"}, {"gain": "12 coins, 4 ore"})),
    room("thankless", FAIR, halves({}, {"gain": "coin"}) | {"cost": "3 coins"}),
    room("gamble", FAIR, halves({"lose": "9 coins", "ends": "failure"}, {"gain": "2 ore"})),
    room("odds", result(gain="4 coins"), halves({"gain": "2 coins"}, {"gain": "6 coins"})),
    room("song", result(), result(manual={"text": "Sing.", "worth": 2})),
    room("market", *(result(gain=name) for name in ("good", "fish", "rope", "ore"))),
    *(room(f"plain{number}", FAIR) for number in range(10)),
]


@pytest.fixture
def mixed(write_pack):
    paragraphs = [*PRICED, *(room(key, FAIR, choice) for key, choice in OTHER_TERMS.items())]
    paragraphs.append(room("before", FAIR, {"explore": [HARD | {"goto": "manual"}]}))
    booth = {"id": "booth", "type": "reward", "points": 9}
    keys = {"components": {"buildings": [booth]}}
    return book_with(write_pack, paragraphs, **keys)


def test_every_term_is_judged_but_a_manual_outcome_with_no_worth(mixed):
    report = playproof.playtest(mixed, games=800)
    verdicts = [
        one for one in report.diagnostics if "-choice" in one.rule or "-building" in one.rule
    ]
    assert {(one.rule, one.subject) for one in verdicts if one.severity is Severity.WARNING} == {
        ("book/overpowered-choice", "jackpot"),
        ("book/dominated-choice", "thankless"),
    }
    facts = json.loads(json.dumps(summary(report), allow_nan=False))
    assert facts["not_judged"] == [
        {"paragraph": id, **choice, "unpriced": ["manual"]}
        for choice in ({}, {"choice": 2})
        for id in ("manual", "before")
    ]
    unjudged = [one["paragraph"] for one in facts["encounters"] if one["value"] is None]
    assert unjudged == ["manual", "before"]
    assert "booth" not in facts["buildings"]
    worth = {(one["paragraph"], one["choice"]): one["value"] for one in facts["choices"]}
    assert ("manual", 2) not in worth and worth["build", 2] > 0
    assert worth["odds", 1] == pytest.approx(worth["odds", 2], abs=0.001)
    assert worth["song", 2] - worth["song", 1] == pytest.approx(2, abs=0.001)
    assert worth["market", 1] == max(worth["market", choice] for choice in (2, 3, 4))


def test_nothing_is_overpowered_beside_a_book_whose_usual_choice_has_no_price(write_pack):
    free = [room(f"r{n}", result(), result(manual={"text": "Hum."})) for n in range(5)]
    folder = book_with(write_pack, [*free, room("rich", result(gain="9 coins, 4 ore"))])
    report = playproof.playtest(folder, games=300)
    assert not found(report, "book/overpowered-choice")
    assert any("none is called rich" in t.caption for t in report.packs[0].tables_and_charts)


def test_tune_edits_the_rows_of_tables_and_nothing_that_is_not_judged(cli, mixed):
    before = playproof.load(mixed).paragraphs
    result = cli("tune", mixed, "--games", 800, "--jobs", 1, "--write")
    # More coins for "thankless" would pay back its price.
    assert result.exit_code == 0 and "declined" in result.output.partition('"thankless"')[2]

    def effects(paragraph):
        return [[effect.write() for effect in one.effects] for one in paragraph.outcomes()]

    pairs = zip(before, playproof.load(mixed).paragraphs, strict=True)
    assert [old.id for old, new in pairs if effects(old) != effects(new)] == ["jackpot"]


def test_deal_takes_a_paragraph_with_no_price_to_be_an_average_one(cli, write_pack):
    plain = [room(f"plain{n}", FAIR) for n in range(6)]
    free = [room(f"free{n}", result(manual={"text": "Hum."})) for n in range(6)]
    folder = book_with(write_pack, [*plain, *free])
    before = (folder / "pack.yaml").read_text()
    assert cli("deal", folder, "--write").exit_code == 0
    assert (folder / "pack.yaml").read_text() == before
