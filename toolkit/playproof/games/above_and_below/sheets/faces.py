"""The faces of a table's row in one cell, also after a spreadsheet has had its way with them."""

import re

from playproof.diagnostics import Json
from playproof.diagnostics.wording import quoted
from playproof.packs.nodes import Node
from playproof.sheets import faults
from playproof.sheets.forms import Form, pieces, whole
from playproof.sheets.importer import Importer

# Any number, so that a wrong one is reported as a wrong face.
FACE = re.compile("[+-]?[0-9]{1,9}")
_RANGE = re.compile(r"(?i)(?<![\d.])([1-6])\s*+(?:(?:[-–—−]|\.\.|to)\s*+([1-6])(?![\d.])|\+)")
# Where the decimal mark is a comma, `1,2` is stored as 1.2.
_SEPARATOR = r"(?i)[\s,;&]|\bor\b|\band\b|(?<=\d)\.(?=[1-6]$)"
# The months that a face can turn into, in English, Swedish and Dutch.
_MONTHS = ("jan", "feb", "mar|mrt|maa", "apr", "may|maj|mei", "jun")
_DATE = re.compile(r"\w++(?:[-/. ]++\w++){1,2}\.?")
_CENTURY = 2000


def _parse(text: str) -> Json:
    """Text that names no faces is handed on as it is, for the schema to report."""

    def spelt_out(found: re.Match[str]) -> str:
        faces = range(int(found[1]), int(found[2] or 6) + 1)
        return f" {' '.join(map(str, faces))} " if faces else found[0]

    faces = pieces(_RANGE.sub(spelt_out, whole(text)), _SEPARATOR)
    return faces if faces and all(FACE.fullmatch(face) for face in faces) else text


def _show(faces: list[int]) -> str:
    """In words, since a spreadsheet takes `1-3` for a date and `1,2` for a number."""
    if len(faces) > 2 and faces == list(range(faces[0], faces[0] + len(faces))):
        return f"{faces[0]} to {faces[-1]}"
    return " or ".join(map(str, faces))


FACES = Form(_parse, _show)


def read_faces(cell: Node, importer: Importer) -> Node:
    faces = FACES.read(cell, importer)
    if not isinstance(faces.value, str) or (typed := _before_it_was_a_date(faces.value)) is None:
        return faces
    # This takes the place of what the workbook's reader said about the date.
    importer.found[:] = [
        found
        for found in importer.found
        if (found.at, found.rule) != (cell.at, faults.UNCERTAIN.id)
    ]
    message = f"the date {quoted(faces.value)} is read as the faces {typed}"
    hint = "a spreadsheet turns `1-3` into a date, and leaves `1 to 3` alone"
    importer.report(faults.UNCERTAIN, cell.at, message, hint)
    return FACES.read(Node(typed, cell.at), importer)


def _before_it_was_a_date(text: str) -> str | None:
    """A range runs upwards, so it does not matter which number became the month."""
    if not _DATE.fullmatch(text):
        return None
    for number, month in enumerate(_MONTHS, 1):
        text = re.sub(rf"(?i)\b(?:{month})[a-z]*", f"0{number}", text)
    parts = re.findall(r"\w+", text)
    if not all(re.fullmatch("[0-9]{1,4}", part) for part in parts) or len(max(parts, key=len)) < 2:
        return None
    numbers = sorted(int(part) % _CENTURY for part in parts)
    # A third number is either a face, or the year in which two were typed.
    faces = numbers if len(numbers) == 2 or numbers[2] <= 6 else numbers[:2]
    if not 1 <= faces[0] < faces[-1] <= 6:
        return None
    return f"{faces[0]} to {faces[1]}" if len(faces) == 2 else ", ".join(map(str, faces))
