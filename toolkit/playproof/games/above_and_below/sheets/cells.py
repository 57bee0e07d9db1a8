"""Things, conditions and bonuses as text in one cell."""

import re
from typing import Any

from playproof.diagnostics import Json, JsonObject
from playproof.packs.schema import Shape, schema_named
from playproof.sheets.forms import NAMES, NUMBER, TEXT, Form, pieces, whole
from playproof.sheets.grid import Data

from ..model.things import NAMES as THING_NAMES
from ..model.things import things_text

_OR = r"(?i)(?<=\s)or(?=\s)"
_SCHEMA = schema_named("book")


def _shapes(part: str) -> dict[str, Shape]:
    shapes = _SCHEMA.root["$defs"][part]["properties"]
    return {key: _SCHEMA.resolve(shape) for key, shape in shapes.items()}


_TESTS = {key: shape for key, shape in _shapes("condition").items() if key != "any"}
_TEST = re.compile(rf"(?i)(keyword|not|{'|'.join(_TESTS)})(?:\s*+:|\s)\s*(.+)")
# In a list of keywords, these are more likely a slip than a keyword such as "has rope". The list
# is closed, since exported sheets may have keywords that start with any other word.
_STRAY_TEST = re.compile(r"(?i)(keywords?|without|not|has|reputation|skill|party)[\s:].+")
_TEST_KEYS = {"keyword": "keywords", "not": "without"}
_BOUND = re.compile(r"(?i)(min|max):?\s*(\S+)")
_BONUS = re.compile(r"(?is)(\S+)\s++(?:lanterns?\s++)?(per|if|for)\s+(.+)")
_KEYS_OF_THINGS = ("cost", "has", "lose", "gain")


def with_things_as_text(value: Any, key: str = "") -> Any:
    """A paragraph's data, with all things in their text form."""
    if isinstance(value, list):
        return [with_things_as_text(entry, "gain" if key == "pick" else key) for entry in value]
    if not isinstance(value, dict):
        return value
    if key in _KEYS_OF_THINGS and value:
        return things_text(
            tuple((THING_NAMES.index(thing), count) for thing, count in value.items())
        )
    return {name: with_things_as_text(child, name) for name, child in value.items()}


def _parse_condition(text: str) -> Json:
    """Text that is no condition is handed on as it is, for the schema to report."""
    alternatives = [_parse_tests(part) for part in pieces(text, _OR)]
    if not alternatives or None in alternatives:
        return text
    return alternatives[0] if len(alternatives) == 1 else {"any": alternatives}


def _parse_tests(text: str) -> JsonObject | None:
    tests: Data = {}
    for test in pieces(text, r"[;\n]"):
        found = _TEST.fullmatch(test)
        key, value = (found[1].lower(), found[2]) if found else ("keywords", test)
        key = _TEST_KEYS.get(key, key)
        if key in ("keywords", "without"):
            names = pieces(value)
            if any(map(_STRAY_TEST.fullmatch, names)):
                return None
            tests.setdefault(key, []).extend(names)
        elif key in tests:
            return None
        elif "min" in _TESTS[key].get("properties", ()):
            tests[key] = _parse_bounds(value)
        else:
            tests[key] = whole(value)
    return tests or None


def _parse_bounds(text: str) -> Json:
    parts = pieces(text)
    bounds = {found[1].lower(): whole(found[2]) for found in map(_BOUND.fullmatch, parts) if found}
    return bounds if len(bounds) == len(parts) else text


def _show_condition(condition: Data) -> str:
    if list(condition) == ["any"]:
        return " or ".join(map(_show_condition, condition["any"]))
    return "; ".join(f"{key} {_show_test(value)}" for key, value in condition.items())


def _show_test(value: Json) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {bound}" for key, bound in value.items())
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _parse_bonuses(text: str) -> Json:
    return [
        _parse_bonus(line) for line in pieces(text, r"(?i)\n|;(?=\s*+\S++\s++(?:per|if|for)\s)")
    ]


def _parse_bonus(text: str) -> Json:
    if not (found := _BONUS.fullmatch(text)):
        return text
    key = found[2].lower().replace("for", "cost")
    return {
        "lanterns": whole(found[1]),
        key: _parse_condition(found[3]) if key == "if" else found[3],
    }


def _show_bonus(bonus: Data) -> str:
    if "if" in bonus:
        return f"{bonus['lanterns']} if {_show_condition(bonus['if'])}"
    terms = f"per {bonus['per']}" if "per" in bonus else f"for {bonus['cost']}"
    return f"{bonus['lanterns']} {terms}"


SOME_THINGS = Form(str, str)
PICK = Form(lambda text: pieces(text, rf"{_OR}|\n"), lambda picks: " or ".join(map(str, picks)))
CONDITION = Form(_parse_condition, _show_condition)
BONUSES = Form(_parse_bonuses, lambda bonuses: "\n".join(map(_show_bonus, bonuses)))


def _form_of(shape: Shape) -> Form:
    """How a key of an outcome is typed follows from its shape in the schema."""
    if "array" in shape["type"]:
        return PICK if "object" in _SCHEMA.resolve(shape["items"])["type"] else NAMES
    if "object" in shape["type"]:
        return SOME_THINGS
    return NUMBER if shape["type"] == ["integer"] else TEXT


# A column for each key of an outcome, apart from its text.
OUTCOME = {key: _form_of(shape) for key, shape in _shapes("effects").items() if key != "text"}
