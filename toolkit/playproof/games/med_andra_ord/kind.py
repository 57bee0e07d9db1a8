"""Med andra ord."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from playproof.games.kind import Kind

if TYPE_CHECKING:
    from playproof.diagnostics import Finding, JsonObject
    from playproof.packs.document import Document
    from playproof.play.batch import Runner
    from playproof.play.playtest import Playtest, Settings
    from playproof.printing import Printer
    from playproof.sheets.files import FileFormats
    from playproof.site.game import GameSite
    from playproof.terminal.host import Host

    from .model.pack import WordPack


class WordsKind(Kind["WordPack"]):
    noun = "a word list"

    def read(self, document: Document) -> WordPack:
        from .model.reading import read_words

        return read_words(document)

    def check(self, pack: WordPack) -> Iterable[Finding]:
        from .checks import check_words

        return check_words(pack)

    def check_for_errors(self, pack: WordPack) -> Iterable[Finding]:
        from .checks import check_for_errors

        return check_for_errors(pack)

    def playtest(self, pack: WordPack, settings: Settings, runner: Runner) -> Playtest:
        from .balance import playtest

        return playtest(pack, settings, runner)

    def bundle(self, pack: WordPack) -> JsonObject:
        from .model.bundle import bundle

        return bundle(pack)

    def printer(self) -> Printer[WordPack]:
        from .printing import PRINTER

        return PRINTER

    def site(self) -> GameSite[WordPack]:
        from .site import WordsSite

        return WordsSite()

    def file_formats(self) -> FileFormats:
        from .sheets.formats import FORMATS

        return FORMATS

    def host(self) -> type[Host[WordPack, Any]]:
        from .terminal.host import WordsHost

        return WordsHost
