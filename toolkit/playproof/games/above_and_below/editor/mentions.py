"""Where a book's files mention paragraph ids and keywords.

This reads the YAML and not the model, so it also sees entries that are only half written.
"""

import re
from collections.abc import Iterator

from playproof.diagnostics import Location
from playproof.games.editor_support import Mention
from playproof.packs.nodes import Node
from playproof.packs.parsing import parse

PARAGRAPH, KEYWORD = "paragraph", "keyword"
_CATEGORY_UNDER = {
    "goto": PARAGRAPH,
    "rolls": PARAGRAPH,
    **dict.fromkeys(("set", "clear", "keywords", "without"), KEYWORD),
}
_NAME_SO_FAR = r"""["']?(?P<typed>[^\s"',\[\]{}:][^"',\[\]{}:\n]*)?\Z"""
_AFTER_KEY = re.compile(rf"\b(?P<key>goto): +{_NAME_SO_FAR}")
_IN_BRACKETS = re.compile(rf"\b(?P<key>\w+): *\[(?:[^\[\]]*,)?\s*{_NAME_SO_FAR}")
_IN_BLOCK_LIST = re.compile(rf"\b(?P<key>\w+): *\n(?: *- [^:\n]*\n)* *- +{_NAME_SO_FAR}")
_ANCHOR = re.compile(r"&\S+ +")
_CONTEXT = 2_000


def mentions_in(text: str, file: str) -> list[Mention]:
    """Raises PackError if the text is not YAML."""
    root, _ = parse(text, file)
    lines = text.split("\n")
    found: dict[Location, Mention] = {}
    for node, category, defines in _named_nodes(root) if root else ():
        written = lines[node.at.line - 1][node.at.column - 1 :]
        # An alias follows its anchor, which is a mention of its own.
        if isinstance(node.value, str) and node.value and not written.startswith("*"):
            anchor = _ANCHOR.match(written)
            at = node.at._replace(column=node.at.column + (anchor.end() if anchor else 0))
            found.setdefault(at, Mention(category, node.as_name(), at, defines))
    return sorted(found.values(), key=lambda mention: mention.at)


def _named_nodes(root: Node) -> Iterator[tuple[Node, str, bool]]:
    for mapping in root.walk():
        for typed, value in mapping.fields.items():
            key = typed.lower()
            if key == "paragraphs":
                for entry in value.entries:
                    ids = (node for name, node in entry.fields.items() if name.lower() == "id")
                    yield from ((node, PARAGRAPH, True) for node in ids)
            elif key in _CATEGORY_UNDER:
                for node in value.entries or [value]:
                    yield node, _CATEGORY_UNDER[key], key == "set"


def wanted_after(before: str) -> tuple[str, str] | None:
    """The category of name that belongs after this text, and what has been typed of it."""
    for pattern in (_AFTER_KEY, _IN_BRACKETS, _IN_BLOCK_LIST):
        found = pattern.search(before[-_CONTEXT:])
        if found and found["key"] in _CATEGORY_UNDER:
            return _CATEGORY_UNDER[found["key"]], found["typed"] or ""
    return None
