"""A word list in JSON: a list, or an object from each word to its forbidden words."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from playproof.diagnostics import Location
from playproof.diagnostics.wording import listed, quoted
from playproof.packs import limits
from playproof.packs.nodes import Node
from playproof.packs.schema import schema_named
from playproof.sheets import faults
from playproof.sheets.importer import Importer, Lines

from .layout import FORMS, WORDS, word_entry

_TOKEN = re.compile(r'[\s,:]*+("(?:[^"\\]++|\\.)*+"?|[\[\]{}]|[^\s,:\[\]{}"]++|\Z)', re.DOTALL)
# What people leave in JSON that they edit by hand: comments, and a comma after the last entry.
_LITTER = re.compile(r'"(?:[^"\\]++|\\.)*+"?|(//.*|/\*(?s:.*?)(?:\*/|\Z)|,(?=\s*+[\]}]))')


class _Value(NamedTuple):
    """`json` cannot say where a value stands, and keeps only one of two equal keys."""

    at: Location
    # Empty for null and for a list or an object.
    text: str = ""
    bracket: str = ""
    # In an object, keys and values take turns.
    inside: tuple["_Value", ...] = ()

    @property
    def pairs(self) -> Iterator[tuple["_Value", "_Value"]]:
        return zip(self.inside[::2], self.inside[1::2], strict=True)

    def node(self) -> Node:
        if self.bracket == "{":
            return Node({key.text: value.node() for key, value in self.pairs}, self.at)
        entries = [value.node() for value in self.inside if value.text or value.bracket]
        return Node(entries if self.bracket else self.text, self.at)


def from_json(path: Path, importer: Importer) -> dict[str, Node]:
    root = _parse(importer.read(path), str(path), importer)
    fields: dict[str, Node] = {}
    if _is_wrapper(root):
        fields = {key.text: value.node() for key, value in root.pairs if key.text != "words"}
        root = next(value for key, value in root.pairs if key.text == "words")
    if root.bracket == "{":
        found = [_entry(word, details, importer) for word, details in root.pairs]
    else:
        found = [_entry(None, value, importer) for value in root.inside]
    entries = [entry for entry in found if entry]
    return fields | ({"words": Node(entries, root.at)} if entries else {})


def _is_wrapper(root: _Value) -> bool:
    """`{"words": […]}`, with none but a pack's own keys beside it."""
    if root.bracket != "{":
        return False
    keys = {key.text: value for key, value in root.pairs}
    known = schema_named("words").top["properties"].keys() - {"include"}
    is_plain = len(keys) * 2 == len(root.inside) and keys.keys() <= known
    return is_plain and "words" in keys and bool(keys["words"].bracket)


def _entry(word: _Value | None, value: _Value, importer: Importer) -> Node | None:
    given = {"word": word} if word else {}
    if value.bracket != "{":
        given["parts" if word else "word"] = value
    for key, detail in value.pairs if value.bracket == "{" else ():
        column = WORDS.column_of(key.text)
        if column is None or column in given:
            hint = f"a word may have one each of {listed(FORMS)}"
            importer.leave_out(key.at, f"the key {quoted(key.text)}", hint)
        else:
            given[column] = detail
    fields = {
        key: given[key].node() if given[key].bracket else form.read(given[key].node(), importer)
        for key, form in FORMS.items()
        if key in given and (given[key].text or given[key].inside)
    }
    if "word" in fields and not given["word"].bracket:
        return word_entry(fields)
    hint = 'write it as "word", or as {"word": "…", "parts": ["…"]}'
    importer.leave_out(value.at, "an entry with no word", hint)
    return None


def _parse(written: str, file: str, importer: Importer) -> _Value:
    lines = Lines(file, written)

    def blanked(found: re.Match[str]) -> str:
        if found[1] and found[1] != ",":
            at = lines.at(*found.span())
            importer.spend(at)
            importer.leave_out(at, f"the comment {quoted(found[1])}", 'to keep it, use "notes"')
        return re.sub(".", " ", found[0]) if found[1] else found[0]

    text = _LITTER.sub(blanked, written)
    try:
        json.loads(text, strict=False, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        at = lines.at(error.pos, error.pos + 1)
        message = f"this is not JSON: {error.msg.removesuffix(' at').lower()} here"
        importer.refuse(faults.UNREADABLE, at, message, "check the quotes, commas and brackets")
    except RecursionError:
        importer.past_limit(Location(file), f"{limits.DEPTH} levels of nesting")
    opened: list[tuple[Location, str, list[_Value]]] = [(Location(file), "", [])]
    for found in _TOKEN.finditer(text):
        token, at = found[1], lines.at(*found.span(1))
        if token in ("[", "{"):
            opened.append((at, token, []))
            if len(opened) > limits.DEPTH:
                importer.past_limit(at, f"{limits.DEPTH} levels of nesting")
        elif token in ("]", "}"):
            start, bracket, inside = opened.pop()
            importer.spend(start)
            opened[-1][2].append(_Value(start, "", bracket, tuple(inside)))
        elif token:
            importer.spend(at, len(token))
            opened[-1][2].append(_Value(at, importer.text(_scalar(token), at).as_text()))
    return opened[0][2][0]


def _scalar(token: str) -> str:
    if token.startswith('"'):
        return str(json.loads(token, strict=False))
    return "" if token == "null" else token
