"""The result of one run over some packs."""

from dataclasses import dataclass, field

from playproof.diagnostics.finding import Diagnostic, JsonObject, Severity
from playproof.diagnostics.report_tables import TableOrChart


@dataclass
class PackReport:
    """One pack's share of a run. `kind` and `title` are None if they could not be read."""

    path: str
    kind: str | None
    title: str | None
    diagnostics: list[Diagnostic] = field(default_factory=list)
    # What the job adds to the pack's JSON: `proof`, `games`, `summary`, `files` and so on.
    facts: JsonObject = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    tables_and_charts: list[TableOrChart] = field(default_factory=list, repr=False)
    # The text of each file, by its name in the diagnostics.
    sources: dict[str, str] = field(default_factory=dict, repr=False)

    @property
    def ok(self) -> bool:
        return all(found.severity is not Severity.ERROR for found in self.diagnostics)

    def to_json(self) -> JsonObject:
        return {"path": self.path, "kind": self.kind, "title": self.title, **self.facts}


@dataclass
class Report:
    packs: list[PackReport]
    # Ctrl-C cut the run short, and the report covers what was done by then.
    interrupted: bool = False

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [found for pack in self.packs for found in pack.diagnostics]

    @property
    def ok(self) -> bool:
        """No pack has an error."""
        return all(pack.ok for pack in self.packs)

    def count(self, severity: Severity) -> int:
        return sum(found.severity is severity for found in self.diagnostics)

    def to_json(self) -> JsonObject:
        return {
            "packs": [pack.to_json() for pack in self.packs],
            "diagnostics": [found.to_json() for found in self.diagnostics],
            **({"interrupted": True} if self.interrupted else {}),
        }
