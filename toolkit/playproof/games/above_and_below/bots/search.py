"""A slower bot that tries its best few plans in imagined games before it picks one.

It imagines the decks, the dice and even the book, so it knows no more than any player.
"""

from typing import Final

from playproof.play.chance import Chance

from ..engine.actions import EXPLORE, HARVEST, LABOUR, Action, action
from ..engine.game import VillageGame
from ..engine.pieces import HOUSES, OUTPOSTS, Card, Token
from ..engine.setup import Setup
from ..engine.state import State
from ..engine.view import View
from ..model.things import REPUTATION
from .bot import Bot
from .planning import Plan, plan_turn, plan_work, purchases
from .playing import play_out
from .standard import StandardBot
from .valuation import Valuation
from .weights import Weights

_PURCHASES_TRIED: Final = 3
_FIRST_GAMES: Final = 6
# In points: how much better another plan must seem before the usual one is given up.
_MARGIN: Final = 1.0
_STEP_OF_REPUTATION: Final = 0.4


class _PassingBot(Bot):
    """Always passes or declines. Simulating the others' play would take four times as long."""

    def decide(self, view: View, actions: list[Action]) -> Action:
        return actions[0]


class SearchBot(StandardBot):
    def __init__(self, seed: int, weights: Weights, imagined: Setup) -> None:
        super().__init__(seed, weights)
        self.imagined = imagined

    def plan(self, valuation: Valuation, view: View, actions: list[Action]) -> Plan:
        """Successive halving: the plans that do worse drop out, and the rest play more games."""
        usual = plan_turn(valuation, view, actions)
        if not valuation.ready:
            return usual
        plans = _candidates(valuation, view, actions, usual)
        totals = [0.0] * len(plans)
        left, games = list(range(len(plans))), _FIRST_GAMES
        while len(left) > 1:
            for _ in range(games):
                seed = self.chance.word()
                world = self._imagine(view, seed)
                for place in left:
                    totals[place] += self._try(world, plans[place], seed)
            totals[0] += _MARGIN * games
            ranked = sorted([(-totals[place], place) for place in left])
            left = [place for _, place in ranked[: (len(left) + 1) // 2]]
            games *= 2
        return plans[left[0]]

    def _imagine(self, view: View, seed: int) -> State:
        chance = Chance(seed)
        state = State(self.imagined, view, [Chance(chance.word()) for _ in view.players])
        seen: set[Card | Token | None] = {*view.offers, *view.for_hire}
        for player in view.players:
            seen.update(player.buildings, [villager.token for villager in player.villagers])
        for row in (HOUSES, OUTPOSTS):
            deck = [card for card in view.board.cards if card.row == row and card not in seen]
            chance.shuffle(deck)
            state.decks[row] = deck
        state.pile = [token for token in view.board.hires if token not in seen]
        chance.shuffle(state.pile)
        state.caves = self.imagined.caves.copy() if view.top_cave is not None else []
        return state

    def _try(self, world: State, plan: Plan, seed: int) -> float:
        game, seat = VillageGame(world.clone()), world.table.seat
        own = StandardBot(seed, self.weights)
        bots: list[Bot] = [_PassingBot() for _ in world.table.players]
        bots[seat] = own
        game.apply(own.follow(plan))
        play_out(game, bots)
        score = game.score_details()[seat]
        # The bystanders win no more reputation, so a place among them means little.
        reputation = game.view.players[seat].holding[REPUTATION]
        return score.total - score.reputation_place + _STEP_OF_REPUTATION * reputation


def _candidates(valuation: Valuation, view: View, actions: list[Action], usual: Plan) -> list[Plan]:
    """The usual plan first."""
    bought = purchases(valuation, view)
    best = sorted([(-plan.gain, place) for place, plan in enumerate(bought)])[:_PURCHASES_TRIED]
    plans = [usual, *[bought[place] for _, place in best], plan_work(valuation, view)]
    plans += [
        Plan(action(EXPLORE), workers, 0.0) for workers in (2, 3) if workers <= valuation.ready
    ]
    plans += [Plan(one, 1, 0.0) for one in actions if one.verb in (HARVEST, LABOUR)][:1]
    different: dict[tuple[Action, int], Plan] = {}
    for plan in plans:
        if plan.action in actions:
            different.setdefault((plan.action, plan.workers), plan)
    return list(different.values())
