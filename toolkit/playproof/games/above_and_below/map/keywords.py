"""The chart of how a book's keywords and counters depend on each other."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias

import networkx as nx

from playproof.diagnostics import Diagnostic
from playproof.diagnostics.wording import listed

from ..checks.declarations import IDLE_COUNTER
from ..model.core import Quantity, Scope, Sort
from ..model.graph import Place, endings, places_from, ways_out
from ..model.pack import Book, Link, Outcome, Paragraph
from ..model.terms.alternatives import Alternatives
from ..model.terms.conditions import Condition
from ..model.terms.count import Count
from ..model.terms.counters import Counters
from ..model.terms.reset import Reset
from ..model.terms.term import Use
from .charts import Chart, Edge, Line, Shape, shown_from

# A keyword or counter, and what is done to it, such as "set".
_Write: TypeAlias = tuple[Quantity, str]
_ONWARD = ("set", "raised")
_SCOPES = {
    Scope.PLAYER: "Each player has their own.",
    Scope.WORLD: "The whole table shares it.",
    Scope.ENCOUNTER: "It is forgotten when the encounter ends.",
}


def keyword_chart(book: Book, faults: Sequence[Diagnostic], start: str | None) -> Chart:
    """An arrow runs from a keyword or counter to each that is changed behind a test of it."""
    graph = shown_from(book, start)
    paragraphs = [found for found in book.paragraphs if Place("paragraph", found.id) in graph]
    uses: dict[Quantity, dict[str, dict[str, None]]] = defaultdict(lambda: defaultdict(dict))
    for paragraph in paragraphs:
        for outcome in paragraph.outcomes():
            for one, verb in _writes(outcome):
                uses[one][verb][paragraph.id] = None
        for condition in paragraph.conditions():
            for one, *_ in _tests(condition):
                uses[one]["tested"][paragraph.id] = None
    drawn = dict.fromkeys((*uses, *(book.declared_at if start is None else ())))
    nodes = {one: _shape(book, one, f"n{index}", faults) for index, one in enumerate(drawn)}
    for one, node in nodes.items():
        for verb, ids in sorted(uses[one].items()):
            node.lines.append(Line("prose", f"It is {verb} at {listed(ids)}."))
    # For each arrow: its labels, and whether each says that one step forward leads to another.
    arrows: dict[tuple[Quantity, Quantity], dict[str, bool]] = defaultdict(dict)
    for condition, written in _gates(graph, paragraphs):
        for one, when, is_needed in _tests(condition):
            for later, verb in written:
                if later != one:
                    arrows[one, later][f"{verb} {when}"] = is_needed and verb in _ONWARD
    edges = [
        Edge(nodes[a], nodes[b], ", ".join(labels), not any(labels.values()))
        for (a, b), labels in arrows.items()
    ]
    following = {edge.target.key for edge in edges if not edge.conditional}
    ordered = sorted(nodes.values(), key=lambda node: node.key in following)
    return Chart(f"{book.title}: keywords", ordered, edges)


def _shape(book: Book, one: Quantity, key: str, faults: Sequence[Diagnostic]) -> Shape:
    is_counter = one.sort is Sort.COUNTER
    notes = [f"0–{one.most}"] * is_counter + [str(one.scope)] * (one.scope is not Scope.PLAYER)
    label = f"{one.name} ({', '.join(notes)})" if notes else one.name
    shape = Shape(key, one.sort.value, label, book.declared_at.get(one))
    if shape.at:
        shape.lines.append(Line("prose", _SCOPES[one.scope]))
    rules = IDLE_COUNTER.id if is_counter else "book/keyword"
    shape.faults = [
        fault
        for fault in faults
        if fault.subject == one.name and (fault.rule.startswith(rules) or fault.at == shape.at)
    ]
    return shape


def _writes(outcome: Outcome) -> list[_Write]:
    """Keywords that are set come first."""
    mentions = sorted(outcome.mentions, key=lambda mention: mention.use is not Use.SET)
    writes = [(one, str(use)) for one, use, _ in mentions if one.sort is Sort.KEYWORD]
    if reset := outcome.effect(Reset):
        writes += [(counter, "reset") for counter in reset.counters]
    if count := outcome.effect(Count):
        writes += [(add.quantity, "raised" if add.amount > 0 else "lowered") for add in count.steps]
    return writes


def _tests(condition: Condition) -> list[tuple[Quantity, str, bool]]:
    """What is tested, how, and whether the test fails as the game begins."""
    keywords = [
        (one, "with it", True) if use is Use.REQUIRED else (one, "without it", False)
        for one, use, _ in condition.mentions
        if one.sort is Sort.KEYWORD
    ]
    return [*keywords, *_ranges(condition)]


def _ranges(condition: Condition) -> Iterator[tuple[Quantity, str, bool]]:
    for term in condition.terms:
        if isinstance(term, Alternatives):
            yield from (test for option in term.conditions for test in _ranges(option))
        elif isinstance(term, Counters):
            for counter, (least, most) in term.ranges:
                ends = max(least or 0, 0), counter.most if most is None else most
                yield counter, f"at {'–'.join(map(str, dict.fromkeys(ends)))}", ends[0] > 0


def _gates(
    graph: "nx.DiGraph[Place]", paragraphs: list[Paragraph]
) -> Iterator[tuple[Condition, list[_Write]]]:
    """Each condition, with what is written behind it before the story comes back."""
    writes = {p.id: [write for o in p.outcomes() for write in _writes(o)] for p in paragraphs}
    for paragraph in paragraphs:
        onward = nx.restricted_view(graph, [Place("paragraph", paragraph.id)], [])
        ways, results = list(ways_out(paragraph)), list(endings(paragraph))
        gates: list[tuple[Condition, list[Link], list[_Write]]]
        gates = [(r.condition, [r.goto], []) for r in paragraph.redirects]
        gates += [
            (
                choice.requires,
                [way.link for way in ways if way.choice == position],
                [
                    write
                    for at, _, outcome in results
                    if at == position
                    for write in _writes(outcome)
                ],
            )
            for position, choice in enumerate(paragraph.choices)
            if choice.requires
        ]
        for condition, links, written in gates:
            if _tests(condition):
                starts = [Place("paragraph", link.id) for link in links]
                behind = sorted(places_from(onward, [at for at in starts if at in onward]))
                yield condition, written + [w for place in behind for w in writes.get(place.id, ())]
