"""Villagers and buildings that a book names, and its components lack."""

from collections.abc import Iterator

from playproof.diagnostics import Diagnostic, Rule, Severity
from playproof.diagnostics.wording import did_you_mean, nearest, quoted

from ..model.core import Sort
from ..model.pack import Book

_MASON = """\
paragraphs:
  - id: mason
    text: A mason has an idle afternoon.
    choices:
      - {text: Talk shop, requires: {villager: %s}, result: {build: %s}}
      - {text: Sweep his yard, result: {gain: pot}}
"""

UNKNOWN_VILLAGER = Rule(
    "book/unknown-villager",
    Severity.ERROR,
    summary="A condition names a villager who is not in the components.",
    reason="Nobody could send that villager. Add your own in a `components` file.",
    failing=_MASON % ("gloggo", "hayloft"),
    fixed=_MASON % ("glogo", "hayloft"),
)

UNKNOWN_BUILDING = Rule(
    "book/unknown-building",
    Severity.ERROR,
    summary="A condition or a `build` names a building that is not in the components.",
    reason="There would be no card to own. Add your own in a `components` file.",
    failing=_MASON % ("glogo", "haylof"),
    fixed=_MASON % ("glogo", "hayloft"),
)


def check_pieces(book: Book) -> Iterator[Diagnostic]:
    rules = {Sort.VILLAGER: UNKNOWN_VILLAGER, Sort.BUILDING: UNKNOWN_BUILDING}
    for piece, _, at in (one for paragraph in book.paragraphs for one in paragraph.mentions()):
        if piece.sort not in rules:
            continue
        components = book.components
        known = components.villagers if piece.sort is Sort.VILLAGER else components.buildings
        ids = [one.id for one in known]
        if piece.name not in ids:
            by_name = (one.id for one in known if one.name.casefold() == piece.name.casefold())
            meant = next(by_name, None) or nearest(piece.name, ids)
            hint = "use an id of the standard set, or add it to `components`"
            if piece.sort is Sort.BUILDING and piece.name.isdecimal():
                hint = f"for any building up to that price, write `build: {{up_to: {piece.name}}}`"
            yield rules[piece.sort].at(
                at,
                f"there is no {piece.sort.value} with the id {quoted(piece.name)}",
                hint=did_you_mean(meant, hint),
                subject=piece.name,
                suggestion=meant,
            )
