"""The bot that knows the book, the bold style, and the fitter of their weights."""

import subprocess
import sys
from itertools import pairwise
from statistics import fmean

import pytest

import playproof
from playproof.games.above_and_below.bots.by_name import BOTS
from playproof.games.above_and_below.bots.playing import play_out
from playproof.games.above_and_below.bots.reader import Reader
from playproof.games.above_and_below.encounter.interpreter import FAILED
from playproof.games.above_and_below.engine.game import new_game
from playproof.games.above_and_below.engine.setup import Setup
from playproof.play.chance import Chance
from support import ROOT, cave_to
from village.shaped import shaped_book, write_book
from village.tabletop import book_of, give, held, phase, set_out, start, thing

EVERYTHING = ROOT / "tests/village/everything.yaml"
LEAVE = {"text": "Leave", "result": {"text": "You go home."}}


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    return Setup(playproof.load(write_book(shaped_book(), tmp_path_factory.mktemp("shaped"))))


def seated(game, name="veteran"):
    bot = BOTS[name](1)
    bot.sit_down(Reader(game))
    return bot


def played(box, names, seed):
    game = new_game(box, len(names), seed)
    play_out(game, [BOTS[name](seed * 4 + seat) for seat, name in enumerate(names)])
    return game


def room(id, *choices):
    return {"id": id, "text": "A room.", "choices": list(choices)}


def take(text="Take", **outcome):
    return {"text": text, "result": outcome}


def after_meeting(paragraphs, round=1, **holdings):
    """The game, once a veteran has been through the first paragraph with these things."""
    game = start(paragraphs)
    game.edit().table.round = round
    give(game, **holdings)
    bot = seated(game)
    set_out(game)
    while phase(game) not in ("turn", "over"):
        game.apply(bot.decide(game.view, game.legal_actions()))
    assert game.halted_by is None
    return game


def test_it_leads_standard_by_more_than_search_does(box):
    """Over 120 games the lead is known to within about 1.5 points."""
    leads = []
    for seed in range(120):
        names = ["veteran" if seat == seed % 4 else "standard" for seat in range(4)]
        scores = played(box, names, seed).scores()
        leads.append(scores.pop(seed % 4) - fmean(scores))
    assert fmean(leads) > 4


@pytest.mark.parametrize(("price", "ware", "bought"), [(1, "ore", 5), (5, "cider", 0)])
def test_it_buys_out_a_cheap_shop_and_leaves_a_dear_one(price, ware, bought):
    buy = take(gain=ware, goto="shop") | {"cost": {"coins": price}}
    assert held(after_meeting([room("shop", LEAVE, buy)], coins=5), ware) == bought


@pytest.mark.parametrize(("prize", "coins_left"), [("4 ore", 4), ("coin", 7)])
def test_it_pays_for_bonuses_only_if_the_prize_is_worth_them(prize, coins_left):
    bonuses = [{"lanterns": 6, "cost": "coin"}, {"lanterns": 6, "cost": "2 coins"}]
    climb = {"text": "Climb", "bonus": bonuses, "explore": [{"lanterns": 12, "gain": prize}]}
    game = after_meeting([room("wall", LEAVE, climb)], coins=7)
    assert (held(game, "coins"), held(game, "cave")) == (coins_left, 1)


@pytest.mark.parametrize(("times", "staked"), [(4, 3), (1, 0)])
def test_it_stakes_all_on_good_odds_and_nothing_on_bad(times, staked):
    table = [{"rolls": [1, 2, 3], "payout": times}, {"rolls": [4, 5, 6], "text": "Lost."}]
    bet = {"text": "Bet", "stake": {"of": ["coins"], "up_to": 3}, "table": table}
    game = after_meeting([room("den", LEAVE, bet)], coins=7)
    stake = game.state.expeditions[0].encounter.steps[0].stake
    assert sum(count for _, count in stake) == staked


def test_it_sees_a_prize_and_a_trap_several_paragraphs_on():
    paragraphs = [
        room("fork", take(gain="2 coins", goto="pit"), take(goto="hall")),
        room("pit", take(lose="5 coins", injure=2)),
        *(room(here, take(goto=there)) for here, there in pairwise(["hall", *"abcde"])),
        room("e", take(gain="ore")),
    ]
    assert held(after_meeting(paragraphs), "ore") == 1


