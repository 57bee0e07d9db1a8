"""Everything that a language needs, in a folder that is named by its code."""

from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(file.parent.name for file in FOLDER.glob("*/locale.toml")))
# Stands in for a language that has no folder.
FALLBACK = "en"


@cache
def locale_data(language: str, name: str = "locale") -> dict[str, Any]:
    """The contents of one TOML file in a language's folder."""
    import tomllib

    return tomllib.loads((FOLDER / language / f"{name}.toml").read_text(encoding="utf-8"))


def menu_order() -> list[str]:
    """The languages in the order in which players are offered them."""
    return sorted(LANGUAGES, key=lambda language: locale_data(language)["position"])
