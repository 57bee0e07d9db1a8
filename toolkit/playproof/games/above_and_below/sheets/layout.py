"""A book as a table. It reads like an outline: a row belongs to the paragraph and choice above."""

from collections.abc import Iterable, Iterator

from playproof.diagnostics.wording import quoted
from playproof.packs.nodes import Node
from playproof.sheets import faults
from playproof.sheets.forms import NAMES, NUMBER, TEXT, read_fields, whole, write_fields
from playproof.sheets.grid import (
    Data,
    ExportedSheet,
    Record,
    SheetLayout,
    Written,
    heading_of,
    other_headings,
)
from playproof.sheets.importer import Importer

from ..model.things import ThingsError, parse_things
from .cells import BONUSES, CONDITION, OUTCOME, SOME_THINGS, with_things_as_text

ROLLS = tuple(f"roll_{face}" for face in range(1, 7))
# In the Lanterns column: an outcome that needs no roll. Only an empty one has to say so.
NO_ROLL = "none"

_PRIVATE = {"ignore": NAMES, "notes": TEXT}
_PARAGRAPH = {"number": NUMBER, "text": TEXT}
_CHOICE = {"requires": CONDITION, "cost": SOME_THINGS, "bonus": BONUSES}
_COLUMNS = (
    *("paragraph", *_PARAGRAPH, "redirect_if", "choice", *_CHOICE),
    *("lanterns", "explore_cost", "outcome", *OUTCOME, *_PRIVATE),
)
_KEY_ORDER = (
    *("id", "rolls", "number", "redirect", "text", *_CHOICE),
    *("choices", "explore", "goto", "result", "failure", *_PRIVATE),
)


class _Outline:
    """Each step takes from a record the cells that it has a place for."""

    def __init__(self, importer: Importer) -> None:
        self.importer = importer
        self.caves: list[Node] = []
        self.paragraphs: list[Node] = []
        self.choice: Node | None = None

    def add(self, record: Record) -> None:
        owner = None
        if "cave" in record:
            owner = self.add_cave(record)
        if "paragraph" in record:
            owner = self.open_paragraph(record) or owner
        if self.paragraphs:
            paragraph = self.paragraphs[-1]
            self.take(paragraph, read_fields(record, _PARAGRAPH, self.importer), record)
            if "redirect_if" in record:
                self.add_redirect(paragraph, record)
            if "choice" in record:
                self.open_choice(paragraph, record)
            if self.choice:
                self.take(self.choice, read_fields(record, _CHOICE, self.importer), record)
            self.add_outcome(self.choice or paragraph, record)
            owner = owner or self.choice or paragraph
        if owner:
            self.take(owner, read_fields(record, _PRIVATE, self.importer), record)
        for column, cell in record.items():
            what = f"{quoted(cell.as_text())} under {heading_of(column)}"
            hint = "put it on or below the row of what it belongs to, which can have only one"
            self.importer.leave_out(cell.at, what, hint)

    def take(self, owner: Node, fields: dict[str, Node], record: Record) -> None:
        for key, value in fields.items():
            held = owner.fields.setdefault(key, value)
            if held.to_json() == value.to_json():
                del record[key]
            elif key == "bonus" and held.entries and value.entries:
                held.entries.extend(value.entries)
                del record[key]

    def add_cave(self, record: Record) -> Node:
        name = record.pop("cave")
        rolls = Node([record.pop(roll) for roll in ROLLS if roll in record], name.at)
        if not rolls.entries and "rolls" in record:
            rolls = NAMES.read(record.pop("rolls"), self.importer)
        self.caves.append(Node({"id": name, "rolls": rolls}, name.at))
        return self.caves[-1]

    def open_paragraph(self, record: Record) -> Node | None:
        name = record.pop("paragraph")
        if self.paragraphs and (above := self.paragraphs[-1])["id"].value == name.value:
            # The column was filled down, unless the row is a paragraph in its own right.
            goes_on = not record.keys().isdisjoint(("choice", "lanterns", "redirect_if", "bonus"))
            if "text" not in record or (goes_on and record["text"].value == above.text("text")):
                return None
        self.paragraphs.append(Node({"id": name}, name.at))
        self.choice = None
        return self.paragraphs[-1]

    def add_redirect(self, paragraph: Node, record: Record) -> None:
        fields = {"if": CONDITION.read(record.pop("redirect_if"), self.importer)}
        if "goto" in record:
            fields["goto"] = record.pop("goto")
        _append(paragraph, "redirect", Node(fields, fields["if"].at))

    def open_choice(self, paragraph: Node, record: Record) -> None:
        text = record.pop("choice")
        rolls_again = self.choice and "explore" in self.choice and "lanterns" in record
        if not (self.choice and rolls_again and self.choice["text"].value == text.value):
            self.choice = Node({"text": text}, text.at)
            _append(paragraph, "choices", self.choice)

    def add_outcome(self, owner: Node, record: Record) -> None:
        roll = record.get("lanterns")
        fields = read_fields(record, {"outcome": TEXT, **OUTCOME}, self.importer)
        if not roll and not fields:
            return
        used = ["lanterns", *fields]
        at = (roll or next(iter(fields.values()))).at
        fields = {"text" if key == "outcome" else key: cell for key, cell in fields.items()}
        word = roll.as_text().lower() if roll else NO_ROLL
        key = {NO_ROLL: "result", "failure": "failure", "fail": "failure"}.get(word)
        if key and key not in owner:
            owner.fields[key] = Node(fields, at)
        elif not key and owner is self.choice:
            tier = {"lanterns": Node(whole(word.removesuffix("+")), at)}
            if "explore_cost" in record:
                tier["cost"] = SOME_THINGS.read(record.pop("explore_cost"), self.importer)
            _append(owner, "explore", Node(tier | fields, at))
        else:
            return
        for column in used:
            record.pop(column, None)


