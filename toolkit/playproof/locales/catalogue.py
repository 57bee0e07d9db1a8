"""Wording files, and the sentences made from them.

An entry is a template, or a pair of them for one and for many. In a template `{name}` is a slot
and `[name]` an icon. What fills a slot is never read as a template.
"""

import re
import tomllib
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

LANGUAGES = ("en", "sv", "nl")
_MARK = re.compile(r"(\{\w+\}|\[[\w-]+\])")


class Role(StrEnum):
    TEXT = "text"
    # The span's text is the icon's name. The sentence reads the same without it.
    ICON = "icon"
    # A counted thing, such as "2 coins".
    AMOUNT = "amount"
    KEYWORD = "keyword"
    # The span's text is a paragraph's printed number.
    LINK = "link"


class Span(NamedTuple):
    role: Role
    text: str


Sentence: TypeAlias = tuple[Span, ...]


def plain(sentence: Iterable[Span]) -> str:
    return "".join(span.text for span in sentence if span.role is not Role.ICON)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


class Catalogue:
    def __init__(self, language: str, folder: Path = Path(__file__).parent) -> None:
        """`language` is a pack's tag. English stands in for one that has no file."""
        primary = language.partition("-")[0]
        self.language = primary if primary in LANGUAGES else "en"
        self.entries = _entries(folder / f"{self.language}.toml")

    def say(self, key: str, **slots: int | str | Sentence) -> Sentence:
        """The slot `n` chooses between the forms for one and for many."""
        entry = self.entries[key]
        template = entry if isinstance(entry, str) else entry[slots["n"] not in (1, -1, "+1", "−1")]
        spans: list[Span] = []
        for piece in filter(None, _MARK.split(template)):
            value = slots[piece[1:-1]] if piece[0] == "{" else piece
            if piece[0] == "[":
                spans.append(Span(Role.ICON, piece[1:-1]))
            elif isinstance(value, tuple):
                spans += value
            else:
                text = str(value).replace("-", "−") if isinstance(value, int) else value
                spans.append(Span(Role.TEXT, text))
        return _merged(spans)

    def text(self, key: str, **slots: int | str | Sentence) -> str:
        return plain(self.say(key, **slots))

    def section(self, name: str) -> dict[str, str]:
        """The entries of one table, as they are written."""
        return {
            key.removeprefix(f"{name}."): entry
            for key, entry in self.entries.items()
            if key.startswith(f"{name}.") and isinstance(entry, str)
        }

    def listed(self, items: Iterable[Sentence], joiner: str = "and") -> Sentence:
        """`a`, `a and b`, `a, b and c`. `joiner` is the key of the last link."""
        *most, last = items
        commas = [span for item in most for span in (Span(Role.TEXT, ", "), *item)][1:]
        return self.say(joiner, first=tuple(commas), last=last) if most else last


def _merged(spans: list[Span]) -> Sentence:
    merged: list[Span] = []
    for span in spans:
        if merged and merged[-1].role is span.role is Role.TEXT:
            merged[-1] = Span(Role.TEXT, merged[-1].text + span.text)
        else:
            merged.append(span)
    return tuple(merged)


@cache
def _entries(file: Path) -> dict[str, str | list[str]]:
    entries: dict[str, str | list[str]] = {}
    for name, value in tomllib.loads(file.read_text(encoding="utf-8")).items():
        if isinstance(value, dict):
            entries |= {f"{name}.{key}": entry for key, entry in value.items()}
        else:
            entries[name] = value
    return entries
