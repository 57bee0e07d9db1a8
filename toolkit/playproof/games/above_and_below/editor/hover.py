"""What the editor shows under the pointer: a paragraph's opening, and the odds of its rolls."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from playproof.diagnostics import Location
from playproof.diagnostics.changes import code_span
from playproof.diagnostics.wording import counted, quoted
from playproof.games.editor_support import Mention

from ..encounter.odds import odds
from ..encounter.step import NO_NUMBER
from ..model.components import STARTING, Villager
from ..model.pack import Book, Paragraph
from .mentions import KEYWORD


def hover_text(book: Book, cursor: Location, alike: Sequence[Mention]) -> str:
    mention = alike[0] if alike else None
    if mention and mention.category == KEYWORD:
        given = sum(other.defines for other in alike)
        elsewhere = counted(len(alike) - given, "other place")
        return f"Keyword {code_span(mention.name)}: set in {given}, and named in {elsewhere}."
    if mention:
        paragraph = book.paragraph(mention.name)
        if paragraph is None:
            return ""
        rolls = _tables(book, paragraph, range(len(paragraph.choices)))
        return "\n\n".join([code_span(quoted(paragraph.text)), *rolls])
    for paragraph in book.paragraphs:
        for position, choice in enumerate(paragraph.choices):
            here = choice.at._replace(file=cursor.file).covers(cursor)
            if here and Path(choice.at.file).resolve() == Path(cursor.file):
                return "\n\n".join(_tables(book, paragraph, range(position, position + 1)))
    return ""


def _parties(book: Book) -> list[list[Villager]]:
    """Those that a player can send in the first round: each pair, and everybody."""
    starting = book.components.villagers_of(STARTING)
    pairs = [[one, other] for at, one in enumerate(starting) for other in starting[at + 1 :]]
    return [*pairs[:6], starting]


def _tables(book: Book, paragraph: Paragraph, positions: range) -> Iterator[str]:
    parties = [(party, odds(book, paragraph, party)) for party in _parties(book)]
    for position in positions:
        choice = paragraph.choices[position]
        if not choice.tiers:
            continue
        numbers = [NO_NUMBER, *(tier.lanterns for tier in choice.tiers)]
        rows = [["party", "failure", *(f"explore {number}" for number in numbers[1:])]]
        rows.append(["---"] * len(rows[0]))
        for party, chances in parties:
            names = code_span(", ".join(villager.id for villager in party)).replace("|", "\\|")
            rows.append([names, *(f"{float(chances[position].get(n, 0)):.0%}" for n in numbers)])
        yield f"{code_span(quoted(choice.text))}, with no exertion:"
        yield "\n".join(f"| {' | '.join(row)} |" for row in rows)
