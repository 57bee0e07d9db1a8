"""Everything about a book that can be decided without playing."""

from collections.abc import Iterator

from playproof.diagnostics import Finding
from playproof.games.above_and_below.checks.keywords import check_keywords
from playproof.games.above_and_below.checks.links import check_links
from playproof.games.above_and_below.checks.provable import check_by_proof
from playproof.games.above_and_below.checks.rewards import check_rewards
from playproof.games.above_and_below.checks.villagers import check_villagers
from playproof.games.above_and_below.model.pack import Book


def check_book(book: Book) -> Iterator[Finding]:
    yield from check_links(book)
    yield from check_rewards(book)
    if book.ids_known:
        yield from check_keywords(book)
        yield from check_villagers(book)
    yield from check_by_proof(book)
