"""Declared keywords and counters that do nothing, or that players could not tell apart."""

from collections.abc import Iterator

from playproof.diagnostics import Diagnostic, Location, Rule, Severity
from playproof.diagnostics.wording import did_you_mean, nearest, quoted

from ..model.core import Quantity, Scope, Sort
from ..model.pack import Book
from ..model.terms.term import Use

_BRIDGE = """\
keywords:
  %s: {scope: world}
paragraphs:
  - id: bridge
    text: A rope bridge.
    choices:
      - {text: Burn it, requires: {without: [burnt]}, result: {set: [burnt], gain: rope}}
      - {text: Go round, result: {gain: coin}}
"""

UNUSED_DECLARATION = Rule(
    "book/unused-declaration",
    Severity.WARNING,
    summary="A keyword or counter is declared, and no paragraph mentions it.",
    reason="If it is a slip for another keyword, that one goes without its scope and its name.",
    failing=_BRIDGE % "burned",
    fixed=_BRIDGE % "burnt",
)

_TROLL = """\
counters:
  grudge: {max: 3}
paragraphs:
  - id: bridge
    text: A troll keeps the bridge.
    choices:
      - {text: Push past, result: {count: {grudge: 1}}}
      - {text: Make peace, %sresult: {gain: ore}}
"""

IDLE_COUNTER = Rule(
    "book/idle-counter",
    Severity.WARNING,
    summary="A counter is tested and never raised, or changed and never tested.",
    reason="Either the test always comes out the same, or players keep a count that never matters.",
    failing=_TROLL % "",
    fixed=_TROLL % "requires: {counters: {grudge: {min: 2}}}, ",
)

_KEYS = """\
keywords:
  iron: {name: the key}
  brass: {name: %s}
paragraphs:
  - id: door
    text: A door with two locks.
    choices:
      - {text: Search the mat, result: {set: [iron]}}
      - {text: Search the lintel, result: {set: [brass]}}
      - {text: Unlock it, requires: {keywords: [iron, brass]}, result: {gain: ore}}
"""

DUPLICATE_NAME = Rule(
    "book/duplicate-name",
    Severity.WARNING,
    summary="Two keywords, or two counters, of one scope read the same to players.",
    reason="Players see only the `name`, so at the table they would take one for the other.",
    failing=_KEYS % "the key",
    fixed=_KEYS % "the brass key",
)


def check_declarations(book: Book) -> Iterator[Diagnostic]:
    if book.declared_at:
        yield from _same_names(book)
        yield from _idle(book)


def _same_names(book: Book) -> Iterator[Diagnostic]:
    first: dict[tuple[Sort, Scope, str], Quantity] = {}
    # Those that are named by their ids come first, so that the finding is at a `name`.
    for one in sorted(book.memory, key=lambda one: one.label != one.name):
        other = first.setdefault((one.sort, one.scope, one.label.casefold()), one)
        if other is not one and one.label != one.name:
            both = f"the {one.sort.value}s {quoted(other.name)} and {quoted(one.name)}"
            yield DUPLICATE_NAME.at(
                book.labelled_at[one],
                f"{both} both read {quoted(one.label)}",
                hint="give one of them another `name`",
                subject=one.name,
            )


def _idle(book: Book) -> Iterator[Diagnostic]:
    uses: dict[Quantity, dict[Use, Location]] = {}
    for paragraph in book.paragraphs:
        for quantity, use, at in paragraph.mentions():
            uses.setdefault(quantity, {}).setdefault(use, at)
    # A paragraph that could not be read may well do what seems to be missing.
    in_doubt = {name for entry in book.unread for name in entry.names}
    undeclared = [one.name for one in book.keywords if one not in book.declared_at]
    for quantity, at in book.declared_at.items():
        name, own = quantity.name, uses.get(quantity)
        what = f"the {quantity.sort.value} {quoted(name)}"
        if name in in_doubt:
            continue
        if own is None:
            meant = nearest(name, undeclared) if quantity in book.keywords else None
            hint = did_you_mean(meant, "use it in some paragraph, or remove it")
            message = f"{what} is declared, and never mentioned"
            yield UNUSED_DECLARATION.at(
                at, message, hint=hint, subject=name, suggestion=meant, unwritten=True
            )
        elif quantity in book.counters and not {Use.REQUIRED, Use.SET} <= own.keys():
            message, hint = "is changed, but nothing tests it", "test it with `counters`"
            if Use.REQUIRED in own:
                message, hint = "is tested, but nothing raises it", "raise it with `count`"
            at = own.get(Use.REQUIRED) or next(iter(own.values()))
            yield IDLE_COUNTER.at(
                at, f"{what} {message}", hint=f"{hint}, or remove it", subject=name, unwritten=True
            )
