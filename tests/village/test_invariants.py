"""What holds at every step of any game."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playproof
from playproof.games.above_and_below.bots.by_name import BOTS
from playproof.games.above_and_below.bots.playing import play_out
from playproof.games.above_and_below.engine.actions import KINDS
from playproof.games.above_and_below.engine.game import new_game
from playproof.games.above_and_below.engine.pieces import KEYS, REWARDS
from playproof.games.above_and_below.engine.setup import Setup
from playproof.games.above_and_below.model.things import REPUTATION
from playproof.games.above_and_below.terminal.describing import (
    describe_action,
    describe_question,
    describe_view,
)
from playproof.games.above_and_below.terminal.expeditions import describe_expedition
from support import cave_to
from village.tabletop import areas, book_of, held, phase, thing

ROLL = {
    "text": "Climb",
    "bonus": [{"lanterns": 1, "cost": "coin"}, {"lanterns": 1, "per": "hammer"}],
    "explore": [
        {"lanterns": 2, "pick": ["2 fish", "cave", "cider, potion"], "set": ["wet"]},
        {"lanterns": 4, "cost": "coin", "gain": "ore, rope, 3 reputation", "goto": "cats"},
    ],
    "failure": {"lose": "cave, 2 reputation, fish"},
}
RECRUITS = {"cats": "cave-cat", "men": "metal-man", "glogo": "glogo", "stray": "cheapest"}
PARAGRAPHS = [
    {
        "id": "wall",
        "text": "A wall.",
        "choices": [ROLL, {"text": "Go round", "result": {"injure": 1, "goto": "men"}}],
    },
    *({"id": id, "text": "Company.", "result": {"recruit": who}} for id, who in RECRUITS.items()),
]
# A wilful villager with every skill, so that each task can be refused.
MULE = {"id": "mule", "count": 8, "hammer": True, "quill": True, "faces": {"3": 2}, "refuses": 3}
WORKSHOP = {
    "id": "workshop",
    "type": "starting",
    "cost": 0,
    "rerolls": 1,
    "each_round": "potion",
    "stock": "fruit, pot",
    "refreshes": True,
    "spends_as_coins": ["cider"],
}
BOX = Setup(
    book_of(
        PARAGRAPHS,
        caves=[cave_to("wall", "wall", *RECRUITS), cave_to("wall", name="cliff")],
        components={"villagers": [MULE], "buildings": [WORKSHOP]},
    )
)
EVERYTHING = Setup(playproof.load(Path(__file__).with_name("everything.yaml")))
in_both_books = pytest.mark.parametrize("box", [BOX, EVERYTHING], ids=["plain", "everything"])


def pieces(game):
    """Every card and villager, wherever it is. A reward building that nobody has is in the box."""
    state, view = game.state, game.view
    found = [*view.offers, *state.decks[0], *state.decks[1], *state.caves]
    found += [*filter(None, view.for_hire), *view.specials, *state.pile]
    found += [state.under_way.cave] if state.under_way else []
    for player in view.players:
        found += [*player.buildings, *player.caves, *(one.token for one in player.villagers)]
    found += [card for card in view.board.cards if card.row == REWARDS and card not in found]
    return Counter(found)


def trade_goods(game):
    players = game.view.players
    return [sum(player.owned(kind) for player in players) for kind in range(REPUTATION)]


@in_both_books
@settings(max_examples=12)
@given(st.integers(0, 2**48), st.integers(2, 4), st.sampled_from(["random", "standard"]))
def test_nothing_appears_or_vanishes(box, seed, players, bot_name):
    game, bot = new_game(box, players, seed), BOTS[bot_name](seed)
    at_first = pieces(game)
    while not game.is_over:
        action = bot.decide(game.view, game.legal_actions())
        was_free = action.kind in ("place", "sell", "withdraw") or phase(game) == "answering"
        before, tracks = trade_goods(game), [list(one.placed) for one in game.view.players]
        round_ = game.view.round
        game.apply(action)
        assert pieces(game) == at_first
        assert not was_free or game.view.round > round_ or trade_goods(game) == before
        for player, track in zip(game.view.players, tracks, strict=True):
            assert min(player.holding[:REPUTATION]) >= 0
            assert -3 <= held(game, "reputation", player.seat) <= 8
            assert all(now >= was for now, was in zip(player.placed, track, strict=True))
            assert sorted(player.track) == [good for good, n in enumerate(player.placed) if n]
            assert all(0 <= crop.left <= crop.full for crop in player.crops)
            assert phase(game) != "turn" or "exploring" not in areas(game, player.seat)
    assert (game.view.round, game.halted_by) == (7, None)
    assert sum(card.row == KEYS for card in at_first if hasattr(card, "row")) == 4
    assert all(player.holding[thing("cave")] <= len(player.caves) for player in game.view.players)


@in_both_books
@pytest.mark.parametrize(("seed", "name"), [*enumerate(["random"] * 4 + ["explorer"] * 2)])
def test_a_clone_taken_at_any_step_goes_on_alike_and_shares_nothing(box, seed, name):
    straight, game = new_game(box, 3, seed), new_game(box, 3, seed)
    bot, stranger = BOTS[name](seed), BOTS["random"](seed + 100)
    decided = set()
    while not straight.is_over:
        decided.add(straight.view.picking if phase(straight) == "picking" else phase(straight))
        action = bot.decide(straight.view, straight.legal_actions())
        straight.apply(action)
        original, game = game, game.clone()
        for _ in range(3):
            if not original.is_over:
                original.apply(stranger.decide(original.view, original.legal_actions()))
        game.apply(action)
        assert game.legal_actions() == straight.legal_actions()
    assert describe_view(box.book, game.view) == describe_view(box.book, straight.view)
    if box is EVERYTHING and name == "explorer":
        assert {"goods", "stake", "healing", "building"} <= decided
    assert game.score_details() == straight.score_details()


def test_every_kind_of_action_is_described_and_different_ones_differently():
    kinds = set()
    for seed in range(24):
        game, bot = (
            new_game(BOX if seed < 20 else EVERYTHING, 2 + seed % 3, seed),
            BOTS["random"](seed),
        )
        while not game.is_over:
            view, actions = game.view, game.legal_actions()
            told = {describe_action(view, action): action.kind for action in actions}
            assert len(told) >= len({action.kind for action in actions})
            assert describe_question(view) != "The game is over."
            assert all("None" not in text for text in told)
            kinds |= set(told.values())
            game.apply(bot.decide(view, actions))
    assert kinds == set(KINDS)


def test_an_expedition_is_told_from_its_cave_to_its_end():
    game = new_game(BOX, 4, 3)
    play_out(game, [BOTS["explorer"](seat) for seat in range(4)])
    stories = [describe_expedition(BOX.book, trip) for trip in game.state.expeditions]
    assert all(story[0].startswith("Cave ") and ": the cave " in story[-1] for story in stories)
    lines = {line for story in stories for line in story}
    assert {"A wall.", "> Climb"} <= lines and any("Note the keyword wet." in one for one in lines)
