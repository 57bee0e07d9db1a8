"""Above and Below."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from playproof.games.kind import Dealer, Kind

if TYPE_CHECKING:
    from playproof.diagnostics import Finding, JsonObject
    from playproof.diagnostics.changes import Changes
    from playproof.games.above_and_below.model.pack import Book
    from playproof.games.editor_support import EditorSupport
    from playproof.packs.document import Document
    from playproof.play.batch import Runner
    from playproof.play.playtest import Playtest, Settings
    from playproof.printing import Printer
    from playproof.sheets.files import FileFormats
    from playproof.site.game import GameSite
    from playproof.terminal.host import Host


class BookKind(Kind["Book"]):
    noun = "a book"
    side_files = ("components",)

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

    def site(self) -> GameSite[Book]:
        from playproof.games.above_and_below.site.pages import BookSite

        return BookSite()

    def file_formats(self) -> FileFormats:
        from playproof.games.above_and_below.sheets.formats import FORMATS

        return FORMATS

    def host(self) -> type[Host[Book, Any]]:
        from playproof.games.above_and_below.terminal.host import VillageHost

        return VillageHost

    def dealer(self) -> Dealer[Book]:
        from playproof.games.above_and_below.dealing import deal_caves

        return deal_caves

    def editor_support(self) -> EditorSupport[Book]:
        from playproof.games.above_and_below.editor import EDITOR_SUPPORT

        return EDITOR_SUPPORT
