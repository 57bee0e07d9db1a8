"""Things, conditions, bonuses, stakes and effects as text in one cell."""

import re
from collections.abc import Iterator
from typing import Any

from playproof.diagnostics import Json, JsonObject
from playproof.packs.nodes import Node
from playproof.packs.schema import Shape, schema_named
from playproof.sheets.forms import NAMES, NUMBER, TEXT, Form, pieces, whole
from playproof.sheets.grid import Data

from ..model.things import NAMES as THING_NAMES
from ..model.things import parse_things, things_text

_OR = r"(?i)(?<=\s)or(?=\s)"
_SCHEMA = schema_named("book")


def _shapes(shape: Shape) -> dict[str, Shape]:
    return {key: _SCHEMA.resolve(child) for key, child in shape["properties"].items()}


_PARTS = _SCHEMA.root["$defs"]
_TESTS = {key: shape for key, shape in _shapes(_PARTS["condition"]).items() if key != "any"}
_TEST = re.compile(rf"(?i)(keyword|counter|not|{'|'.join(_TESTS)})(?:\s*+:|\s)\s*(.+)")
# In a list of keywords, these are more likely a slip than a keyword such as "has rope". The list
# is closed, since exported sheets may have keywords that start with any other word.
_STRAY_TEST = re.compile(r"(?i)(keywords?|without|not|has|reputation|skill|party)[\s:].+")
_TEST_KEYS = {"keyword": "keywords", "not": "without", "counter": "counters"}
_BOUND = re.compile(r"(?i)(min|max):?\s*(\S+)")
_BETWEEN_BOUNDS = r"(?i)[,;\n]|(?<=\d\s)(?=min|max)"
_COUNTER_TEST = re.compile(r"(?i)([^,]{1,1000}?)[:\s]((?:min|max):?\s*+[-+−]?\d.*)")
_STEP = re.compile(r"(.{1,1000}?)(?::|\s|(?=[-+−–]))\s*+(?:([-+−–])\s*+)?(\d[\d.]*+)")
_UP_TO = r"\bup[ _]?to(?![^\W\d])[:\s]*+"
_BONUS = re.compile(r"(?is)(\S+)\s++(?:lanterns?\s++)?(per|if|for)\s+(.+)")
_KEYS_OF_THINGS = ("cost", "has", "lose", "gain")
# The keys under these are the author's own names, whatever they look like.
_BY_COUNTER = ("counters", "count")


def mappings_in(node: Node) -> Iterator[Node]:
    """Those in a paragraph whose keys are the format's own."""
    if node.fields:
        yield node
    own = (child for key, child in node.fields.items() if key not in _BY_COUNTER)
    for child in node.entries or own:
        yield from mappings_in(child)


def with_things_as_text(value: Any, key: str = "") -> Any:
    """A paragraph's data, with all things in their text form."""
    if key == "of":
        texts = value if isinstance(value, list) else [value]
        return [THING_NAMES[thing] for text in texts for thing, _ in parse_things(text)]
    if isinstance(value, list):
        return [with_things_as_text(entry, "gain" if key == "pick" else key) for entry in value]
    if not isinstance(value, dict) or key in _BY_COUNTER:
        return value
    if key in _KEYS_OF_THINGS and value:
        return things_text(
            tuple((THING_NAMES.index(thing), count) for thing, count in value.items())
        )
    return {name: with_things_as_text(child, name) for name, child in value.items()}


def looks_like_a_test(keyword: str) -> bool:
    return bool(_TEST.fullmatch(keyword) or _COUNTER_TEST.fullmatch(keyword)) or bool(
        re.search("[<>=≤≥]", keyword)
    )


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
        unnamed = "counters" if _COUNTER_TEST.fullmatch(test) else "keywords"
        key, value = (found[1].lower(), found[2]) if found else (unnamed, test)
        key = _TEST_KEYS.get(key, key)
        if key in ("keywords", "without"):
            names = pieces(value)
            if any(map(_STRAY_TEST.fullmatch, names)):
                return None
            tests.setdefault(key, []).extend(names)
        elif key == "counters":
            counter = _COUNTER_TEST.fullmatch(value)
            if not counter or counter[1].rstrip(": ") in tests.setdefault(key, {}):
                return None
            tests[key][counter[1].rstrip(": ")] = _parse_bounds(counter[2])
        elif key in tests:
            return None
        elif "min" in _TESTS[key].get("properties", ()):
            tests[key] = _parse_bounds(value)
        else:
            tests[key] = whole(value) if "integer" in _TESTS[key]["type"] else value
    return tests or None


