"""Data as YAML laid out for a person to edit."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence

from playproof.diagnostics import Json, JsonObject
from playproof.packs.text import to_yaml

_WIDTH = 100
# Outside braces a sentence needs no quotes, nor does `2 coins, fish`.
_SENTENCE = re.compile(r"(?:[0-9]+ )?[^\W\d_](?!.*(?:: | #|[“‘])).*[^:\s]")
# The reader takes these for mistakes where they follow a colon or a comma.
_HARD_SPACES = {0xA0: "\\u00a0", 0x202F: "\\u202f"}
_LONE_SPACE = re.compile(r"(?<! ) (?! )")


def one_line(value: Json) -> str:
    return to_yaml(value).translate(_HARD_SPACES)


def pack_yaml(pack: JsonObject) -> str:
    lines: list[str] = []
    follows_long = False
    for key, value in pack.items():
        block = list(_field(key, value, 0))
        is_long = isinstance(value, list | dict) and len(block) > 1
        lines += ["", *block] if is_long or follows_long else block
        follows_long = is_long
    return "\n".join(lines) + "\n"


def _field(key: str, value: Json, indent: int) -> Iterator[str]:
    yield from _value(f"{' ' * indent}{one_line(key)}:", value, indent)


def _value(lead: str, value: Json, indent: int) -> Iterator[str]:
    """`lead` is a key or a dash, which stands at `indent`."""
    if isinstance(value, str):
        yield from _text(lead, value, indent + 2)
    elif not value or _fits_one_line(lead, value):
        yield f"{lead} {one_line(value)}"
    elif isinstance(value, Mapping):
        lines = [line for key, child in value.items() for line in _field(key, child, indent + 2)]
        if lead.endswith("-"):
            yield from (f"{lead} {lines[0].lstrip(' ')}", *lines[1:])
        else:
            yield from (lead, *lines)
    elif isinstance(value, Sequence):
        yield lead
        entries = [list(_value(f"{' ' * indent}  -", entry, indent + 2)) for entry in value]
        airy = indent == 0 and sum(len(entry) > 2 for entry in entries) > len(entries) / 2
        for position, entry in enumerate(entries):
            yield from ["", *entry] if airy and position else entry
    else:
        yield f"{lead} {one_line(value)}"


def _fits_one_line(lead: str, value: Json) -> bool:
    # The pack's own lists are the ones that grow.
    if lead[0] != " " and isinstance(value, Sequence):
        return False
    in_list = lead.endswith("-")
    return _suits_one_line(value, in_list=in_list) and len(lead + one_line(value)) < _WIDTH


def _suits_one_line(value: Json, *, in_list: bool) -> bool:
    if isinstance(value, str):
        return "\n" not in value
    if isinstance(value, Mapping):
        # Prose reads better on a line of its own, and is safer to edit outside braces.
        if "text" in value and not (in_list and value.keys() <= {"text", "letter", "correct"}):
            return False
        return all(_suits_one_line(child, in_list=False) for child in value.values())
    if isinstance(value, Sequence):
        return len(value) <= 12 and all(
            not isinstance(entry, Mapping) and _suits_one_line(entry, in_list=True)
            for entry in value
        )
    return True


def _text(lead: str, text: str, indent: int) -> Iterator[str]:
    lines = text.split("\n")
    as_typed = all(line.isprintable() and not line.endswith(" ") for line in lines)
    short = one_line(text)
    if as_typed and " " in text and len(lines) == 1 and _SENTENCE.fullmatch(text):
        short = text
    fits = len(lines) == 1 and (len(lead) + len(short) < _WIDTH or " " not in text)
    if fits or not as_typed or not text or text != text.strip():
        yield f"{lead} {short}"
        return
    room, style = max(_WIDTH - indent, 40), "|-"
    too_long = len(lines) == 1 or any(len(line) > room for line in lines)
    if too_long and not any(line.startswith(" ") for line in lines):
        # In folded text a line break is written as an empty line.
        style, lines = ">-", [part for line in lines for part in (*_wrapped(line, room), "")][:-1]
    yield f"{lead} {style}"
    yield from (" " * indent + line if line else "" for line in lines)


def _wrapped(line: str, room: int) -> list[str]:
    """Folding gives back one space for each break, so only lone spaces may become breaks."""
    guarded = " ".join(word.replace(" ", "\0") for word in _LONE_SPACE.split(line))
    parts = textwrap.wrap(guarded, room, break_long_words=False, break_on_hyphens=False)
    return [part.replace("\0", " ") for part in parts]
