"""The standard set, and a pack's own components."""

from collections import Counter

import pytest

import playproof
from playproof.games.above_and_below.model.components_reading import standard_set
from playproof.games.above_and_below.model.components_writing import building_json, components_json
from playproof.games.above_and_below.phrases.cards import CardPhrases
from support import cave_to

ROOM = {
    "caves": [cave_to("room")],
    "paragraphs": [{"id": "room", "text": "Dust.", "result": {"gain": "coin"}}],
}


@pytest.fixture
def with_file(write_pack):
    def write(text):
        folder = write_pack("book", components="parts.yaml", **ROOM)
        (folder / "parts.yaml").write_text(text, encoding="utf-8")
        return folder

    return write


@pytest.mark.parametrize(
    ("type", "count", "cheapest", "dearest"),
    [("house", 25, 3, 10), ("outpost", 24, 3, 11), ("key", 9, 1, 5), ("star", 6, 11, 18)],
)
def test_the_standard_buildings_have_the_published_shape(type, count, cheapest, dearest):
    costs = [building.cost for building in standard_set().buildings_of(type)]
    assert (len(costs), min(costs), max(costs)) == (count, cheapest, dearest)


def test_the_standard_villagers_have_the_published_shape():
    standard = standard_set()
    hires = standard.villagers_of("hire")
    assert len(hires) == 18
    assert all(1.3 <= sum(one.lanterns) / 6 <= 2.3 and len(one.faces) <= 2 for one in hires)
    assert len({(one.hammer, one.quill) for one in hires}) == 4
    specials = Counter(one.id for one in standard.villagers_of("special"))
    assert specials == {"liquid-woman": 1, "glogo": 1, "cave-cat": 2, "metal-man": 2}
    assert standard.villager("scout").lanterns == (1, 1, 2, 2, 2, 2)


def test_the_standard_set_uses_every_effect():
    used = {key for one in standard_set().buildings for key in building_json(one)}
    assert len(used - {"id", "name", "type", "cost", "refreshes"}) == 14


def test_a_file_extends_the_standard_set_and_a_known_id_replaces(with_file):
    components = playproof.load(
        with_file("""\
buildings:
  - {id: tower, name: Tower, type: star, cost: 12, points: 9}
  - {id: hayloft, type: house, cost: 9}
villagers: [{id: mason, count: 0, faces: {}}]
tracks: {base_income: 2}
""")
    ).components
    standard = standard_set()
    assert len(components.buildings) == len(standard.buildings) + 1
    assert (components.building("tower").points, components.building("hayloft").beds) == (9, 0)
    assert len(components.villagers_of("hire")) == 17
    assert (components.tracks.base_income, components.tracks.points) == (2, standard.tracks.points)


def test_components_read_back_from_their_json(write_pack):
    written = components_json(standard_set())
    book = playproof.load(write_pack("book", components=written, **ROOM))
    assert components_json(book.own_components) == written


@pytest.mark.parametrize(
    ("entry", "rule", "said"),
    [
        ("{id: b, type: house, cost: 3, bed: 1}", "pack/schema", '"beds"'),
        ("{id: b, type: castle, cost: 3}", "pack/schema", "outpost"),
        ("{id: b, type: house}", "pack/schema", "cost"),
        ("{id: b, type: house, cost: 3, stock: 2 coins}", "pack/schema", "only goods"),
        ("{id: b, type: house, cost: 3, stock: 2 fihs}", "pack/schema", '"fish"'),
        ("{id: b, type: house, cost: 3, refreshes: true}", "pack/schema", "stock"),
        ("{id: a, type: house, cost: 3}", "book/duplicate-id", "line 2"),
    ],
)
def test_a_fault_is_reported_once_at_its_line(with_file, entry, rule, said):
    folder = with_file(f"buildings:\n  - {{id: a, type: key, cost: 1}}\n  - {entry}\n")
    (fault,) = playproof.check(folder).diagnostics
    assert (fault.rule, fault.file, fault.line) == (rule, str(folder / "parts.yaml"), 3)
    assert said in fault.message + fault.hint


def test_effects_are_listed_in_words(with_file):
    folder = with_file("""\
buildings:
  - {id: b, type: key, cost: 1, beds: 2, stock: ore, refreshes: yes, reputation: -1,
     points: 1, points_per: {house: 2}}
""")
    effects = CardPhrases("en").building_effects(playproof.load(folder).components.building("b"))
    assert [effect.text for effect in effects] == [
        "2 beds",
        "−1 reputation",
        "1 ore to harvest, restocked each round",
        "1 point",
        "2 points per house",
    ]
