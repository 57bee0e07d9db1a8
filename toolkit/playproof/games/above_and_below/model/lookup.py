"""From names that a user types to the parts of a book. Each raises PlayproofError."""

from collections.abc import Iterable
from typing import NoReturn

from playproof.diagnostics import PlayproofError
from playproof.diagnostics.wording import did_you_mean, nearest, quoted

from .components import Building
from .core import Quantity
from .pack import Book, Cave, Paragraph


def names_in(texts: Iterable[str]) -> list[str]:
    """The names in lists such as `builder, scout`."""
    return [name.strip() for text in texts for name in text.split(",") if name.strip()]


def paragraph_named(book: Book, name: str) -> Paragraph:
    """By its id, or else by its `number`."""
    numbered = (found for found in book.paragraphs if str(found.number or "") == name != "")
    paragraph = book.paragraph(name.strip()) or next(numbered, None)
    return paragraph or _refuse("paragraph", name, [found.id for found in book.paragraphs])


def cave_named(book: Book, name: str) -> Cave:
    return book.cave(name.strip()) or _refuse("cave", name, [cave.id for cave in book.caves])


def keyword_named(book: Book, name: str) -> Quantity:
    known = {keyword.name: keyword for keyword in book.keywords}
    return known.get(name) or _refuse("keyword", name, list(known))


def counter_named(book: Book, name: str) -> Quantity:
    known = {counter.name: counter for counter in book.counters}
    return known.get(name) or _refuse("counter", name, list(known))


def building_named(book: Book, name: str) -> Building:
    ids = [building.id for building in book.components.buildings]
    return book.components.building(name) or _refuse("building", name, ids)


def _refuse(what: str, name: str, known: list[str]) -> NoReturn:
    otherwise = f"the book's first is {quoted(known[0])}" if known else "the book has none"
    hint = did_you_mean(nearest(name, known), otherwise)
    raise PlayproofError(f"there is no {what} {quoted(name)}: {hint}")
