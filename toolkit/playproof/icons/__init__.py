"""The icons, drawn for this project on a 48 by 48 grid. Print and the site share them.

Each thing that a player can hold has an icon of its own name, and a die face is `die-1` to `die-6`.
"""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent


@cache
def all_icons() -> dict[str, str]:
    """The SVG text of every icon, by its name."""
    return {path.stem: path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*.svg"))}
