"""The playtest of a word pack: how long a game takes, and whether skill decides it."""

from playproof.play.batch import Runner
from playproof.play.playtest import Playtest, Settings, find_bot

from ..bots import BOTS, StandardBot
from ..engine.game import PLAYERS
from ..model.difficulty import with_difficulties
from ..model.pack import WordPack
from .budget import GameBudget
from .experiments import Experiments, run_experiments
from .findings import findings, not_played
from .summary import summary, tables_and_charts

USUAL_PLAYERS = 4


def playtest(pack: WordPack, settings: Settings, runner: Runner) -> Playtest:
    players = settings.seats(PLAYERS, USUAL_PLAYERS, "Med andra ord")
    models_people = find_bot(settings.bot, BOTS) is StandardBot
    if not pack.words or (pack.header.draft and len(pack.words) < pack.rules.words_needed()):
        return Playtest(0, 0, {}, diagnostics=[not_played(pack)])
    budget = GameBudget(with_difficulties(pack), players, settings, runner)
    played = run_experiments(budget) if models_people else Experiments(budget.play(settings.games))
    if not budget.played:
        # Interrupted before the first game ended.
        return Playtest(0, 0, {})
    return Playtest(
        budget.played,
        budget.decisions,
        summary(budget, played),
        list(tables_and_charts(budget, played)),
        list(findings(budget, played)),
    )
