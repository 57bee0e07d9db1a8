"""Traces: the encounters and decisions that lead to a fault, as JSON that can be replayed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from playproof.diagnostics import Json, JsonObject, PlayproofError
from playproof.diagnostics.wording import counted, listed, quoted
from playproof.play.game import IllegalActionError

from ..model.components import HIRE, Villager
from ..model.core import PARTY, SKILLS, SMALLEST_PARTY
from ..model.pack import Book, Cave
from ..model.terms.recruit import CHEAPEST
from ..model.things import (
    HIGHEST_REPUTATION,
    LOWEST_REPUTATION,
    MOST,
    REPUTATION,
    THINGS,
    things_json,
    things_text,
)
from . import interpreter as phases
from .describing import holdings
from .explorer import Explorer
from .interpreter import Encounter
from .world import NoBoard

_LARGEST_NUMBER = 10**9
_MOST_TOLD = 12


class TraceError(PlayproofError):
    """A trace is malformed, or does not fit the book."""


class Replayed(NamedTuple):
    """One encounter of a trace, replayed."""

    cave: Cave
    roll: int
    start: Explorer
    encounter: Encounter


class _Replay(NoBoard):
    """The trace says who joins. Where it is silent, a named villager does, and no other."""

    def __init__(self, book: Book, steps: Sequence[Mapping[str, Json]]) -> None:
        super().__init__(book)
        self.steps = steps
        self.taken_steps: list[phases.Step] = []

    def recruit(self, who: str) -> Villager | None:
        joins = self.steps[len(self.taken_steps) - 1].get("recruit", who != CHEAPEST)
        if who == CHEAPEST:
            return self.take([v for v in self.book.components.villagers_of(HIRE) if v.id == joins])
        return super().recruit(who) if joins else None


def _skills(explorer: Explorer) -> list[str]:
    return [name for name, skill in SKILLS.items() if explorer.value(skill)]


def opening(cave: str, roll: int, explorer: Explorer) -> JsonObject:
    """The step that opens an encounter, without what goes without saying."""
    step: JsonObject = {"cave": cave, "roll": roll}
    if holdings(explorer):
        step["holding"] = things_json(holdings(explorer))
    if explorer.holding[REPUTATION]:
        step["reputation"] = explorer.holding[REPUTATION]
    if explorer.value(PARTY) != SMALLEST_PARTY or _skills(explorer):
        step["party"] = {"size": explorer.value(PARTY), "skills": _skills(explorer)}
    return step


def replay(book: Book, trace: Sequence[Json]) -> Iterator[Replayed]:
    """Play a trace in the interpreter, which stops after the last step. Raises TraceError."""
    caves = {cave.id: cave for cave in reversed(book.caves)}
    legs = _split(trace)
    memory: dict[str, int] = {}
    for first, (start, *steps) in legs.items():
        try:
            cave = caves.get(str(start["cave"]).strip())
            if cave is None:
                raise TraceError(f"there is no cave {quoted(str(start['cave']))}")
            roll = _number(start.get("roll"), "roll", 1, len(cave.rolls))
            explorer = _explorer(start, memory)
        except TraceError as error:
            raise TraceError(f"step {first} of the trace: {error}") from None
        world = _Replay(book, steps)
        encounter = Encounter(book, explorer.clone(), world, len(steps))
        world.taken_steps = encounter.steps
        encounter.begin(cave.rolls[roll - 1].target)
        for position, step in enumerate(steps):
            try:
                _take(encounter, position, step)
            except (TraceError, IllegalActionError) as error:
                raise TraceError(f"step {first + position + 1} of the trace: {error}") from None
        after = first + len(steps) + 1
        if after in legs and encounter.phase not in (phases.SUCCEEDED, phases.FAILED):
            raise TraceError(f"step {after} of the trace: the encounter before it has not ended")
        memory = encounter.explorer.memory(book)
        yield Replayed(cave, roll, explorer, encounter)


def last_explorer(book: Book, trace: Sequence[Json]) -> Explorer:
    *_, last = replay(book, trace)
    return last.encounter.explorer


def _split(trace: Sequence[Json]) -> dict[int, list[Mapping[str, Json]]]:
    """The steps of each encounter, by the number of its first."""
    legs: dict[int, list[Mapping[str, Json]]] = {}
    steps: list[Mapping[str, Json]] = []
    for number, step in enumerate(trace, 1):
        if not isinstance(step, Mapping) or ("cave" in step) == ("paragraph" in step):
            raise TraceError(f"step {number} of the trace must name a `cave` or a `paragraph`")
        if "cave" in step:
            steps = legs[number] = []
        steps.append(step)
    if 1 not in legs:
        raise TraceError("a trace must open with a `cave` and a `roll`")
    return legs


def _number(value: Json, name: str, least: int, most: int) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise TraceError(f"`{name}` must be a whole number from {least} to {most:,}")
    return value


def _mapping(step: Mapping[str, Json], key: str) -> Mapping[str, Json]:
    value = step.get(key, {})
    if not isinstance(value, Mapping):
        raise TraceError(f"`{key}` must be a mapping")
    return value


def _list(step: Mapping[str, Json], key: str) -> Sequence[Json]:
    value = step.get(key, [])
    if not isinstance(value, list | tuple):
        raise TraceError(f"`{key}` must be a list")
    return value


def _explorer(start: Mapping[str, Json], memory: dict[str, int]) -> Explorer:
    explorer = Explorer(values=memory.copy())
    for name, count in _mapping(start, "holding").items():
        if name not in THINGS[:REPUTATION]:
            raise TraceError(f"there is no thing called {quoted(name)}")
        explorer.holding[THINGS.index(name)] = _number(count, name, 0, _LARGEST_NUMBER)
    # Only a real game starts above the proof's ceiling, and a real game has none.
    if max(explorer.holding) > MOST:
        explorer.most = _LARGEST_NUMBER
    explorer.holding[REPUTATION] = _number(
        start.get("reputation", 0), "reputation", LOWEST_REPUTATION, HIGHEST_REPUTATION
    )
    party = _mapping(start, "party")
    explorer.put(PARTY, _number(party.get("size", SMALLEST_PARTY), "size", 1, _LARGEST_NUMBER))
    named = _list(party, "skills")
    if any(skill not in list(SKILLS) for skill in named):
        raise TraceError(f"the skills are {listed(SKILLS)}")
    for name, skill in SKILLS.items():
        explorer.put(skill, named.count(name))
    return explorer


def _take(encounter: Encounter, position: int, step: Mapping[str, Json]) -> None:
    wanted = quoted(str(step["paragraph"]))
    if position >= len(encounter.steps):
        state = "is over" if encounter.is_over else "waits for a decision"
        raise TraceError(f"the encounter {state} before {wanted}")
    taken = encounter.steps[position]
    if taken.paragraph.id != str(step["paragraph"]).strip():
        raise TraceError(f"the book leads to {quoted(taken.paragraph.id)}, not to {wanted}")

    def position_of(value: Json, name: str) -> int:
        if position != len(encounter.steps) - 1:
            raise TraceError(f"there is no `{name}` to decide at {wanted}")
        return _number(value, name, 1, _LARGEST_NUMBER) - 1

    if "choice" in step:
        encounter.choose(position_of(step["choice"], "choice"))
    for bonus in _list(step, "paid"):
        encounter.pay_bonus(position_of(bonus, "paid"))
    if step.get("outcome") == "failure":
        position_of(1, "outcome")
        encounter.reach(phases.NO_NUMBER)
    elif "outcome" in step:
        lanterns = position_of(step["outcome"], "outcome") + 1
        encounter.reach(lanterns)
        declined = _number(step.get("declined", 0), "declined", 0, _LARGEST_NUMBER)
        while taken.reached < 0:
            tiers = encounter.choice.tiers[encounter.offered + 1 :]
            if sum(tier.lanterns == lanterns for tier in tiers) < declined:
                encounter.decline_tier()
            else:
                encounter.pay_tier()
        if taken.reached != lanterns:
            raise TraceError(f"explore {lanterns} is not there, or cannot be paid for")
    if "pick" in step:
        encounter.pick(position_of(step["pick"], "pick"))


def trace_text(book: Book, trace: Sequence[Json]) -> str:
    """A trace on one line. The middle of a long one is left out."""
    return "; then ".join(_ends([_leg_text(leg) for leg in replay(book, trace)], "encounter"))


def start_text(explorer: Explorer) -> str:
    parts = [f"holding {things_text(holdings(explorer)) or 'nothing'}"]
    if explorer.holding[REPUTATION]:
        parts.append(f"reputation {explorer.holding[REPUTATION]}")
    if explorer.value(PARTY) != SMALLEST_PARTY or _skills(explorer):
        having = listed(f"a {skill}" for skill in _skills(explorer))
        parts.append(f"a party of {explorer.value(PARTY)}" + (f" with {having}" if having else ""))
    return ", ".join(parts)


def _ends(parts: list[str], noun: str) -> list[str]:
    if len(parts) <= _MOST_TOLD:
        return parts
    kept = _MOST_TOLD // 3
    return [*parts[:kept], f"{counted(len(parts) - 2 * kept, f'more {noun}')}", *parts[-kept:]]


def _leg_text(leg: Replayed) -> str:
    steps = _ends([_step_text(step) for step in leg.encounter.steps], "paragraph")
    return f"cave {leg.cave.id}, roll {leg.roll}, {start_text(leg.start)}: {' → '.join(steps)}"


def _step_text(step: phases.Step) -> str:
    decided = [quoted(step.paragraph.choices[step.choice].text)] if step.choice >= 0 else []
    decided += [f"bonus {position + 1} paid" for position in step.paid]
    if step.reached >= 0:
        decided.append(
            "failing" if step.reached == phases.NO_NUMBER else f"reaching {step.reached}"
        )
    if step.pick >= 0:
        decided.append(f"pick {step.pick + 1}")
    return step.paragraph.id + (f" ({', '.join(decided)})" if decided else "")
