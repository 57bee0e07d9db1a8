"""The bot that plays like a competent person."""

from typing import Final

from playproof.play.chance import Chance

from ..engine import view as phases
from ..engine.actions import ACCEPT, BUILD, DECLINE, DONE, EXPLORE, SEND, Action, action
from ..engine.view import View
from .bot import Bot
from .choice_memory import ChoiceMemory
from .exploring import best_free_building, improve_roll, least_useful, most_useful, option_worths
from .planning import Plan, best_harvest, plan_turn, usefulness
from .upkeep import before_bed, for_sale_if_spare, free_action, next_to_bed
from .valuation import Valuation
from .weights import Weights

# Rolls, prices and picks in one encounter, after which the way out may lie in doing worse.
_PATIENCE: Final = 60


class StandardBot(Bot):
    def __init__(self, seed: int, weights: Weights) -> None:
        self.chance = Chance(seed)
        self.weights = weights
        # How many villagers to send on the action under way.
        self.workers = 0
        self.memory = ChoiceMemory()
        # It knows of no way out of this encounter, so it tries anything.
        self.is_lost = False
        self.decisions = 0

    def decide(self, view: View, actions: list[Action]) -> Action:
        phase = view.phase
        if phase == phases.TURN:
            return self._take_turn(view, actions)
        if len(actions) == 1 or phase == phases.OFFERING:
            return actions[0]
        if phase == phases.SENDING:
            return self._send(view, actions)
        if phase == phases.SLEEPING:
            return next_to_bed(view, actions)
        if phases.CHOOSING <= phase <= phases.INJURING:
            return self.explore(view, actions)
        if phase == phases.HEALING:
            return most_useful(view, actions)
        valuation = self.valuation(view)
        if phase == phases.BUILDING:
            return best_free_building(valuation, view, actions)
        if phase == phases.HARVESTING:
            plan = best_harvest(valuation, view)
            return action(DONE) if plan is None else for_sale_if_spare(valuation, plan.action)
        if phase == phases.ANSWERING:
            sells = view.price * valuation.coin > valuation.thing(view.me.for_sale)
            return action(ACCEPT if sells else DECLINE)
        return before_bed(valuation, actions)

    def valuation(self, view: View) -> Valuation:
        return Valuation(self.weights, view)

    def follow(self, plan: Plan) -> Action:
        self.workers, self.is_lost, self.decisions = plan.workers, False, 0
        self.memory.come_home()
        return plan.action

    def plan(self, valuation: Valuation, view: View, actions: list[Action]) -> Plan:
        return plan_turn(valuation, view, actions)

    def _take_turn(self, view: View, actions: list[Action]) -> Action:
        if len(actions) == 1:
            return actions[0]
        valuation = self.valuation(view)
        free = free_action(valuation, view, actions)
        if free is not None:
            return free
        return for_sale_if_spare(valuation, self.follow(self.plan(valuation, view, actions)))

    def _send(self, view: View, actions: list[Action]) -> Action:
        """The best explorers to a cave, and to other work whoever will be missed least."""
        if actions[0].verb == DONE and view.sent >= self.workers:
            return actions[0]
        best, best_fit = actions[0], -1000.0
        for candidate in actions:
            if candidate.verb == SEND:
                villager = view.me.villagers[candidate.index]
                token = villager.token
                fit = -usefulness(villager)
                if view.task == EXPLORE:
                    fit = token.mean_lanterns - (0.4 if token.hammer else 0.0)
                elif view.task == BUILD:
                    fit += token.discount * 2
                if fit > best_fit:
                    best, best_fit = candidate, fit
        return best

    def explore(self, view: View, actions: list[Action]) -> Action:
        if view.phase == phases.CHOOSING:
            return self._choose(view, actions)
        # Another player's encounter may have it name a good.
        if view.seat == view.turn:
            self.decisions += 1
            if self.is_lost or self.decisions > _PATIENCE:
                return actions[self.chance.below(len(actions))]
        valuation = self.valuation(view)
        if view.phase == phases.ROLLING:
            return improve_roll(valuation, view, actions)
        if view.phase == phases.INJURING:
            return least_useful(view, actions)
        if view.phase == phases.PAYING:
            return action(ACCEPT)
        worths = [valuation.things(things) for things in view.picks]
        if view.picking == "stake":
            # The payout is hidden, so it stakes what it can best spare, and now and then more.
            worths = self._with_noise(worths)
        return actions[worths.index(max(worths))]

    def _with_noise(self, worths: list[float]) -> list[float]:
        return [worth + self.weights.choice_noise * self.chance.fraction() for worth in worths]

    def _choose(self, view: View, actions: list[Action]) -> Action:
        scene = view.scene
        assert scene is not None
        options = [scene.options[choice.index] for choice in actions]
        self.memory.arrive(scene, options)
        if self.memory.has_circled:
            way_out = self.memory.way_out(scene)
            self.is_lost = way_out is None
            place = self.chance.below(len(options)) if way_out is None else options.index(way_out)
        else:
            worths = self._with_noise(option_worths(self.valuation(view), view, actions))
            place = worths.index(max(worths))
        self.memory.last = options[place]
        return actions[place]
