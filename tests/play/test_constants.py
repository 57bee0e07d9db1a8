"""`playproof.constants` has the values that the engines hand to a bot."""

import subprocess
import sys

from playproof import constants
from playproof.games.above_and_below.engine import actions, pieces, player, view
from playproof.games.above_and_below.model import things
from support import ROOT


def test_the_constants_are_the_engines_own_values():
    engine = {name: thing for thing, name in enumerate(things.THINGS)}
    engine |= {name: phase for phase, name in enumerate(view.PHASES) if name != "over"}
    engine |= {kind: kind for kind in actions.KINDS}
    engine = {name.upper(): value for name, value in engine.items()}
    for name in ("READY", "EXHAUSTED", "INJURED", "ON_CAVE", "NOTHING"):
        engine[name] = getattr(player, name)
    engine |= {"HOUSES": pieces.HOUSES, "OUTPOSTS": pieces.OUTPOSTS, "ANY_GOOD": things.ANY_GOOD}
    public = {name: value for name, value in vars(constants).items() if name.isupper()}
    assert tuple(things.THINGS[good] for good in public.pop("GOODS")) == things.GOODS
    assert public == engine


def test_the_manual_names_every_constant():
    manual = (ROOT / "docs/api.md").read_text(encoding="utf-8")
    names = (name for name in vars(constants) if name[0] != "_")
    unnamed = [name for name in names if f"`{name}`" not in manual]
    assert [name for name in unnamed if getattr(constants, name) not in actions.KINDS] == []


def test_a_check_does_not_import_them():
    program = (
        "import playproof, sys; playproof.check(sys.argv[1]); "
        "sys.exit('playproof.constants' in sys.modules)"
    )
    pack = ROOT / "tests/stored/format-1/book.yaml"
    assert subprocess.run([sys.executable, "-c", program, pack]).returncode == 0
