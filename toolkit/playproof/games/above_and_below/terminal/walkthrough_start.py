"""What a walk-through starts with, from the options of `play`."""

import re
import sys
from collections.abc import Sequence
from typing import NamedTuple

from playproof.diagnostics import PlayproofError
from playproof.diagnostics.wording import quoted

from ..encounter.explorer import Explorer
from ..encounter.world import NoBoard
from ..model.components import STARTING, Villager
from ..model.core import HELD, ROUND
from ..model.lookup import building_named, counter_named, keyword_named, names_in
from ..model.pack import Book
from ..model.things import ANY_GOOD, REPUTATION, ThingsError, parse_things

_COUNTER = re.compile(r"(.*?)[\s=:]+([0-9]{1,9})")


class Start(NamedTuple):
    """As the user typed it."""

    cave: str | None = None
    roll: int | None = None
    paragraph: str | None = None
    keywords: tuple[str, ...] = ()
    holding: str | None = None
    reputation: int | None = None
    party: tuple[str, ...] = ()
    counters: tuple[str, ...] = ()
    round: int | None = None
    buildings: tuple[str, ...] = ()


def set_up(book: Book, start: Start, party: Sequence[Villager]) -> tuple[Explorer, NoBoard]:
    explorer, world = Explorer(most=sys.maxsize), NoBoard(book, party)
    built = [building_named(book, name) for name in names_in(start.buildings)]
    for building in built:
        world.build(building)
    owned = [*book.components.buildings_of(STARTING), *built]
    explorer.set_out(book, party, owned, start.round or ROUND.least)
    for name in names_in(start.keywords):
        explorer.put(keyword_named(book, name), 1)
    for text in names_in(start.counters):
        _put_counter(book, explorer, text)
    explorer.holding[REPUTATION] = start.reputation or 0
    try:
        for thing, count in parse_things(start.holding) if start.holding else ():
            if thing == ANY_GOOD:
                raise ThingsError("nobody holds just any good", "name it, such as `fish`")
            explorer.add(HELD[thing], count)
    except ThingsError as error:
        raise PlayproofError(f"--holding: {error}: {error.hint}") from None
    return explorer, world


def _put_counter(book: Book, explorer: Explorer, text: str) -> None:
    if not (found := _COUNTER.fullmatch(text)):
        raise PlayproofError(f"--counters: write {quoted(text)} as NAME=NUMBER, such as grudge=2")
    counter, value = counter_named(book, found[1]), int(found[2])
    if value > counter.most:
        raise PlayproofError(f"--counters: {quoted(counter.name)} runs from 0 to {counter.most}")
    explorer.put(counter, value)
