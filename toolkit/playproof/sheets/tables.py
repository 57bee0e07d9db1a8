"""Reading sheets: finding the header row, the settings above it and the entries below it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from playproof.diagnostics.wording import counted, did_you_mean, listed, nearest, quoted
from playproof.packs.nodes import Node
from playproof.sheets import faults
from playproof.sheets.forms import whole
from playproof.sheets.grid import Record, Row, Sheet, SheetLayout, heading_key, heading_of
from playproof.sheets.importer import Importer
from playproof.sheets.settings import SettingsReader

SETTINGS_SHEET = "Pack"
# Rows that may stand above a header, beside the settings. Fewer, if it has one known column.
_PREAMBLE = 30
_SHORT_PREAMBLE = 4


def known_columns(row: Row, layout: SheetLayout) -> int:
    """How many columns the row would name as a header."""
    columns = {layout.column_of(cell.as_text()) for cell in row.cells.values()} - {None}
    return 0 if columns.isdisjoint(layout.keys) else len(columns)


def find_header(rows: Sequence[Row], layout: SheetLayout, settings: SettingsReader) -> int | None:
    best, most, others = None, 0, 0
    for position, row in enumerate(rows):
        known = known_columns(row, layout)
        is_setting = len(row.cells) > 1 and settings.is_name(row.first.as_text())
        if known == 1:
            # "Word" may be just a word in a list, unless it is set apart from what is above it.
            above = rows[position - 1]
            set_apart = above.number < row.number - 1 or len(above.cells) != len(row.cells)
            known = not is_setting and (not others or (set_apart and others <= _SHORT_PREAMBLE))
        if known > most:
            best, most = position, known
        others += not is_setting
        if others > _PREAMBLE or most > 2:
            break
    return best


def read_sheets(
    sheets: Sequence[Sheet], layout: SheetLayout, importer: Importer
) -> dict[str, Node]:
    reader = _Reader(layout, importer)
    lists = layout.read(reader.records([sheet for sheet in sheets if sheet.rows]), importer)
    fields = reader.settings.fields
    for key in lists.keys() & fields.keys():
        if lists[key].value != fields[key].value:
            importer.leave_out(fields[key].at, f"a second value for `{key}`", "keep one")
    for cell in reader.captions:
        if cell.as_text().startswith("#") or fields.setdefault("title", cell) is not cell:
            what = f"{quoted(cell.as_text())}, which is neither a setting nor below a header,"
            importer.leave_out(cell.at, what, "to keep it, write `notes` in the cell before it")
    return fields | lists


class _Reader:
    def __init__(self, layout: SheetLayout, importer: Importer) -> None:
        self.layout = layout
        self.importer = importer
        self.settings = SettingsReader(layout, importer)
        # Lone cells above a header. The first is the title, unless a setting gives one.
        self.captions: list[Node] = []

    def records(self, sheets: Sequence[Sheet]) -> Iterator[Record]:
        headers = [find_header(sheet.rows, self.layout, self.settings) for sheet in sheets]
        needs_table = all(header is None for header in headers)
        for sheet, header in zip(sheets, headers, strict=True):
            if self.holds_settings(sheet, header):
                self.read_preamble(sheet.rows)
            elif header is not None:
                self.read_preamble(sheet.rows[:header])
                yield from self.table(sheet.rows[header:])
            elif needs_table:
                needs_table = False
                yield from self.bare_list(sheet.rows)
            else:
                what = f"the sheet {quoted(sheet.name)}, which has no header,"
                self.importer.leave_out(sheet.rows[0].first.at, what, self.header_hint())

    def holds_settings(self, sheet: Sheet, header: int | None) -> bool:
        named = [
            len(row.cells) > 1 and self.settings.is_name(row.first.as_text()) for row in sheet.rows
        ]
        if sheet.name == SETTINGS_SHEET and all(named):
            return True
        return header is None and sum(named) > len(named) / 2

    def header_hint(self) -> str:
        first = listed(map(heading_of, list(self.layout.columns)[:5]))
        return f"add a row that names the columns, such as {first}"

    def read_preamble(self, rows: Sequence[Row]) -> None:
        for row in rows:
            if self.settings.add(list(row.cells.values())):
                continue
            if len(row.cells) == 1:
                self.captions.append(row.first)
            else:
                what = f"the row with {quoted(row.first.as_text())}, which is not a setting,"
                self.importer.leave_out(row.first.at, what, "check its name, or move it down")

    def bare_list(self, rows: Sequence[Row]) -> Iterator[Record]:
        if self.layout.bare_column is None:
            needed = listed(map(heading_of, self.layout.keys), "or")
            message = f"no row is a header with a column called {needed}"
            self.importer.refuse(faults.UNREADABLE, rows[0].first.at, message, self.header_hint())
        filled: dict[int, list[Node]] = defaultdict(list)
        for row in rows:
            for column, cell in row.cells.items():
                filled[column].append(cell)
        # A column of row numbers or of stray remarks may come before the list itself.
        fullest = max(map(len, filled.values()))
        full = [column for column in sorted(filled) if len(filled[column]) > fullest / 2]
        chosen = next((column for column in full if not _is_numbering(filled[column])), full[0])
        gaps = [below.number > above.number + 1 for above, below in pairwise(rows)]
        if len(gaps) > 1 and gaps[0] and not any(gaps[1:]):
            message = f"{quoted(rows[0].first.as_text())} stands apart, but is taken as an entry"
            hint = "if it is a title, put a header row below it"
            self.importer.report(faults.UNCERTAIN, rows[0].first.at, message, hint)
        self.warn_if_second_row_is_header(rows)
        yield from ({self.layout.bare_column: cell} for cell in filled.pop(chosen))
        for cells in filled.values():
            self.leave_out_column(None, cells)

    def table(self, rows: Sequence[Row]) -> Iterator[Record]:
        header, columns = rows[0], self.columns_of(rows[0])
        if len(header.cells) == 1 and self.layout.bare_column:
            self.note_lone_heading(header.first)
        unread: dict[int, list[Node]] = defaultdict(list)
        self.warn_if_second_row_is_header(rows)
        title = None
        for above, row, below in zip(rows, rows[1:], [*rows[2:], None], strict=False):
            after_gap = above.number < row.number - 1
            is_alone = after_gap and len(row.cells) == 1
            if is_alone and below and self.is_another_header(below, header, after_gap=True):
                what = f"{quoted(row.first.as_text())}, which stands alone above a header,"
                self.importer.leave_out(
                    row.first.at, what, "if it is no title, move it into a table"
                )
                title = row
                continue
            if self.is_another_header(row, header, after_gap=after_gap or above is title):
                self.leave_out_columns(header, unread)
                header, columns = row, self.columns_of(row)
                continue
            filled: dict[str, list[Node]] = defaultdict(list)
            for position, cell in row.cells.items():
                (filled[columns[position]] if position in columns else unread[position]).append(
                    cell
                )
            if filled:
                yield {column: self.joined(cells) for column, cells in filled.items()}
        self.leave_out_columns(header, unread)

    def joined(self, cells: list[Node]) -> Node:
        if len(cells) == 1:
            return cells[0]
        return self.importer.text("\n".join(cell.as_text() for cell in cells), cells[0].at)

    def note_lone_heading(self, cell: Node) -> None:
        if heading_key(cell.as_text()).removesuffix("s") not in self.layout.keys:
            message = f"{quoted(cell.as_text())} is taken as the header, not as an entry"
            self.importer.report(
                faults.ASSUMED, cell.at, message, "if it is one, add it to the pack"
            )

    def warn_if_second_row_is_header(self, rows: Sequence[Row]) -> None:
        """In a single column, nothing tells a title and a header from two entries."""
        top = rows[:2]
        if [len(row.cells) for row in top] == [1, 1] and known_columns(top[1], self.layout):
            cell = top[1].first
            message = f"{quoted(cell.as_text())} is taken as an entry, but may be the header"
            hint = "if it is the header, put an empty row between it and the title"
            self.importer.report(faults.UNCERTAIN, cell.at, message, hint)

    def is_another_header(self, row: Row, header: Row, *, after_gap: bool) -> bool:
        if len(row.cells) < 2 or not self.layout.column_of(row.first.as_text()):
            return False
        if after_gap and known_columns(row, self.layout) == len(row.cells):
            return True
        return len(row.cells) == len(header.cells) and _headings(row) == _headings(header)

    def columns_of(self, header: Row) -> dict[int, str]:
        columns: dict[int, str] = {}
        for position, cell in header.cells.items():
            column = self.layout.column_of(cell.as_text(), taken=columns.values())
            if column and column not in self.layout.repeatable and column in columns.values():
                message = f"two columns are called {heading_of(column)}, which is ambiguous"
                hint = "rename or remove one, or put one below the other"
                self.importer.refuse(faults.AMBIGUOUS, cell.at, message, hint)
            if column:
                columns[position] = column
        return columns

    def leave_out_columns(self, header: Row, unread: dict[int, list[Node]]) -> None:
        for position, cells in unread.items():
            self.leave_out_column(header.cells.get(position), cells)
        unread.clear()

    def leave_out_column(self, heading: Node | None, cells: list[Node]) -> None:
        size = counted(len(cells), "cell")
        if heading:
            headings = [heading_of(column) for column in self.layout.columns]
            known = listed(name for name in headings if not name[-1].isdigit())
            hint = did_you_mean(nearest(heading.as_text()[:60], headings), f"use one of {known}")
            what = f"the column {quoted(heading.as_text())}, with {size},"
            self.importer.leave_out(heading.at, what, hint)
            return
        # A few stray cells are reported one by one, and more as a whole column.
        for cell in cells if len(cells) <= 20 else cells[:1]:
            rest = "" if len(cells) <= 20 else f", with the rest of its {size}"
            what = f"{quoted(cell.as_text())}, in a column with no heading{rest},"
            hint = f"{self.header_hint()}; put quotes around text that holds the separator"
            self.importer.leave_out(cell.at, what, hint)


def _headings(row: Row) -> list[str]:
    return [heading_key(cell.as_text()) for cell in row.cells.values()]


def _is_numbering(cells: list[Node]) -> bool:
    return [whole(cell.as_text()) for cell in cells] == [str(n + 1) for n in range(len(cells))]
