"""Check, prove, playtest and print packs for three board games.

The public API is the names in `__all__`, and `playproof.constants`. All else is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playproof.diagnostics import Diagnostic, PackError, PackReport, PlayproofError, Report
    from playproof.jobs.building import build
    from playproof.jobs.checking import check, load
    from playproof.jobs.playtesting import playtest
    from playproof.packs.header import Pack

__version__ = "0.1.0"
__all__ = [
    "Diagnostic",
    "Pack",
    "PackError",
    "PackReport",
    "PlayproofError",
    "Report",
    "build",
    "check",
    "load",
    "playtest",
]

# Loaded on first use, so that a command pays only for the modules that it needs.
_HOMES = {
    "Pack": "packs.header",
    "build": "jobs.building",
    "check": "jobs.checking",
    "load": "jobs.checking",
    "playtest": "jobs.playtesting",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'playproof' has no attribute {name!r}")
    return getattr(import_module(f"playproof.{_HOMES.get(name, 'diagnostics')}"), name)
