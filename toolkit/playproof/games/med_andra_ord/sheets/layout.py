"""A word list as a table: one row to a word."""

from collections.abc import Iterable

from playproof.diagnostics.wording import quoted
from playproof.packs.nodes import Node
from playproof.sheets.forms import NAMES, NUMBER, TEXT, read_fields, write_fields
from playproof.sheets.grid import Data, ExportedSheet, Record, SheetLayout, other_headings
from playproof.sheets.importer import Importer

FORMS = {
    "word": TEXT,
    "parts": NAMES,
    "category": TEXT,
    "difficulty": NUMBER,
    "clue": TEXT,
    "ignore": NAMES,
    "notes": TEXT,
}


def word_entry(fields: dict[str, Node]) -> Node:
    word = fields["word"]
    word.value = word.as_name()
    return word if len(fields) == 1 else Node(fields, word.at)


def _read(records: Iterable[Record], importer: Importer) -> dict[str, Node]:
    entries = []
    for record in records:
        if "word" in record:
            entries.append(word_entry(read_fields(record, FORMS, importer)))
        else:
            cell = next(iter(record.values()))
            what = f"the row with {quoted(cell.as_text())}, which has no word,"
            importer.leave_out(cell.at, what, "fill in its word")
    return {"words": Node(entries, entries[0].at)} if entries else {}


def _write(pack: Data) -> list[ExportedSheet]:
    entries = (word if isinstance(word, dict) else {"word": word} for word in pack.get("words", ()))
    return [ExportedSheet("Words", tuple(FORMS), [write_fields(entry, FORMS) for entry in entries])]


WORDS = SheetLayout(
    columns=other_headings("words", *FORMS),
    keys=("word",),
    lists=("words",),
    prose=("words", "word", "clue"),
    read=_read,
    write=_write,
    bare_column="word",
    repeatable=("parts", "notes"),
)
