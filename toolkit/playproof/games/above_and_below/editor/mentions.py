"""Where a book's files mention paragraph ids, keywords and counters.

This reads the YAML and not the model, so it also sees entries that are only half written.
"""

import re
from collections.abc import Iterator

from playproof.diagnostics import Location
from playproof.games.editor_support import Mention
from playproof.packs.nodes import Node
from playproof.packs.parsing import parse
from playproof.packs.text import tidy_name

PARAGRAPH, KEYWORD, COUNTER = "paragraph", "keyword", "counter"
# What the value of a key names, or each entry of its list. A table's `rolls` are only faces.
IN_VALUES = {
    "goto": PARAGRAPH,
    "rolls": PARAGRAPH,
    "reset": COUNTER,
    **dict.fromkeys(("set", "clear", "keywords", "without"), KEYWORD),
}
# What the keys of its mapping name.
IN_KEYS = {"keywords": KEYWORD, "counters": COUNTER, "count": COUNTER}
_ANCHOR = re.compile(r"&\S+ +")


def mentions_in(text: str, file: str) -> list[Mention]:
    """Raises PackError if the text is not YAML."""
    root, _ = parse(text, file)
    lines = text.split("\n")
    found: dict[tuple[Location, str], Mention] = {}
    for mention in _mentions_under(root, "") if root else ():
        at = mention.at
        written = lines[at.line - 1][at.column - 1 :] if mention.name else ""
        if written:
            anchor = _ANCHOR.match(written)
            at = at._replace(column=at.column + (anchor.end() if anchor else 0))
            found.setdefault(
                (at, mention.category), mention._replace(at=at, is_alias=written.startswith("*"))
            )
    return [found[place] for place in sorted(found)]


def _mentions_under(node: Node, parent: str) -> Iterator[Mention]:
    """`parent` is the key that `node` stands under, which the root lacks."""
    for entry in node.entries:
        yield from _mentions_under(entry, parent)
    for typed, value in node.fields.items():
        key = typed.lower()
        if key in IN_KEYS and value.fields:
            for name, named in value.fields.items():
                yield Mention(IN_KEYS[key], tidy_name(name), named.key_at, not parent)
        elif (key, parent) == ("id", "paragraphs"):
            yield from _scalars([value], PARAGRAPH, defines=True)
        elif key in IN_VALUES and (key, parent) != ("rolls", "table"):
            yield from _scalars(value.entries or [value], IN_VALUES[key], defines=key == "set")
        else:
            yield from _mentions_under(value, key)


def _scalars(nodes: list[Node], category: str, *, defines: bool) -> Iterator[Mention]:
    for node in nodes:
        if isinstance(node.value, str):
            yield Mention(category, node.as_name(), node.at, defines)
