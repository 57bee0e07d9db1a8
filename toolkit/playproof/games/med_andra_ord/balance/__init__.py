"""The playtest of a word pack: how long a game takes, and whether skill decides it."""

from playproof.games.med_andra_ord.balance.experiments import play_as_written, play_study
from playproof.games.med_andra_ord.balance.findings import findings, not_played
from playproof.games.med_andra_ord.balance.lab import Lab
from playproof.games.med_andra_ord.balance.summary import exhibits, summary
from playproof.games.med_andra_ord.bots import BOTS, StandardBot
from playproof.games.med_andra_ord.engine.game import PLAYERS
from playproof.games.med_andra_ord.model.difficulty import with_difficulties
from playproof.games.med_andra_ord.model.pack import WordPack
from playproof.play.batch import Runner
from playproof.play.playtest import Playtest, Settings, find_bot

USUAL_PLAYERS = 4


def playtest(pack: WordPack, settings: Settings, runner: Runner) -> Playtest:
    players = settings.seats(PLAYERS, USUAL_PLAYERS, "Med andra ord")
    models_people = find_bot(settings.bot, BOTS) is StandardBot
    if not pack.words or (pack.header.draft and len(pack.words) < pack.rules.words_needed()):
        return Playtest(0, 0, {}, diagnostics=[not_played(pack)])
    lab = Lab(with_difficulties(pack), players, settings, runner)
    study = play_study(lab) if models_people else play_as_written(lab)
    if not lab.played:
        # Interrupted before the first game ended.
        return Playtest(0, 0, {})
    return Playtest(
        lab.played,
        lab.decisions,
        summary(lab, study),
        list(exhibits(lab, study)),
        list(findings(lab, study)),
    )
