"""The encounter book, its caves and components, and its paragraphs' numbers."""

import re

import pypdfium2.raw as pdfium
import pytest

import playproof
from playproof.games.above_and_below.model.numbering import printed_numbers
from printed import MARKUP, build, page_text, pages, stays_on_the_page, text_of
from support import cave_to, found, pack_text

STORY = """
caves: [{id: well, rolls: [gate, gate, gate, gate, gate, lost]}]
draft: true
paragraphs:
  - id: gate
    number: 12
    notes: PRIVATE
    redirect: [{if: {keywords: [pass]}, goto: yard}]
    text: A heron keeps the gate.
    choices:
      - text: Climb over
        explore:
          - {lanterns: 2, text: You tear a sleeve., gain: 2 coins, set: [pass]}
          - {lanterns: 4, cost: rope, goto: yard}
      - {text: Bribe him, requires: {skill: quill}, cost: fish, goto: unwritten}
    failure: {text: He pecks., injure: 1}
  - {id: yard, number: 7, text: The yard is empty., result: {recruit: glogo}}
components:
  buildings: [{id: folly, name: Heron Folly, type: star, cost: 17, points: 9}]
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    file = tmp_path_factory.mktemp("book") / "book.yaml"
    file.write_text(pack_text("book", STORY, title="The Heron", authors=["The Guild"]))
    report, out = build(file)
    assert report.ok
    return out


def test_the_book_has_a_cover_a_guide_and_paragraphs_in_order_of_number(built):
    cover, guide, body = map(page_text, pages(built / "book.pdf"))
    assert "The Heron The Guild" in cover
    assert guide.startswith("How to read this book")
    assert body.index("The yard is empty.") < body.index("A heron keeps the gate.")
    assert "7–12" in body
    assert "PRIVATE" not in body


def test_v15_choices_are_read_aloud_and_rewards_are_set_apart(built):
    _, aloud, rewards = page_text(pages(built / "book.pdf")[2]).split("FOR THE READER ONLY")
    assert "If you have the keyword pass, turn to 7." in aloud
    assert "B Bribe him Only if your party has a quill. Pay 1 fish." in aloud
    assert "Gain" not in aloud
    assert "A 2 You tear a sleeve. Gain 2 coins. Note the keyword pass." in rewards
    assert "A 4 Only if you pay 1 rope. Turn to 7." in rewards
    assert "A Fail He pecks. 1 villager is injured." in rewards


def test_a_drafts_broken_link_is_an_ending(built):
    assert "B The encounter ends in success." in text_of(built / "book.pdf")


def test_each_turn_to_is_a_link(built):
    assert pdfium.FPDFPage_GetAnnotCount(pages(built / "book.pdf")[2]) == 2


def test_v4_caves_are_repeated_to_a_deck_of_25_with_the_books_numbers(built):
    assert text_of(built / "caves.pdf").count("12 12 12 12 12 – well") == 25


def test_the_components_are_all_that_a_game_needs(built):
    text = text_of(built / "components.pdf")
    components = playproof.load(built / "bundle.json").components
    assert all(entry.name in text for entry in components.buildings + components.villagers)
    assert "17 Heron Folly 9 points" in text
    counts = {"Starting House": 4, "Builder": 4, "Cave Cat": 2, "ADVANCEMENT TRACK": 4}
    assert {name: text.count(name) for name in counts} == counts
    assert all(words in text for words in ("Villagers on offer", "First player", "4 pass"))


@pytest.mark.parametrize(
    ("language", "sentence"),
    [("sv-FI", "Om du har nyckelordet pass"), ("nl", "Als je het sleutelwoord"), ("lb", "If you")],
)
def test_fixed_wording_follows_the_packs_language(write_pack, language, sentence):
    _, out = build(write_pack("book", STORY, language=language), only="book", paper="letter")
    _, _, body = pages(out / "book.pdf")
    assert sentence in page_text(body)


def test_long_and_hostile_text_flows_on_and_none_is_lost(write_pack):
    tall = "\n".join(f"Line{number}." for number in range(130))
    choices = [{"text": MARKUP, "result": {"text": "WWWWWWWWWWWW " * 70}}]
    paragraphs = [{"id": "a", "text": f"{tall}\n{'q' * 300} {'東' * 90}", "choices": choices}]
    _, out = build(write_pack("book", caves=[cave_to("a")], paragraphs=paragraphs), only="book")
    body = pages(out / "book.pdf")[2:]
    text = " ".join(map(page_text, body))
    assert MARKUP in text
    assert [text.count(part) for part in ("Line", "q", "東", "W" * 12)] == [130, 300, 90, 70]
    assert all(stays_on_the_page(page, margin=7) for page in body)


def test_a_building_with_too_many_effects_is_refused(write_pack):
    counted = ("fruit", "fish", "pot", "rope", "paper", "ore", "good", "cider", "house", "cave")
    building = {"id": "all", "name": "All", "type": "star", "cost": 9, "points": 1, "beds": 1}
    building |= {"income": 1, "rerolls": 1, "points_per": dict.fromkeys(counted, 1)}
    body = STORY.partition("components:")[0]
    report, _ = build(write_pack("book", body, components={"buildings": [building]}))
    assert [fault.subject for fault in found(report, "print/does-not-fit")] == ["all"]


def test_v35_a_bonus_per_cave_does_not_say_empty(write_pack):
    _, out = build(write_pack("book", STORY), only="components")
    assert "1 point per cave or outpost" in text_of(out / "components.pdf")


def chain(length):
    lines = [f"caves: [{{id: c, rolls: [{', '.join(['p0'] * 6)}]}}]", "paragraphs:"]
    for step in range(length):
        result = f"{{goto: p{step + 1}}}" if step + 1 < length else "{gain: coin}"
        lines += [f"  - id: p{step}  # remark {step}", "    text: On.", f"    result: {result}"]
    return "\n".join(lines)


def test_a_follow_up_is_not_numbered_beside_its_source(write_pack):
    numbers = printed_numbers(playproof.load(write_pack("book", chain(40))))
    assert sorted(numbers) == list(range(1, 41))
    assert all(abs(numbers[step] - numbers[step + 1]) > 1 for step in range(39))


def test_an_id_that_is_a_free_number_is_printed_as_that(write_pack):
    ids = [{"id": "3"}, {"id": "40"}, {"id": "2"}, {"id": "taker", "number": 2}, {"id": "007"}]
    paragraphs = [{**named, "text": "On.", "result": {}} for named in ids]
    numbers = printed_numbers(playproof.load(write_pack("book", paragraphs=paragraphs)))
    assert (numbers[:2], numbers[3], {numbers[2], numbers[4]}) == ([3, 40], 2, {1, 4})


def test_number_writes_the_printed_numbers_and_nothing_else(write_pack, cli):
    file = write_pack("book", chain(12)) / "pack.yaml"
    before = file.read_bytes().replace(b"\n", b"\r\n")
    file.write_bytes(before)
    numbers = printed_numbers(playproof.load(file))
    assert "12 paragraphs" in cli("number", file).output
    assert [paragraph.number for paragraph in playproof.load(file).paragraphs] == numbers
    assert re.sub(rb"    number: \d+\r\n", b"", file.read_bytes()) == before
    assert "already" in cli("number", file).output


def test_a_paragraph_added_after_number_spoils_no_cave_card(write_pack, cli):
    file = write_pack("book", chain(12)) / "pack.yaml"
    cli("number", file)
    printed = (build(file, only="caves")[1] / "caves.pdf").read_bytes()
    added = "paragraphs:\n  - {id: new, text: New., result: {gain: coin}}"
    file.write_text(file.read_text().replace("paragraphs:", added))
    assert (build(file, only="caves")[1] / "caves.pdf").read_bytes() == printed


def test_number_is_for_books(write_pack, cli):
    assert cli("number", write_pack("words", words=["anchor"])).exit_code == 2
