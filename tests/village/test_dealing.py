import json
from collections import Counter

import pytest

import playproof
from support import cave_to, found

RICH = [f"rich-{n}" for n in range(6)]
POOR = [f"poor-{n}" for n in range(6)]


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    """These books pay only in coins, whose worth takes few games to tell."""
    monkeypatch.setattr("playproof.games.above_and_below.dealing._GAMES", 32)
    monkeypatch.setattr("playproof.games.above_and_below.dealing.available_cores", lambda: 1)


def paragraph(name, **keys):
    coins = 9 if name.startswith("rich") else 1
    return {"id": name, "text": "A ledge.", "result": {"gain": {"coins": coins}}} | keys


def paragraphs_text(names):
    lines = (f"  - {{id: {name}, text: A ledge., result: {{gain: coin}}}}\n" for name in names)
    return "paragraphs:\n" + "".join(lines)


def rolls_of(pack):
    return [[link.id for link in cave.rolls] for cave in playproof.load(pack).caves]


def dealt(cli, pack, seed=1):
    result = cli("deal", pack, "--seed", seed, "--write")
    assert result.exit_code == 0, result.output
    return rolls_of(pack)


def riches(caves):
    return [sum(entry.startswith("rich") for entry in cave) for cave in caves]


def test_uneven_caves_are_evened_out_and_then_left_alone(write_pack, cli):
    caves = [cave_to(*RICH, name="a"), cave_to(*POOR, name="b")]
    pack = write_pack("book", caves=caves, paragraphs=[*map(paragraph, RICH + POOR)])
    after = dealt(cli, pack)
    assert riches(after) == [3, 3]
    assert sorted(after[0] + after[1]) == sorted(RICH + POOR)
    assert cli("deal", pack, "--seed", 5).stdout == ""


def test_a_follow_up_counts_for_its_entry_and_is_not_dealt(write_pack, cli):
    doors = [paragraph(name, result={"goto": "hoard"}) for name in RICH]
    hoard = paragraph("hoard", result={"gain": {"coins": 9}})
    after = dealt(cli, write_pack("book", paragraphs=[*doors, hoard, *map(paragraph, POOR)]))
    assert riches(after) == [3, 3]
    assert sorted(after[0] + after[1]) == sorted(RICH + POOR)


def test_the_seed_decides_a_fresh_deal(write_pack, cli):
    pack = write_pack("book", paragraphs_text(RICH + POOR))
    diffs = [cli("deal", pack, "--seed", seed).stdout for seed in (1, 1, 2)]
    assert diffs[0] == diffs[1] != diffs[2]
    assert rolls_of(pack) == []


@pytest.mark.parametrize(("entries", "caves"), [(1, 1), (4, 1), (7, 2), (20, 4)])
def test_spare_rolls_are_filled_evenly(write_pack, cli, entries, caves):
    pack = write_pack("book", paragraphs_text(f"p{n}" for n in range(entries)))
    after = dealt(cli, pack)
    uses = Counter(entry for cave in after for entry in cave)
    assert (len(after), len(uses)) == (caves, entries)
    assert max(uses.values()) - min(uses.values()) <= 1


def test_a_new_entry_takes_the_place_of_a_repeat(write_pack, cli):
    pack = write_pack("book", paragraphs_text("abc"), caves=[cave_to("a", "b")])
    assert dealt(cli, pack) == [list("ababac")]


@pytest.mark.parametrize(
    "caves",
    [
        "",
        "title: Caves  # for now\n",
        "caves:\n",
        "caves: []  # later\n",
        "caves: [{id: cave-1, rolls: [a, b, c, d, e, f]}]\n",
        "caves:\n- id: cave-1  # first\n  rolls: [a, b, c, d, e, f]\n\n# The text.\n",
        "caves:\n    - id: x\n      rolls:\n"
        + "".join(f"        - {c}  # roll\n" for c in "abcdef"),
    ],
)
def test_new_caves_fit_the_layout_and_keep_every_comment(write_pack, cli, caves):
    pack = write_pack("book", caves + paragraphs_text("abcdefg"))
    before = (pack / "pack.yaml").read_text().splitlines()
    assert len(dealt(cli, pack)) == 2
    report = playproof.check(pack)
    assert report.ok
    assert not found(report, "book/unreachable")
    after = (pack / "pack.yaml").read_text().splitlines()
    assert [line for line in before if line not in after and "caves: [" not in line] == []
    assert sum("#" in line for line in after) == sum("#" in line for line in before)


def test_a_ring_that_nothing_leads_to_is_entered_at_its_first_paragraph(write_pack, cli):
    def door(name, to):
        ways = [{"text": "On", "goto": to}, {"text": "Out", "result": {"gain": "fish"}}]
        return {"id": name, "text": "A door.", "choices": ways}

    pack = write_pack("book", paragraphs=[door("east", "west"), door("west", "east")])
    assert dealt(cli, pack) == [["east"] * 6]


def test_caves_swap_within_their_own_file_if_that_will_do(write_pack, cli):
    pack = write_pack("book", include=["*.yml"])
    for region in ("north", "south"):
        rich, poor = ([f"{name}-{region}" for name in names] for names in (RICH, POOR))
        caves = [cave_to(*rich, name=f"{region}-a"), cave_to(*poor, name=f"{region}-b")]
        part = {"caves": caves, "paragraphs": [*map(paragraph, rich + poor)]}
        (pack / f"{region}.yml").write_text(json.dumps(part))
    after = dealt(cli, pack)
    assert riches(after) == [3, 3, 3, 3]
    assert [{entry[-5:] for entry in cave} for cave in after] == [{"north"}] * 2 + [{"south"}] * 2


def test_a_broken_link_stops_the_deal_except_in_a_draft(write_pack, cli):
    caves = [cave_to("a", "unwritten")]
    result = cli("deal", write_pack("book", paragraphs_text("ab"), caves=caves))
    assert (result.exit_code, "book/broken-link" in result.output) == (1, True)
    (cave,) = dealt(cli, write_pack("book", paragraphs_text("ab"), caves=caves, draft=True))
    assert set(cave) == {"a", "b", "unwritten"}


def test_rolls_shared_by_an_alias_are_refused(write_pack, cli):
    caves = "caves:\n  - {id: x, rolls: &same [a, a, a, a, a, a]}\n  - {id: y, rolls: *same}\n"
    result = cli("deal", write_pack("book", caves + paragraphs_text("ab")), "--write")
    assert (result.exit_code, "alias" in result.stderr) == (2, True)
