"""Whole files of sheets, in and out."""

from pathlib import Path

from playproof.games.above_and_below.sheets.layout import BOOK
from playproof.games.de_mol.sheets import MOLE
from playproof.games.med_andra_ord.sheets import WORDS
from playproof.packs.nodes import Node
from playproof.sheets.delimited import plain_list, read_delimited, write_delimited
from playproof.sheets.grid import Data, ExportedSheet, heading_of
from playproof.sheets.importer import Importer
from playproof.sheets.settings import setting_rows
from playproof.sheets.tables import SETTINGS_SHEET, read_sheets

LAYOUTS = {"words": WORDS, "mole": MOLE, "book": BOOK}


def from_delimited(path: Path, importer: Importer) -> dict[str, Node]:
    layout = LAYOUTS[importer.kind]
    return read_sheets(read_delimited(path, layout, importer), layout, importer)


def from_text(path: Path, importer: Importer) -> dict[str, Node]:
    layout = LAYOUTS[importer.kind]
    if (column := layout.bare_column) and (lines := plain_list(path, importer)) is not None:
        return layout.read(({column: line} for line in lines), importer)
    return from_delimited(path, importer)


def from_workbook(path: Path, importer: Importer) -> dict[str, Node]:
    from playproof.sheets.workbook_reading import read_workbook

    return read_sheets(read_workbook(path, importer), LAYOUTS[importer.kind], importer)


def to_delimited(pack: Data, separator: str) -> bytes:
    """The settings, and below them one table with the columns of all the pack's tables."""
    layout = LAYOUTS[pack["kind"]]
    tables = layout.write(pack)
    columns = dict.fromkeys(column for table in tables for column in table.columns)
    joined = ExportedSheet("", list(columns), [row for table in tables for row in table.rows])
    return write_delimited([*setting_rows(pack, layout), [], *_grid(joined)], separator)


def to_workbook(pack: Data) -> bytes:
    from playproof.sheets.workbook_writing import write_workbook

    layout = LAYOUTS[pack["kind"]]
    tables = {table.name: _grid(table) for table in layout.write(pack)}
    return write_workbook(tables, SETTINGS_SHEET, list(setting_rows(pack, layout)))


def _grid(table: ExportedSheet) -> list[list[str | int]]:
    rows = [[row.get(column, "") for column in table.columns] for row in table.rows]
    return [[*map(heading_of, table.columns)], *rows]
