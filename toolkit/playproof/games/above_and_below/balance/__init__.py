"""The balance lab: which choice, building, seat or style is too strong or weak, and by how much."""

from playproof.games.above_and_below.model.pack import Book
from playproof.play.batch import Runner
from playproof.play.playtest import Playtest, Settings


def playtest(book: Book, settings: Settings, runner: Runner) -> Playtest:
    # Imported here, since the compiled census is itself loaded through this package.
    from playproof.games.above_and_below.balance.coverage import Coverage
    from playproof.games.above_and_below.balance.report_tables import exhibits
    from playproof.games.above_and_below.balance.study import Study
    from playproof.games.above_and_below.balance.summary import summary

    study = Study(book, settings, runner)
    coverage = Coverage(book, study.results)
    return Playtest(
        study.results.games,
        study.results.decisions,
        summary(study, coverage),
        list(exhibits(study, coverage)),
        study.diagnostics(),
    )
