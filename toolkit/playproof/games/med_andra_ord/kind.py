"""Med andra ord."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from playproof.games.kind import Kind

if TYPE_CHECKING:
    from playproof.diagnostics import Finding, JsonObject
    from playproof.games.med_andra_ord.model.pack import WordPack
    from playproof.packs.document import Document
    from playproof.play.batch import Runner
    from playproof.play.playtest import Playtest, Settings
    from playproof.printing import Printer
    from playproof.sheets.files import FileFormats
    from playproof.site.game import GameSite
    from playproof.terminal.host import Host


class WordsKind(Kind["WordPack"]):
    noun = "a word list"

    def read(self, document: Document) -> WordPack:
        from playproof.games.med_andra_ord.model.reading import read_words

        return read_words(document)

    def check(self, pack: WordPack) -> Iterable[Finding]:
        from playproof.games.med_andra_ord.checks import check_words

        return check_words(pack)

    def check_for_errors(self, pack: WordPack) -> Iterable[Finding]:
        from playproof.games.med_andra_ord.checks import check_for_errors

        return check_for_errors(pack)

    def playtest(self, pack: WordPack, settings: Settings, runner: Runner) -> Playtest:
        from playproof.games.med_andra_ord.balance import playtest

        return playtest(pack, settings, runner)

    def bundle(self, pack: WordPack) -> JsonObject:
        from playproof.games.med_andra_ord.model.bundle import bundle

        return bundle(pack)

    def printer(self) -> Printer[WordPack]:
        from playproof.games.med_andra_ord.printing import PRINTER

        return PRINTER

    def site(self) -> GameSite[WordPack]:
        from playproof.games.med_andra_ord.site import WordsSite

        return WordsSite()

    def file_formats(self) -> FileFormats:
        from playproof.games.med_andra_ord.sheets.formats import FORMATS

        return FORMATS

    def host(self) -> type[Host[WordPack, Any]]:
        from playproof.games.med_andra_ord.terminal.host import WordsHost

        return WordsHost
