"""What sort of name belongs at the cursor, judged by the unfinished text before it."""

import re

from ..model.components import SPECIAL, STARTING
from ..model.pack import Book
from ..model.terms.recruit import CHEAPEST
from .mentions import IN_KEYS, IN_VALUES, PARAGRAPH

_VILLAGER, _RECRUIT, _BUILDING, _BUILD = "villager", "recruit", "building", "free building"
_ONE_NAME = {
    "goto": PARAGRAPH,
    "villager": _VILLAGER,
    "recruit": _RECRUIT,
    "building": _BUILDING,
    "build": _BUILD,
}
_NAME_SO_FAR = r"""["']?(?P<typed>[^\s"',\[\]{}:][^"',\[\]{}:\n]*)?\Z"""
_AFTER_KEY = re.compile(rf"\b(?P<key>\w+): +{_NAME_SO_FAR}")
_IN_BRACKETS = re.compile(rf"\b(?P<key>\w+): *\[(?:[^\[\]]*,)?\s*{_NAME_SO_FAR}")
_IN_BLOCK_LIST = re.compile(rf"\b(?P<key>\w+): *\n(?: *- [^:\n]*\n)* *- +{_NAME_SO_FAR}")
_IN_BRACES = re.compile(
    rf"\b(?P<key>\w+): *\{{(?:(?:[^{{}},]|\{{[^{{}}]*+\}})*+,)*\s*{_NAME_SO_FAR}"
)
_ALONE = re.compile(rf"(?P<indent> +){_NAME_SO_FAR}")
_OPENS_A_BLOCK = re.compile(r"(?P<indent>[ -]*)(?P<key>\w+): *(?:#.*)?")
_OWNER_OF_ROLLS = re.compile(r"(?s).*\b(caves|table):")
_CONTEXT = 2_000


def wanted_after(before: str) -> tuple[str, str] | None:
    """The category of name that belongs after this text, and what has been typed of it."""
    near = before[-_CONTEXT:]
    for pattern, categories in (
        (_AFTER_KEY, _ONE_NAME),
        (_IN_BRACKETS, IN_VALUES),
        (_IN_BLOCK_LIST, IN_VALUES),
        (_IN_BRACES, IN_KEYS),
    ):
        if (found := pattern.search(near)) and found["key"] in categories:
            owner = _OWNER_OF_ROLLS.match(before) if found["key"] == "rolls" else None
            if owner and owner[1] == "table":
                return None
            return categories[found["key"]], found["typed"] or ""
    return _key_of_a_block(near)


def _key_of_a_block(before: str) -> tuple[str, str] | None:
    *above, line = before.split("\n")
    if not (alone := _ALONE.fullmatch(line)):
        return None
    outer = (other for other in reversed(above) if other[: len(alone["indent"])].strip())
    opener = _OPENS_A_BLOCK.fullmatch(next(outer, ""))
    if opener and opener["key"] in IN_KEYS and len(opener["indent"]) < len(alone["indent"]):
        return IN_KEYS[opener["key"]], alone["typed"] or ""
    return None


def piece_ids(book: Book, category: str) -> list[str]:
    """The villagers or buildings that can stand there, standard or the pack's own."""
    if category == _VILLAGER:
        return [villager.id for villager in book.components.villagers]
    if category == _RECRUIT:
        return [CHEAPEST, *(villager.id for villager in book.components.villagers_of(SPECIAL))]
    if category in (_BUILDING, _BUILD):
        buildings = book.components.buildings
        return [one.id for one in buildings if category == _BUILDING or one.type != STARTING]
    return []
