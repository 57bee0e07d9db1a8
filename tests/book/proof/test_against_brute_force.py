"""The proof against a plain search, on random books. PLAYPROOF_BOOKS sets how many."""

import json
import os
from collections import Counter

import pytest

import playproof
from brute_force import BruteForce
from playproof.games.above_and_below.proof import reachable
from proof_check import HEADER, compare
from random_books import RandomBook

BOOKS = int(os.environ.get("PLAYPROOF_BOOKS", "2000"))


@pytest.mark.parametrize("part", range(4))
def test_the_proof_agrees_with_a_plain_search_and_its_traces_replay(part, tmp_path):
    met = Counter()
    for seed in range(part, BOOKS, 4):
        try:
            met.update(compare(RandomBook(seed), tmp_path / "pack.yaml"))
        except AssertionError as error:
            error.add_note(f"seed {seed}")
            raise
    assert len(met) == 6 and min(met.values()) >= BOOKS // 400, met


# A small book never needs the means that large ones do, so the usual ones are given no allowance.
FALLBACKS = {
    "bounds on holdings": {
        "reach._EXACT_STEPS": 0,
        "reach._EXACT_STEPS_A_POINT": 0,
        "reach._BOUND_NODES": -99,
        "summaries._BOUND_NODES": -99,
        "summaries._MOST_WAYS": -99,
    },
    "searches for histories": {"histories._WHOLE_WORLD_STEPS": 0},
    "small worlds": {"histories._WHOLE_WORLD_STEPS": 0, "histories._SEARCH_STEPS": 0},
    "hasty traces": {"routes._PATIENCE": 0, "encounter_path._PATIENCE": 0, "cycle_lp._STEPS": 0},
    "backward routes": {"routes._PATIENCE": 0, "routes._WAYS_AN_EVENT": 0},
}


@pytest.mark.parametrize("name", FALLBACKS)
def test_it_agrees_by_the_means_that_large_books_need(name, tmp_path, monkeypatch):
    for setting, value in FALLBACKS[name].items():
        monkeypatch.setattr(f"playproof.games.above_and_below.proof.{setting}", value)
    makers = (RandomBook(seed, counted=int("holdings" in name)) for seed in range(BOOKS // 50))
    assert len(set().union(*(compare(maker, tmp_path / "pack.yaml") for maker in makers))) > 3


def test_it_agrees_where_two_things_are_counted_at_once(tmp_path):
    for seed in range(BOOKS // 400):
        maker = RandomBook(seed, counted=2)
        maker.party = None
        assert compare(maker, tmp_path / "pack.yaml"), seed


def test_reachable_paragraphs_and_keywords_agree(tmp_path):
    for seed in range(BOOKS // 50):
        maker = RandomBook(seed)
        data = maker.data()
        (tmp_path / "pack.yaml").write_text(json.dumps(HEADER | data))
        truth = BruteForce(data, maker.things, maker.party, maker.recruit)
        states = [later for state in truth.options for later in truth.successors(state)]
        assert reachable(playproof.load(tmp_path)) == (
            {state[0] for state in truth.options},
            {keyword for state in states for keyword in state[1]},
            True,
        )
