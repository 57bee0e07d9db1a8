"""A book's playtest: which choice, building, seat or style is too strong or too weak."""

from playproof.games.above_and_below.model.pack import Book
from playproof.play.batch import Runner
from playproof.play.playtest import Playtest, Settings


def playtest(book: Book, settings: Settings, runner: Runner) -> Playtest:
    # Imported here, since the compiled `game_counts` is itself loaded through this package.
    from playproof.games.above_and_below.balance.coverage import Coverage
    from playproof.games.above_and_below.balance.experiments import Experiments
    from playproof.games.above_and_below.balance.report_tables import tables_and_charts
    from playproof.games.above_and_below.balance.summary import summary

    played = Experiments(book, settings, runner)
    coverage = Coverage(book, played.tally)
    return Playtest(
        played.tally.games,
        played.tally.decisions,
        summary(played, coverage),
        list(tables_and_charts(played, coverage)),
        played.diagnostics(),
    )
