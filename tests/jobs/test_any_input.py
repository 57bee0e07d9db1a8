"""Whatever a pack holds, the result is findings or output, and never a traceback."""

import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import playproof
from mutating import mutated
from playproof.games import KINDS


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.binary() | st.text("ab:-[]{},&*!|>'\"#?\\ \t\n\x00é%<").map(str.encode))
def test_any_bytes_are_found_faulty_at_a_place_in_the_file(tmp_path, data):
    (tmp_path / "pack.yaml").write_bytes(data)
    report = playproof.check(tmp_path)
    assert not report.ok
    assert all(fault.line >= 1 and fault.column >= 1 and fault.hint for fault in report.diagnostics)


@pytest.mark.parametrize("kind", KINDS)
def test_a_pack_that_passes_check_plays_and_builds_or_says_what_will_not_print(kind, tmp_path):
    starter = KINDS[kind].starter.read_text(encoding="utf-8")
    chance = random.Random(kind)
    passed = 0
    for _ in range(120):
        text = starter
        for _ in range(chance.randint(1, 3)):
            text = mutated(text, starter, chance)
        (tmp_path / "pack.yaml").write_text(text, encoding="utf-8")
        if not playproof.check(tmp_path).ok:
            continue
        passed += 1
        played = playproof.playtest(tmp_path, games=2, bot=chance.choice(("standard", "random")))
        assert played.ok, text
        assert played.packs[0].facts["games"] == 2, text
        if passed % 8 == 0:
            [built] = playproof.build(tmp_path, out=tmp_path / "out").packs
            assert bool(built.facts.get("files")) == built.ok, text
    assert passed >= 8
