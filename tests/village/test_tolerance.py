"""The tolerance: where it comes from, and that it decides what is worth a warning."""

import pytest

import playproof
from support import pack_text

PLAIN = (
    "caves: [{id: a, rolls: [pool, pool, pool, pool, pool, pool]}]\n"
    "paragraphs:\n  - id: pool\n    text: A pool.\n"
    "    choices: [{text: Fish, explore: [{lanterns: 3, gain: '2 coins, fish'}]}]\n"
)


def played(folder, body, **settings):
    path = folder / "pack.yaml"
    path.write_text(pack_text("book", body + PLAIN), encoding="utf-8")
    return playproof.playtest(path, **settings)


@pytest.mark.parametrize(("flag", "used"), [(None, 2.5), (7, 7)])
def test_the_flag_wins_over_the_book(tmp_path, flag, used):
    report = played(tmp_path, "balance: {tolerance: 2.5}\n", games=1, tolerance=flag)
    assert report.packs[0].facts["summary"]["tolerance"] == used


@pytest.mark.parametrize(("tolerance", "is_named"), [(4, True), (60, False)])
def test_an_effect_below_the_tolerance_is_not_named(tmp_path, tolerance, is_named):
    body = f"balance: {{tolerance: {tolerance}}}\nrules: {{starting_coins: [30, 7]}}\n"
    report = played(tmp_path, body, games=200, players=2)
    assert any(one.rule == "book/seat-advantage" for one in report.diagnostics) == is_named


@pytest.mark.parametrize("tolerance", [0, -1, 101, float("nan")])
def test_a_tolerance_out_of_range_is_refused(tmp_path, tolerance):
    with pytest.raises(playproof.PlayproofError, match=r"from 0\.1 to 100"):
        played(tmp_path, "", games=1, tolerance=tolerance)
    assert not played(tmp_path, f"balance: {{tolerance: {tolerance}}}\n", games=1).ok
