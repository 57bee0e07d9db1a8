"""The cells of an XLSX workbook, as their author sees them.

openpyxl knows the number formats, but does not do the reading. It gives either a formula or its
result, fills every gap up to a stray cell, and cannot be held to a limit.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import NoReturn
from xml.etree.ElementTree import Element, ParseError, fromstring

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from playproof.diagnostics import Location
from playproof.diagnostics.wording import quoted
from playproof.packs.decoding import read_bytes
from playproof.sheets import faults, limits
from playproof.sheets.grid import Sheet
from playproof.sheets.importer import Importer

# What the zip and XML readers, and a missing part or a bad number in one, can raise.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ParseError, EOFError, RuntimeError),
    *(LookupError, ValueError, OverflowError),
)
_OLD_OR_LOCKED = b"\xd0\xcf\x11\xe0"
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_CELL_NAME = re.compile(r"[A-Za-z]{1,3}[1-9][0-9]{0,6}")
# What a number format may hold that adds no unit: digits, padding, colours and locales.
_PLAIN_FORMAT = re.compile(r"General|[_*].|\[(?:\w+|\$-\w+)\]|[-+0#?,.@()\s\\\"]", re.IGNORECASE)
_AS_TEXT = "format the column as Text, and type it again"


def read_workbook(path: Path, importer: Importer) -> list[Sheet]:
    data = read_bytes(path, limits.WORKBOOK_BYTES)
    at = Location(str(path))
    if data.startswith(_OLD_OR_LOCKED):
        message = "the workbook has a password, or is in the old .xls format"
        importer.refuse(faults.UNREADABLE, at, message, "save it as .xlsx, with no password")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return list(_Workbook(_Package(archive, at, importer)).sheets())
    except _DAMAGE:
        message = "this is not an XLSX workbook, or it is damaged"
        hint = "open it in a spreadsheet, and save it as .xlsx or as CSV"
        importer.refuse(faults.UNREADABLE, at, message, hint)


class _Package:
    """The XML parts of the archive, within the limits."""

    def __init__(self, archive: zipfile.ZipFile, at: Location, importer: Importer) -> None:
        self.archive = archive
        self.at = at
        self.importer = importer
        self.bytes_left = limits.UNPACKED_BYTES
        self.tags_left = limits.WORKBOOK_TAGS
        if sum(entry.file_size for entry in archive.infolist()) > self.bytes_left:
            self.too_large()

    def too_large(self) -> NoReturn:
        what = f"{limits.UNPACKED_BYTES // 2**20} MiB or {limits.WORKBOOK_TAGS:,} XML tags"
        hint = "copy the filled cells to a new workbook, or save the sheet as CSV"
        self.importer.past_limit(self.at, f"{what} in an unpacked workbook", hint)

    def part(self, name: str) -> Element:
        entry = self.archive.getinfo(name)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("no workbook is packed like this")
        with self.archive.open(entry) as file:
            # With a size, no more is unpacked than the archive admits to.
            data = file.read(entry.file_size + 1)
        self.bytes_left -= len(data)
        # An attribute costs about as much to read as half a tag.
        self.tags_left -= max(data.count(b"<"), data.count(b"=") // 2)
        if min(self.bytes_left, self.tags_left) < 0:
            self.too_large()
        if b"<!DOCTYPE" in data.replace(b"\0", b""):
            raise ValueError("no workbook declares entities")
        return fromstring(data)

    def related(self, name: str) -> dict[str, tuple[str, str]]:
        """The type and the name of each part that the part `name` refers to, by its id."""
        folder, file = posixpath.split(name)
        listing = posixpath.join(folder, "_rels", f"{file}.rels")
        if listing not in self.archive.NameToInfo:
            return {}
        return {
            link.attrib["Id"]: (
                posixpath.basename(link.attrib["Type"]),
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in self.part(listing)
        }

    def related_part(self, name: str, wanted: str) -> Element:
        target = dict(self.related(name).values()).get(wanted)
        return self.part(target) if target else Element("missing")


class _Workbook:
    def __init__(self, package: _Package) -> None:
        self.package = package
        self.importer = package.importer
        self.name = dict(package.related("").values())["officeDocument"]
        self.root = package.part(self.name)
        self.strings = list(map(_string, package.related_part(self.name, "sharedStrings")))
        styles = package.related_part(self.name, "styles")
        codes = {str(number): code for number, code in BUILTIN_FORMATS.items()} | {
            found.get("numFmtId", ""): found.get("formatCode", "")[:255]
            for found in styles.iterfind("{*}numFmts/{*}numFmt")
        }
        self.formats = {
            str(style): codes.get(found.get("numFmtId", ""), "General")
            for style, found in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        }
        from_1904 = any(
            found.get("date1904") in ("1", "true") for found in self.root.iterfind("{*}workbookPr")
        )
        self.epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH

    def sheets(self) -> Iterator[Sheet]:
        entries = self.root.findall("{*}sheets/{*}sheet")
        if len(entries) > limits.SHEETS:
            self.importer.past_limit(self.package.at, f"{limits.SHEETS} sheets")
        parts = self.package.related(self.name)
        for entry in entries:
            name = entry.attrib["name"][:100]
            sheet = Sheet(Location(f"{self.package.at.file}[{name}]"), name)
            links = [value for key, value in entry.items() if key.endswith("}id")]
            if entry.get("state", "visible") == "visible":
                self.fill(sheet, parts[links[0]][1])
                yield sheet
            else:
                self.importer.leave_out(sheet.at, f"the hidden sheet {quoted(name)}", "unhide it")

    def fill(self, sheet: Sheet, part: str) -> None:
        root = self.package.part(part)
        texts: dict[tuple[int, int], str] = {}
        row = 0
        for line in root.iterfind("{*}sheetData/{*}row"):
            row, column = max(1, int(line.get("r", row + 1))), 0
            for cell in line:
                row, column = _place(place) if (place := cell.get("r")) else (row, column + 1)
                if len(cell):
                    texts[row, column] = self.shown(cell, self.locate(sheet, row, column))
        for merged in root.iterfind("{*}mergeCells/{*}mergeCell"):
            self.fill_down(texts, merged.attrib["ref"], sheet)
        for (row, column), text in sorted(texts.items()):
            if text:
                sheet.put(row, column, text, self.locate(sheet, row, column), self.importer)
        for comment in self.package.related_part(part, "comments").iterfind("*/{*}comment"):
            at = self.locate(sheet, *_place(comment.attrib["ref"]))
            what = f"the comment {quoted(''.join(comment.itertext()))}"
            self.importer.leave_out(at, what, "to keep it, move it to a column called Notes")

    def locate(self, sheet: Sheet, row: int, column: int) -> Location:
        at = Location(sheet.at.file, row, column, row, column)
        self.importer.cells[at] = row, column
        if len(self.importer.cells) > limits.PIECES:
            self.importer.past_limit(at, f"{limits.PIECES:,} cells")
        return at

    def fill_down(self, texts: dict[tuple[int, int], str], span: str, sheet: Sheet) -> None:
        """Cells merged down a column give their value to each row that goes on beside them."""
        first, _, last = span.partition(":")
        (top, column), (bottom, _) = _place(first), _place(last or first)
        self.importer.spend(sheet.at, pieces=max(0, min(bottom - top, len(texts))))
        for row in range(top + 1, min(bottom, top + len(texts)) + 1):
            if any(texts.get((row, beside)) for beside in (column - 1, column + 1)):
                texts[row, column] = texts.get((top, column), "")

    def shown(self, cell: Element, at: Location) -> str:
        parts = {_tag(child): child for child in cell}
        kind, value = cell.get("t", "n"), parts["v"].text if "v" in parts else None
        if "is" in parts:
            return _string(parts["is"])
        if not value:
            if "f" in parts and kind != "str":
                what = f"the formula {quoted('=' + (parts['f'].text or ''))}, which has no result,"
                hint = "open the workbook in a spreadsheet and save it, so that it is worked out"
                self.importer.leave_out(at, what, hint)
            return ""
        if kind == "e":
            self.importer.leave_out(
                at, f"the error {quoted(value)}", f"mend the formula, or {_AS_TEXT}"
            )
            return ""
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return "true" if value in ("1", "true") else "false"
        if kind == "d":
            return self.date_text(value.removesuffix("T00:00:00"), at)
        if kind != "n":
            return _unescaped(value)
        return self.number_text(float(value), self.formats.get(cell.get("s", "0"), "General"), at)

    def number_text(self, number: float, code: str, at: Location) -> str:
        if code != "General" and is_date_format(code) and 0 <= number < 2_900_000:
            return self.date_text(_moment_text(from_excel(number, self.epoch)), at)
        if code.endswith("%"):
            return f"{number * 100:.15g}%"
        if number.is_integer() and abs(number) < 1e15:
            # The format 000 is how a spreadsheet shows 7 as 007.
            text = str(int(number)).zfill(len(code) if set(code) == {"0"} else 0)
        else:
            text = f"{number:.15g}"
        if _PLAIN_FORMAT.sub("", code.partition(";")[0]):
            message = f"the cell is read as {quoted(text)}, without its format {quoted(code)}"
            hint = f"to keep a unit or a fraction, {_AS_TEXT}"
            self.importer.report(faults.UNCERTAIN, at, message, hint)
        return text

    def date_text(self, text: str, at: Location) -> str:
        message = (
            f"the cell holds a date or a time, not what was typed; it is read as {quoted(text)}"
        )
        self.importer.report(faults.UNCERTAIN, at, message, f"if that is wrong, {_AS_TEXT}")
        return text


def _place(name: str) -> tuple[int, int]:
    if not _CELL_NAME.fullmatch(name):
        raise ValueError("not the name of a cell")
    return coordinate_to_tuple(name)


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _string(element: Element) -> str:
    """Plain text, or runs of styled text. Phonetic guides are no part of it."""
    runs = (child if _tag(child) == "r" else (child,) for child in element)
    return _unescaped("".join(part.text or "" for run in runs for part in run if _tag(part) == "t"))


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text


def _moment_text(moment: datetime | time | timedelta | None) -> str:
    if isinstance(moment, time):
        return f"{moment.hour}:{moment:%M:%S}".removesuffix(":00")
    return str(moment).removesuffix(" 00:00:00")
