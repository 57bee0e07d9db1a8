"""The files that a word list is imported from and exported to."""

from playproof.games.med_andra_ord.sheets.json_lists import from_json
from playproof.games.med_andra_ord.sheets.layout import WORDS
from playproof.sheets.files import FileFormats

FORMATS = FileFormats(WORDS)
FORMATS.readers |= {".json": from_json, "": FORMATS.from_text}
