"""Traces: the encounters and decisions that lead to a fault, as JSON that can be replayed."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from playproof.diagnostics import Json, JsonObject, PlayproofError
from playproof.diagnostics.wording import did_you_mean, listed, nearest, quoted
from playproof.play.game import IllegalActionError

from ..model.components import HIRE, Building, Villager
from ..model.core import HELD, MOST_PLAYERS, PARTY, ROUND, SKILLS, SMALLEST_PARTY, Scope, Sort
from ..model.pack import Book, Cave
from ..model.terms.recruit import CHEAPEST
from ..model.things import (
    COINS,
    HIGHEST_REPUTATION,
    LOWEST_REPUTATION,
    MOST,
    REPUTATION,
    THINGS,
    things_json,
)
from . import interpreter as phases
from .describing import holdings
from .explorer import Explorer
from .interpreter import Encounter
from .step import NO_NUMBER, Step
from .world import NoBoard

_LARGEST_NUMBER = 10**9


class TraceError(PlayproofError):
    """A trace is malformed, or does not fit the book."""


class Replayed(NamedTuple):
    """One encounter of a trace, replayed."""

    cave: Cave
    roll: int
    seat: int
    start: Explorer
    encounter: Encounter


class _Replay(NoBoard):
    """The trace says who joins and what is built. If it is silent, only what is named by id."""

    def __init__(self, book: Book, steps: Sequence[Mapping[str, Json]], start: Explorer) -> None:
        super().__init__(book)
        self.taken, self.built = (
            pieces_of(book, start, sort) for sort in (Sort.VILLAGER, Sort.BUILDING)
        )
        self.steps = steps
        self.taken_steps: list[Step] = []

    def recruit(self, who: str) -> Villager | None:
        joins = self.steps[len(self.taken_steps) - 1].get("recruit", who != CHEAPEST)
        if who == CHEAPEST:
            return self.take([v for v in self.book.components.villagers_of(HIRE) if v.id == joins])
        return super().recruit(who) if joins else None

    def unowned(self, on_offer: bool) -> list[Building]:
        built = self.steps[len(self.taken_steps) - 1].get("build", not on_offer)
        return [one for one in super().unowned(on_offer) if built in (True, one.id)]


def skills_of(explorer: Explorer) -> list[str]:
    return [name for name, skill in SKILLS.items() if explorer.value(skill)]


def pieces_of(book: Book, explorer: Explorer, sort: Sort) -> list[str]:
    return [one.name for one in book.pieces_asked if one.sort is sort and explorer.value(one)]


def opening(book: Book, cave: str, roll: int, seat: int, explorer: Explorer) -> JsonObject:
    """The step that opens an encounter, without what goes without saying. `seat` is from 0."""
    party: JsonObject = {"size": explorer.value(PARTY), "skills": skills_of(explorer)}
    if villagers := pieces_of(book, explorer, Sort.VILLAGER):
        party["villagers"] = villagers
    step: JsonObject = {
        "cave": cave,
        "roll": roll,
        "seat": seat and seat + 1,
        "round": explorer.value(ROUND) > ROUND.least and explorer.value(ROUND),
        "holding": things_json(holdings(explorer)),
        "reputation": explorer.holding[REPUTATION],
        "party": party if party != {"size": SMALLEST_PARTY, "skills": []} else None,
        "buildings": pieces_of(book, explorer, Sort.BUILDING),
    }
    return {key: value for key, value in step.items() if value}


def replay(book: Book, trace: Sequence[Json]) -> Iterator[Replayed]:
    """Play a trace in the interpreter, which stops after the last step. Raises TraceError."""
    caves = {cave.id: cave for cave in reversed(book.caves)}
    legs = _split(trace)
    shared: dict[str, int] = {}
    own: list[dict[str, int]] = [{} for _ in range(MOST_PLAYERS)]
    round_ = ROUND.least
    for first, (start, *steps) in legs.items():
        try:
            cave = caves.get(str(start["cave"]).strip())
            if cave is None:
                raise TraceError(f"there is no cave {quoted(str(start['cave']))}")
            roll = _number(start.get("roll"), "roll", 1, len(cave.rolls))
            seat = _number(start.get("seat", 1), "seat", 1, MOST_PLAYERS) - 1
            explorer = _explorer(book, start, own[seat] | shared)
            # Never earlier than the encounter before.
            round_ = _number(start.get("round", ROUND.least), "round", round_, ROUND.most)
            explorer.put(ROUND, round_)
        except TraceError as error:
            raise TraceError(f"step {first} of the trace: {error}") from None
        world = _Replay(book, steps, explorer)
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
        own[seat] = encounter.explorer.memory(book, Scope.PLAYER)
        shared = encounter.explorer.memory(book, Scope.WORLD)
        yield Replayed(cave, roll, seat, explorer, encounter)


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


def _explorer(book: Book, start: Mapping[str, Json], memory: dict[str, int]) -> Explorer:
    explorer = Explorer(values=memory, most=HELD[COINS].most)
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
    there = {Sort.VILLAGER: _list(party, "villagers"), Sort.BUILDING: _list(start, "buildings")}
    for sort, names in there.items():
        for piece_id in names:
            _require_piece(book, sort, piece_id)
    for piece in book.pieces_asked:
        explorer.put(piece, int(piece.name in there[piece.sort]))
    return explorer


def _require_piece(book: Book, sort: Sort, name: Json) -> None:
    if not any(one.sort is sort and one.name == name for one in book.pieces_asked):
        pieces = book.components.villagers if sort is Sort.VILLAGER else book.components.buildings
        if name not in (ids := [piece.id for piece in pieces]):
            hint = did_you_mean(nearest(str(name), ids), "name one by its id")
            raise TraceError(f"there is no {sort.value} {quoted(str(name))}: {hint}")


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

    goods = list(_list(step, "goods"))

    def name_goods() -> None:
        while (
            goods
            and position == len(encounter.steps) - 1
            and encounter.phase == phases.PICKING
            and encounter.picking == "goods"
        ):
            _pick(
                encounter,
                "goods",
                goods.pop(0),
                [THINGS[thing] for [(thing, _)] in encounter.picks],
            )

    if "choice" in step:
        encounter.choose(position_of(step["choice"], "choice"))
    name_goods()
    if "stake" in step:
        position_of(1, "stake")
        stakes = [{THINGS[thing]: -count for thing, count in things} for things in encounter.picks]
        _pick(encounter, "stake", step["stake"], stakes)
    for bonus in _list(step, "paid"):
        encounter.pay_bonus(position_of(bonus, "paid"))
        name_goods()
    if "face" in step:
        position_of(1, "face")
        if encounter.phase != phases.AT_TABLE:
            raise TraceError(f"there is no table to roll on at {wanted}, or not yet")
        encounter.show(_number(step["face"], "face", 1, 6))
    if step.get("outcome") == "failure":
        position_of(1, "outcome")
        encounter.reach(NO_NUMBER)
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
    name_goods()
    if "pick" in step:
        number = position_of(step["pick"], "pick") + 1
        _pick(encounter, "pick", number, range(1, len(encounter.picks) + 1))
    name_goods()
    if goods:
        raise TraceError(f"there is no good to name at {wanted}")
    for key, got in (("recruit", taken.joined), ("build", taken.built)):
        said = step.get(key, False)
        if said is not False and not isinstance(said, str):
            raise TraceError(f"`{key}` must be an id, or false")
        if said is not False and (got is None or got.id != said):
            raise TraceError(f"`{key}` cannot be {quoted(said)} at {wanted}")


def _pick(encounter: Encounter, key: str, value: Json, offers: Sequence[Json]) -> None:
    if encounter.phase != phases.PICKING or encounter.picking != key:
        raise TraceError(f"there is no `{key}` to decide here")
    if value not in offers:
        typed = json.dumps(value, ensure_ascii=False)[:60]
        raise TraceError(f"`{key}` cannot be {typed} here; it can be {json.dumps(offers[0])}")
    encounter.pick(offers.index(value))
