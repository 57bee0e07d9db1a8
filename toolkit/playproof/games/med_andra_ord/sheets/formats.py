"""The files that a word list is imported from and exported to."""

from playproof.sheets.files import FileFormats

from .json_lists import from_json
from .layout import WORDS

FORMATS = FileFormats(WORDS)
FORMATS.readers |= {".json": from_json, "": FORMATS.from_text}
