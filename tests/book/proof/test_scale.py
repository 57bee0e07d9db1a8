"""The benchmark's hard books, which listing states one by one could not decide."""

import json
import runpy
from types import SimpleNamespace

import pytest

import playproof
from playproof.games.above_and_below.encounter.interpreter import STUCK
from playproof.games.above_and_below.encounter.trace import replay
from playproof.games.above_and_below.proof import prove
from support import ROOT

books = SimpleNamespace(**runpy.run_path(str(ROOT / "benchmarks/proof_books.py")))


@pytest.fixture
def load(tmp_path):
    def run(data):
        (tmp_path / "pack.yaml").write_text(json.dumps(data, indent=0))
        return playproof.load(tmp_path)

    return run


def corridor(length):
    rooms = [
        books.room(f"r{n}", books.choice(goto=f"r{n + 1}"), books.LEAVE) for n in range(length)
    ]
    return books.book([*rooms, books.room(f"r{length}")], ["r0"])


def last_stall_without_a_way_out():
    data = books.bazaar(12)
    data["paragraphs"][-1]["choices"].pop()
    return data


# Each with the length of its shortest trace.
DEADLY = {
    "100 free keywords": (lambda: books.switches(100, safe=False), 2 * 67 + 2),
    "100 levers in a hall": (lambda: books.switches(100, False, "hall"), 2 * 67 + 2),
    "a chain deeper than Python's stack": (lambda: books.chains(1100, handed_on=True), 2202),
    "chains that meet": (lambda: books.chains(6, 10), 122),
    "a small counter": (lambda: books.counter(7, safe=False), 2 * 2**7),
    "a long corridor": (lambda: corridor(1100), 1102),
    "many trades": (last_stall_without_a_way_out, 13),
}


@pytest.mark.parametrize("name", DEADLY)
def test_the_one_dead_end_is_found_by_the_shortest_way(load, name):
    make, shortest = DEADLY[name]
    book = load(make())
    [fault] = prove(book)
    assert (fault.rule, len(fault.trace)) == ("book/dead-end", shortest)
    assert list(replay(book, fault.trace))[-1].encounter.phase == STUCK


def test_the_safe_twin_is_proven_over_all_its_states(load):
    [proof] = prove(load(books.switches(100, safe=True)))
    assert int(proof.facts["states"]) == 3 * 2**98 + 100
    assert "about 9.5 × 10^29 states" in proof.sentence


def test_a_market_is_farmable_only_if_a_price_is_wrong(load):
    assert [proof.key for proof in prove(load(books.market(0)))] == ["proof"]
    assert prove(load(books.market(1)))[0].rule == "book/farmable-loop"


def test_a_dead_end_too_far_away_to_show_is_not_proven_and_hides_no_other(load):
    data = books.counter(40, safe=False)
    data = books.book([*data["paragraphs"], books.room("pit")])
    far, near = prove(load(data), steps=300_000)
    assert (far.rule, far.subject, near.rule) == ("book/not-proven", "wheels", "book/dead-end")
    assert "bit" in far.hint
