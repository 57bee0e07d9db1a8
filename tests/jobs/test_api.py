"""The public Python API, and the bundle."""

import json

import pytest
from jsonschema import Draft202012Validator

import playproof
from playproof.games import KINDS
from playproof.jobs.all_rules import all_rules
from playproof.packs.bundle import bundle_bytes
from playproof.packs.naming import folder_names
from support import CONTENT, ROOT, cave_to

ONE_OF_EACH = [min((CONTENT / kind).iterdir()) for kind in KINDS]


def test_every_public_name_exists_and_is_documented():
    manual = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    for name in playproof.__all__:
        assert getattr(playproof, name).__name__ == name
        assert f"| `{name}" in manual


def test_load_raises_the_faults_that_check_reports(write_pack):
    pack = write_pack("words", "wrods: [apple]")
    with pytest.raises(playproof.PackError) as raised:
        playproof.load(pack)
    assert list(raised.value.diagnostics) == playproof.check(pack).diagnostics


def test_load_takes_one_pack():
    with pytest.raises(playproof.PlayproofError, match="name one"):
        playproof.load(CONTENT)


def bundle_of(path):
    pack = playproof.load(path)
    return bundle_bytes(pack.header, KINDS[pack.kind].bundle(pack))


@pytest.mark.parametrize("source", ONE_OF_EACH, ids=list(KINDS))
def test_a_bundle_is_a_valid_pack_that_bundles_to_itself(source, tmp_path):
    (tmp_path / "bundle.json").write_bytes(bundle := bundle_of(source))
    assert bundle_of(tmp_path / "bundle.json") == bundle
    data = json.loads(bundle)
    schema = json.loads((ROOT / f"schemas/{data['kind']}.schema.json").read_bytes())
    Draft202012Validator(schema).validate(data)


def small_book(write_pack, goto):
    paragraphs = [
        {"id": "a", "text": "Hi", "result": {"goto": goto}, "notes": "SECRET"},
        {"id": "b", "text": "Ho", "result": {}},
    ]
    return write_pack("book", caves=[cave_to("a")], paragraphs=paragraphs, notes="SECRET")


def test_a_pack_with_errors_builds_nothing_and_keeps_the_last_good_output(write_pack, tmp_path):
    def built():
        return {path.name: path.read_bytes() for path in (tmp_path / "out/pack").iterdir()}

    assert playproof.build(small_book(write_pack, "b"), out=tmp_path / "out").ok
    good = built()
    assert b"SECRET" not in good["bundle.json"]
    assert not playproof.build(small_book(write_pack, "gone"), out=tmp_path / "out").ok
    assert built() == good


def test_a_pack_with_errors_is_not_played(write_pack):
    [pack] = playproof.playtest(small_book(write_pack, "gone"), games=1).packs
    assert pack.facts["games"] == 0


def test_packs_with_one_name_get_folders_of_their_own():
    names = folder_names(["en/animals.yaml", "sv/Animals.yaml", "x/plants.yaml", "x/plants.yml"])
    assert names == ["en-animals", "sv-Animals", "plants", "plants-2"]


def test_every_rule_has_a_manual_entry():
    for rule in all_rules().values():
        assert all((rule.summary, rule.reason, rule.failing, rule.fixed)), rule.id
        assert rule.failing != rule.fixed, rule.id


def test_a_tiny_decimal_survives_its_bundle(write_pack, tmp_path):
    pack = write_pack("words", "simulation: {slip_chance: 0.00001}", words=["kite"], draft=True)
    (tmp_path / "bundle.json").write_bytes(bundle := bundle_of(pack))
    assert bundle_of(tmp_path / "bundle.json") == bundle
