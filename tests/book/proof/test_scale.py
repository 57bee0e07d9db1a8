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
    assert int(proof.facts["states"]) == 2**100 + 100
    assert "about 1.3 × 10^30 states" in proof.sentence


BUSY = {
    "a shop with 40 orders": lambda safe: books.shop(40, safe),
    "a hub of 30 errands": lambda safe: books.errands(30, safe),
    "a maze of 49 rooms and 30 keys": lambda safe: books.maze(7, 30, safe),
    "10 counters and 10 of the world's keywords": lambda safe: books.remembering(250, safe),
}


@pytest.mark.parametrize("name", BUSY)
def test_a_busy_book_gets_its_verdict(load, name):
    assert [proof.key for proof in prove(load(BUSY[name](safe=True)))] == ["proof"]
    book = load(BUSY[name](safe=False))
    [fault] = prove(book)
    assert (fault.rule, fault.subject) == ("book/dead-end", "toll")
    assert list(replay(book, fault.trace))[-1].encounter.phase == STUCK


def test_a_shop_with_no_way_to_leave_once_every_order_is_filled(load):
    data = books.shop(40, safe=True)
    unfilled = {"any": [{"without": [f"order{number}"]} for number in range(40)]}
    shop = books.room("shop", *data["paragraphs"][0]["choices"][16:-2], books.choice(unfilled))
    [fault] = prove(load(books.book([shop])))
    assert (fault.rule, fault.subject) == ("book/dead-end", "shop")


def test_a_trap_is_found_in_a_hub_that_is_too_large_to_search_in_full(load):
    data = books.errands(30, safe=True)
    data["paragraphs"][0]["choices"][-1] = books.choice({"has": "coin"})
    [fault] = prove(load(data), steps=600_000)
    assert (fault.rule, len(fault.trace)) == ("book/endless-loop", 2)
    assert "may have more traps" in dict(fault.details)["also"]


def test_a_market_is_farmable_only_if_a_price_is_wrong(load):
    assert [proof.key for proof in prove(load(books.market(0)))] == ["proof"]
    assert prove(load(books.market(1)))[0].rule == "book/farmable-loop"


def test_a_hard_corner_is_named_and_hides_no_fault_in_another(load):
    data = books.counter(40, safe=False)
    data = books.book([*data["paragraphs"], books.room("pit")])
    near, far, _, verdict = prove(load(data), steps=300_000)
    assert (near.rule, near.subject) == ("book/dead-end", "pit")
    assert (far.rule, far.severity, far.subject) == ("book/not-proven", "error", "wheels")
    assert "stuck" in far.message and "always open" in far.hint and "bit" in far.details[0][1]
    assert verdict.sentence.startswith("Not proven")


def test_a_doubt_that_is_no_dead_end_or_loop_is_a_note_beside_the_proof(load):
    note, verdict = prove(load(books.counter(40, safe=True)), steps=300_000)
    assert (note.rule, note.severity, note.subject) == ("book/not-proven", "note", "wheels")
    assert verdict.sentence.startswith("Proven")


def test_ignoring_a_doubt_still_prints_not_proven(load, cli, tmp_path, monkeypatch):
    monkeypatch.setattr("playproof.games.above_and_below.proof.proving.STEPS", 50_000)
    load(books.counter(40, safe=False) | {"ignore": ["book/not-proven"]})
    for command in (["check"], ["build", "--out", tmp_path / "out"]):
        result = cli(*command, tmp_path / "pack.yaml")
        assert result.exit_code == 0 and "Not proven" in result.output
