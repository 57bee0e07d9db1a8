"""Tables, stakes, counters and the rest in the book, its guide and the record sheet."""

import json

import pytest

from playproof.locales import LANGUAGES
from playproof.locales.catalogue import Catalogue
from printed import MARKUP, build, page_text, pages, stays_on_the_page, text_of
from support import cave_to, found, pack_text

FAIR = """
keywords:
  k-flood: {scope: world, name: the flooded stair}
counters:
  c-debt: {max: 99, name: your debt}
  c-nerve: {max: 3, scope: encounter, name: nerve}
components:
  buildings: [{id: kiosk, name: Eel Kiosk, type: reward, cost: 77, income: 1}]
caves: [{id: fair, rolls: [race, race, race, well, well, well]}]
paragraphs:
  - id: race
    number: 1
    text: The eels are under orders.
    redirect: [{if: {}, goto: well}]
    choices:
      - text: Back one
        cost: good
        stake: {of: [coins, fish], up_to: 3}
        table:
          - {rolls: [6, 5], text: It wins., payout: 2, build: kiosk}
          - {rolls: [1, 2, 3, 4], count: {c-debt: 2, c-nerve: -1}, ends: failure}
      - text: Open the sluice
        requires: {round: {min: 4}, without: [k-flood], counters: {c-debt: {min: 1, max: 5}}}
        result: {others: {lose: coin}, heal: 2, set: [k-flood], reset: [c-nerve]}
  - id: well
    number: 2
    text: A lucky dip.
    table:
      - {rolls: [2, 4, 6], build: {up_to: 5}}
      - {rolls: [1, 3, 5], manual: {text: Change seats, worth: 41}}
"""
FRONT = 3


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    file = tmp_path_factory.mktemp("fair") / "book.yaml"
    file.write_text(pack_text("book", FAIR))
    report, out = build(file, low_ink=True, tabletop=True)
    assert report.ok
    return out


def one_paragraph(write_pack, choice, **keys):
    choices = [{"text": "Try", **choice}, {"text": "Leave", "result": {"gain": "coin"}}]
    paragraphs = [{"id": "a", "text": "STORY", "choices": choices}]
    return write_pack("book", caves=[cave_to("a")], paragraphs=paragraphs, **keys)


def test_a_tables_rows_are_the_readers_alone_and_stand_by_their_faces(built):
    text = page_text(pages(built / "book.pdf")[FRONT])
    aloud, race, well = text.split("FOR THE READER ONLY")
    assert "Turn to 2. The eels are under orders. A Back one Roll one die." in aloud
    assert "Pay 1 good of any kind. Stake up to 3 coins or 3 fish (at least 1, all of one" in aloud
    assert "It wins" not in aloud
    assert "A 1 2 3 4 Raise your debt by 2, but not above 99. Lower nerve (this encounter)" in race
    assert "A 5 6 It wins. Gain 2 times your latest stake" in race
    assert "Take the building Eel Kiosk for free" in race
    assert race.strip().endswith("A lucky dip. Roll one die.")
    assert "1 3 5 Change seats 2 4 6 Take one building on offer" in well


def test_players_read_labels_and_no_ids_or_worth(built):
    text = text_of(built / "book.pdf") + text_of(built / "components.pdf")
    assert [hidden for hidden in ("k-flood", "c-debt", "c-nerve", "41") if hidden in text] == []
    assert "the world does not have the keyword the flooded stair" in text


def test_the_record_sheet_has_a_section_for_each_scope(built):
    *_, before, sheet = map(page_text, pages(built / "components.pdf"))
    in_order = ["counters", "your debt 0–99", "The world", "flooded", "This enc", "nerve 0–3"]
    assert sorted(in_order, key=sheet.index) == in_order
    assert "Keywords" not in before


def test_a_reward_building_has_its_own_back_and_no_price(built):
    text = text_of(built / "components.pdf")
    assert "Eel Kiosk +1 income REWARD" in text
    assert text.count("REWARD") == 2
    assert "77" not in text
    folder = built / "tabletop/components"
    decks = json.loads((folder / "decks.json").read_text())["decks"]
    [deck] = [deck for deck in decks if deck["face"].startswith("reward")]
    assert deck["number"] == 1
    assert (folder / deck["back"]).read_bytes() != (folder / "house-cards-back.png").read_bytes()


