"""Above and Below: the encounter book. The cards and boards are in `components.py`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from playproof.diagnostics import Diagnostic, Json, JsonObject, Location
from playproof.lettering.faces import SANS, SANS_BOLD, SERIF, SERIF_BOLD, Face
from playproof.lettering.fitting import Frame
from playproof.locales.catalogue import Role, Sentence, Span, plain
from playproof.printing.faults import INCOMPLETE
from playproof.printing.printer import Printer
from playproof.printing.printouts import Printout
from playproof.printing.text_fitter import TextFitter

from ..model.numbering import printed_numbers
from ..model.pack import Book, Choice, Outcome, Paragraph, TableRow
from ..model.terms.manual import Manual
from ..model.things import THINGS, Things
from ..phrases.encounters import EncounterPhrases
from . import components, guide

_TITLE = Frame(SERIF_BOLD, width=160, height=52, largest=54, smallest=12, leading=1.05)
_AUTHORS = Frame(SANS, width=150, height=12, largest=13, smallest=9)
_BLURB = Frame(SERIF, width=130, height=30, largest=12, smallest=9.5, leading=1.35)
# The narrowest place for running text in a column, in ems of its type.
_MEASURE = 17.0
# Lines that a column holds on either paper, and ems that a broken line fills at the least.
_COLUMN_LINES = 50
_SHORTEST_LINE = 11.0
_LEGEND = (*THINGS, "lantern", "hammer", "quill")


class _Entries:
    """Paragraphs as `book.typ` sets them."""

    def __init__(self, book: Book, fitter: TextFitter) -> None:
        self.book = book
        self.fitter = fitter
        self.numbers = printed_numbers(book)
        self.phrases = EncounterPhrases(book, self.numbers)
        self.icons_shown: set[str] = set()
        # A name is printed in many places, and a fault in it belongs where it was given.
        own = book.own_components
        self.named_at = {entry.name: (entry.at, entry.id) for entry in own.buildings}
        self.named_at |= {entry.name: (entry.at, entry.id) for entry in own.villagers}
        self.named_at |= {one.label: (at, one.name) for one, at in book.labelled_at.items()}

    def in_order(self) -> list[JsonObject]:
        paragraphs = sorted(self.book.paragraphs, key=lambda each: self.numbers[each.index])
        entries = [self._entry(paragraph) for paragraph in paragraphs]
        # If a pack ignores that two share a number, links lead to the first.
        for position, entry in enumerate(entries):
            entry["target"] = position == 0 or entries[position - 1]["number"] != entry["number"]
        return entries

    def _entry(self, paragraph: Paragraph) -> JsonObject:
        redirects = [self.phrases.redirect(redirect) for redirect in paragraph.redirects]
        story = [paragraph.text, *map(plain, redirects)]
        for choice in paragraph.choices:
            story += [choice.text, *map(plain, self.phrases.terms(choice))]
            story += ["" for _ in choice.tiers[2:] or choice.table[:1]]
        return {
            "number": self.numbers[paragraph.index],
            "long": _may_outgrow_a_column(story),
            "redirects": [self._rules([each], paragraph, paragraph.at) for each in redirects],
            "text": self._text(paragraph.text, SERIF, paragraph, paragraph.at),
            "table": bool(paragraph.table),
            "choices": [self._choice(choice, paragraph) for choice in paragraph.choices],
            "outcomes": list(self._outcomes(paragraph)),
        }

    def _choice(self, choice: Choice, paragraph: Paragraph) -> JsonObject:
        return {
            "text": self._text(choice.text, SERIF_BOLD, paragraph, choice.at),
            "lanterns": [tier.lanterns for tier in choice.tiers],
            "table": bool(choice.table),
            "terms": self._rules(self.phrases.terms(choice), paragraph, choice.at),
        }

    def _outcomes(self, paragraph: Paragraph) -> Iterator[JsonObject]:
        """Each with the choices that lead to it, counted from 1."""
        if paragraph.result is not None:
            yield self._outcome(paragraph.result, paragraph, [])
        yield from self._table(paragraph.table, paragraph, [])
        numbered = list(enumerate(paragraph.choices, 1))
        sharing = [number for number, each in numbered if each.tiers and each.failure is None]
        for number, choice in numbered:
            yield from self._table(choice.table, paragraph, [number])
            for tier in choice.tiers:
                row = self._outcome(tier.outcome, paragraph, [number], price=tier.cost)
                yield row | {"lanterns": tier.lanterns}
            if choice.result is not None:
                yield self._outcome(choice.result, paragraph, [number])
            elif choice.failure is not None:
                yield self._outcome(choice.failure, paragraph, [number], failed=True)
            elif paragraph.failure is not None and [number] == sharing[-1:]:
                yield self._outcome(paragraph.failure, paragraph, sharing, failed=True)

    def _table(
        self, rows: Iterable[TableRow], paragraph: Paragraph, choices: list[int]
    ) -> Iterator[JsonObject]:
        for row in sorted(rows, key=lambda row: row.faces):
            yield self._outcome(row.outcome, paragraph, choices) | {"faces": row.faces}

    def _outcome(
        self,
        outcome: Outcome,
        paragraph: Paragraph,
        choices: list[int],
        failed: bool = False,
        price: Things = (),
    ) -> JsonObject:
        if manual := outcome.effect(Manual):
            text = self._text(manual.text, SANS, paragraph, outcome.at)
            outcome = outcome.with_effect(replace(manual, text=text))
        sentences = self.phrases.outcome(outcome)
        # The usual ending goes without saying, as the page on how to read the book explains.
        if outcome.goto or outcome.ends or not (sentences or outcome.text):
            sentences.append(self.phrases.ending(outcome, failed))
        terms = [self.phrases.tier_cost(price)] if price else []
        parts = [outcome.text, *map(plain, terms + sentences), *map(str, choices[1:])]
        return {
            "choices": choices,
            "long": _may_outgrow_a_column(parts),
            "price": self._rules(terms, paragraph, outcome.at),
            "failed": failed,
            "text": self._text(outcome.text, SERIF, paragraph, outcome.at),
            "rules": self._rules(sentences, paragraph, outcome.at),
        }

    def _text(self, text: str, face: Face, paragraph: Paragraph, at: Location) -> str:
        return self.fitter.running(text, face, _MEASURE, at, paragraph.id)

    def _rules(self, sentences: Iterable[Sentence], paragraph: Paragraph, at: Location) -> Json:
        return [[self._span(span, paragraph, at) for span in sentence] for sentence in sentences]

    def _span(self, span: Span, paragraph: Paragraph, at: Location) -> tuple[str, str]:
        """Keywords and counters, and the names of pieces among the amounts, are the author's."""
        role, text = span
        if role is Role.ICON:
            self.icons_shown.add(text)
        elif role in (Role.KEYWORD, Role.AMOUNT):
            at, subject = self.named_at.get(text, (at, paragraph.id))
            text = self.fitter.running(text, SANS_BOLD, _MEASURE, at, subject)
        return role, text


