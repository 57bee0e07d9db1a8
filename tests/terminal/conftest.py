from pathlib import Path

import pytest

from support import ROOT

HERE = Path(__file__).parent


@pytest.fixture
def packs():
    """A small pack of each kind."""
    return {
        "book": HERE / "packs/book",
        "mole": ROOT / "toolkit/playproof/games/de_mol/starter.yaml",
        "words": HERE / "packs/words",
    }


@pytest.fixture
def play(cli, packs, tmp_path, monkeypatch):
    """Plays a whole game in a scratch folder. `pack` is a path, or the kind of one of `packs`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")

    def run(pack, *options, typed=(), seed=1):
        lines = "".join(f"{line}\n" for line in typed)
        return cli("play", packs.get(pack, pack), "--game", "--seed", seed, *options, input=lines)

    return run
