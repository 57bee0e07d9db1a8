"""A sheet's filled cells, and what a game's columns look like."""

import re
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

from playproof.diagnostics import Location
from playproof.locales import in_any_language
from playproof.packs.nodes import Node
from playproof.packs.text import fold
from playproof.sheets.importer import Importer

# A pack's plain data, which has passed its schema.
Data: TypeAlias = dict[str, Any]
# One row's filled cells, by the names of their columns.
Record: TypeAlias = dict[str, Node]
Written: TypeAlias = Mapping[str, str | int]

_LONGEST_HEADING = 60
_NOT_OF_A_HEADING = re.compile(r"\([^()]*\)|[\s_.:*?-]")


class Row(NamedTuple):
    """Rows and columns count from 1."""

    number: int
    cells: dict[int, Node]

    @property
    def first(self) -> Node:
        return next(iter(self.cells.values()))


@dataclass
class Sheet:
    """The filled cells of one sheet that is being imported."""

    at: Location
    # Empty for a file that is its own only sheet.
    name: str = ""
    rows: list[Row] = field(default_factory=list)

    def put(self, row: int, column: int, text: str, at: Location, importer: Importer) -> None:
        importer.spend(at, len(text))
        importer.cells[at] = row, column
        if (cell := importer.text(text, at)).value:
            if not self.rows or self.rows[-1].number != row:
                self.rows.append(Row(row, {}))
            self.rows[-1].cells[column] = cell


class ExportedSheet(NamedTuple):
    """What export writes on one sheet."""

    name: str
    columns: Sequence[str]
    rows: Sequence[Written]


@dataclass(frozen=True)
class SheetLayout:
    """A game's columns, and how rows become its pack's lists and back."""

    # Each column, with the other headings that people give it. Columns may share a heading.
    columns: Mapping[str, Sequence[str]]
    # A header has at least one of these.
    keys: tuple[str, ...]
    # The top-level lists that the rows fill. All others are settings.
    lists: tuple[str, ...]
    # The keys whose text shows what language a pack is in.
    prose: tuple[str, ...]
    read: Callable[[Iterable[Record], Importer], dict[str, Node]]
    write: Callable[[Data], list[ExportedSheet]]
    # What a sheet with no header is a list of, if it can be read at all.
    bare_column: str | None = None
    # Columns that may be there several times, whose cells are joined.
    repeatable: tuple[str, ...] = ()
    # Settings that are lists of free text, one entry to a cell, as `authors` is.
    text_lists: tuple[str, ...] = ()
    # Top-level mappings with a row for each of their keys. They are no settings either.
    declarations: tuple[str, ...] = ()

    @property
    def filled_by_rows(self) -> tuple[str, ...]:
        return (*self.lists, *self.declarations)

    @cached_property
    def _by_heading(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for column, others in self.columns.items():
            for heading in (column, *others):
                found.setdefault(heading_key(heading), []).append(column)
        return found

    def column_of(self, heading: str, taken: Container[str] = ()) -> str | None:
        """Of several columns with this heading, the first that is not `taken`."""
        key = heading_key(heading)
        if columns := self._by_heading.get(key):
            return next((column for column in columns if column not in taken), columns[0])
        unnumbered = self._by_heading.get(key.rstrip("0123456789"), ())
        return next((column for column in unnumbered if column in self.repeatable), None)


def other_headings(kind: str, *columns: str) -> dict[str, tuple[str, ...]]:
    """What each column is called in every language's `sheets.toml`."""
    return {column: in_any_language("sheets", kind, column) for column in columns}


def heading_key(heading: str) -> str:
    """What `Row length`, `row_length` and `ROW LENGTH (1-9):` have in common."""
    return _NOT_OF_A_HEADING.sub("", fold(heading)) if len(heading) <= _LONGEST_HEADING else ""


def heading_of(column: str) -> str:
    return column.replace("_", " ").capitalize()


def cell_name(row: int, column: int) -> str:
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"
