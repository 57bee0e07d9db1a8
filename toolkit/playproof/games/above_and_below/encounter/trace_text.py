"""A trace in an author's words."""

from collections.abc import Sequence

from playproof.diagnostics import Json
from playproof.diagnostics.wording import counted, listed, quoted

from ..model.core import PARTY, ROUND, SMALLEST_PARTY, Sort
from ..model.pack import Book
from ..model.things import REPUTATION, THINGS, things_text
from .describing import holdings
from .explorer import Explorer
from .step import NO_NUMBER, Step
from .trace import Replayed, pieces_of, replay, skills_of

_MOST_TOLD = 12


def trace_text(book: Book, trace: Sequence[Json]) -> str:
    """A trace on one line. The middle of a long one is left out."""
    legs = list(replay(book, trace))
    with_seats = any(leg.seat for leg in legs)
    return "; then ".join(_ends([_encounter_text(leg, with_seats) for leg in legs], "encounter"))


def start_text(book: Book, explorer: Explorer, built: Sequence[str] = ()) -> str:
    """Of buildings, it names those that the book asks about, and those in `built`."""
    parts = [f"holding {things_text(holdings(explorer)) or 'nothing'}"]
    if explorer.holding[REPUTATION]:
        parts.append(f"reputation {explorer.holding[REPUTATION]}")
    having = [f"a {skill}" for skill in skills_of(explorer)]
    having += pieces_of(book, explorer, Sort.VILLAGER)
    if explorer.value(PARTY) != SMALLEST_PARTY or having:
        parts.append(
            f"a party of {explorer.value(PARTY)}" + (f" with {listed(having)}" if having else "")
        )
    if owned := dict.fromkeys((*pieces_of(book, explorer, Sort.BUILDING), *built)):
        parts.append(f"owning {listed(owned)}")
    if explorer.value(ROUND) != ROUND.least:
        parts.append(f"in round {explorer.value(ROUND)}")
    return ", ".join(parts)


def _ends(parts: list[str], noun: str) -> list[str]:
    if len(parts) <= _MOST_TOLD:
        return parts
    kept = _MOST_TOLD // 3
    return [*parts[:kept], f"{counted(len(parts) - 2 * kept, f'more {noun}')}", *parts[-kept:]]


def _encounter_text(leg: Replayed, with_seat: bool) -> str:
    steps = _ends([_step_text(step) for step in leg.encounter.steps], "paragraph")
    player = f"player {leg.seat + 1}, " if with_seat else ""
    start = start_text(leg.encounter.book, leg.start)
    return f"{player}cave {leg.cave.id}, roll {leg.roll}, {start}: {' → '.join(steps)}"


def _step_text(step: Step) -> str:
    decided = [quoted(step.paragraph.choices[step.choice].text)] if step.choice >= 0 else []
    decided += [f"staking {things_text(step.stake)}"] if step.stake else []
    decided += [f"bonus {position + 1} paid" for position in step.paid]
    if step.reached >= 0:
        decided.append("failing" if step.reached == NO_NUMBER else f"reaching {step.reached}")
    decided += [f"rolling {step.face}"] if step.face else []
    decided += [f"pick {step.pick + 1}"] if step.pick >= 0 else []
    decided += [f"{'taking' if n > 0 else 'giving'} {THINGS[good]}" for good, n in step.goods]
    told = step.to_json()
    for key, nothing in (("recruit", "the recruit is taken"), ("build", "the building is taken")):
        if key in told:
            decided.append(f"getting {told[key]}" if told[key] else nothing)
    return step.paragraph.id + (f" ({', '.join(decided)})" if decided else "")
