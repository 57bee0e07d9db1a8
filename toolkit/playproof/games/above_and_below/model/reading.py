"""From a validated document to the model of a book."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from playproof.diagnostics import Diagnostic
from playproof.packs.document import Document
from playproof.packs.nodes import Node
from playproof.packs.schema import schema_named

from .components_reading import read_own_components, read_things
from .core import HELD, SKILLS, Quantity, Sort
from .pack import (
    NOWHERE,
    Bonus,
    Book,
    Cave,
    Choice,
    Link,
    Outcome,
    Paragraph,
    Redirect,
    Tier,
    Unread,
)
from .terms.conditions import REQUIREMENTS, Condition
from .terms.effects import EFFECTS
from .terms.term import Mention, Use
from .things import Things

_COUNTED_BY_BONUSES = SKILLS | {quantity.name: quantity for quantity in HELD}


def read_book(document: Document) -> Book:
    root = document.root
    reader = _Reader(document)
    paragraphs = tuple(
        reader.paragraph(node, index) for index, node in enumerate(root.items("paragraphs"))
    )
    if not document.whole and document.set_aside_faulty("paragraphs"):
        return read_book(document)
    is_faulty = document.fault_finder()
    unread = [
        reader.unread(node, is_faulty, is_cave=key == "caves")
        for key in ("paragraphs", "caves")
        for node in document.set_aside[key]
    ]
    coins = root.section("rules").get("starting_coins")
    ids_known = not document.has_gaps and all(unread)
    own_components = read_own_components(document)
    return Book(
        header=document.header,
        whole=document.whole,
        caves=tuple(map(reader.cave, root.items("caves"))),
        paragraphs=paragraphs,
        keywords=tuple(reader.known_keywords.values()),
        starting_coins=_starting_coins(coins),
        starting_coins_at=coins.at if coins else root.where("title"),
        title_at=root.where("title"),
        unread=tuple(entry for entry in unread if entry),
        ids_known=ids_known,
        own_components=own_components,
    )


def _starting_coins(node: Node | None) -> dict[int, tuple[int, ...]]:
    if node is None:
        return {}
    lists = node.fields if isinstance(node.value, dict) else dict.fromkeys("234", node)
    return {
        int(players): tuple(seat.as_integer() for seat in seats.entries[: int(players)])
        for players, seats in lists.items()
    }


class _Reader:
    def __init__(self, document: Document) -> None:
        self.document = document
        # The id of the paragraph being read.
        self.subject = ""
        self.known_keywords: dict[str, Quantity] = {}
        self.mentions: list[Mention] = []
        self.positions: dict[str, int] = {}
        for index, node in enumerate(document.root.items("paragraphs")):
            self.positions.setdefault(node.name("id"), index)

    def things(self, node: Node | None, *, with_reputation: bool = False) -> Things:
        return read_things(node, self._report, with_reputation=with_reputation)

    def _report(self, fault: Diagnostic) -> None:
        self.document.report(replace(fault, subject=self.subject))

    def link(self, node: Node) -> Link:
        target = node.as_name()
        return Link(target, self.positions.get(target, NOWHERE), node.at)

    def cave(self, node: Node) -> Cave:
        rolls = tuple(map(self.link, node.items("rolls")))
        return Cave(node.name("id"), rolls, node.at, node["id"].entry_at)

    def paragraph(self, node: Node, index: int) -> Paragraph:
        self.subject = node.name("id")
        return Paragraph(
            id=node.name("id"),
            index=index,
            number=node.integer("number", None),
            text=node.text("text"),
            redirects=tuple(
                Redirect(self.condition(entry["if"]), self.link(entry["goto"]))
                for entry in node.items("redirect")
            ),
            choices=tuple(map(self.choice, node.items("choices"))),
            result=self.outcome(node["result"]) if "result" in node else None,
            failure=self.outcome(node["failure"]) if "failure" in node else None,
            at=node.at,
            id_at=node["id"].entry_at,
            number_at=node.where("number"),
        )

    def choice(self, node: Node) -> Choice:
        result = Node({"goto": node["goto"]}, node.at) if "goto" in node else node.get("result")
        tiers = sorted(map(self.tier, node.items("explore")), key=lambda tier: tier.lanterns)
        return Choice(
            text=node.text("text"),
            requires=self.condition(node["requires"]) if "requires" in node else None,
            cost=self.things(node.get("cost")),
            tiers=tuple(tiers),
            bonuses=tuple(map(self.bonus, node.items("bonus"))),
            failure=self.outcome(node["failure"]) if "failure" in node else None,
            result=self.outcome(result) if result else None,
            at=node.at,
        )

    def tier(self, node: Node) -> Tier:
        cost = self.things(node.get("cost"))
        return Tier(node["lanterns"].as_integer(), cost, self.outcome(node), node["lanterns"].at)

    def bonus(self, node: Node) -> Bonus:
        return Bonus(
            lanterns=node["lanterns"].as_integer(),
            condition=self.condition(node["if"]) if "if" in node else None,
            per=_COUNTED_BY_BONUSES.get(node.text("per")),
            cost=self.things(node.get("cost")),
            at=node.at,
        )

    def outcome(self, node: Node) -> Outcome:
        first, fields = len(self.mentions), node.fields
        effects = [kind.read(fields[kind.KEY], self) for kind in EFFECTS if kind.KEY in fields]
        return Outcome(
            text=node.text("text"),
            effects=tuple(filter(None, effects)),
            goto=self.link(node["goto"]) if "goto" in node else None,
            ends=node.text("ends") or None,
            mentions=tuple(self.mentions[first:]),
            at=node.at,
        )

    def condition(self, node: Node) -> Condition:
        first, fields = len(self.mentions), node.fields
        terms = [kind.read(fields[kind.KEY], self) for kind in REQUIREMENTS if kind.KEY in fields]
        return Condition(tuple(filter(None, terms)), tuple(self.mentions[first:]))

    def keywords(self, nodes: list[Node], use: Use) -> tuple[Quantity, ...]:
        keywords = []
        for node in nodes:
            if (name := node.as_name()) not in self.known_keywords:
                self.known_keywords[name] = Quantity(
                    Sort.KEYWORD, name, 0, 1, len(self.known_keywords)
                )
            keywords.append(self.known_keywords[name])
            self.mentions.append(Mention(keywords[-1], use, node.at))
        return tuple(keywords)

    def unread(
        self, node: Node, is_faulty: Callable[[Node], bool], *, is_cave: bool
    ) -> Unread | None:
        name = node.get("id")
        if name is None or not isinstance(name.value, str) or not name.value:
            return None
        targets = [*node.items("rolls"), *(part["goto"] for part in node.walk() if "goto" in part)]
        links = (self.link(to) for to in targets if isinstance(to.value, str) and to.value)
        self.subject = name.as_name()
        names = frozenset(part.as_name() for part in node.walk() if isinstance(part.value, str))
        for part in node.walk():
            for key in ("cost", "has", "lose", "gain", "pick"):
                for text in part.items(key) or [part.section(key)]:
                    if isinstance(text.value, str) and text.value:
                        self.things(text, with_reputation=key not in ("cost", "has"))
        choices = self.sound_choices(part for part in node.items("choices") if not is_faulty(part))
        return Unread(name.as_name(), is_cave, tuple(links), name.entry_at, names, tuple(choices))

    def sound_choices(self, nodes: Iterable[Node]) -> Iterator[Choice]:
        # A fault may be reported outside its choice, as at an anchor, so each is validated again.
        for node in nodes:
            if not schema_named("book", "choice").conform(node):
                reported = len(self.document.diagnostics)
                choice = self.choice(node)
                if len(self.document.diagnostics) == reported:
                    yield choice