def explained(guide, language="en"):
    entries = Catalogue(language, "print").section("guide").items()
    return {key.removesuffix(".text") for key, text in entries if ".text" in key and text in guide}


ONE_ROW = [{"rolls": [1, 2, 3, 4, 5, 6], "gain": "ore"}]
COUNTING = {"requires": {"counters": {"n": {"max": 1}}}, "result": {"count": {"n": 1}}}


@pytest.mark.parametrize(
    ("choice", "keys", "topics"),
    [
        ({"result": {"gain": "ore"}}, {}, ""),
        ({"result": {"set": ["k"]}}, {}, "keywords player"),
        ({"result": {"set": ["k"]}}, {"keywords": {"k": {"scope": "world"}}}, "keywords world"),
        (COUNTING, {"counters": {"n": {"max": 2, "scope": "encounter"}}}, "counters encounter"),
        ({"requires": {"any": [{"round": {"min": 3}}]}, "table": ONE_ROW}, {}, "rounds tables"),
        ({"stake": {"of": "good", "up_to": 1}, "result": {"heal": 1}}, {}, "stakes goods healing"),
        ({"result": {"others": {"gain": "good"}}}, {}, "others goods"),
        ({"result": {"build": "hayloft", "manual": {"text": "Sing."}}}, {}, "buildings manual"),
    ],
)
def test_the_guide_explains_what_the_book_uses_and_no_more(write_pack, choice, keys, topics):
    _, out = build(one_paragraph(write_pack, choice, **keys), only="book")
    assert explained(text_of(out / "book.pdf").partition("STORY")[0]) == set(topics.split())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_guide_fits_in_each_language(write_pack, language):
    _, out = build(write_pack("book", FAIR, language=language), only="book", paper="letter")
    *_, guide, _ = every = pages(out / "book.pdf")
    assert len(every) == FRONT + 1
    assert len(explained(page_text(guide), language)) == 14
    assert all(stays_on_the_page(page, margin=7) for page in every)


def test_forty_long_labels_fit_in_alphabetical_order(write_pack):
    tail = "of all that the ferryman has been owed by your family since the year of the great flood"
    counters = {f"c{n}": {"max": 99, "name": f"Account {59 - n} {tail}"} for n in range(40)}
    choice = {"result": {"count": dict.fromkeys(counters, 1)}}
    report, out = build(one_paragraph(write_pack, choice, counters=counters), only="components")
    assert report.ok
    sheets = pages(out / "components.pdf")[-2:]
    text = " ".join(map(page_text, sheets))
    places = [text.index(f"Account {number} {tail} 0–99") for number in range(20, 60)]
    assert places == sorted(places)
    assert all(stays_on_the_page(page, margin=5) for page in sheets)


def test_labels_and_manual_text_stay_text(write_pack):
    choice = {"result": {"manual": {"text": f"{MARKUP} [fish] {{n}} {'W' * 90}"}, "set": ["k"]}}
    keywords = {"k": {"name": f"Label {MARKUP}", "scope": "world"}}
    _, out = build(one_paragraph(write_pack, choice, keywords=keywords), only="book,components")
    body = pages(out / "book.pdf")[-1]
    assert f"{MARKUP} [fish] {{n}}" in page_text(body)
    assert stays_on_the_page(body, margin=7)
    assert f"Label {MARKUP}" in page_text(body)
    assert f"Label {MARKUP}" in text_of(out / "components.pdf")


@pytest.mark.parametrize("words", ["Change seats", "your debt", "the flooded stair", "Eel Kiosk"])
def test_a_missing_glyph_is_reported_once_where_it_was_written(write_pack, words):
    pack = write_pack("book", FAIR.replace(words, f"{words} ก"))
    lines = (pack / "pack.yaml").read_text(encoding="utf-8").splitlines()
    [fault] = found(build(pack)[0], "print/missing-glyph")
    assert lines[fault.line - 1][fault.column - 1] == "ก"


def test_a_label_that_cannot_fit_is_reported_at_its_line(write_pack):
    report, _ = build(write_pack("book", FAIR.replace("your debt", "your debt " * 90)))
    assert [(one.line, one.subject) for one in found(report, "print/does-not-fit")] == [
        (4, "c-debt")
    ]