def _may_outgrow_a_column(texts: Iterable[str]) -> bool:
    """Errs on the long side. To have Typst measure each part would treble its time and memory."""
    lines = (1.5 + text.count("\n") + SERIF_BOLD.width(text) / _SHORTEST_LINE for text in texts)
    return sum(lines) > _COLUMN_LINES


def _book(book: Book, fitter: TextFitter) -> Printout:
    header, entries = book.header, _Entries(book, fitter)
    at, authors = header.at, ", ".join(header.authors)
    on_cover = {
        "authors": fitter.if_it_fits(authors, _AUTHORS, at),
        "blurb": fitter.if_it_fits(header.description, _BLURB, at),
    }
    # What the cover has no room for goes with the credits.
    small_print = (
        "" if on_cover["blurb"] else header.description,
        "" if on_cover["authors"] else authors,
        header.licence,
    )
    data: JsonObject = {
        "labels": fitter.labels("book"),
        "cover": {"title": fitter.fitted(header.title, _TITLE, at, "the cover"), **on_cover},
        "draft": header.draft,
        "small_print": [fitter.running(text, SANS, 50, at) for text in small_print if text],
        "legend": [(name, entries.phrases.text(f"one.{name}")) for name in _LEGEND],
        "entries": entries.in_order(),
    }
    data["topics"] = guide.topics(book, entries.icons_shown, fitter.wording)
    template = Path(__file__).with_name("book.typ")
    return Printout(template, fitter.abridged(header.title, SANS, 30, at), data)


def _missing_content(book: Book) -> Diagnostic | None:
    if book.caves and book.paragraphs:
        return None
    lacking = "cave" if book.paragraphs else "paragraph"
    message = f"the book is too short to print: it has no {lacking}"
    return INCOMPLETE.at(book.header.at, message, hint=f"write at least one {lacking}")


PRINTER = Printer(
    {"book": _book, "caves": components.caves, "components": components.components},
    _missing_content,
)
