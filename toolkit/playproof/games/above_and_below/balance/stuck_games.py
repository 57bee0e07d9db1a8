"""Games that came to a dead end or an endless loop, each with a trace that replays."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from playproof.diagnostics import Diagnostic, JsonObject, Rule, Severity, Stage
from playproof.diagnostics.wording import counted, quoted

from ..encounter.interpreter import ENDLESS, STUCK
from ..encounter.trace import opening
from ..encounter.trace_text import trace_text
from ..engine.game import VillageGame
from ..engine.state import Expedition
from ..model.core import Scope
from ..model.pack import Book

_CAVES = "caves:\n  - {id: shaft, rolls: [door, door, door, door, door, door]}\n"
_TOLL = f"""\
{_CAVES}paragraphs:
  - id: door
    text: A door with a slot for coins.
    choices:
      - {{text: Pay, cost: 20 coins, result: {{gain: ore}}}}
"""
_LOOP = f"""\
{_CAVES}paragraphs:
  - id: door
    text: Behind the door is the same door.
    choices:
      - {{text: Open it, goto: door}}
"""
STUCK_GAME = Rule(
    "book/stuck-game",
    Severity.ERROR,
    summary="A game reached a paragraph with no open choice, and could not go on.",
    reason="`check` finds every such place, so this is seen only where its error is ignored or "
    "its proof ran out of budget. The game is left out of the scores.",
    failing="ignore: [book/dead-end]\n" + _TOLL,
    fixed=_TOLL + "      - {text: Go home, result: {ends: failure}}\n",
    stage=Stage.PLAYTEST,
)
ENDLESS_GAME = Rule(
    "book/endless-game",
    Severity.ERROR,
    summary="An encounter went on for more than a thousand paragraphs, in a book that can trap.",
    reason="`check` finds every trap, so this is seen only where its error is ignored or its "
    "proof ran out of budget. The encounter is stopped, and counts as a failure.",
    failing="ignore: [book/endless-loop]\n" + _LOOP,
    fixed=_LOOP + "      - {text: Knock, result: {gain: coin}}\n",
    stage=Stage.PLAYTEST,
)
_ROOM = """\
  - {{id: r{}, text: Doors., choices: [{{text: Left, goto: door}}, {{text: Right, goto: r{}}}]}}
"""


def _maze(rooms: int) -> str:
    return (
        f"# playproof playtest --games 5 --bot random\n{_CAVES}paragraphs:\n"
        "  - {id: door, text: A maze., result: {goto: r1}}\n"
        + "".join(_ROOM.format(room, room + 1) for room in range(1, rooms))
        + f"  - {{id: r{rooms}, text: Daylight., result: {{gain: ore}}}}\n"
    )


LOST_PARTY = Rule(
    "book/lost-party",
    Severity.NOTE,
    summary="A bot entered more than a thousand paragraphs without finding the way out.",
    reason="The proof shows that there is one, so the book is sound, but people may lose heart "
    "there too. The encounter is stopped, and counts as a failure.",
    failing=_maze(12),
    fixed=_maze(3),
    stage=Stage.PLAYTEST,
)


class _FirstGame(NamedTuple):
    # From 0 within the run, and the seed that the game was set up from.
    number: int
    seed: int
    trace: list[JsonObject]


@dataclass
class StuckGames:
    """Counts of games, by whether it was a dead end (or else a loop), and by paragraph."""

    counts: Counter[tuple[bool, int]] = field(default_factory=Counter)
    first: dict[tuple[bool, int], _FirstGame] = field(default_factory=dict)

    @property
    def at_dead_ends(self) -> int:
        return sum(games for (is_stuck, _), games in self.counts.items() if is_stuck)

    def add(self, game: VillageGame, number: int, seed: int) -> None:
        """Of a game's endless encounters only the first counts."""
        for phase in (ENDLESS, STUCK):
            for trip in game.state.expeditions:
                if trip.encounter.phase == phase:
                    self._add(game, trip, number, seed)
                    break

    def _add(self, game: VillageGame, trip: Expedition, number: int, seed: int) -> None:
        entered = [step.paragraph.index for step in trip.encounter.steps]
        is_stuck = trip.encounter.phase == STUCK
        last = len(entered) - 1
        if not is_stuck:
            # The first paragraph of those that it ended up among. One lap shows the loop.
            visits = Counter(entered[len(entered) // 2 :])
            looped = min(visits, key=lambda paragraph: (visits[paragraph] == 1, paragraph))
            last = [place for place, at in enumerate(entered) if at == looped][:2][-1]
        key = (is_stuck, entered[last])
        self.counts[key] += 1
        if key not in self.first:
            self.first[key] = _FirstGame(number, seed, _trace(game, trip, last))

    def absorb(self, other: "StuckGames") -> None:
        self.counts.update(other.counts)
        self.first = other.first | self.first

    def diagnostics(self, book: Book) -> Iterator[Diagnostic]:
        can_trap = self.counts.total() > self.at_dead_ends and _can_trap(book)
        for (is_stuck, position), first in self.first.items():
            paragraph, games = book.paragraphs[position], self.counts[is_stuck, position]
            rule, what = STUCK_GAME, "stuck with no open choice at"
            if not is_stuck and can_trap:
                rule, what = ENDLESS_GAME, "ran without end through"
            elif not is_stuck:
                rule, what = LOST_PARTY, "had a party give up after going round and round"
            yield rule.at(
                paragraph.id_at,
                f"{counted(games, 'game')} {what} {quoted(paragraph.id)}",
                hint="add a choice that is always open, and that ends the encounter",
                subject=paragraph.id,
                details=[
                    ("first", f"game {first.number + 1} of the run, with the seed {first.seed}"),
                    ("how", trace_text(book, first.trace)),
                ],
                trace=first.trace,
                evidence={"games": games, "game": first.number + 1, "seed": first.seed},
            )


def _can_trap(book: Book) -> bool:
    from ..proof import prove

    doubts = ("book/endless-loop", "book/not-proven")
    return any(isinstance(found, Diagnostic) and found.rule in doubts for found in prove(book))


def _trace(game: VillageGame, halted: Expedition, last: int) -> list[JsonObject]:
    """The earlier encounters that changed what the book remembers, and then this one."""
    trace: list[JsonObject] = []
    book = halted.encounter.book
    shares = Scope.WORLD in book.scopes.values()
    for trip in game.state.expeditions[: game.state.expeditions.index(halted) + 1]:
        ends = trip.start, trip.encounter.explorer
        scopes = [Scope.WORLD, Scope.PLAYER] if trip.seat == halted.seat or shares else []
        if trip is halted or any(
            ends[0].memory(book, s) != ends[1].memory(book, s) for s in scopes
        ):
            steps = trip.encounter.steps[:last] if trip is halted else trip.encounter.steps
            trace.append(
                opening(
                    book,
                    book.caves[trip.cave].id,
                    trip.roll,
                    trip.seat if shares else 0,
                    trip.start,
                )
            )
            trace += [step.to_json() for step in steps]
    return [*trace, {"paragraph": halted.encounter.steps[last].paragraph.id}]
