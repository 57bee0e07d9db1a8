"""What a player can hold, and so many of each.

A thing is a position in `THINGS`, so that holdings are a plain list of counts.
"""

import re
from typing import Final, TypeAlias

from playproof.diagnostics.wording import did_you_mean, listed, nearest, quoted

GOODS: Final = ("fruit", "fish", "mushroom", "pot", "rope", "paper", "ore", "amethyst")
THINGS: Final = ("coins", "cider", "potion", "cave", *GOODS, "reputation")
COINS: Final = 0
CIDER: Final = 1
POTION: Final = 2
CAVE: Final = 3
FIRST_GOOD: Final = 4
REPUTATION: Final = 12
# In a cost or reward: any good, of the player's choice. Nobody holds it.
ANY_GOOD: Final = 13
NAMES: Final = (*THINGS, "good")

# V32
LOWEST_REPUTATION: Final = -3
HIGHEST_REPUTATION: Final = 8
# The largest count that can be written, and the most of each thing that the proof considers.
MOST: Final = 20

# Pairs of a thing and its count, in the order of `THINGS`.
Things: TypeAlias = tuple[tuple[int, int], ...]

_SINGULAR: Final = ("coin", *NAMES[1:])
_PLURAL: Final = tuple(
    f"{name}s"
    if name in ("potion", "cave", "mushroom", "pot", "rope", "amethyst", "good")
    else name
    for name in NAMES
)
_BY_NAME: Final = {
    form: thing for thing, name in enumerate(_SINGULAR) for form in (name, f"{name}s")
} | {"fishes": THINGS.index("fish"), "any good": ANY_GOOD, "any goods": ANY_GOOD}
_COUNTED: Final = re.compile(r"(?:([+-]?[0-9]{1,9})(?:\.0+)?\s*(?:[x×] )?|an? )?\s*(.*)", re.DOTALL)


class ThingsError(ValueError):
    def __init__(self, message: str, hint: str) -> None:
        super().__init__(message)
        self.hint = hint


def parse_things(text: str, *, with_reputation: bool = True) -> Things:
    """From text such as `2 coins, fish`. Raises ThingsError."""
    counts: dict[int, int] = {}
    for part in re.split(r"[,;]|\band\b", text.lower()):
        found = _COUNTED.fullmatch(part.strip())
        if not found or not found[0]:
            continue
        name, count = found[2], int(found[1] or 1)
        if name not in _BY_NAME:
            hint = did_you_mean(nearest(name, _BY_NAME), f"the things are {listed(NAMES)}")
            raise ThingsError(f"there is no thing called {quoted(name or part)}", hint)
        thing = _BY_NAME[name]
        if thing == REPUTATION and not with_reputation:
            hint = "test it with `reputation: {min: 1}`, or take it with `lose`"
            raise ThingsError("reputation cannot be paid or held", hint)
        counts[thing] = counts.get(thing, 0) + count
        if count < 1 or counts[thing] > MOST:
            message = f"the count of {NAMES[thing]} must be from 1 to {MOST}, not {counts[thing]}"
            raise ThingsError(message, "what a player gives up goes under `lose` or `cost`")
    if not counts:
        raise ThingsError(f"{quoted(text)} names nothing", "write it like `2 coins, fish`")
    return tuple(sorted(counts.items()))


def together(*parts: Things) -> Things:
    counts: dict[int, int] = {}
    for thing, count in (entry for part in parts for entry in part):
        counts[thing] = counts.get(thing, 0) + count
    return tuple(sorted(counts.items()))


def things_text(things: Things) -> str:
    """`2 coins, 1 fish`, which `parse_things` reads back."""
    return ", ".join(
        f"{count} {(_SINGULAR if count == 1 else _PLURAL)[thing]}" for thing, count in things
    )


def things_json(things: Things) -> dict[str, int]:
    return {NAMES[thing]: count for thing, count in things}
