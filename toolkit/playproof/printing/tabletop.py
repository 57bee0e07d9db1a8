"""Deck sheets for Tabletop Simulator, and the list of what to enter for each."""

import json
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from playproof.diagnostics import JsonObject
from playproof.printing.page_layout import in_groups
from playproof.printing.printouts import Piece, Printout, Size

FOLDER = "tabletop"
_COLUMNS, _ROWS, _PIXELS = 10, 7, 4096
# About 300 dpi, where the sheet has room for it.
_PIXELS_PER_MM = 12


class Picture(NamedTuple):
    file: str
    # For `pieces.typ`.
    page: JsonObject
    # What the dialog for a custom deck asks, if this is a deck's sheet of faces.
    deck: JsonObject | None = None


def pictures(printout: Printout) -> Iterator[Picture]:
    for group in printout.groups:
        piles: dict[str, list[Piece]] = defaultdict(list)
        for piece in group.pieces:
            piles[piece.pile].append(piece)
        for name, pieces in piles.items():
            fronts = [piece.front for piece in pieces]
            backs = [piece.back for piece in pieces if piece.back]
            yield from (
                _deck(name, fronts, backs, group.size)
                if backs
                else _tiles(name, fronts, group.size)
            )


def deck_list(all_pictures: Sequence[Picture]) -> bytes:
    decks = [picture.deck for picture in all_pictures if picture.deck]
    return (json.dumps({"format": 1, "decks": decks}, indent=1) + "\n").encode()


def _deck(
    name: str, fronts: list[JsonObject], backs: list[JsonObject], size: Size
) -> Iterator[Picture]:
    plain = {key: value for key, value in backs[0].items() if all(b[key] == value for b in backs)}
    are_unique = plain != backs[0]
    back_file = f"{name}-back.png"
    if not are_unique:
        yield Picture(back_file, _page([plain], size, 1, 1))
    # The simulator shows a sheet's last cell for a card in another player's hand.
    most = _COLUMNS * _ROWS - 1
    sheets = zip(in_groups(fronts, most), in_groups(backs, most), strict=True)
    for number, (cards, their_backs) in enumerate(sheets, 1):
        cells = len(cards) + 1
        rows = min(_ROWS, max(2, math.isqrt(cells)))
        columns = max(2, math.ceil(cells / rows))
        file, spare = f"{name}-{number}.png", [plain] * (columns * rows - len(cards))
        if are_unique:
            back_file = f"{name}-{number}-back.png"
            yield Picture(back_file, _page([*their_backs, *spare], size, columns, rows))
        deck: JsonObject = {"face": file, "back": back_file, "unique_backs": are_unique}
        deck |= {"width": columns, "height": rows, "number": len(cards)}
        yield Picture(file, _page([*cards, *spare], size, columns, rows), deck)


def _tiles(name: str, fronts: list[JsonObject], size: Size) -> Iterator[Picture]:
    """One picture for each different board or counter."""
    distinct = {json.dumps(front): front for front in fronts}
    for number, front in enumerate(distinct.values(), 1):
        file = f"{name}-{number}.png" if len(distinct) > 1 else f"{name}.png"
        yield Picture(file, _page([front], size, 1, 1))


def _page(sides: Sequence[JsonObject], size: Size, columns: int, rows: int) -> JsonObject:
    """Every cell is a whole number of pixels, which the simulator needs to cut the sheet true."""
    scale = min(_PIXELS_PER_MM, _PIXELS / columns / size.width, _PIXELS / rows / size.height)
    width, height = int(size.width * scale), int(size.height * scale)
    return {
        "pixels": (width * columns, height * rows),
        "page": (size.width * columns, size.height * rows),
        "size": size,
        "pieces": [
            (cell % columns * size.width, cell // columns * size.height, side)
            for cell, side in enumerate(sides)
        ],
    }
