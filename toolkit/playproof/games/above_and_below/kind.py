"""Above and Below."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from playproof.games.kind import Kind

if TYPE_CHECKING:
    from playproof.diagnostics import Finding, JsonObject
    from playproof.diagnostics.changes import Changes
    from playproof.games.above_and_below.model.pack import Book
    from playproof.packs.document import Document
    from playproof.play.batch import Runner
    from playproof.play.playtest import Playtest, Settings
    from playproof.printing import Printer


class BookKind(Kind["Book"]):
    def read(self, document: Document) -> Book:
        from playproof.games.above_and_below.model.reading import read_book

        return read_book(document)

    def check(self, pack: Book) -> Iterable[Finding]:
        from playproof.games.above_and_below.checks import check_book

        return check_book(pack)

    def compare(self, old: Book, new: Book) -> Iterable[Changes]:
        from playproof.games.above_and_below.changes import compare_books

        return compare_books(old, new)

    def playtest(self, pack: Book, settings: Settings, runner: Runner) -> Playtest:
        from playproof.games.above_and_below.balance import playtest

        return playtest(pack, settings, runner)

    def bundle(self, pack: Book) -> JsonObject:
        from playproof.games.above_and_below.model.bundle import bundle

        return bundle(pack)

    def printer(self) -> Printer[Book]:
        from playproof.games.above_and_below.printing.book import PRINTER

        return PRINTER
