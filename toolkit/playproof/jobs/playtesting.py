"""Playing whole games of the packs that have no error."""

from collections.abc import Callable
from concurrent.futures import Executor

from playproof.diagnostics import PlayproofError, Report
from playproof.jobs.checking import PathLike, check_packs, paths_of
from playproof.packs.header import Pack
from playproof.play.batch import Runner
from playproof.play.playtest import BotMaker, Playtest, Settings

DEFAULT_GAMES = 1_000


def playtest(
    *paths: PathLike | Pack,
    games: int = DEFAULT_GAMES,
    seed: int = 1,
    players: int | None = None,
    bot: str | BotMaker = "standard",
    jobs: int | None = 1,
    executor: Executor | None = None,
    progress: Callable[[int, int], None] | None = None,
    tolerance: float | None = None,
) -> Report:
    """Check every pack under `paths`, then play `games` games of each that has no error.

    The games run on `executor` if one is given, or else on `jobs` processes (None: one a core).
    Neither changes the result. `progress` is told the games played and the games planned.
    `tolerance` is the smallest effect, in points, that is worth a warning about a book.
    """
    if games < 1 or (jobs is not None and jobs < 1):
        raise PlayproofError("games and jobs must be at least 1")
    settings = Settings(games, seed, players, bot, tolerance)
    packs = check_packs(paths_of(paths))
    playable = [pack for pack in packs if pack.report.ok]
    planned = games * len(playable)
    with Runner(jobs, executor, progress and (lambda played: progress(played, planned))) as runner:
        for pack in packs:
            if pack in playable and not runner.interrupted:
                result = pack.kind.playtest(pack.model, settings, runner)
            else:
                why = "the run was interrupted" if pack in playable else "it has errors"
                pack.report.remarks.append(f"Not played, because {why}.")
                result = Playtest(games=0, decisions=0, summary={})
            pack.report.facts |= {
                "games": result.games,
                "seed": seed,
                "bot": settings.bot_name,
                "decisions": result.decisions,
                "summary": result.summary,
            }
            pack.report.tables_and_charts += result.tables_and_charts
            pack.add(result.diagnostics)
    return Report([pack.report for pack in packs], runner.interrupted)
