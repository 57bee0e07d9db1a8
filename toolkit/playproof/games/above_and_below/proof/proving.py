"""The proof's steps in order, within one budget."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from playproof.diagnostics import Assurance, Diagnostic, Finding, JsonObject
from playproof.diagnostics.wording import counted, quoted

from ..model.graph import linked_paragraphs
from ..model.pack import NOWHERE, Book, Link, Paragraph
from ..model.terms.term import Use
from . import explaining
from .budget import Budget, OutOfBudgetError
from .farms import find_farms
from .flow import Flow
from .reach import Reach
from .traps import find_traps
from .variables import Variables
from .witness import find_trace

STEPS = 5_000_000
STEPS_A_PARAGRAPH = 2_000
_STEPS_A_TRACE_STEP = 25
_LARGEST_IN_FULL = 10**12


class Reachable(NamedTuple):
    paragraphs: frozenset[str]
    # Those that some player can be given.
    keywords: frozenset[str]
    # False if the proof ran out of budget, and links were followed without their conditions.
    exact: bool


def prove(book: Book, steps: int | None = None) -> list[Finding]:
    """For a whole book with no duplicate ids. `steps` replaces the usual budget."""
    proof = _Proof(book, steps)
    findings: list[Finding] = []
    try:
        with proof.diagrams.deep_enough():
            for finding in proof.findings():
                findings.append(finding)
    except OutOfBudgetError:
        findings += proof.unfinished()
    return findings


def prove_in_part(book: Book) -> list[Finding]:
    """The dead ends and loops of a book that could not be read in full.

    Only ways that keep to soundly read paragraphs are followed, so what is found is real.
    """
    unread = {entry.id for entry in book.unread if not entry.is_cave}

    def is_doubtful(link: Link) -> bool:
        return link.id in unread or (link.target == NOWHERE and not book.ids_known)

    # A trace names its cave, which must then be the first with that id.
    caves = {cave.id: cave for cave in reversed(book.caves)}
    book = replace(book, caves=tuple(cave for cave in book.caves if caves[cave.id] is cave))
    proof = _Proof(book, None)
    findings: list[Finding] = []
    with suppress(OutOfBudgetError), proof.diagrams.deep_enough():
        for fault in proof.hindrances(Reach(Flow(book, proof.variables, is_doubtful))):
            findings.append(fault)
    sentence = "Not proven: the proof can cover the whole book once its errors are mended."
    return [
        *findings,
        Assurance("partial_proof", sentence, {"sound_paragraphs": len(book.paragraphs)}),
    ]


def reachable(book: Book) -> Reachable:
    proof = _Proof(book, None)
    try:
        with proof.diagrams.deep_enough():
            reach = Reach(Flow(book, proof.variables))
            moves = [move for moves in reach.flow.moves_from for move in moves]
            outcomes = [move.outcome for move in moves if move.outcome and reach.can_make(move)]
            ids = {found.id for found in book.paragraphs if reach.can_enter(found.index)}
        exact = True
    except OutOfBudgetError:
        ids, exact = linked_paragraphs(book), False
        outcomes = [o for found in book.paragraphs if found.id in ids for o in found.outcomes()]
    keywords = frozenset(
        one.quantity.name for o in outcomes for one in o.mentions if one.use is Use.SET
    )
    return Reachable(frozenset(ids), keywords, exact)


class _Proof:
    def __init__(self, book: Book, steps: int | None) -> None:
        self.book = book
        usual = STEPS + STEPS_A_PARAGRAPH * len(book.paragraphs)
        self.budget = Budget(usual if steps is None else steps)
        self.variables = Variables(book, self.budget)
        self.diagrams = self.variables.diagrams
        self.knows_unreachable = False
        # What to say if the budget ends now.
        self.task = "finding what players can hold at each paragraph"
        self.paragraph: Paragraph | None = None

    def findings(self) -> Iterator[Finding]:
        book = self.book
        reach = Reach(Flow(book, self.variables))
        lost = [found for found in book.paragraphs if not reach.can_enter(found.index)]
        self.knows_unreachable = True
        yield from explaining.unreachable(book, lost)
        yield from self._closed_choices(reach)
        safe = True
        for fault in self.hindrances(reach):
            safe = False
            yield fault
        self._begin("looking for loops that can be farmed")
        for farm in list(find_farms(reach)):
            paragraph = book.paragraphs[farm.paragraph]
            explain = partial(explaining.farmable_loop, book, paragraph, farm.thing)
            yield self._traced(reach, "a farmable loop", paragraph, farm.states, explain)
        if safe:
            yield self._assurance(reach, len(book.paragraphs) - len(lost))

    def hindrances(self, reach: Reach) -> Iterator[Diagnostic]:
        yield from self._dead_ends(reach)
        yield from self._endless_loops(reach)

    def _begin(self, task: str, paragraph: Paragraph | None = None) -> None:
        self.task, self.paragraph = task, paragraph

    def _closed_choices(self, reach: Reach) -> Iterator[Diagnostic]:
        for paragraph, opening in zip(self.book.paragraphs, reach.flow.opening, strict=True):
            self._begin(f"looking at the choices of {quoted(paragraph.id)}", paragraph)
            point, offered = paragraph.index, reach.flow.offered[paragraph.index]
            if opening and reach.find(point, offered):
                for choice, is_open in zip(paragraph.choices, opening, strict=True):
                    if not reach.find(point, self.diagrams.both(offered, is_open)):
                        yield explaining.closed_choice(self.book, paragraph, choice)

    def _dead_ends(self, reach: Reach) -> Iterator[Diagnostic]:
        for paragraph in self.book.paragraphs:
            self._begin(f"looking for a dead end at {quoted(paragraph.id)}", paragraph)
            point = paragraph.index
            if stuck := reach.find(point, reach.flow.stuck(point, reach.possible[point])):
                explain = partial(explaining.dead_end, self.book, paragraph)
                yield self._traced(reach, "a dead end", paragraph, stuck, explain)

    def _endless_loops(self, reach: Reach) -> Iterator[Diagnostic]:
        flow = reach.flow
        self._begin("looking for endless loops")
        for trap in list(find_traps(reach)):
            cycle = [flow.paragraph_of[move.source] for move in trap.cycle]
            on_dice = any(move.source in flow.rolls for move in trap.cycle)
            explain = partial(explaining.endless_loop, self.book, cycle, on_dice)
            yield self._traced(reach, "an endless loop", cycle[0], trap.states, explain)

    def _traced(
        self,
        reach: Reach,
        fault: str,
        paragraph: Paragraph,
        states: int,
        explain: Callable[[list[JsonObject]], Diagnostic],
    ) -> Diagnostic:
        """A fault that lies too far away to show does not keep the others from being shown."""
        self._begin(f"tracing the way to {fault} at {quoted(paragraph.id)}", paragraph)
        with self.budget.attempt(self.budget.limit // 3):
            trace = find_trace(reach, paragraph.index, states)
            self.budget.spend(_STEPS_A_TRACE_STEP * len(trace))
            return explain(trace)
        return explaining.not_proven(self.book, self.task, paragraph, self._busiest_keywords())

    def _assurance(self, reach: Reach, paragraphs: int) -> Assurance:
        states = reach.count()
        # As a Decimal, since Python refuses to print a very long integer.
        number = Decimal(states)
        amount = counted(states, "state")
        if states >= _LARGEST_IN_FULL:
            amount = f"about {number:.1e} states".replace("e+", " × 10^")
        return Assurance(
            "proof",
            f"Proven: no dead end and no endless loop, in {amount} "
            f"of {counted(paragraphs, 'paragraph')}.",
            {"states": f"{number:f}", "paragraphs": paragraphs, "steps": self.budget.spent},
        )

    def unfinished(self) -> Iterator[Diagnostic]:
        book = self.book
        if not self.knows_unreachable:
            linked = linked_paragraphs(book)
            yield from explaining.unreachable(
                book, [p for p in book.paragraphs if p.id not in linked]
            )
        yield explaining.not_proven(book, self.task, self.paragraph, self._busiest_keywords())

    def _busiest_keywords(self) -> list[str]:
        """Those with the most nodes, unless holdings have more."""
        nodes = self.diagrams.nodes_by_level()
        keywords = self.variables.keywords
        if sum(nodes[:keywords]) < sum(nodes[keywords:]):
            return []
        busiest = sorted(range(keywords), key=lambda level: -nodes[level])
        return [self.variables.keyword_names[level] for level in busiest]
