"""Laying pieces out on paper, with each back exactly behind its front."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from playproof.diagnostics import JsonObject
from playproof.locales.catalogue import Catalogue
from playproof.printing.options import PAPERS, PrintOptions
from playproof.printing.printouts import Printout, Run, Size

BLEED = 3.0
# Home printers leave about 4 mm blank, and crop marks need the rest.
_MARGIN = 7.0
# Backs are a little too large, since no printer puts them quite where it put the fronts.
_BACK_OVERHANG = 1.5

_Item = TypeVar("_Item")


class _Grid(NamedTuple):
    """Centred on the page, so that turning the paper over maps it onto itself."""

    page: Size
    size: Size
    bleed: float

    @property
    def columns(self) -> list[float]:
        return self._starts(self.page.width, self.size.width)

    @property
    def rows(self) -> list[float]:
        return self._starts(self.page.height, self.size.height)

    @property
    def cells(self) -> list[tuple[float, float]]:
        return [(x, y) for y in self.rows for x in self.columns]

    def _starts(self, room: float, length: float) -> list[float]:
        pitch = length + 2 * self.bleed
        count = int((room - 2 * _MARGIN) // pitch)
        return [(room - count * pitch) / 2 + self.bleed + step * pitch for step in range(count)]


def in_groups(items: Sequence[_Item], size: int) -> list[Sequence[_Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def impose(printout: Printout, options: PrintOptions, wording: Catalogue) -> list[JsonObject]:
    """The pages, for `sheets.typ`."""
    return [page for run in printout.runs for page in _pages(printout.title, run, options, wording)]


def _pages(title: str, run: Run, options: PrintOptions, wording: Catalogue) -> Iterator[JsonObject]:
    width, height = PAPERS[options.paper]
    bleed = BLEED if options.bleed and run.cut else 0.0
    two_sided = any(piece.back for piece in run.pieces)
    grid = _Grid(Size(width, height), run.size, bleed)
    turned = _Grid(Size(height, width), run.size, bleed)
    if not two_sided and len(turned.cells) > len(grid.cells):
        grid = turned
    marks = run.cut and (options.crop_marks or options.bleed)
    sheets = in_groups(run.pieces, len(grid.cells))
    how = wording.text("sheet.two_sided" if two_sided else "sheet.one_sided")
    common: JsonObject = {"page": grid.page, "size": run.size}
    for number, pieces in enumerate(sheets, 1):
        placed = list(zip(grid.cells, pieces, strict=False))
        yield common | {
            "caption": f"{title}  ·  {run.caption} {number}/{len(sheets)}  ·  {how}",
            "pieces": [(x, y, piece.front) for (x, y), piece in placed],
            "bleed": bleed,
            "cut_lines": run.cut and not bleed,
            "crop_marks": marks,
        }
        if two_sided:
            right = grid.page.width - run.size.width
            yield common | {
                "pieces": [(right - x, y, piece.back) for (x, y), piece in placed],
                "bleed": bleed or _BACK_OVERHANG,
            }
