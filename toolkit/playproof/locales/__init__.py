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


def in_any_language(name: str, table: str, key: str) -> tuple[str, ...]:
    """The words that the languages list under one key of the file `name`. Not all need have it."""
    tables = (locale_data(language, name).get(table, {}) for language in LANGUAGES)
    return tuple(word for each in tables for word in each.get(key, ()))


def ends_doubled(stem: str) -> bool:
    """Whether it ends in the same consonant twice. For the languages' `stems.py`."""
    return len(stem) > 2 and stem[-1] == stem[-2] and stem[-1] not in "aeiouyåäö"
