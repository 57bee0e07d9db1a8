"""`play --resume` and `play --trace`. Run: python fuzz/saves_and_traces.py CORPUS_DIR"""

import json
import random
import tempfile
from pathlib import Path

import atheris
from click.testing import CliRunner
from harness import TESTS, fuzz

with atheris.instrument_imports(include=["playproof"]):
    import playproof.games.above_and_below.terminal.walkthrough_replay
    import playproof.jobs.playing
    from playproof.cli._main import playproof_command

FOLDER = tempfile.TemporaryDirectory()
FILE, BOOK = Path(FOLDER.name, "input.json"), Path(FOLDER.name, "book.yaml")
BOOK.write_text("""
format: 1
kind: book
title: T
language: en
counters: {n: {max: 2, scope: world}}
caves: [{id: c, rolls: [a, a, a, a, t, b]}]
paragraphs:
  - id: a
    text: A
    redirect: [{if: {keywords: [k], skill: quill, party: 3, reputation: {min: 1}}, goto: b2}]
    choices:
      - text: Roll
        bonus: [{lanterns: 1, cost: fish}]
        explore: [{lanterns: 2, text: Low}, {lanterns: 4, cost: coin, pick: [ore, pot], set: [k]}]
        failure: {goto: a}
  - {id: b, text: B, result: {goto: nowhere}}
  - {id: b2, text: C, choices: [{text: Pay, cost: 2 coins, goto: a}]}
  - id: t
    text: T
    choices:
      - text: Bet
        requires: {any: [{villager: glogo}, {building: hayloft}], counters: {n: {max: 1}}}
        cost: good
        stake: {of: [coins, good], up_to: 2}
        table:
          - {rolls: [1, 2], payout: 2, gain: good, count: {n: 1}, goto: t}
          - {rolls: [3, 4, 5, 6], recruit: cheapest, build: {up_to: 5}}
""")
ODD_VALUES = (None, True, 0, -1, 1, 2, 7, 21, 10**30, 1.5, 1e400, "", " ", "\x1b", "\ud800", [], {})


def seeds():
    for file in sorted((TESTS / "stored/saves-1").iterdir()):
        save = json.loads(file.read_text("utf-8"))
        yield save | {"moves": save["moves"][:60], "finished": False}
    report = playproof.check(BOOK).to_json()
    yield report
    yield from (found["trace"] for found in report["diagnostics"] if "trace" in found)
    yield [
        {"cave": "c", "roll": 1, "holding": {"fish": 1, "coins": 1}},
        {"paragraph": "a", "choice": 1, "paid": [1], "outcome": 4, "declined": 0, "pick": 2},
    ]
    party = {"party": {"villagers": ["glogo"]}, "buildings": ["hayloft"]}
    bet = {"paragraph": "t", "choice": 1, "stake": {"coins": 1}}
    yield [
        {"cave": "c", "roll": 5, "seat": 2, "round": 3, "holding": {"fish": 1, "coins": 1}} | party,
        bet | {"goods": ["fish", "ore"], "face": 1},
        bet | {"goods": ["ore"], "face": 6, "recruit": False, "build": "lean-to"},
    ]


def read(data):
    FILE.write_bytes(data)
    how = ["--resume"] if b"playproof_save" in data else [str(BOOK), "--trace"]
    result = CliRunner().invoke(
        playproof_command, ["play", *how, str(FILE)], catch_exceptions=False
    )
    assert "\x1b" not in result.output


def places(value):
    """Every list or mapping in `value`, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutate(data, most, seed):
    """Changed bytes are seldom still JSON, so most edits are to one value."""
    chance = random.Random(seed)
    try:
        whole = json.loads(data)
        (holder, key), (other, its) = chance.choices(list(places(whole)), k=2)
    except (ValueError, IndexError, RecursionError):
        return atheris.Mutate(data, most)
    edit = chance.randrange(8)
    if edit == 0:
        return atheris.Mutate(data, most)
    if edit == 1:
        del holder[key]
    else:
        holder[key] = json.loads(json.dumps(other[its] if edit < 5 else chance.choice(ODD_VALUES)))
    return json.dumps(whole).encode()[:most]


if __name__ == "__main__":
    fuzz(read, map(json.dumps, seeds()), mutate)
