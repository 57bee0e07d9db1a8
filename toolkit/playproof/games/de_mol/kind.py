"""De Mol."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from playproof.games.kind import Dealer, Kind

if TYPE_CHECKING:
    from playproof.diagnostics import Diagnostic, Finding, JsonObject
    from playproof.packs.document import Document
    from playproof.play.batch import Runner
    from playproof.play.playtest import Playtest, Settings
    from playproof.printing import Printer
    from playproof.sheets.files import FileFormats
    from playproof.site.game import GameSite
    from playproof.terminal.host import Host

    from .model.pack import MoleSet


class MoleKind(Kind["MoleSet"]):
    noun = "a Mole set"

    def read(self, document: Document) -> MoleSet:
        from .model.reading import read_set

        return read_set(document)

    def check(self, pack: MoleSet) -> Iterable[Finding]:
        from .checks import check_set

        return check_set(pack)

    def check_together(self, packs: Sequence[MoleSet]) -> Iterable[Diagnostic]:
        from .checks import check_together

        return check_together(packs)

    def check_for_errors(self, pack: MoleSet) -> Iterable[Finding]:
        from .checks import check_for_errors

        return check_for_errors(pack)

    def playtest(self, pack: MoleSet, settings: Settings, runner: Runner) -> Playtest:
        from .balance import playtest

        return playtest(pack, settings, runner)

    def bundle(self, pack: MoleSet) -> JsonObject:
        from .model.bundle import bundle

        return bundle(pack)

    def printer(self) -> Printer[MoleSet]:
        from .printing import PRINTER

        return PRINTER

    def site(self) -> GameSite[MoleSet]:
        from .site import MoleSite

        return MoleSite()

    def file_formats(self) -> FileFormats:
        from .sheets import FORMATS

        return FORMATS

    def host(self) -> type[Host[MoleSet, Any]]:
        from .terminal import MoleHost

        return MoleHost

    def dealer(self) -> Dealer[MoleSet]:
        from .dealing import deal_letters

        return deal_letters
