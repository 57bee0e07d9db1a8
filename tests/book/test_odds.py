import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import playproof
from playproof.games.above_and_below.encounter.odds import odds, party_of

BOOK = """
paragraphs:
  - id: ledge
    number: 7
    text: A ledge.
    choices:
      - text: Jump
        explore: [{lanterns: 2, gain: coin}, {lanterns: 3, gain: ore}, {lanterns: 5, gain: pot}]
      - {text: Wait, result: {gain: fish}}
      - text: Build a bridge
        requires: {keywords: [plans]}
        bonus:
          - {lanterns: 1, per: hammer}
          - {lanterns: 1, if: {without: [plans], party: 2}}
          - {lanterns: 9, if: {has: rope}}
          - {lanterns: 9, cost: coin}
        explore: [{lanterns: 4, gain: coin}, {lanterns: 5, cost: rope, gain: ore}]
"""


@pytest.fixture
def pack(write_pack):
    return write_pack("book", BOOK)


def chances(cli, pack, *options):
    answer = json.loads(cli("odds", pack, "ledge", *options, "--format", "json").stdout)
    return {entry["choice"]: entry["chances"] for entry in answer["choices"]}


def test_v16_v18_free_bonuses_count_and_a_number_that_costs_falls_to_the_next(cli, pack):
    assert chances(cli, pack, "--party", "builder, scout") == {
        1: {"failure": "1/6", "2": "1/2", "3": "1/3"},
        3: {"failure": "1/6", "4": "5/6"},
    }


def test_v17_each_villager_is_exerted_once_at_most(cli, pack):
    exerted = chances(cli, pack, "--party", "builder,scout", "--exert", "9")
    assert exerted[1] == {"3": "2/3", "5": "1/3"}


def test_the_chances_are_those_of_counting_every_roll(pack):
    book = playproof.load(pack)
    party = party_of(book, ["scholar", "Cave Cat", "builder", "builder"])
    totals = map(sum, product(*(villager.lanterns for villager in party)))
    counts = Counter(max(n for n in (0, 2, 3, 5) if n <= total) for total in totals)
    assert odds(book, book.paragraphs[0], party)[0] == {
        number: Fraction(count, 6**4) for number, count in counts.items()
    }


def test_the_table_shows_every_choice(cli, pack):
    rows = [
        line.split()
        for line in cli("odds", pack, "7", "--party", "builder,scout").stdout.splitlines()
    ]
    assert ["1.", "Jump", "failure", "16.7%", "1/6"] in rows
    assert ["2.", "Wait", "no", "roll"] in rows


@pytest.mark.parametrize(
    ("paragraph", "party", "said"),
    [("ledg", "scout", '"ledge"?'), ("ledge", "scuot", '"scout"?'), ("ledge", ",", "from 1 to")],
)
def test_a_slip_is_a_wrong_call(cli, pack, paragraph, party, said):
    result = cli("odds", pack, paragraph, "--party", party)
    assert result.exit_code == 2 and said in result.stderr
