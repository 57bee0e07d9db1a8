"""Running Typst: offline, with our fonts only, and to the same bytes every time."""

import json
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from playproof.diagnostics import JsonObject
from playproof.icons import all_icons
from playproof.lettering.faces import FACES

if TYPE_CHECKING:
    import typst

# Typst reads nothing outside this folder, and a template's "/" stands for it.
ROOT = Path(__file__).parents[1]
PIECES_TEMPLATE = ROOT / "printing/templates/pieces.typ"
# Every fill but the colour of the outlines.
_COLOURED_FILL = re.compile(r'fill="#(?!2b2433)\w+"')


class TypesettingError(Exception):
    """Typst refused a document."""


class TypstJob(NamedTuple):
    """One run of Typst. It makes a PDF, or a PNG of each page."""

    files: tuple[str, ...]
    template: Path
    data: JsonObject

    def arguments(self) -> dict[str, Any]:
        """All the arguments of `typst.compile` except the fonts."""
        # PDF/A makes a missing glyph an error, where plain PDF would print an empty box.
        as_pdf = {"format": "pdf", "pdf_standards": ["a-2b"], "pdf_tags": False, "timestamp": 0}
        return {
            "input": str(self.template),
            "root": str(ROOT),
            "sys_inputs": {"data": json.dumps(self.data), "style": _style(self.data["low_ink"])},
            **(as_pdf if self.files[0].endswith(".pdf") else {"format": "png", "ppi": 72}),
        }


def typeset(job: TypstJob) -> dict[str, bytes]:
    import typst

    try:
        made = typst.compile(**job.arguments(), font_paths=_fonts(), ignore_system_fonts=True)
    except typst.TypstError as error:
        raise TypesettingError(error.message) from error
    return dict(zip(job.files, made if isinstance(made, list) else [made], strict=True))


def font_folders() -> list[str]:
    return sorted({str(font.path.parent) for face in FACES for font in face.fonts})


@cache
def _fonts() -> "typst.Fonts":
    import typst

    return typst.Fonts(False, False, font_folders())


@cache
def _style(low_ink: bool) -> str:
    icons = all_icons()
    if low_ink:
        icons = {name: _COLOURED_FILL.sub('fill="#fff"', svg) for name, svg in icons.items()}
    faces = {
        face.name: {"font": [font.family for font in face.fonts], "weight": face.weight}
        for face in FACES
    }
    return json.dumps({"icons": icons, "faces": faces})
