"""A JSON Schema, used to give scalars their types and then to validate the result."""

import json
import re
from functools import cache
from typing import Any, TypeAlias

import jsonschema_rs

from playproof.diagnostics import Diagnostic, Json
from playproof.packs import limits, mismatches
from playproof.packs.nodes import Node
from playproof.packs.parsing import duplicate_key
from playproof.packs.shipped import shipped
from playproof.packs.text import tidy_name

Shape: TypeAlias = dict[str, Any]
# The keys and list positions that lead from the root to a value.
Route: TypeAlias = tuple[str | int, ...]

_WHOLE = re.compile(r"([+\-−]?[0-9]+)(?:\.0*)?")
_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]{1,2})?")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
# Closes a mapping that adds keys of its own to those of its `$ref`.
_CLOSED = "unevaluatedProperties"
# Goes before an author's own key, since the validator's error paths garble "" and "07".
_MARK = "="
_NOTHING = ("~", "null", "Null", "NULL")


class Schema:
    def __init__(self, name: str, part: str | None) -> None:
        source = (shipped("schemas") / f"{name}.schema.json").read_text(encoding="utf-8")
        self.root: Shape = json.loads(source)
        if part:
            self.root = {"$defs": self.root["$defs"], "$ref": f"#/$defs/{part}"}
        # Unknown keys never reach the validator, and this keyword would only echo other faults.
        plain = {name: _without(shape, _CLOSED) for name, shape in self.root["$defs"].items()}
        self._validator = jsonschema_rs.Draft202012Validator(self.root | {"$defs": plain})
        self._resolved: dict[int, Shape] = {}
        self.top = self.resolve(self.root)

    def resolve(self, shape: Shape) -> Shape:
        """`shape` with its `$ref` followed, and its `type` as a list."""
        if (known := self._resolved.get(id(shape))) is None:
            known = dict(shape)
            if reference := known.pop("$ref", None):
                base = self.resolve(self.root["$defs"][reference.rpartition("/")[2]])
                if "properties" in known:
                    known["properties"] = known["properties"] | base["properties"]
                known = base | known
            if _CLOSED in known:
                known["additionalProperties"] = known.pop(_CLOSED)
            types = known.get("type", [])
            known["type"] = [types] if isinstance(types, str) else types
            self._resolved[id(shape)] = known
        return known

    def below(self, shape: Shape, step: str | int) -> Shape | None:
        """The shape of one entry or field of a resolved shape, or None if it allows none."""
        if isinstance(step, int):
            child = shape.get("items")
        else:
            child = shape["properties"].get(step) if "properties" in shape else _each(shape)
        return self.resolve(child) if child else None

    def conform(self, root: Node) -> list[tuple[Route, Diagnostic]]:
        """Give the scalars under `root` their types, in place, and say where it does not fit."""
        converter = _ScalarConverter(self)
        data = converter.convert(root, self.top, ())
        if self._validator.is_valid(data):
            return converter.found
        faulty = {route for route, _ in converter.found}
        for error in self._validator.iter_errors(data):
            route, keyword = tuple(map(_unmarked, error.instance_path)), str(error.schema_path[-1])
            if route in converter.excused and keyword in mismatches.ABOUT_KEYS:
                continue
            # One value, one fault: a word in place of a number is not also too small.
            if route not in faulty:
                faulty.add(route)
                node, shape, route = self._follow(root, route)
                converter.found.append((route, mismatches.explain(keyword, node, shape, route)))
        return converter.found

    def _follow(self, node: Node, route: Route) -> tuple[Node, Shape, Route]:
        shape = self.top
        steps: list[str | int] = []
        for step in route:
            # The validator reports a key made of digits as a number.
            steps.append(str(step) if isinstance(node.value, dict) else int(step))
            node = node[str(step)] if isinstance(node.value, dict) else node.entries[int(step)]
            shape = self.below(shape, steps[-1]) or {"type": []}
        return node, shape, tuple(steps)


def _each(shape: Shape) -> Shape | None:
    """For a mapping whose keys are the author's own names: the shape of every value."""
    return None if "properties" in shape else shape.get("additionalProperties")


def _unmarked(step: str | int) -> str | int:
    return step.removeprefix(_MARK) if isinstance(step, str) else step


