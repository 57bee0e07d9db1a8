"""From a choice as written and as it should be: the edit, and the text that it may make false."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from playproof.diagnostics import Location
from playproof.locales import locale_data
from playproof.locales.catalogue import Catalogue

from ...model.pack import Choice, Paragraph
from ...model.things import NAMES, Things, things_text
from .edits import BookEditor, Edit, Passage
from .ladders import injuries_of, loss_of, rewards_of


class _Change(NamedTuple):
    text: str
    at: Location
    make: Callable[[BookEditor], None]
    # Each count that it changes, as written, and the thing that is counted, if it is one.
    counts: list[tuple[int | None, int]]


def choice_edit(language: str, paragraph: Paragraph, old: Choice, new: Choice) -> Edit:
    changes = list(_changes(old, new))

    def make(editor: BookEditor) -> None:
        for change in changes:
            change.make(editor)

    passages = [Passage(paragraph.text, paragraph.id_at), Passage(old.text, old.at)]
    passages += [Passage(outcome.text, outcome.at) for outcome in old.outcomes()]
    doubtful = [
        passage
        for passage in passages
        for change in changes
        # An outcome's text may speak of the choice's price, but not of another outcome.
        if passage in passages[:2] or change.at in (old.at, passage.at)
        if any(_names(passage.text, language, *count) for count in change.counts)
    ]
    text = "; ".join(change.text for change in changes)
    places = frozenset(change.at for change in changes)
    return Edit(text, make, tuple(dict.fromkeys(doubtful)), places)


def _changes(old: Choice, new: Choice) -> Iterator[_Change]:
    yield from _bundle("charge", old.at, "cost", old.cost, new.cost)
    for tier, changed in zip(old.tiers, new.tiers, strict=True):
        yield from _bundle("charge", tier.outcome.at, "cost", tier.cost, changed.cost)
        if tier.lanterns != changed.lanterns:
            text = f"make explore {tier.lanterns} explore {changed.lanterns}"
            make = partial(BookEditor.set_number, at=tier.lanterns_at, number=changed.lanterns)
            yield _Change(text, tier.outcome.at, make, [(None, tier.lanterns)])
    for before, after in zip(old.outcomes(), new.outcomes(), strict=True):
        yield from _bundle("take", before.at, "lose", loss_of(before), loss_of(after))
        for place, pair in enumerate(zip(rewards_of(before), rewards_of(after), strict=True)):
            key, position = ("pick", place - 1) if place else ("gain", None)
            yield from _bundle("give", before.at, key, *pair, position)
        if (was := injuries_of(before)) != (now := injuries_of(after)):
            make = partial(BookEditor.set_injuries, outcome_at=before.at, count=now)
            yield _Change(f"injure {now} in place of {was}", before.at, make, [(None, was)])


def _bundle(
    verb: str, at: Location, key: str, was: Things, now: Things, position: int | None = None
) -> Iterator[_Change]:
    if was != now:
        yield _Change(
            f"{verb} {things_text(now)} in place of {things_text(was)}",
            at,
            lambda editor: editor.set_things(at, key, now, position),
            [entry for entry in was if entry not in now],
        )


def _names(text: str, language: str, thing: int | None, count: int) -> bool:
    """Whether the text has the count, in figures or in words, or the thing."""
    catalogue = Catalogue(language)
    numbers = locale_data(catalogue.language, "checks").get("tune", {}).get("numbers", {})
    words = [str(count), *numbers.get(str(count), ())]
    if thing is not None:
        amounts = (catalogue.text(f"amount.{NAMES[thing]}", n=n) for n in (1, 2))
        phrases = [amount.partition(" ")[2] for amount in amounts]
        # The noun stands first in "good of any kind", and last in "empty cave".
        words += [phrase.split()[0 if NAMES[thing] == "good" else -1] for phrase in phrases]
    return any(word in words for word in re.findall(r"\w+", text.lower()))
