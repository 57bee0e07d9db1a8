"""The published schemas, as an editor or another tool would use them."""

import json
from dataclasses import asdict

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

import playproof
from playproof.games.de_mol.model import pack as mole
from playproof.games.med_andra_ord.model import pack as words
from support import CONTENT, ROOT

SCHEMAS = {
    path.name.partition(".")[0]: json.loads(path.read_text(encoding="utf-8"))
    for path in (ROOT / "schemas").glob("*.schema.json")
}


def keys_of(shape):
    if isinstance(shape, dict):
        yield from shape.get("properties", {}).items()
        for child in shape.values():
            yield from keys_of(child)


@pytest.mark.parametrize("name", SCHEMAS)
def test_a_schema_is_valid_and_describes_every_key(name):
    Draft202012Validator.check_schema(SCHEMAS[name])
    assert [key for key, shape in keys_of(SCHEMAS[name]) if not shape.get("description")] == []


@pytest.mark.parametrize(
    "key", ["format", "title", "language", "authors", "licence", "include", "draft", "ignore"]
)
def test_the_header_is_the_same_for_every_kind(key):
    words, mole, book = (SCHEMAS[kind]["properties"][key] for kind in ("words", "mole", "book"))
    assert words == mole == book


@pytest.mark.parametrize("file", sorted(CONTENT.rglob("pack.yaml")), ids=lambda f: f.parent.name)
def test_an_ordinary_yaml_tool_finds_our_packs_valid(file):
    data = YAML(typ="safe").load(file)
    Draft202012Validator(SCHEMAS[data["kind"]]).validate(data)


def test_coins_by_number_of_players_are_valid_with_plain_keys(write_pack):
    pack = write_pack("book", "rules: {starting_coins: {2: [7, 9]}}")
    Draft202012Validator(SCHEMAS["book"]).validate(YAML(typ="safe").load(pack / "pack.yaml"))
    assert playproof.load(pack).starting_coins == {2: (7, 9)}
    with pytest.raises(playproof.PackError, match="starting_coins"):
        playproof.load(write_pack("book", "rules: {starting_coins: {5: [7, 9]}}"))


@pytest.mark.parametrize(("kind", "model"), [("mole", mole), ("words", words)])
def test_the_defaults_in_a_schema_are_those_that_are_played(kind, model):
    for section, usual in (("rules", model.Rules()), ("simulation", model.Simulation())):
        shapes = SCHEMAS[kind]["properties"][section]["properties"]
        stated = {key: shape["default"] for key, shape in shapes.items()}
        assert stated == json.loads(json.dumps(asdict(usual)))
