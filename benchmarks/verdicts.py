"""How often the verdicts find planted faults and raise false alarms, and how well the bots play.

python benchmarks/verdicts.py [SEEDS]
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measuring import ROOT, at_least, print_table

import playproof
from playproof.diagnostics import Severity
from playproof.games.above_and_below.bots.by_name import BOTS
from playproof.games.above_and_below.bots.playing import play_out
from playproof.games.above_and_below.engine.game import new_game
from playproof.games.above_and_below.engine.setup import Setup
from playproof.play.statistics import Mean, Share

sys.path.append(str(ROOT / "tests"))
from village.shaped import PLANTED, equal_book, plant, shaped_book, write_book

GAMES = 3_000
Row = tuple[str, ...]


def warnings(book: dict[str, object], folder: Path, seed: int) -> set[tuple[str, str]]:
    report = playproof.playtest(write_book(book, folder), games=GAMES, seed=seed, jobs=None)
    return {
        (one.rule, one.subject) for one in report.diagnostics if one.severity is Severity.WARNING
    }


def planted(folder: Path, seeds: range) -> Iterator[Row]:
    """Each seed has a book of its own. One fault at a time, and then all five at once."""
    for faults in [*([fault] for fault in PLANTED), list(PLANTED)]:
        wanted = {PLANTED[fault] for fault in faults}
        runs = [warnings(plant(shaped_book(seed), *faults), folder, seed) for seed in seeds]
        named = sum(wanted <= found for found in runs)
        others = sum(len(found - wanted) for found in runs)
        yield ", ".join(faults), f"{named} of {len(seeds)}", f"{others / len(seeds):.2f}"


def false_alarms(folder: Path, seeds: range) -> Iterator[Row]:
    runs = [warnings(equal_book(), folder, seed) for seed in seeds]
    quiet = sum(not any("choice" in rule for rule, _ in found) for found in runs)
    yield "No choice warning", at_least(quiet / len(seeds), 0.95)
    yield "No warning at all", f"{sum(not found for found in runs) / len(seeds):.2f}"


def matches(folder: Path) -> Iterator[Row]:
    setup = Setup(playproof.load(write_book(shaped_book(), folder)))
    tables = [("standard", "random", 4, 1000), ("search", "standard", 4, 200)]
    for bot, others, players, games in tables + [
        ("standard", "standard", n, 1000) for n in (2, 3, 4)
    ]:
        wins, score, lead = Share(), Mean(), Mean()
        for seed in range(games):
            game, seat = new_game(setup, players, seed), seed % players
            names = [bot if place == seat else others for place in range(players)]
            play_out(game, [BOTS[name](seed * 4 + place) for place, name in enumerate(names)])
            scores = game.score_details()
            own = scores.pop(seat)
            wins.add(own.wins)
            score.add(own.total)
            lead.add(own.total - sum(other.total for other in scores) / len(scores))
        low, high = lead.interval()
        yield (
            f"`{bot}` against {players - 1} `{others}`",
            f"{wins.value:.1%} of {games:,}",
            f"{score.value:.1f}",
            f"{lead.value:+.1f} ({low:+.1f} to {high:+.1f})",
        )


if __name__ == "__main__":
    seeds = range(1, int(sys.argv[1]) + 1 if sys.argv[1:] else 21)
    with tempfile.TemporaryDirectory() as name:
        print_table(("Planted", "Named", "Other warnings a run"), planted(Path(name), seeds))
        print_table(("Equal choices", "Share of seeds"), false_alarms(Path(name), seeds))
        print_table(("Table", "Wins", "Score", "Lead (95% interval)"), matches(Path(name)))