def _append(owner: Node, key: str, entry: Node) -> None:
    owner.fields.setdefault(key, Node([], entry.at)).entries.append(entry)


def _read(records: Iterable[Record], importer: Importer) -> dict[str, Node]:
    outline = _Outline(importer)
    for record in records:
        outline.add(record)
    choices = [choice for found in outline.paragraphs for choice in found.items("choices")]
    for choice in choices:
        if "explore" not in choice:
            result = choice.fields.setdefault("result", Node({}, choice.at))
            if list(result.fields) == ["goto"]:
                choice.fields["goto"] = choice.fields.pop("result")["goto"]
    for node in (*outline.paragraphs, *choices):
        node.value = {key: node[key] for key in _KEY_ORDER if key in node}
    _match_numeric_ids(outline)
    _check_things(outline.paragraphs, importer)
    lists = {"caves": outline.caves, "paragraphs": outline.paragraphs}
    return {key: Node(entries, entries[0].at) for key, entries in lists.items() if entries}


def _match_numeric_ids(outline: _Outline) -> None:
    """A spreadsheet may have stored the id `12` in one column and `12.0` in another."""
    names = [paragraph["id"] for paragraph in outline.paragraphs]
    # Among 1.1 and 1.2, the id 1.0 is meant as it is written.
    if all(whole(name.as_text()) != name.value and name.as_text()[0] != "0" for name in names):
        for name in names:
            name.value = whole(name.as_text())
    ids = {name.as_text() for name in names}
    by_number = {whole(name): name for name in sorted(ids)}
    links = [roll for cave in outline.caves for roll in cave.items("rolls")]
    links += [
        node["goto"] for found in outline.paragraphs for node in found.walk() if "goto" in node
    ]
    for link in links:
        if isinstance(link.value, str) and link.value not in ids:
            link.value = by_number.get(whole(link.value), link.value)


def _check_things(paragraphs: list[Node], importer: Importer) -> None:
    for node in (node for paragraph in paragraphs for node in paragraph.walk() if node.fields):
        paid = [node[key] for key in ("cost", "has") if key in node]
        won = [*(node[key] for key in ("lose", "gain") if key in node), *node.items("pick")]
        for things in (*paid, *won):
            try:
                if isinstance(things.value, str):
                    parse_things(things.value, with_reputation=things not in paid)
            except ThingsError as error:
                importer.report(faults.MISFIT, things.at, str(error), error.hint)


def cave_row(cave: Data) -> Written:
    rolls = dict(zip(ROLLS, cave["rolls"], strict=True))
    return {"cave": cave["id"], **rolls, **write_fields(cave, _PRIVATE)}


def paragraph_rows(written: Data) -> Iterator[Written]:
    paragraph = with_things_as_text(written)
    yield {"paragraph": paragraph["id"], **write_fields(paragraph, _PARAGRAPH | _PRIVATE)}
    for redirect in paragraph.get("redirect", ()):
        yield {"redirect_if": CONDITION.write(redirect["if"]), "goto": redirect["goto"]}
    if "result" in paragraph:
        yield _outcome_cells(paragraph["result"]) or {"lanterns": NO_ROLL}
    # Above the choices, since further down it would belong to one of them.
    yield from _failure_rows(paragraph)
    for choice in paragraph.get("choices", ()):
        result = {"goto": choice["goto"]} if "goto" in choice else choice.get("result", {})
        cells = write_fields(choice, _CHOICE | _PRIVATE)
        yield {"choice": choice["text"], **cells, **_outcome_cells(result)}
        for tier in choice.get("explore", ()):
            cost = {"explore_cost": SOME_THINGS.write(tier["cost"])} if "cost" in tier else {}
            yield {"lanterns": tier["lanterns"], **cost, **_outcome_cells(tier)}
        yield from _failure_rows(choice)


def _failure_rows(owner: Data) -> Iterator[Written]:
    if "failure" in owner:
        yield {"lanterns": "failure", **_outcome_cells(owner["failure"])}


def _outcome_cells(outcome: Data) -> Written:
    return write_fields({"outcome": outcome.get("text"), **outcome}, {"outcome": TEXT, **OUTCOME})


def _write(pack: Data) -> list[ExportedSheet]:
    rows = [row for paragraph in pack.get("paragraphs", ()) for row in paragraph_rows(paragraph)]
    caves = [cave_row(cave) for cave in pack.get("caves", ())]
    return [
        ExportedSheet("Paragraphs", _COLUMNS, rows),
        ExportedSheet("Caves", ("cave", *ROLLS, *_PRIVATE), caves),
    ]


BOOK = SheetLayout(
    columns=other_headings("book", *_COLUMNS, "cave", "rolls", *ROLLS),
    keys=("paragraph", "cave"),
    lists=("caves", "paragraphs"),
    prose=("text",),
    read=_read,
    write=_write,
    repeatable=("notes", "bonus"),
)
