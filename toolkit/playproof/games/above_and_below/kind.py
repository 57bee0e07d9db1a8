"""Above and Below."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from playproof.games.kind import Dealer, Kind

if TYPE_CHECKING:
    from playproof.diagnostics import Finding, JsonObject
    from playproof.diagnostics.changes import Changes
    from playproof.games.editor_support import EditorSupport
    from playproof.packs.document import Document
    from playproof.play.batch import Runner
    from playproof.play.playtest import Playtest, Settings
    from playproof.printing import Printer
    from playproof.sheets.files import FileFormats
    from playproof.site.game import GameSite
    from playproof.terminal.host import Host

    from .model.pack import Book


class BookKind(Kind["Book"]):
    noun = "a book"
    side_files = ("components",)

    def read(self, document: Document) -> Book:
        from .model.reading import read_book

        return read_book(document)

    def check(self, pack: Book) -> Iterable[Finding]:
        from .checks import check_book

        return check_book(pack)

    def compare(self, old: Book, new: Book) -> Iterable[Changes]:
        from .changes import compare_books

        return compare_books(old, new)

    def playtest(self, pack: Book, settings: Settings, runner: Runner) -> Playtest:
        from .balance import playtest

        return playtest(pack, settings, runner)

    def bundle(self, pack: Book) -> JsonObject:
        from .model.bundle import bundle

        return bundle(pack)

    def printer(self) -> Printer[Book]:
        from .printing.book import PRINTER

        return PRINTER

    def site(self) -> GameSite[Book]:
        from .site.pages import BookSite

        return BookSite()

    def file_formats(self) -> FileFormats:
        from .sheets.formats import FORMATS

        return FORMATS

    def host(self) -> type[Host[Book, Any]]:
        from .terminal.host import VillageHost

        return VillageHost

    def dealer(self) -> Dealer[Book]:
        from .dealing import deal_caves

        return deal_caves

    def editor_support(self) -> EditorSupport[Book]:
        from .editor import EDITOR_SUPPORT

        return EDITOR_SUPPORT
