"""The bot that knows the book by heart, and takes whatever it offers."""

from typing import Final

from ..engine import view as phases
from ..engine.actions import BOOST, BUILD, DONE, EXERT, EXPLORE, REROLL, TRAIN, Action, action
from ..engine.player import ON_CAVE
from ..engine.view import View
from ..model.things import COINS, FIRST_GOOD, REPUTATION
from .book_knowledge import USUAL_PARTY, USUAL_STRENGTH, BookKnowledge, knowledge_of
from .exploring import least_useful
from .imagined_world import ImaginedWorld
from .lookahead import End, Lookahead, best_end, roll_worth
from .planning import Plan, plan_turn, plan_work
from .reader import Reader
from .standard import StandardBot
from .valuation import Valuation
from .weights import Weights

# Decisions in one encounter, after which it looks for the way out as `standard` does.
_MOST_DECISIONS: Final = 120
_STRONGEST: Final = 12
_USUAL_HOARD: Final = 4
# Against the usual book.
_POOREST: Final = 0.3
_RICHEST: Final = 3.0


class _KnowingValuation(Valuation):
    def __init__(self, weights: Weights, table: View, knowledge: BookKnowledge) -> None:
        super().__init__(weights, table)
        self.table = table
        self.knowledge = knowledge
        richness = knowledge.unseen_cave(USUAL_PARTY, USUAL_STRENGTH) / weights.usual_cave
        richness = max(_POOREST, min(_RICHEST, richness))
        self.exploring *= richness
        self.work *= max(_POOREST, 1 + (richness - 1) * weights.rich_work)
        # The good without a slot of which there will be most, and how many more than usual.
        self.hoarded, self.hoard = COINS, 0.0
        for good in range(FIRST_GOOD, REPUTATION):
            more = 0.0 if self.player.placed[good] else self.final_count(good) - _USUAL_HOARD
            if more > self.hoard:
                self.hoarded, self.hoard = good, more

    def goods(self, good: int, count: float, is_new: bool) -> float:
        """Each new type moves the hoard to a better slot."""
        worth = super().goods(good, count, is_new)
        if is_new and self.hoard and good != self.hoarded and not self.player.placed[good]:
            slot = len(self.player.track) + max(0, self.waiting_types - 1)
            worth += self.hoard * (self.slot_points(slot + 3) - self.slot_points(slot)) / 3
        return worth

    def final_count(self, good: int) -> float:
        """A good in which the book is rich is held back for a better slot."""
        return super().final_count(good) + self.knowledge.plenty(good) * self.rounds_left

    def trip(self, size: int, strength: float, is_next: bool) -> float:
        weights = self.weights
        worth = self.known_trip(size, strength, is_next, self.player.holding[COINS])
        worth = worth * weights.known_trip + weights.trip + weights.trip_per_lantern * strength
        return worth + self.player.coins_per_explore * self.coin

    def known_trip(self, size: int, strength: float, is_next: bool, coins: int) -> float:
        """Between two strengths, a blend of them."""
        below, worth = min(int(strength), _STRONGEST), 0.0
        above = min(1.0, strength - below)
        for whole, part in ((below, 1 - above), (below + 1, above)):
            if is_next:
                worth += part * self.knowledge.cave(self.table, coins, size, whole)
            else:
                worth += part * self.knowledge.unseen_cave(size, whole)
        return worth


class VeteranBot(StandardBot):
    def __init__(self, seed: int, weights: Weights) -> None:
        super().__init__(seed, weights)
        self.reader: Reader | None = None
        self.knowledge: BookKnowledge | None = None
        self.known_decisions = 0

    def sit_down(self, reader: Reader) -> None:
        self.reader, self.knowledge = reader, knowledge_of(reader.setup)

    def valuation(self, view: View) -> Valuation:
        return _KnowingValuation(self.weights, view, self._knowledge())

    def plan(self, valuation: Valuation, view: View, actions: list[Action]) -> Plan:
        """It explores before it buys if the cave is rich, or has a better use for the coins."""
        plan = plan_turn(valuation, view, actions)
        verb = plan.action.verb
        if verb in (BUILD, TRAIN) and action(EXPLORE) in actions:
            index, coins = plan.action.index, view.me.holding[COINS]
            price = view.offers[index].cost if verb == BUILD else view.board.prices[index]
            knowledge = self._knowledge()
            cave = knowledge.cave(view, max(0, coins - price), USUAL_PARTY, USUAL_STRENGTH)
            lost = knowledge.cave(view, coins, USUAL_PARTY, USUAL_STRENGTH) - cave
            if valuation.ready == USUAL_PARTY:
                # Whoever buys leaves too few for a party.
                lost += cave - self.weights.usual_cave
            if lost * self.weights.haste > plan.gain:
                work = plan_work(valuation, view)
                return work if work.action.verb == EXPLORE else plan
        return plan

    def explore(self, view: View, actions: list[Action]) -> Action:
        is_own = view.seat == view.turn and view.phase != phases.INJURING
        if not is_own or self.known_decisions >= _MOST_DECISIONS:
            return super().explore(view, actions)
        self.known_decisions += 1
        assert self.reader is not None
        knowledge, round = self._knowledge(), view.round
        encounter = self.reader.encounter(ImaginedWorld(view))
        lookahead = Lookahead(
            self.valuation(view), view, lambda values: knowledge.remembered(round, values)
        )
        if view.phase == phases.ROLLING:
            return _improve_roll(lookahead.ends_of_roll(encounter), view, actions)
        worths = lookahead.worths(encounter)
        return actions[worths.index(max(worths))]

    def follow(self, plan: Plan) -> Action:
        self.known_decisions = 0
        return super().follow(plan)

    def _knowledge(self) -> BookKnowledge:
        assert self.knowledge is not None, "a veteran must `sit_down` before it plays"
        return self.knowledge


def _improve_roll(ends: list[End], table: View, actions: list[Action]) -> Action:
    """The reroll that gains most, or else the next step to the best end within reach."""
    player, lanterns = table.me, table.lanterns
    party = player.count_in(ON_CAVE)
    end = best_end(ends, lanterns, party)
    best, best_worth = action(DONE), end.worth_at(lanterns, party) + 0.01
    for candidate in actions:
        if candidate.verb == REROLL:
            villager, worth = player.villagers[candidate.index], 0.0
            for face in villager.token.lanterns:
                worth += roll_worth(ends, lanterns - villager.lanterns + face, party) / 6
            if worth > best_worth:
                best, best_worth = candidate, worth
    if best.verb == REROLL:
        return best
    if end.bought:
        return action(BOOST, end.bought[0])
    if end.least > lanterns:
        return least_useful(table, [chosen for chosen in actions if chosen.verb == EXERT])
    return best
