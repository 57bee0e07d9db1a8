"""A playtest's results, as JSON and as tables and charts."""

from collections.abc import Iterator
from dataclasses import asdict

from playproof.diagnostics import JsonObject
from playproof.diagnostics.report_tables import Bars, Histogram, Table, TableOrChart
from playproof.diagnostics.wording import counted, listed
from playproof.play.figures import bar_chart, mean_text, share_text
from playproof.play.statistics import estimate_json

from ..engine.actions import Move
from ..engine.game import Ending
from .budget import MISMATCH, SPEEDS, GameBudget
from .experiments import Experiments, Judgement
from .findings import evidence_of, minutes_in, wins_in
from .tally import Tally
from .verdicts import least_wins

_EVENTS = {
    "protests": (Move.PROTEST,),
    "thefts": (Move.STEAL,),
    "robin_hoods": (Move.GIVE,),
    "horn_answers": (Move.ANSWER_RIGHT, Move.ANSWER_WRONG),
}
_EVENT_NAMES = ("protests", "thefts", "Robin Hoods", "horn answers")
_ENDINGS = {
    Ending.ROW_FILLED: "a full row",
    Ending.OUT_OF_WORDS: "an empty bag",
    Ending.CALLED_OFF: "a stall",
}
_WON = "share of games won"
_MODEL = "The players are a model with stated assumptions, not a measurement of people."


def summary(budget: GameBudget, played: Experiments) -> JsonObject:
    tally, fair = played.written, 1 / budget.teams
    first = tally.wins_by_team[0]
    low, high = first.interval()
    figures: JsonObject = {
        "players": budget.players,
        "teams": budget.teams,
        "minutes": tally.minutes.to_json(),
        "turns": tally.turns.to_json(),
        "wins_by_team": [wins.to_json() for wins in tally.wins_by_team],
        "first_team_edge": estimate_json(
            first.value - fair, (low - fair, high - fair), tally.games
        ),
        "games_before_words_repeat": estimate_json(
            *_games_before_repeats(budget, tally), tally.games
        ),
        "endings": {ending.value: tally.endings[ending] for ending in Ending},
        "per_game": {name: round(rate, 4) for name, rate in _events_per_game(tally).items()},
    }
    if played.length and played.luck:
        figures |= {
            "stronger_team_wins": tally.stronger_wins.to_json(),
            "experiments": [
                {"name": name, **each.to_json()} for name, each in played.experiments.items()
            ],
            "game_length": evidence_of(budget, played.length),
            "luck": evidence_of(budget, played.luck),
            "assumptions": asdict(budget.pack.simulation),
        }
    return figures


def tables_and_charts(budget: GameBudget, played: Experiments) -> Iterator[TableOrChart]:
    tally = played.written
    yield _overview(budget, played)
    if played.length and played.luck:
        trials = {"as written": tally} | played.experiments
        if played.experiments:
            yield _experiments(trials)
        yield _verdicts(budget, played.length, played.luck)
        yield from _experiment_charts(budget, trials)
    yield Histogram(
        "Length of a game", "minutes", {"games": dict(sorted(tally.whole_minutes.items()))}
    )
    wins = {f"team {team}": share for team, share in enumerate(tally.wins_by_team, 1)}
    caption = "Team 1 begins. The line is a fair share."
    yield bar_chart("Wins by order of play", _WON, wins, caption, 1 / budget.teams)
    if played.length:
        assumed = tuple(
            (key, f"{value:g}") for key, value in asdict(budget.pack.simulation).items()
        )
        caption = f"{_MODEL} Set them under `simulation` in the pack."
        yield Table("Assumptions", (), assumed, caption, page_only=True)


def _games_before_repeats(budget: GameBudget, tally: Tally) -> tuple[float, tuple[float, float]]:
    """W12 keeps every used word out until the bag is empty."""
    low, high = tally.words_used.interval()
    mean, most, fewest = (
        len(budget.pack.words) / max(used, 1) for used in (tally.words_used.value, low, high)
    )
    return mean, (fewest, most)


def _events_per_game(tally: Tally) -> dict[str, float]:
    return {
        name: sum(tally.moves[move] for move in moves) / tally.games
        for name, moves in _EVENTS.items()
    }


def _overview(budget: GameBudget, played: Experiments) -> Table:
    tally = played.written
    games, (fewest, most) = _games_before_repeats(budget, tally)
    rates = zip(_events_per_game(tally).values(), _EVENT_NAMES, strict=True)
    endings = (
        f"{name} in {tally.ended(end).value:.0%}"
        for end, name in _ENDINGS.items()
        if tally.endings[end]
    )
    first = share_text(tally.wins_by_team[0])
    rows = [
        ("Length", f"{minutes_in(tally)}, in {tally.turns.value:,.1f} turns"),
        ("First team wins", f"{first}; a fair share is {1 / budget.teams:.0%}"),
        ("Words come round again", f"after {games:,.1f} games ({fewest:,.1f}–{most:,.1f})"),
        ("In a game", listed(f"{rate:,.1f} {name}" for rate, name in rates)),
        ("Ends with", listed(endings)),
    ]
    caption = "Only the standard bot models people, so length and luck are not judged."
    if played.length:
        gap = budget.pack.simulation.skill_gap
        rows.insert(2, ("Stronger team wins", f"{wins_in(tally)}, being {gap:g} times as fast"))
        caption = f"In brackets are 95% intervals. {_MODEL}"
    who = f"{budget.players} players in {budget.teams} teams"
    return Table(f"{counted(tally.games, 'game')} as written, {who}", (), tuple(rows), caption)


def _experiments(trials: dict[str, Tally]) -> Table:
    return Table(
        "What thieves, Robin Hood and the horns do",
        ("Variant", "Games", "Minutes", "First team wins", "Stronger team wins"),
        tuple(
            (
                name,
                f"{tally.games:,}",
                mean_text(tally.minutes),
                share_text(tally.wins_by_team[0]),
                wins_in(tally),
            )
            for name, tally in trials.items()
        ),
        "Where intervals overlap, the difference may be chance: more --games narrow them.",
    )


def _verdicts(budget: GameBudget, length: Judgement, luck: Judgement) -> Table:
    rows = []
    for subject, judgement, figure in (("Length", length, minutes_in), ("Luck", luck, wins_in)):
        tables = {"average": (judgement.tally, judgement.verdict.value)} | judgement.other_players
        rows += [
            (subject, name, f"{tally.games:,}", figure(tally), verdict)
            for name, (tally, verdict) in tables.items()
            if tally.games or name == "average"
        ]
    assumed = budget.pack.simulation
    return Table(
        "Length and luck, by the players' strength",
        ("On", "Players", "Games", "Result", "Verdict"),
        tuple(rows),
        f"A game should last {assumed.shortest_minutes:g} to {assumed.longest_minutes:g} minutes. "
        f"For luck, one team is {MISMATCH:g} times as fast, and should win "
        f"{least_wins(budget.teams):.0%}. Weaker players are {SPEEDS['weaker']:g} times as fast as "
        f"average ones, and stronger players {SPEEDS['stronger']:g} times.",
    )


def _experiment_charts(budget: GameBudget, trials: dict[str, Tally]) -> Iterator[Bars]:
    wins = {name: tally.stronger_wins for name, tally in trials.items()}
    caption = "At the line, skill counts for nothing."
    yield bar_chart("How often the stronger team wins", _WON, wins, caption, 1 / budget.teams)
    minutes = {name: tally.minutes for name, tally in trials.items()}
    yield bar_chart("Mean length of each variant", "minutes", minutes)
