"""Reading `--seats` into the players of a game: people and bots."""

from collections.abc import Collection
from typing import NamedTuple

from playproof.diagnostics import PlayproofError
from playproof.diagnostics.wording import listed, printable, quoted
from playproof.packs.text import fold, tidy_name

PERSON = "you"
LONGEST_NAME = 24


class Seat(NamedTuple):
    name: str
    # None for a person.
    bot: str | None = None


def split_seats(typed: str | None) -> list[str]:
    """The entries of `--seats`."""
    entries = [PERSON] if typed is None else [tidy_name(entry) for entry in typed.split(",")]
    if not any(entries):
        raise PlayproofError(f"--seats is empty: list people and bots, as in {PERSON},standard")
    return [entry for entry in entries if entry]


def take_seats(entries: list[str], bots: Collection[str]) -> list[Seat]:
    seats = [_seat(entry, number, bots) for number, entry in enumerate(entries, 1)]
    names = [fold(seat.name) for seat in seats]
    for seat in seats:
        if names.count(fold(seat.name)) > 1:
            raise PlayproofError(f"two players are called {quoted(seat.name)}: rename one")
    return seats


def _seat(entry: str, number: int, bots: Collection[str]) -> Seat:
    if entry.lower() == PERSON:
        return Seat(f"Player {number}")
    if entry.lower() in bots:
        return Seat(f"Bot {number}", entry.lower())
    if ":" in entry:
        return Seat(f"Bot {number}", entry)
    # The capital keeps a misspelt bot from becoming a person.
    if entry[0].islower():
        raise PlayproofError(
            f"this game has no bot {quoted(entry)}: a seat is {PERSON}, a person's name with a "
            f"capital letter, or one of {listed([*bots, 'FILE.py:CLASS'])}"
        )
    if len(entry) > LONGEST_NAME:
        raise PlayproofError(f"the name {quoted(entry)} is over {LONGEST_NAME} characters long")
    return Seat(printable(entry))
