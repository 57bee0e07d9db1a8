"""A pack as a spreadsheet or a Twine story."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playproof.diagnostics import PackReport, PlayproofError
from playproof.diagnostics.wording import listed
from playproof.games import KINDS
from playproof.games.above_and_below.twine.writing import to_twee
from playproof.jobs.checking import open_one
from playproof.packs.document import Document
from playproof.packs.parsing import parse
from playproof.packs.saving import save
from playproof.sheets.files import to_delimited, to_workbook
from playproof.sheets.grid import Data

Writer = Callable[[Data], bytes]

_SHEETS: dict[str, Writer] = {
    ".xlsx": to_workbook,
    ".csv": partial(to_delimited, separator=","),
    ".tsv": partial(to_delimited, separator="\t"),
}
_WRITERS = {
    "words": _SHEETS,
    "mole": _SHEETS,
    "book": {**_SHEETS, ".twee": to_twee, ".tw": to_twee},
}


def export_pack(path: Path, file: Path, *, force: bool = False) -> PackReport:
    """Write the pack at `path` in the format that the ending of `file` names.

    The pack must read, but need not pass `check`.
    """
    opened = open_one(path)
    pack = opened.require_model()
    writer = _WRITERS[pack.kind].get(file.suffix.lower())
    if writer is None:
        endings = listed(_WRITERS[pack.kind], "or")
        raise PlayproofError(
            f"a {pack.kind} pack cannot be exported to {file}: end it in {endings}"
        )
    content = writer(written_data(Path(pack.header.at.file)))
    # The file that is there may be the one that an author has been working in.
    if os.path.lexists(file) and not force and not _holds(file, content):
        raise PlayproofError(f"{file} already exists: choose another name, or pass --force")
    save({file: content})
    opened.report.remarks.append(f"Wrote {file}.")
    if writer is to_twee:
        opened.report.remarks.append("Any `notes` are left out, since Twine would publish them.")
    return opened.report


def written_data(file: Path) -> Data:
    """All that the files of a sound pack say, as one pack with no includes."""
    document = Document(file, KINDS)
    notes = [document.root.text("notes")]
    for name, text in list(document.sources.items())[1:]:
        part, _ = parse(text, name)
        label = Path(name).relative_to(file.parent).as_posix()
        fields = part.fields.items() if part else ()
        own_notes = (node.value for key, node in fields if key.lower() == "notes")
        notes += [f"{label}: {note}" for note in own_notes if note]
    if "components" in document.root and (own := document.side_file("components", "components")):
        document.root.fields["components"] = own
    pack = {key: node.to_json() for key, node in document.root.fields.items() if key != "include"}
    pack["notes"] = "\n\n".join(filter(None, notes))
    return {key: value for key, value in pack.items() if value not in ("", [], {})}


def _holds(file: Path, content: bytes) -> bool:
    return file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content
