"""A playtest's results, as JSON and as tables and charts."""

from collections.abc import Iterator
from dataclasses import asdict

from playproof.diagnostics import JsonObject
from playproof.diagnostics.report_tables import Bar, Bars, Exhibit, Histogram, Table
from playproof.diagnostics.wording import counted, listed
from playproof.games.med_andra_ord.balance.experiments import Question, Study
from playproof.games.med_andra_ord.balance.findings import evidence_of, minutes_in, wins_in
from playproof.games.med_andra_ord.balance.lab import MISMATCH, SPEEDS, Lab
from playproof.games.med_andra_ord.balance.tally import Tally
from playproof.games.med_andra_ord.balance.verdicts import least_wins
from playproof.games.med_andra_ord.engine.actions import Move
from playproof.games.med_andra_ord.engine.game import Ending
from playproof.play.figures import mean_text, share_text
from playproof.play.statistics import estimate_json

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
_MODEL = "The players are a model with stated assumptions, not a measurement of people."


def summary(lab: Lab, study: Study) -> JsonObject:
    tally, fair = study.written, 1 / lab.teams
    first = tally.wins_by_team[0]
    low, high = first.interval()
    figures: JsonObject = {
        "players": lab.players,
        "teams": lab.teams,
        "minutes": tally.minutes.to_json(),
        "turns": tally.turns.to_json(),
        "wins_by_team": [wins.to_json() for wins in tally.wins_by_team],
        "first_team_edge": estimate_json(
            first.value - fair, (low - fair, high - fair), tally.games
        ),
        "games_before_words_repeat": estimate_json(*_games_before_repeats(lab, tally), tally.games),
        "endings": {ending.value: tally.endings[ending] for ending in Ending},
        "per_game": {name: round(rate, 4) for name, rate in _events_per_game(tally).items()},
    }
    if study.length and study.luck:
        figures |= {
            "stronger_team_wins": tally.stronger_wins.to_json(),
            "experiments": [
                {"name": name, **played.to_json()} for name, played in study.experiments.items()
            ],
            "game_length": evidence_of(lab, study.length),
            "luck": evidence_of(lab, study.luck),
            "assumptions": asdict(lab.pack.simulation),
        }
    return figures


def exhibits(lab: Lab, study: Study) -> Iterator[Exhibit]:
    tally = study.written
    yield _overview(lab, study)
    if study.length and study.luck:
        trials = {"as written": tally} | study.experiments
        if study.experiments:
            yield _experiments(trials)
        yield _verdicts(lab, study.length, study.luck)
        yield from _experiment_charts(lab, trials)
    yield Histogram(
        "Length of a game", "minutes", {"games": dict(sorted(tally.whole_minutes.items()))}
    )
    yield Bars(
        "Wins by order of play",
        "share of games won",
        tuple(
            Bar(f"team {team}", wins.value, wins.interval())
            for team, wins in enumerate(tally.wins_by_team, 1)
        ),
        caption="Team 1 begins. The line is a fair share.",
        reference=1 / lab.teams,
        percent=True,
    )
    if study.length:
        assumed = tuple((key, f"{value:g}") for key, value in asdict(lab.pack.simulation).items())
        caption = f"{_MODEL} Set them under `simulation` in the pack."
        yield Table("Assumptions", (), assumed, caption, page_only=True)


def _games_before_repeats(lab: Lab, tally: Tally) -> tuple[float, tuple[float, float]]:
    """W12 keeps every used word out until the bag is empty."""
    low, high = tally.words_used.interval()
    mean, most, fewest = (
        len(lab.pack.words) / max(used, 1) for used in (tally.words_used.value, low, high)
    )
    return mean, (fewest, most)


def _events_per_game(tally: Tally) -> dict[str, float]:
    return {
        name: sum(tally.moves[move] for move in moves) / tally.games
        for name, moves in _EVENTS.items()
    }


def _overview(lab: Lab, study: Study) -> Table:
    tally = study.written
    games, (fewest, most) = _games_before_repeats(lab, tally)
    rates = zip(_events_per_game(tally).values(), _EVENT_NAMES, strict=True)
    endings = (
        f"{name} in {tally.ended(end).value:.0%}"
        for end, name in _ENDINGS.items()
        if tally.endings[end]
    )
    first = share_text(tally.wins_by_team[0])
    rows = [
        ("Length", f"{minutes_in(tally)}, in {tally.turns.value:,.1f} turns"),
        ("First team wins", f"{first}; a fair share is {1 / lab.teams:.0%}"),
        ("Words come round again", f"after {games:,.1f} games ({fewest:,.1f}–{most:,.1f})"),
        ("In a game", listed(f"{rate:,.1f} {name}" for rate, name in rates)),
        ("Ends with", listed(endings)),
    ]
    caption = "Only the standard bot models people, so length and luck are not judged."
    if study.length:
        gap = lab.pack.simulation.skill_gap
        rows.insert(2, ("Stronger team wins", f"{wins_in(tally)}, being {gap:g} times as fast"))
        caption = f"In brackets are 95% intervals. {_MODEL}"
    title = f"{counted(tally.games, 'game')} as written, {lab.players} players in {lab.teams} teams"
    return Table(title, (), tuple(rows), caption)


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


def _verdicts(lab: Lab, length: Question, luck: Question) -> Table:
    rows = []
    for subject, question, figure in (("Length", length, minutes_in), ("Luck", luck, wins_in)):
        tables = {"average": (question.tally, question.verdict.value)} | question.other_players
        rows += [
            (subject, name, f"{tally.games:,}", figure(tally), verdict)
            for name, (tally, verdict) in tables.items()
            if tally.games or name == "average"
        ]
    assumed = lab.pack.simulation
    return Table(
        "Length and luck, by the players' strength",
        ("On", "Players", "Games", "Result", "Verdict"),
        tuple(rows),
        f"A game should last {assumed.shortest_minutes:g} to {assumed.longest_minutes:g} minutes. "
        f"For luck, one team is {MISMATCH:g} times as fast, and should win "
        f"{least_wins(lab.teams):.0%}. Weaker players are {SPEEDS['weaker']:g} times as fast as "
        f"average ones, and stronger players {SPEEDS['stronger']:g} times.",
    )


def _experiment_charts(lab: Lab, trials: dict[str, Tally]) -> Iterator[Bars]:
    wins = {name: tally.stronger_wins for name, tally in trials.items()}
    yield Bars(
        "How often the stronger team wins",
        "share of games won",
        tuple(Bar(name, share.value, share.interval()) for name, share in wins.items()),
        caption="At the line, skill counts for nothing.",
        reference=1 / lab.teams,
        percent=True,
    )
    minutes = {name: tally.minutes for name, tally in trials.items()}
    bars = tuple(Bar(name, mean.value, mean.interval()) for name, mean in minutes.items())
    yield Bars("Mean length of each variant", "minutes", bars)