def _parse_bounds(text: str) -> Json:
    parts = pieces(text, _BETWEEN_BOUNDS)
    bounds = {found[1].lower(): whole(found[2]) for found in map(_BOUND.fullmatch, parts) if found}
    return bounds if len(bounds) == len(parts) else text


def _show_condition(condition: Data) -> str:
    if list(condition) == ["any"]:
        return " or ".join(map(_show_condition, condition["any"]))
    tests = []
    for key, value in condition.items():
        each = {f"counter {name}": value[name] for name in value} if key == "counters" else {}
        tests += [f"{name} {_show_test(asked)}" for name, asked in (each or {key: value}).items()]
    return "; ".join(tests)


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


def _parse_stake(text: str) -> Json:
    """`coins or fish, up to 3`, or `up to 3 coins or fish`."""
    before, *limit = re.split(rf"(?i){_UP_TO}([^\s,;]++)", text)
    if len(limit) != 2:
        return text
    things = re.sub(r"(?i)^\s*of\s", "", f"{before},{limit[1]}".removeprefix(","))
    return {"of": pieces(things, rf"{_OR}|[,;\n]"), "up_to": whole(limit[0])}


def _parse_steps(text: str) -> Json:
    parts = pieces(text)
    steps = {
        found[1].rstrip(": "): ("" if found[2] in (None, "+") else "-") + whole(found[3])
        for found in map(_STEP.fullmatch, parts)
        if found
    }
    return steps if len(steps) == len(parts) else text


def _parse_build(text: str) -> Json:
    if found := re.fullmatch(rf"(?is){_UP_TO}(.*)", text):
        return {"up_to": whole(found[1])}
    return text[1:-1] if text[:1] == text[-1:] == '"' else text


def _show_build(build: Data | str) -> str:
    """An id that would be read as something else goes in quotes."""
    if not isinstance(build, str):
        return f"up to {build['up_to']}"
    return build if _parse_build(build) == build and build[0] not in "[{" else f'"{build}"'


SOME_THINGS = Form(str, str)
PICK = Form(lambda text: pieces(text, rf"{_OR}|\n"), lambda picks: " or ".join(map(str, picks)))
CONDITION = Form(_parse_condition, _show_condition)
BONUSES = Form(_parse_bonuses, lambda bonuses: "\n".join(map(_show_bonus, bonuses)))
STAKE = Form(_parse_stake, lambda stake: f"{' or '.join(stake['of'])}, up to {stake['up_to']}")
STEPS = Form(_parse_steps, lambda steps: ", ".join(f"{name} {n:+}" for name, n in steps.items()))
BUILD = Form(_parse_build, _show_build)


def _form_of(shape: Shape) -> Form:
    """How a value is typed follows from its shape in the schema."""
    if "array" in shape["type"]:
        return PICK if "object" in _SCHEMA.resolve(shape["items"])["type"] else NAMES
    if "object" in shape["type"]:
        if "properties" not in shape:
            return STEPS
        return BUILD if "up_to" in shape["properties"] else SOME_THINGS
    return NUMBER if shape["type"] == ["integer"] else TEXT


def _columns(shape: Shape, name: str = "") -> Iterator[tuple[str, tuple[str, ...], Form]]:
    """A mapping with fixed keys has a column for each, and its `text` goes by its own name."""
    for key, child in _shapes(shape).items():
        if child["type"] == ["object"] and "properties" in child:
            for column, keys, form in _columns(child, key):
                yield column if column == key else f"{key}_{column}", (key, *keys), form
        else:
            yield name if key == "text" else key, (key,), _form_of(child)


_EFFECTS = list(_columns(_PARTS["effects"], "outcome"))
# The columns of an outcome, and the keys that lead to what each holds.
OUTCOME = {column: form for column, _, form in _EFFECTS}
OUTCOME_KEYS = {column: keys for column, keys, _ in _EFFECTS}
# For `keywords` and `counters`: the columns of one declaration.
DECLARED = {
    key: {column: form for column, _, form in _columns(shape["additionalProperties"])}
    for key, shape in _shapes(_SCHEMA.top).items()
    if key in ("keywords", "counters")
}
