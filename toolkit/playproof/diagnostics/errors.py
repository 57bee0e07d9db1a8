"""The two exceptions that stop a job."""

from collections.abc import Iterable, Mapping

from playproof.diagnostics.finding import Diagnostic


class PlayproofError(Exception):
    """A wrong call, or trouble outside the pack. The message is one line, meant for the user."""


class PackError(PlayproofError):
    """A pack has faults that stop the job. `diagnostics` lists them."""

    def __init__(
        self, diagnostics: Iterable[Diagnostic], sources: Mapping[str, str] | None = None
    ) -> None:
        self.diagnostics = tuple(diagnostics)
        self.sources = sources or {}
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(f"{fault.at}: {fault.message}" for fault in self.diagnostics)
