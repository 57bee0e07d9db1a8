"""One test holds all three engines to the game protocol, under seeded random play.

That no piece appears or vanishes is tested with each game, which knows its pieces.
"""

import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import playproof
from playproof.games.above_and_below.engine.game import new_game
from playproof.games.above_and_below.engine.setup import Box
from playproof.games.de_mol.engine.game import MoleGame
from playproof.games.med_andra_ord.engine.game import WordGame
from playproof.play.game import IllegalActionError
from support import CONTENT

LONGEST_GAME = 50_000
ENGINES = {
    "words": (WordGame, range(4, 9), lambda game: (game.rows, game.winners)),
    "mole": (MoleGame, range(3, 7), lambda game: game.result),
    "book": (new_game, range(2, 5), lambda game: [score.total for score in game.scores()]),
}


@cache
def materials(kind):
    pack = playproof.load(min((CONTENT / kind).iterdir()))
    return Box(pack) if kind == "book" else pack


def outward(game):
    return game.is_over, game.current_player, list(game.legal_actions())


@pytest.mark.parametrize("kind", ENGINES)
@settings(max_examples=12)
@given(seed=st.integers(0, 2**48), data=st.data())
def test_a_game_is_its_seed_plus_its_legal_actions(kind, seed, data):
    start, seats, ending = ENGINES[kind]
    players = data.draw(st.sampled_from(seats))
    game = start(materials(kind), players, seed)
    chooser = random.Random(seed)
    history, clones = [], {}
    while not game.is_over:
        before = outward(game)
        legal = before[2]
        assert legal
        assert 0 <= game.current_player < players
        assert len(history) < LONGEST_GAME
        stale = [action for action in history[-5:] if action not in legal]
        for illegal in (*stale, None):
            with pytest.raises(IllegalActionError):
                game.apply(illegal)
        assert outward(game) == before
        if chooser.random() < 0.02:
            clones[len(history)] = game.clone()
            # Play in a clone must not touch the original.
            game.clone().apply(legal[-1])
        history.append(chooser.choice(legal))
        game.apply(history[-1])
    assert not game.legal_actions()

    for done, twin in [(0, start(materials(kind), players, seed)), *clones.items()]:
        for action in history[done:]:
            twin.apply(action)
        assert twin.is_over
        assert ending(twin) == ending(game)
