"""The files that a game's packs are imported from and exported to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from playproof.packs.nodes import Node
from playproof.sheets.delimited import plain_list, read_delimited, write_delimited
from playproof.sheets.grid import Data, ExportedSheet, SheetLayout, heading_of
from playproof.sheets.importer import Importer
from playproof.sheets.settings import setting_rows
from playproof.sheets.tables import SETTINGS_SHEET, read_sheets

# From a file to the top-level keys of a pack.
Reader: TypeAlias = Callable[[Path, Importer], dict[str, Node]]
# Stands in for the ending of a path that is a folder.
FOLDER = "a folder"


class Writer(NamedTuple):
    write: Callable[[Data], bytes]
    # What `export` says afterwards.
    remark: str = ""


class FileFormats:
    """Readers and writers by a file's ending. Every game has spreadsheets, and may add others."""

    def __init__(self, layout: SheetLayout, archives: tuple[str, ...] = ()) -> None:
        self.layout = layout
        # The endings of files that hold several packs, of which `--story` chooses one.
        self.archives = archives
        self.readers: dict[str, Reader] = {
            **dict.fromkeys((".csv", ".tsv", ".tab"), self._from_delimited),
            **dict.fromkeys((".xlsx", ".xlsm"), self._from_workbook),
            ".txt": self.from_text,
        }
        self.writers = {
            ".xlsx": Writer(self._to_workbook),
            ".csv": Writer(partial(self._to_delimited, separator=",")),
            ".tsv": Writer(partial(self._to_delimited, separator="\t")),
        }

    def from_text(self, path: Path, importer: Importer) -> dict[str, Node]:
        column = self.layout.bare_column
        if column and (lines := plain_list(path, importer)) is not None:
            return self.layout.read(({column: line} for line in lines), importer)
        return self._from_delimited(path, importer)

    def _from_delimited(self, path: Path, importer: Importer) -> dict[str, Node]:
        return read_sheets(read_delimited(path, self.layout, importer), self.layout, importer)

    def _from_workbook(self, path: Path, importer: Importer) -> dict[str, Node]:
        from playproof.sheets.workbook_reading import read_workbook

        return read_sheets(read_workbook(path, importer), self.layout, importer)

    def _to_delimited(self, pack: Data, separator: str) -> bytes:
        """The settings, and below them one table with the columns of all the pack's sheets."""
        sheets = self.layout.write(pack)
        columns = dict.fromkeys(column for sheet in sheets for column in sheet.columns)
        joined = ExportedSheet("", list(columns), [row for sheet in sheets for row in sheet.rows])
        return write_delimited([*setting_rows(pack, self.layout), [], *_grid(joined)], separator)

    def _to_workbook(self, pack: Data) -> bytes:
        from playproof.sheets.workbook_writing import write_workbook

        sheets = {sheet.name: _grid(sheet) for sheet in self.layout.write(pack)}
        return write_workbook(sheets, SETTINGS_SHEET, list(setting_rows(pack, self.layout)))


def _grid(sheet: ExportedSheet) -> list[list[str | int]]:
    rows = [[row.get(column, "") for column in sheet.columns] for row in sheet.rows]
    return [[*map(heading_of, sheet.columns)], *rows]
