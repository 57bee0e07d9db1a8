"""How far each bot leads another, on a book that none was fitted to. `engine.py` runs it.

python benchmarks/bot_matches.py [GAMES_OF_SEARCH]
"""

import sys
import tempfile
from pathlib import Path

from measuring import ROOT, at_least, print_table

import playproof
from playproof.games.above_and_below.bots.by_name import BOTS
from playproof.games.above_and_below.bots.playing import play_out
from playproof.games.above_and_below.encounter.interpreter import SUCCEEDED
from playproof.games.above_and_below.engine.game import new_game
from playproof.games.above_and_below.engine.setup import Setup
from playproof.play.statistics import Mean, Share

sys.path.append(str(ROOT / "tests"))
from village.shaped import shaped_book, write_book

GAMES = 1_000


def match(setup: Setup, bot: str, others: str, players: int, games: int) -> tuple[Mean, list[str]]:
    """One seat's lead over the mean of the others, and its row of the table."""
    wins, successes, score, lead = Share(), Share(), Mean(), Mean()
    for seed in range(games):
        game, seat = new_game(setup, players, seed), seed % players
        names = [bot if place == seat else others for place in range(players)]
        play_out(game, [BOTS[name](seed * 4 + place) for place, name in enumerate(names)])
        scores = game.score_details()
        own = scores.pop(seat)
        wins.add(own.wins)
        score.add(own.total)
        lead.add(own.total - sum(other.total for other in scores) / len(scores))
        for trip in game.state.expeditions:
            if trip.seat == seat:
                successes.add(trip.encounter.phase == SUCCEEDED)
    low, high = lead.interval()
    return lead, [
        f"`{bot}` against {players - 1} `{others}`",
        f"{wins.value:.1%} of {games:,}",
        f"{score.value:.1f}",
        f"{lead.value:+.1f} ({low:+.1f} to {high:+.1f})",
        f"{successes.value:.0%}",
    ]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        setup = Setup(playproof.load(write_book(shaped_book(), Path(folder))))
    veteran, search, *others = (
        match(setup, "veteran", "standard", 4, GAMES),
        match(setup, "search", "standard", 4, int(sys.argv[1]) if sys.argv[1:] else 200),
        match(setup, "bold", "standard", 4, GAMES),
        match(setup, "standard", "random", 4, GAMES),
        *(match(setup, "standard", "standard", players, GAMES) for players in (2, 3, 4)),
    )
    columns = ("Table", "Wins", "Score", "Lead (95% interval)", "Explorations that succeed")
    print_table(columns, (row for _, row in (veteran, search, *others)))
    more = at_least(veteran[0].value - search[0].value, 0)
    print_table(("Over `standard`", "Points"), [("`veteran`'s lead, less `search`'s", more)])
