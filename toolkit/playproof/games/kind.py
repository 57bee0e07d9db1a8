"""What a game gives the toolkit. Its schema is `schemas/NAME.schema.json`."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from playproof.diagnostics import Diagnostic, Finding, JsonObject
from playproof.packs.document import Document
from playproof.packs.header import Pack

if TYPE_CHECKING:
    from playproof.diagnostics.changes import Changes
    from playproof.play.batch import Runner
    from playproof.play.playtest import Playtest, Settings
    from playproof.printing import Printer

Model = TypeVar("Model", bound=Pack)


class Kind(ABC, Generic[Model]):
    """Each method imports what it needs, so that a command loads only its own part of a game."""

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

    def compare(self, old: Model, new: Model) -> Iterable["Changes"]:
        """What an edit did to play, beyond the findings that it gained and lost."""
        return ()

    @abstractmethod
    def playtest(self, pack: Model, settings: "Settings", runner: "Runner") -> "Playtest": ...

    @abstractmethod
    def bundle(self, pack: Model) -> JsonObject:
        """The game's own top-level keys, in the pack format, with nothing private."""

    @abstractmethod
    def printer(self) -> "Printer[Model]":
        """The game's PDFs."""
