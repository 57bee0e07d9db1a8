"""Packs and bundles stored by a release open, whole, in every later one. Never edit them."""

import json
from pathlib import Path

import pytest

import playproof
from playproof.games import KINDS
from playproof.packs.bundle import bundle_bytes

HERE = Path(__file__).parent
FILES = sorted(HERE.glob("format-*/*"))
EXPORTS = sorted(HERE.glob("release-*/exports/*"))


def holds(whole, part):
    """A later release may add keys to a bundle, and may lose or change none."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def bundle_of(pack):
    return json.loads(bundle_bytes(pack.header, KINDS[pack.kind].bundle(pack)))


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_a_stored_file_still_means_what_it_meant(file):
    assert playproof.check(file).ok
    pack = playproof.load(file)
    stored = json.loads(file.with_name(f"{pack.kind}.bundle.json").read_bytes())
    assert holds(bundle_of(pack), stored)


@pytest.mark.parametrize("file", EXPORTS, ids=lambda file: str(file.relative_to(HERE)))
def test_an_export_imports_to_the_same_bundle(cli, tmp_path, file):
    assert cli("import", file, "--kind", file.stem, "--out", tmp_path / "pack").exit_code == 0
    stored = json.loads((HERE / f"format-1/{file.stem}.bundle.json").read_bytes())
    assert holds(bundle_of(playproof.load(tmp_path / "pack")), stored)
