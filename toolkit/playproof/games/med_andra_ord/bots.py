"""Simulated players. `standard` is a model with stated assumptions, not a measure of people."""

import math
from collections.abc import Sequence
from statistics import NormalDist

from playproof.play.chance import Chance
from playproof.play.playtest import BotMaker, RandomBot

from .engine import actions
from .engine.actions import Action, Move
from .engine.view import Phase, View
from .model.pack import MIDDLING, HornOption, Simulation

# While a team is stuck, its opponents get a chance to sound this often.
_STRETCH_SECONDS = 8
_USUAL = Simulation()
_NORMAL = NormalDist()
_HALF_A_STEP = 2.0**-33


class StandardBot:
    """`speed` is 1 for an average player, and 2 for one who needs half the time."""

    def __init__(self, seed: int, assumed: Simulation = _USUAL, speed: float = 1.0) -> None:
        self._chance = Chance(seed)
        self._assumed = assumed
        self._speed = speed
        # The seconds that the team will need for the word in hand.
        self._needed = 0

    def decide(self, view: View, legal: Sequence[Action]) -> Action:
        match view.phase:
            case Phase.DESCRIBING:
                return self._describe(view)
            case Phase.HORNS:
                return actions.SOUND_HORN if self._has_an_idea(view) else actions.KEEP_QUIET
            case Phase.ANSWERING:
                is_right = self._chance.happens(self._assumed.horn_accuracy)
                return actions.ANSWER_RIGHT if is_right else actions.ANSWER_WRONG
            case Phase.PROTESTS:
                noticed = self._chance.happens(self._assumed.protest_chance)
                return actions.PROTEST if noticed else actions.KEEP_QUIET
            case Phase.THIEF:
                return self._best(legal, [view.scores[steal.giver] for steal in legal])
            case Phase.ROBIN_HOOD:
                own = view.team
                return self._best(legal, [(g.taker == own) - (g.giver == own) for g in legal])
            case _:
                return legal[0]

    def _describe(self, view: View) -> Action:
        assumed, spent = self._assumed, view.seconds_on_word
        if not spent and not view.slipped:
            self._needed = self._time_for((view.word and view.word.difficulty) or MIDDLING)
            if self._chance.happens(assumed.slip_chance):
                return actions.SLIP
        may_point = view.horns and view.rules.horn_option is HornOption.POINTING
        if may_point and spent >= assumed.patience_seconds:
            return Action(Move.POINT, seat=view.horns[0])
        stretch, to_go = min(_STRETCH_SECONDS, view.seconds_left), max(1, self._needed - spent)
        return Action(Move.GUESS, to_go) if to_go <= stretch else Action(Move.TALK, stretch)

    def _time_for(self, difficulty: int) -> int:
        """Log-normal: most words go quickly, and a few eat the whole turn."""
        assumed = self._assumed
        median = assumed.guess_seconds * assumed.difficulty_factor ** (difficulty - MIDDLING)
        luck = _NORMAL.inv_cdf(self._chance.fraction() + _HALF_A_STEP)
        return round(median / self._speed * math.exp(assumed.spread * luck))

    def _has_an_idea(self, view: View) -> bool:
        # Every stretch is whole, but for one that the hourglass cuts short.
        heard = (view.seconds_on_word - 1) % _STRETCH_SECONDS + 1
        return not self._chance.happens(math.exp(-heard * self._speed / self._assumed.horn_seconds))

    def _best(self, legal: Sequence[Action], worths: list[int]) -> Action:
        best = [action for action, worth in zip(legal, worths, strict=True) if worth == max(worths)]
        return best[self._chance.below(len(best))]


BOTS: dict[str, BotMaker] = {"standard": StandardBot, "random": RandomBot}
