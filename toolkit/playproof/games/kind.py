"""What a game gives the toolkit. Its schema is `schemas/NAME.schema.json`."""

from __future__ import annotations

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeAlias

from playproof.diagnostics import Diagnostic, Finding, JsonObject
from playproof.packs.document import Document
from playproof.packs.header import Model

if TYPE_CHECKING:
    from playproof.diagnostics.changes import Changes
    from playproof.games.editor_support import EditorSupport
    from playproof.packs.rewriting import Rewrite
    from playproof.play.batch import Runner
    from playproof.play.playtest import Playtest, Settings
    from playproof.printing import Printer
    from playproof.sheets.files import FileFormats
    from playproof.site.game import GameSite
    from playproof.terminal.host import Host

# From a pack and a seed to the edits that `deal` makes.
Dealer: TypeAlias = Callable[[Model, int], "Rewrite"]


class Kind(ABC, Generic[Model]):
    """One game. Each method imports what it needs, so a command loads only its own part."""

    # What messages call one of its packs, as in "this needs …".
    noun: str
    # Top-level keys that may name a file of their own, each with a schema under its own name.
    side_files: tuple[str, ...] = ()

    @property
    def starter(self) -> Path:
        """The small commented pack that `init` writes."""
        return Path(inspect.getfile(type(self))).with_name("starter.yaml")

    @abstractmethod
    def read(self, document: Document) -> Model:
        """The model of whatever in `document` is sound."""

    @abstractmethod
    def check(self, pack: Model) -> Iterable[Finding]:
        """Everything that can be decided without playing."""

    def check_for_errors(self, pack: Model) -> Iterable[Finding]:
        """At least every error that `check` finds. A game may leave out its slow warnings."""
        return self.check(pack)

    def check_together(self, packs: Sequence[Model]) -> Iterable[Diagnostic]:
        """Faults that lie between the packs of one run."""
        return ()

    def compare(self, old: Model, new: Model) -> Iterable[Changes]:
        """What an edit did to play, beyond the findings that it gained and lost."""
        return ()

    @abstractmethod
    def playtest(self, pack: Model, settings: Settings, runner: Runner) -> Playtest: ...

    @abstractmethod
    def bundle(self, pack: Model) -> JsonObject:
        """The game's own top-level keys, in the pack format, with nothing private."""

    @abstractmethod
    def printer(self) -> Printer[Model]:
        """The game's PDFs."""

    @abstractmethod
    def site(self) -> GameSite[Model]:
        """The game's pages on the players' site."""

    @abstractmethod
    def file_formats(self) -> FileFormats:
        """What `import` reads and `export` writes."""

    @abstractmethod
    def host(self) -> type[Host[Model, Any]]:
        """What runs a whole game in the terminal."""

    def dealer(self) -> Dealer[Model] | None:
        """None if the game's packs have nothing to deal."""
        return None

    def editor_support(self) -> EditorSupport[Model] | None:
        """None if the editor has only diagnostics to show for the game's packs."""
        return None
