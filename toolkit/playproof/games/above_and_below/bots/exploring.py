"""Decisions inside an encounter, made from explore numbers alone (V15)."""

from ..engine.actions import BOOST, DONE, EXERT, REROLL, Action, action
from ..engine.pieces import OUTPOSTS, Option, lantern_odds
from ..engine.player import ON_CAVE
from ..engine.view import View
from .planning import usefulness
from .valuation import Valuation


def option_worths(valuation: Valuation, table: View, actions: list[Action]) -> list[float]:
    """What the bot expects of each open choice."""
    assert table.scene is not None
    party = [villager.token for villager in table.me.villagers if villager.area == ON_CAVE]
    odds = lantern_odds(party)
    worths: list[float] = []
    for choice in actions:
        option = table.scene.options[choice.index]
        # An author rewards what only some can do, and gives back about as much as a price takes.
        worth = _prize(valuation, 0) if option.has_requirement else 0.0
        if not option.numbers:
            # A table's rewards are as hidden as a plain result's.
            asks = bool(option.cost or option.stake) or option.has_requirement
            worth += _prize(valuation, 3 if asks else 2)
        else:
            bonus = table.bonuses[choice.index]
            for total, chance in enumerate(odds):
                worth += chance * _best_end(valuation, option, total + bonus, len(party))
            if option.numbers[0] < len(odds) + bonus + len(party):
                worth += valuation.weights.daring * option.numbers[0]
        worths.append(worth)
    return worths


def improve_roll(valuation: Valuation, table: View, actions: list[Action]) -> Action:
    """The reroll, paid bonus or exertion that gains most, or else stop."""
    option, player, lanterns = table.option, table.me, table.lanterns
    assert option is not None
    party = player.count_in(ON_CAVE)
    now = _best_end(valuation, option, lanterns, party)
    best, best_worth = action(DONE), now + 0.01
    for candidate in actions:
        worth = now
        if candidate.verb == REROLL:
            villager = player.villagers[candidate.index]
            worth = 0.0
            for face in villager.token.lanterns:
                rolled = lanterns - villager.lanterns + face
                worth += _best_end(valuation, option, rolled, party) / 6
        elif candidate.verb == BOOST:
            more, price = option.boosts[candidate.index]
            worth = _best_end(valuation, option, lanterns + more, party) - valuation.price(price)
        if worth > best_worth:
            best, best_worth = candidate, worth
    if best.verb == DONE and now > _best_end(valuation, option, lanterns, 0):
        return least_useful(table, [chosen for chosen in actions if chosen.verb == EXERT])
    return best


def least_useful(table: View, actions: list[Action]) -> Action:
    villagers, least = table.me.villagers, actions[0]
    for candidate in actions:
        if usefulness(villagers[candidate.index]) < usefulness(villagers[least.index]):
            least = candidate
    return least


def most_useful(table: View, actions: list[Action]) -> Action:
    uses = [usefulness(table.me.villagers[candidate.index]) for candidate in actions]
    return actions[uses.index(max(uses))]


def best_free_building(valuation: Valuation, table: View, actions: list[Action]) -> Action:
    cards = [table.offers[candidate.index] for candidate in actions]
    site = valuation.used_cave()
    worths = [valuation.card(card) - (site if card.row == OUTPOSTS else 0.0) for card in cards]
    return actions[worths.index(max(worths))]


def _prize(valuation: Valuation, number: int) -> float:
    weights = valuation.weights
    return valuation.cave() + weights.reward + weights.reward_per_number * number


def _best_end(valuation: Valuation, option: Option, lanterns: int, party: int) -> float:
    """The worth of a roll, if up to `party` villagers are exerted where that pays."""
    best = -valuation.weights.failure
    for number in option.numbers:
        short = max(0, number - lanterns)
        if short <= party:
            best = max(best, _prize(valuation, number) - short * valuation.injury())
    return best
