"""The verdict on a seat that is ahead or behind, and whether the pack or the game makes it so."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from playproof.diagnostics import Diagnostic, JsonObject, Rule, Severity, Stage
from playproof.diagnostics.wording import counted, listed
from playproof.play.statistics import Mean, Share

from ..engine.setup import starting_coins, usual_coins
from ..model.pack import Book
from .buildings import SMALL_BOOK
from .effects import Estimate, z_for
from .game_counts import WHOLE_WIN, GameCounts
from .verdicts import Verdict

# The share of all games, won or lost beyond a fair share, that each point of tolerance allows.
WINS_A_POINT = 0.02
SEAT_ADVANTAGE = Rule(
    "book/seat-advantage",
    Severity.WARNING,
    summary="One seat is ahead of the others or behind them, in points or in its share of wins.",
    reason="The same bot plays every seat, so the game is partly decided before it starts. Turn "
    "order does some of that with any book, so it is a warning only if the pack adds as much as "
    "the tolerance, and otherwise a note.",
    failing="rules: {starting_coins: [30, 7, 7, 7]}\n" + SMALL_BOOK,
    fixed="rules: {starting_coins: [7, 7, 7, 7]}\n" + SMALL_BOOK,
    stage=Stage.PLAYTEST,
)

_FEWEST_PLAIN_GAMES = 10
_ORIGINS = {
    "pack": "the pack",
    "game": "mostly the game itself",
    "both": "the game and the pack, whose part is within the tolerance",
    "unknown": "the pack or the game; more games would tell which",
}


def seat_lead(counts: GameCounts, seat: int, players: int) -> Estimate:
    """A seat's lead in points over the mean of the other seats."""
    leads = Mean(counts.games, counts.leads.get(seat, 0), counts.squared_leads.get(seat, 0))
    return Estimate.of(leads, 1 / (players - 1))


def seat_share(counts: GameCounts, seat: int) -> Share:
    return Share(counts.games, counts.wins.get(seat, 0) / WHOLE_WIN)


def _extra_wins(counts: GameCounts, seat: int, players: int) -> Estimate:
    """Its wins beyond a fair share, in points at WINS_A_POINT."""
    share, fair = seat_share(counts, seat).value, 1 / players
    # A few games that are all won, or all lost, must not look certain.
    variance = max(share * (1 - share), fair * (1 - fair))
    error = math.sqrt(variance / max(1, counts.games))
    return Estimate((share - fair) / WINS_A_POINT, error / WINS_A_POINT)


class _Edge(NamedTuple):
    """A seat's distance from the others by one measure. Both figures count in its direction."""

    seat: int
    is_in_wins: bool
    is_ahead: bool
    here: Estimate
    # With a plain book and the standard pieces.
    plain: Estimate

    @property
    def added(self) -> Estimate:
        return self.here.plus(self.plain, -1)


class Seats:
    """`plain` counts games with a plain book and the standard pieces, if any were played."""

    def __init__(
        self, book: Book, counts: GameCounts, plain: GameCounts, players: int, tolerance: float
    ) -> None:
        self.book, self.counts, self.plain = book, counts, plain
        self.players, self.tolerance = players, tolerance
        # With two players, one seat's lead is exactly the other's loss.
        self.z = z_for(2 * (players if players > 2 else 1))
        edges = [self._edge(seat, wins) for seat in range(players) for wins in (False, True)]
        self._edges = [edge for edge in edges if edge.here.value >= tolerance]

    @property
    def is_uneven(self) -> bool:
        """Whether games with a plain book are worth playing."""
        return any(edge.here.interval()[0] > 0 for edge in self._edges)

    def verdicts(self) -> Iterator[tuple[Verdict, Diagnostic]]:
        """Only the seat that stands out most: its lead is the others' loss."""
        sure = [edge for edge in self._edges if edge.here.interval(self.z)[0] > 0]
        edges = [edge for edge in sure if self._origin(edge) == "pack"] or sure or self._edges
        if not edges:
            return
        # Points say how many coins would mend it, so they come first.
        edge = max(edges, key=lambda e: (not e.is_in_wins, round(e.here.value, 6), e.is_ahead))
        origin = self._origin(edge) if sure else "unknown"
        lead = seat_lead(self.counts, edge.seat, self.players)
        lead = lead if edge.is_ahead else lead.negated()
        # The lead in points at which this seat's wins would reach their bar.
        bar = self.tolerance * lead.value / edge.here.value
        verdict = Verdict(
            SEAT_ADVANTAGE,
            str(edge.seat + 1),
            lead,
            bar,
            self.z,
            self.counts.games,
            is_settled=bool(sure),
        )
        yield verdict, self._diagnostic(verdict, edge, origin)

    def _edge(self, seat: int, is_in_wins: bool) -> _Edge:
        measure = _extra_wins if is_in_wins else seat_lead
        here, plain = measure(self.counts, seat, self.players), Estimate(0.0, math.inf)
        if self.plain.games >= _FEWEST_PLAIN_GAMES:
            plain = measure(self.plain, seat, self.players)
        if here.value > 0:
            return _Edge(seat, is_in_wins, True, here, plain)
        return _Edge(seat, is_in_wins, False, here.negated(), plain.negated())

    def _origin(self, edge: _Edge) -> str:
        is_added = edge.added.interval(self.z)[0] > 0
        is_large = edge.here.interval(self.z)[0] > self.tolerance / 2
        if is_added and edge.added.value >= self.tolerance:
            return "pack" if is_large else "unknown"
        if edge.plain.value >= edge.here.value / 2:
            return "game"
        return "both" if is_added else "unknown"

    def _diagnostic(self, verdict: Verdict, edge: _Edge, origin: str) -> Diagnostic:
        seat, players = edge.seat, self.players
        coins, wins = starting_coins(self.book, players), seat_share(self.counts, seat).value
        share = f"wins {wins:.0%} of games, where {1 / players:.0%} is fair"
        points = f"ends {verdict.size} {'ahead of' if edge.is_ahead else 'behind'} the others"
        why = f"seats start with {listed(map(str, coins))} coins"
        source = _ORIGINS[origin]
        evidence: JsonObject = {
            "seat": seat + 1,
            "ahead": edge.is_ahead,
            "wins": seat_share(self.counts, seat).to_json(),
            "origin": origin,
        }
        if edge.plain.is_known:
            plain_wins, lead = seat_share(self.plain, seat), seat_lead(self.plain, seat, players)
            source += (
                f": with a plain book and the standard pieces it wins {plain_wins.value:.0%} of "
                f"{counted(self.plain.games, 'game')}, and its lead is {lead.value:+.1f} points"
            )
            evidence["plain"] = {
                "wins": plain_wins.to_json(),
                "lead": lead.to_json(self.plain.games),
            }
        hint = f"give it {'fewer' if edge.is_ahead else 'more'} `starting_coins` under `rules`"
        if origin != "pack":
            hint = f"to even it out, {hint}; a coin is worth about a point"
        elif coins == usual_coins(players):
            hint += ", unless it owes this to something else that is flagged"
        found = verdict.diagnostic(
            self.book.starting_coins_at,
            f"with {counted(players, 'player')}, seat {seat + 1} "
            + (share if edge.is_in_wins else points),
            hint + ("; `playproof tune` proposes how many" if origin == "pack" else ""),
            [("why", why if edge.is_in_wins else f"it {share}; {why}"), ("from", source)],
            evidence,
        )
        # What the author may not have caused does not fail their strict runs.
        return found if origin == "pack" else replace(found, severity=Severity.NOTE)
