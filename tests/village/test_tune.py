"""`tune`: its edits work, and change nothing else in an author's files."""

import pytest

import playproof
from playproof.diagnostics import Severity
from playproof.games.above_and_below.balance.fairness import DOMINANT_STRATEGY
from playproof.games.above_and_below.balance.tuning.edits import BookEditor
from support import pack_text

FAULTY = """\
components: parts.yaml
rules:
  starting_coins: [30, 7, 7, 7]   # the host's privilege
caves:
  - {id: shaft, rolls: [hoard, well, ledge, ledge, ledge, ledge]}
paragraphs:
  # Found by the children.
  - id: hoard
    text: Gold!
    choices:
      - text: Grab it
        explore:
          - lanterns: 2
            gain:
              coins: 12     # a heap
              amethyst: 4
  - id: well
    text: A well.
    choices:
      - {text: Fish, explore: [{lanterns: 2, gain: "coin, fish"}]}
      - {text: Dive, explore: [{lanterns: 7, gain: 1 coin}]}
  - id: ledge
    text: A ledge.
    choices:
      - {text: Climb, explore: [{lanterns: 3, gain: "rope, reputation"}]}
"""
PARTS = """\
buildings:
  - {id: palace, type: house, cost: 2, points: 25}  # too good?
  - id: folly
    type: star
    cost: 18
"""


def test_tune_mends_every_verdict_and_keeps_comments_and_layout(cli, write_pack):
    folder = write_pack("book", FAULTY)
    (folder / "parts.yaml").write_text(PARTS)
    result = cli("tune", folder, "--games", 1200, "--jobs", 1, "--write")
    assert (result.exit_code, result.stdout.count("on fresh seeds")) == (0, 5)
    assert "-  - {id: palace, type: house, cost: 2, points: 25}" in result.stdout
    text = (folder / "pack.yaml").read_text() + (folder / "parts.yaml").read_text()
    for kept in ("]   # the host's privilege", "  # Found by the children.", "}  # too good?"):
        assert kept in text
    report = playproof.playtest(folder, games=1200, seed=9)
    assert not [one for one in report.diagnostics if one.severity is not Severity.NOTE]


def test_without_write_it_only_prints_and_an_ignored_verdict_is_left_alone(cli, write_pack):
    ignored = ["book/overpowered-choice", "book/dominated-choice", "book/dominant-strategy"]
    folder = write_pack("book", FAULTY.partition("\n")[2], ignore=ignored)
    before = (folder / "pack.yaml").read_bytes()
    result = cli("tune", folder, "--games", 400, "--jobs", 1)
    assert "+  starting_coins: [" in result.stdout and "hoard" not in result.stdout.split("---")[0]
    assert (folder / "pack.yaml").read_bytes() == before


def test_a_dominant_style_is_answered_across_the_book(cli, write_pack):
    folder = write_pack("book", DOMINANT_STRATEGY.failing)
    result = cli("tune", folder, "--games", 1000, "--jobs", 1)
    assert "edit: cut what every explore number gives" in result.stdout


def test_with_too_few_games_it_says_so_and_edits_nothing(cli, write_pack):
    result = cli("tune", write_pack("book", FAULTY.partition("\n")[2]), "--games", 5, "--write")
    assert "too few games" in result.stdout and "nothing to tune" in result.stdout


def test_it_refuses_a_faulty_book_and_another_game(cli, write_pack):
    broken = write_pack("book", FAULTY.partition("\n")[2].replace("[hoard,", "[horde,"))
    assert cli("tune", broken, "--games", 5).exit_code == 1
    assert cli("tune", write_pack("words", words=["cat"], folder="words")).exit_code == 2


def edited(tmp_path, body, change):
    file = tmp_path / "pack.yaml"
    file.write_text(pack_text("book", body))
    editor = BookEditor(playproof.load(file))
    change(editor)
    editor.rewrite.write()
    return playproof.load(file)


@pytest.mark.parametrize(
    "rules",
    [
        "",
        "rules:",
        "rules: {starting_coins: [7]}",
        "rules: {starting_coins: [7, 9, 7]}",
        "rules:\n  starting_coins:\n    2: [7, 8]",
        "rules:\n  starting_coins:\n    3: [7, 9, 7]",
    ],
)
def test_a_seat_gets_its_coins_however_they_were_written(tmp_path, rules):
    book = edited(tmp_path, rules, lambda editor: editor.set_starting_coins([7, 5, 7], 1))
    assert book.starting_coins[3] == (7, 5, 7)
