"""Whole runs of `playtest` on a book of the published size, beside two other game engines.

pip install . -r benchmarks/requirements-engine.txt
python benchmarks/engine.py
"""

import json
import sys
import tempfile
from pathlib import Path

from measuring import PLAYPROOF, ROOT, Command, at_least, at_most, print_table, run, side_by_side

sys.path.append(str(ROOT / "tests"))
from village.shaped import shaped_book, write_book

PEERS = (sys.executable, ROOT / "benchmarks/engine_peers.py")
CATANATRON, RANDOM, STANDARD = "Catanatron, random", "playproof, random", "playproof, standard"
VETERAN = "playproof, veteran"


def playtest(book: Path, games: int, bot: str = "standard", jobs: int = 1) -> Command:
    options = (f"--games={games}", f"--bot={bot}", f"--jobs={jobs}", "--format=json")
    return (*PLAYPROOF, "playtest", book, *options)


def speed(book: Path) -> None:
    """On one core, from the start of the process to its end."""
    costs = side_by_side(
        {
            CATANATRON: (*PEERS, "catanatron", "100"),
            "OpenSpiel hearts, random": (*PEERS, "hearts", "10000"),
            RANDOM: playtest(book, 20_000, "random"),
            STANDARD: playtest(book, 3_000),
            VETERAN: playtest(book, 3_000, "veteran"),
        },
        rounds=3,
    )
    games, decisions = (
        {
            name: json.loads(cost.output)["packs"][0][key] / cost.seconds
            for name, cost in costs.items()
        }
        for key in ("games", "decisions")
    )
    print_table(
        ("Engine", "Seconds", "CPU seconds", "Games a second", "Decisions a second"),
        (
            (
                name,
                *(f"{n:.1f}" for n in cost[:2]),
                f"{games[name]:,.0f}",
                f"{decisions[name]:,.0f}",
            )
            for name, cost in costs.items()
        ),
    )
    print_table(
        ("Against Catanatron", "Ratio"),
        (
            (
                "`random`, decisions a second",
                at_least(decisions[RANDOM] / decisions[CATANATRON], 40),
            ),
            ("`standard`, games a second", at_least(games[STANDARD] / games[CATANATRON], 10)),
        ),
    )
    print_table(
        ("Against `standard`", "Ratio"),
        [("`veteran`, games a second", at_least(games[VETERAN] / games[STANDARD], 0.1))],
    )


def scaling(book: Path) -> None:
    """Two cores of a virtual machine seldom do twice the work of one, so that is measured too."""
    costs = side_by_side(
        {
            "few": playtest(book, 3_000),
            "many": playtest(book, 30_000),
            "two jobs": playtest(book, 30_000, jobs=2),
            "two runs": ("sh", "-c", '"$@" & "$@"; wait', "sh", *playtest(book, 15_000)),
        },
        # Long runs on a shared machine vary by half, which three rounds do not even out.
        rounds=9,
    )
    few, many, shared, apart = costs.values()
    print_table(
        ("30,000 games", "Ratio"),
        (
            ("Speed with two jobs, against one", at_least(many.seconds / shared.seconds, 1.7)),
            ("Two runs of half the games at once", f"{many.seconds / apart.seconds:.2f}"),
            ("Cores kept busy by two jobs", f"{shared.cpu_seconds / shared.seconds:.2f}"),
            ("Memory, against 3,000 games", at_most(many.megabytes / few.megabytes, 1.1)),
        ),
    )
    if shared.output != many.output:
        raise SystemExit("the number of jobs changed the result")


if __name__ == "__main__":
    print(run((*PLAYPROOF, "--version")).output)
    with tempfile.TemporaryDirectory() as folder:
        speed(write_book(shaped_book(), Path(folder)))
        scaling(Path(folder))
    # In a process of its own, so that this one stays small.
    print(run((sys.executable, ROOT / "benchmarks/bot_matches.py")).output)
