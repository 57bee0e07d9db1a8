"""Slips in a book's cells that the schema cannot see, reported while the cell is still known."""

import re
from collections.abc import Collection, Iterator

from playproof.diagnostics.wording import did_you_mean, nearest, quoted
from playproof.packs.nodes import Node
from playproof.packs.text import tidy_name
from playproof.sheets import faults
from playproof.sheets.importer import Importer

from ..model.reading import wrong_faces
from ..model.things import ThingsError, parse_things
from .cells import looks_like_a_test, mappings_in
from .faces import FACE

_WITH_A_NUMBER = re.compile(r"(.*[^\s\d+-])[\s+-]++\d++\+?")


def report_slips(paragraphs: list[Node], counters: Collection[str], importer: Importer) -> None:
    mappings = [node for paragraph in paragraphs for node in mappings_in(paragraph)]
    declared = set(map(tidy_name, counters))
    for node in mappings:
        _check_things(node, importer)
        _check_counters(node, declared, importer)
        if "table" in node:
            _check_faces(node["table"], importer)
    _check_keywords(mappings, declared, importer)


def _check_things(node: Node, importer: Importer) -> None:
    staked = node.items("of")
    paid = [*(node[key] for key in ("cost", "has") if key in node), *staked]
    won = [*(node[key] for key in ("lose", "gain") if key in node), *node.items("pick")]
    for things in (*paid, *won):
        try:
            if isinstance(things.value, str):
                counts = parse_things(things.value, with_reputation=things not in paid)
                if things in staked and any(count != 1 for _, count in counts):
                    hint = "write it like `coins or fish, up to 3`"
                    raise ThingsError("a stake's things take no counts", hint)
        except ThingsError as error:
            importer.report(faults.MISFIT, things.at, str(error), error.hint)


def _check_counters(node: Node, declared: set[str], importer: Importer) -> None:
    named = [pair for key in ("counters", "count") for pair in node.section(key).fields.items()]
    for name, cell in (*named, *_names(node, "reset")):
        if tidy_name(name) not in declared:
            hint = "declare it on a row of its own, under Counter and Max"
            hint = did_you_mean(nearest(name, sorted(declared)), hint)
            importer.report(faults.MISFIT, cell.at, f"there is no counter {quoted(name)}", hint)


def _check_faces(table: Node, importer: Importer) -> None:
    rolls = [row.items("rolls") for row in table.entries]
    faces = [face for row in rolls for face in row]
    if all(rolls) and all(FACE.fullmatch(str(face.value)) for face in faces):
        numbers = [Node(int(face.as_text()), face.at) for face in faces]
        if fault := wrong_faces(table, numbers):
            importer.report(faults.MISFIT, fault.at, fault.message, fault.hint)


def _check_keywords(mappings: list[Node], counters: set[str], importer: Importer) -> None:
    """Any text can be a keyword, so only one that is set or tested, and not both, is doubted."""
    given = [pair for node in mappings for pair in _names(node, "set", "clear")]
    tested = [pair for node in mappings for pair in _names(node, "keywords", "without")]
    hints = (
        "put `;` between tests, and write a range like `grudge min 1, max 2`",
        "change a counter under Count or Reset",
    )
    both = dict(given).keys() & dict(tested).keys()
    for names, hint in zip((tested, given), hints, strict=True):
        for name, cell in names:
            counted = _WITH_A_NUMBER.fullmatch(name[:1000])
            is_counter = (counted[1] if counted else name) in counters
            if name not in both and (is_counter or (names is tested and looks_like_a_test(name))):
                message = f"{quoted(name)} is read as a keyword, which may not be what is meant"
                importer.report(faults.UNCERTAIN, cell.at, message, hint)


def _names(node: Node, *keys: str) -> Iterator[tuple[str, Node]]:
    entries = (entry for key in keys for entry in node.items(key))
    return ((entry.as_name(), entry) for entry in entries if isinstance(entry.value, str))