def _without(shape: Shape, keyword: str) -> Shape:
    return {key: value for key, value in shape.items() if key != keyword}


@cache
def schema_named(name: str, part: str | None = None) -> Schema:
    """The schema `schemas/NAME.schema.json`, or one of its `$defs`."""
    return Schema(name, part)


class _ScalarConverter:
    """Walks nodes beside their shapes. It forgives letter case, and reports unknown keys."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.found: list[tuple[Route, Diagnostic]] = []
        # Mappings with a misspelt key, which is not also reported as missing.
        self.excused: set[Route] = set()

    def convert(self, node: Node, shape: Shape, route: Route) -> Json:
        value = node.value
        if isinstance(value, str):
            node.value = self.scalar(node, value, shape, route)
        elif isinstance(value, dict) and (each := _each(shape)):
            return self.named(node, self.schema.resolve(each), route)
        elif isinstance(value, dict) and "additionalProperties" in shape:
            return self.mapping(node, shape, route)
        elif isinstance(value, list) and (entry_shape := self.schema.below(shape, 0)):
            if len(value) > shape.get("maxItems", len(value)) >= mismatches.LARGE:
                self.found.append((route, mismatches.explain("maxItems", node, shape, route)))
                return []
            # A dash with nothing after it is a blank line to its author.
            value[:] = [entry for entry in value if entry.value != "" or not entry.bare]
            return [
                self.convert(entry, entry_shape, (*route, index))
                for index, entry in enumerate(value)
            ]
        return node.to_json()

    def scalar(self, node: Node, text: str, shape: Shape, route: Route) -> str | float:
        types = shape["type"]
        if "string" in types:
            if "object" in types and (fault := mismatches.cramped_key(node, shape)):
                self.found.append((route, fault))
            options = shape.get("enum", ())
            return next((option for option in options if option == text.lower()), text)
        if ("integer" in types or "number" in types) and (whole := _WHOLE.fullmatch(text)):
            if len(whole[1].lstrip("+-−")) <= limits.DIGITS:
                return int(whole[1].replace("−", "-"))
            self.found.append((route, mismatches.too_many_digits(node)))
        if "number" in types and _DECIMAL.fullmatch(text):
            return float(text)
        if "boolean" in types:
            return _FLAGS.get(text.lower(), text)
        return text

    def mapping(self, node: Node, shape: Shape, route: Route) -> Json:
        fields: dict[str, Node] = {}
        data: dict[str, Json] = {}
        told: set[str] = set()
        for typed, child in node.fields.items():
            key, child_shape = typed, self.schema.below(shape, typed)
            if child_shape is None:
                key = typed.lower().replace("-", "_").replace(" ", "_")
                child_shape = self.schema.below(shape, key)
            if child_shape is None:
                if typed not in told:
                    fault, keys = mismatches.unknown_key(typed, node, shape)
                    self.found.append(((*route, typed), fault))
                    told.update(keys)
                self.excused.add(route)
                fields[typed] = child
            elif key in fields:
                fault = duplicate_key(key, child.key_at, fields[key].key_at)
                self.found.append(((*route, typed), fault))
            elif self.keeps(child, child_shape, key in shape.get("required", ())):
                fields[key] = child
                data[key] = self.convert(child, child_shape, (*route, key))
        node.value = fields
        return data

    def named(self, node: Node, each: Shape, route: Route) -> Json:
        first: dict[str, Node] = {}
        for key, child in node.fields.items():
            self.keeps(child, each, required=True)
            if (earlier := first.setdefault(tidy_name(key), child)) is not child:
                self.found.append(((*route, key), duplicate_key(key, child.key_at, earlier.key_at)))
            elif not tidy_name(key):
                self.found.append(((*route, key), mismatches.no_name(child)))
        fields = node.fields.items()
        return {_MARK + key: self.convert(child, each, (*route, key)) for key, child in fields}

    def keeps(self, node: Node, shape: Shape, required: bool) -> bool:
        """A key with nothing after it is an empty collection, or as good as left out."""
        types = shape["type"]
        blank = node.value == "" or (node.bare and "string" not in types and node.value in _NOTHING)
        if not blank:
            return True
        if "object" in types or "array" in types:
            node.value = {} if "object" in types else []
            return True
        return required
