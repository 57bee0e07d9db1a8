"""The files that a book is imported from and exported to: spreadsheets and Twine stories."""

from pathlib import Path

from playproof.packs.decoding import read_text
from playproof.packs.nodes import Node
from playproof.sheets.files import FOLDER, FileFormats, Writer
from playproof.sheets.importer import Importer

from ..twine.reading import from_html, from_twee
from ..twine.writing import to_twee
from .layout import BOOK

_ARCHIVES = (".html", ".htm")
_TWEE = Writer(to_twee, "Any `notes` are left out, since Twine would publish them.")


def _from_twee_or_text(path: Path, importer: Importer) -> dict[str, Node]:
    """Twine 1 saves Twee as .txt."""
    is_twee = read_text(path).text.lstrip().startswith("::")
    return (from_twee if is_twee else FORMATS.from_text)(path, importer)


FORMATS: FileFormats = FileFormats(BOOK, archives=_ARCHIVES)
FORMATS.readers |= dict.fromkeys((".twee", ".tw", ".tw2", ".twee2", FOLDER), from_twee)
FORMATS.readers |= dict.fromkeys(_ARCHIVES, from_html) | {".txt": _from_twee_or_text}
FORMATS.writers |= dict.fromkeys((".twee", ".tw"), _TWEE)
