"""What differs, for a player, between two versions of a book."""

from collections.abc import Iterator

from playproof.diagnostics.changes import Changes
from playproof.diagnostics.wording import quoted

from .encounter.odds import Chances, odds
from .encounter.step import NO_NUMBER
from .model.components import STARTING
from .model.numbering import printed_numbers
from .model.pack import Book, Paragraph
from .proof import reachable


def compare_books(old: Book, new: Book) -> Iterator[Changes]:
    before, after = reachable(old), reachable(new)
    doubt = "" if before.exact and after.exact else " (by links alone: the proof ran out of budget)"
    for key, were, are in (
        ("paragraphs", before.paragraphs, after.paragraphs),
        ("keywords", before.keywords, after.keywords),
    ):
        noun = key.title()
        yield Changes(f"{key}_lost", f"{noun} no longer reached{doubt}", sorted(were - are))
        yield Changes(f"{key}_gained", f"{noun} newly reached{doubt}", sorted(are - were))
    yield Changes("odds", "Odds that moved, for the starting villagers", list(_odds(old, new)))
    yield Changes("numbers", "Printed numbers that changed", list(_numbers(old, new)))


def _odds(old: Book, new: Book) -> Iterator[str]:
    earlier = {paragraph.id: paragraph for paragraph in old.paragraphs}
    for paragraph in new.paragraphs:
        if paragraph.id not in earlier:
            continue
        were, are = _chances(old, earlier[paragraph.id]), _chances(new, paragraph)
        for was, now in _same_choices(earlier[paragraph.id], paragraph):
            if were.get(was) != are.get(now):
                name = f"{paragraph.id}, {quoted(paragraph.choices[now].text)}"
                yield f"{name}: {_text(were.get(was))} → {_text(are.get(now))}"


def _chances(book: Book, paragraph: Paragraph) -> dict[int, Chances]:
    return odds(book, paragraph, book.components.villagers_of(STARTING))


def _same_choices(old: Paragraph, new: Paragraph) -> Iterator[tuple[int, int]]:
    """A choice is known by its text, or by its place if only the text has changed."""
    were, are = ([choice.text for choice in side.choices] for side in (old, new))
    for now, text in enumerate(are):
        if now < len(were) and (were[now] == text or not (text in were or were[now] in are)):
            yield now, now
        elif text in were:
            yield were.index(text), now


def _text(chances: Chances | None) -> str:
    if chances is None:
        return "no roll"
    return ", ".join(
        f"{'failure' if number == NO_NUMBER else f'explore {number}'} {float(chance):.0%}"
        for number, chance in chances.items()
    )


def _numbers(old: Book, new: Book) -> Iterator[str]:
    ids = (paragraph.id for paragraph in old.paragraphs)
    were = dict(zip(ids, printed_numbers(old), strict=True))
    for paragraph, number in zip(new.paragraphs, printed_numbers(new), strict=True):
        if were.get(paragraph.id, number) != number:
            yield f"{paragraph.id}: {were[paragraph.id]} → {number}"