@pytest.mark.parametrize(
    ("prize", "round", "takes_key"), [("6 ore", 1, True), ("6 ore", 7, False), ("cider", 1, False)]
)
def test_it_starts_an_arc_that_pays_while_there_is_time_to_finish_it(prize, round, takes_key):
    def needing(keyword, **outcome):
        return take(**outcome) | {"requires": {"keywords": [keyword]}}

    paragraphs = [
        room(
            "gate",
            take(gain="2 coins"),
            take(set=["key"]),
            needing("key", set=["map"]),
            needing("map", gain=prize),
        ),
    ]
    game = after_meeting(paragraphs, round)
    assert ("keyword key" in game.view.players[0].memory) is takes_key


def test_it_leaves_a_loop_that_pays_for_ever():
    game = after_meeting([room("spring", take(gain="coin", goto="spring"), LEAVE)], coins=0)
    assert 20 < held(game, "coins") < 200


def test_it_explores_more_in_a_rich_book_and_standard_does_not_know_to():
    def explores(name, gain):
        dig = {"text": "Dig", "explore": [{"lanterns": 2, "gain": gain}]}
        box = Setup(book_of([room("seam", dig)]))
        # A table of veterans would use up the caves of either book.
        games = [played(box, [name, *["standard"] * 3], seed) for seed in range(16)]
        return sum(trip.seat == 0 for game in games for trip in game.state.expeditions)

    more = {
        name: explores(name, "3 goods, 3 coins") / explores(name, "coin")
        for name in ("veteran", "standard")
    }
    assert more["veteran"] > 1.5 > more["standard"]


@pytest.mark.parametrize(("top", "explores"), [("rich", True), ("cruel", False)])
def test_it_goes_by_the_cave_on_top(top, explores):
    paragraphs = [room("hoard", take(gain="2 ore")), room("pit", take(injure=2, ends="failure"))]
    caves = [cave_to("hoard") | {"id": "rich"}, cave_to("pit") | {"id": "cruel"}]
    game = start(paragraphs, caves=caves)
    give(game, coins=0)
    game.edit().table.top_cave = top
    game.edit().table.cider_waits = False
    chosen = seated(game).decide(game.view, game.legal_actions())
    assert (chosen.kind == "explore") is explores


@pytest.mark.parametrize("seed", range(3))
def test_it_knows_neither_dice_nor_decks_and_moves_no_piece_while_it_thinks(seed):
    box = Setup(playproof.load(EVERYTHING))
    game, unwatched, chance = new_game(box, 3, seed), new_game(box, 3, seed), Chance(seed)
    bot, twin = seated(game), BOTS["veteran"](1)
    while not game.is_over:
        other = game.clone()
        hidden = other.edit()
        hidden.dice = [Chance(chance.word()) for _ in hidden.dice]
        for deck in (*hidden.decks, hidden.pile, hidden.caves):
            chance.shuffle(deck)
        twin.sit_down(Reader(other))
        chosen = bot.decide(game.view, game.legal_actions())
        assert twin.decide(other.view, other.legal_actions()) is chosen
        game.apply(chosen)
        unwatched.apply(chosen)
    assert game.state.expeditions
    assert game.score_details() == unwatched.score_details()


def test_no_game_depends_on_those_played_before_it():
    book = playproof.load(EVERYTHING)

    def scores(seeds):
        box = Setup(book)
        return {seed: played(box, ["veteran"] * 3, seed).scores() for seed in seeds}

    assert scores(range(3)) == scores(reversed(range(3)))


def test_a_playtest_is_the_same_with_any_number_of_jobs(cli):
    def report(jobs):
        options = ("--games", 8, "--bot", "veteran", "--format", "json", "--jobs", jobs)
        return cli("playtest", EVERYTHING, *options).stdout

    assert '"mean_score"' in report(1) == report(2)


def test_it_holds_back_the_good_that_the_book_is_rich_in_for_a_good_slot():
    box = Setup(book_of([room("seam", take(gain="3 ore"))]))
    tracks = [played(box, ["veteran", "standard"], seed).view.players[0].track for seed in range(6)]
    # The first two slots pay least.
    assert fmean(track.index(thing("ore")) for track in tracks) >= 2


def test_bold_fails_several_times_as_often_as_standard(box):
    def failures(name):
        games = [played(box, [name] * 4, seed) for seed in range(20)]
        return fmean(t.encounter.phase == FAILED for game in games for t in game.state.expeditions)

    assert failures("bold") > max(0.06, 3 * failures("standard"))


def test_the_fitter_follows_its_seed():
    def fitted(seed):
        options = ("standard", "--games=40", f"--seed={seed}", f"--book={EVERYTHING}")
        command = (sys.executable, ROOT / "benchmarks/fit_bots.py", *options)
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    assert fitted(1) == fitted(1) != fitted(2)
