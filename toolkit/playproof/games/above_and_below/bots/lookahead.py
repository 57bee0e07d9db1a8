"""Playing an encounter on, in imagination, through every choice and roll (expectimax).

The interpreter says what happens. This only says what the ends are worth to one village.
"""

from collections.abc import Callable
from typing import Final, TypeVar

from ..encounter import interpreter as reading
from ..encounter.interpreter import Encounter
from ..engine.pieces import OUTPOSTS, lantern_odds
from ..engine.player import INJURED
from ..engine.view import View
from ..model.things import REPUTATION
from .imagined_world import ImaginedWorld
from .planning import usefulness
from .valuation import Valuation

_Found = TypeVar("_Found")

# How many paragraphs ahead it looks, as far as `_MOST_TRIES` allows.
_DEPTHS: Final = (3, 6, 12)
_MOST_TRIES: Final = 250
_MOST_TRIES_IN_A_PARAGRAPH: Final = 5_000
_MOST_PURCHASES: Final = 8
# In points. Of two ways to the same end the shorter wins, so that no loop is as good as leaving it.
_STEP: Final = 0.01
_NEVER: Final = -1000.0
_NO_LIMIT: Final = 1_000_000
# What a reroll is taken to add, before the dice are seen: the chance of one more lantern.
_REROLL: Final = 0.6


class End:
    """One way for a roll to end: from `least` to `most` lanterns, before any bonus is bought."""

    def __init__(self, least: int, most: int, bought: list[int]) -> None:
        self.least = least
        self.most = most
        self.bought = bought
        self.worth = 0.0
        # What each exerted villager takes from it.
        self.exertion = 0.0

    def worth_at(self, lanterns: int, party: int) -> float:
        short = max(0, self.least - lanterns)
        if short > party or lanterns > self.most:
            return _NEVER
        return self.worth - short * self.exertion


def best_end(ends: list[End], lanterns: int, party: int) -> End:
    best, best_worth = ends[0], _NEVER
    for end in ends:
        worth = end.worth_at(lanterns, party)
        if worth > best_worth:
            best, best_worth = end, worth
    return best


def roll_worth(ends: list[End], lanterns: int, party: int) -> float:
    return best_end(ends, lanterns, party).worth_at(lanterns, party)


class Lookahead:
    """Worths are in points, over what the explorer at `table` has now."""

    def __init__(
        self, valuation: Valuation, table: View, remembered: Callable[[dict[str, int]], float]
    ) -> None:
        """`remembered` gives the worth of the keywords and counters among `Explorer.values`."""
        self.valuation = valuation
        self.table = table
        self.player = valuation.player
        self.remembered = remembered
        # The odds of the whole party's lanterns, once they are needed.
        self.odds: list[float] = []
        self.party = ImaginedWorld(table).party()
        # It looks no further once an encounter has more steps than this.
        self.horizon = 0
        self.tries_left = 0
        self.is_cut_short = False

    def worths(self, encounter: Encounter) -> list[float]:
        """Of each way on, in the order in which the game lists its actions."""
        return self._deepen(encounter, self._each_way)

    def ends_of_roll(self, encounter: Encounter) -> list[End]:
        """Lanterns are counted with the bonuses that the roll has so far."""
        return self._deepen(encounter, self._ends)

    def _deepen(
        self, encounter: Encounter, look: Callable[[Encounter], list[_Found]]
    ) -> list[_Found]:
        """What `look` finds at the greatest depth that there are tries enough for."""
        found: list[_Found] = []
        for depth in _DEPTHS:
            self.horizon, self.tries_left = len(encounter.steps) + depth, _MOST_TRIES
            self.is_cut_short = False
            deeper = look(encounter)
            if self.tries_left < 0:
                break
            found = deeper
            if not self.is_cut_short:
                break
        if found:
            return found
        self.horizon, self.tries_left = len(encounter.steps), _MOST_TRIES_IN_A_PARAGRAPH
        return look(encounter)

    def _worth(self, encounter: Encounter) -> float:
        self._name_goods(encounter)
        if encounter.is_over:
            return self._standing(encounter)
        if len(encounter.steps) > self.horizon or self.tries_left < 0:
            self.is_cut_short = True
            return self._standing(encounter)
        return max(self._each_way(encounter))

    def _name_goods(self, encounter: Encounter) -> None:
        """Four goods can be named in 4,096 ways, so each is named as if it were the last."""
        while encounter.phase == reading.PICKING and encounter.picking == "goods":
            if len(encounter.steps) > self.horizon:
                return
            worths = [self.valuation.things(things) for things in encounter.picks]
            encounter.pick(worths.index(max(worths)))

    def _each_way(self, encounter: Encounter) -> list[float]:
        """One worth for each decision that is open, or a single one if there is none to make."""
        phase = encounter.phase
        if encounter.is_over:
            return [self._standing(encounter)]
        if phase == reading.ROLLING:
            return [self._roll(encounter)]
        if phase == reading.AT_TABLE:
            worth = 0.0
            for row in encounter.table:
                twin = self._copy(encounter)
                twin.show(row.faces[0])
                worth += self._worth(twin) * len(row.faces) / 6
            return [worth]
        worths: list[float] = []
        for way in _ways_on(encounter):
            twin = self._copy(encounter)
            _go(twin, way)
            worths.append(self._worth(twin))
        return worths

    def _roll(self, encounter: Encounter) -> float:
        party, bonus = _world(encounter).party(), encounter.bonus_lanterns
        if not self.odds:
            self.odds = lantern_odds(self.party)
        odds = self.odds if len(party) == len(self.party) else lantern_odds(party)
        ends, worth = self._ends(encounter), 0.0
        for total in range(len(odds)):
            rolled = roll_worth(ends, total + bonus, len(party))
            if self.player.rerolls and total + 1 < len(odds):
                rolled += _REROLL * max(
                    0.0, roll_worth(ends, total + bonus + 1, len(party)) - rolled
                )
            worth += odds[total] * rolled
        return worth

    def _ends(self, encounter: Encounter) -> list[End]:
        ends: list[End] = []
        tiers, injury = encounter.choice.tiers, self.valuation.injury() + _STEP
        for bought, paid in self._purchases(encounter):
            more = paid.bonus_lanterns - encounter.bonus_lanterns
            for place in range(-1, len(tiers)):
                number: int = tiers[place].lanterns if place >= 0 else -_NO_LIMIT
                above: int = tiers[place + 1].lanterns if place + 1 < len(tiers) else _NO_LIMIT
                end, twin = End(number - more, above - 1 - more, bought), self._copy(paid)
                twin.reach(number)
                goes_on = len(twin.steps) > len(paid.steps) and not twin.is_over
                end.worth, end.exertion = self._worth(twin), injury
                if goes_on and place >= 0 and _world(paid).party():
                    # V20: whoever is exerted is missed in the rolls that follow.
                    twin = self._copy(paid)
                    _world(twin).injure(_least_useful_on_cave(twin))
                    twin.reach(number)
                    end.exertion = max(injury, end.worth - self._worth(twin))
                ends.append(end)
        return ends

    def _purchases(self, encounter: Encounter) -> list[tuple[list[int], Encounter]]:
        """Sets of bonuses that can be bought together, each with the encounter once they are."""
        purchases: list[tuple[list[int], Encounter]] = [([], encounter)]
        for bonus in encounter.payable_bonuses():
            # Past the limit, only the longest set grows.
            for bought, before in purchases[-1 if len(purchases) >= _MOST_PURCHASES else 0 :]:
                if bonus in before.payable_bonuses():
                    twin = self._copy(before)
                    twin.pay_bonus(bonus)
                    self._name_goods(twin)
                    purchases.append(([*bought, bonus], twin))
        return purchases

    def _copy(self, encounter: Encounter) -> Encounter:
        self.tries_left -= 1
        return encounter.clone(encounter.explorer.clone(), _world(encounter).clone())

    def _standing(self, encounter: Encounter) -> float:
        """What the explorer has gained so far. One who is still under way is taken to succeed."""
        valuation, explorer = self.valuation, encounter.explorer
        worth = self._gained(self.player.holding, explorer.holding) - _STEP * len(encounter.steps)
        if encounter.book.memory:
            worth += self.remembered(explorer.values)
        if encounter.phase <= reading.SUCCEEDED:
            worth += valuation.cave()
        table = _world(encounter).table
        return worth if table is self.table else worth + self._moved(table)

    def _gained(self, before: list[int], after: list[int]) -> float:
        worth = 0.0
        for thing in range(REPUTATION + 1):
            if after[thing] != before[thing]:
                worth += self.valuation.thing(thing, after[thing] - before[thing])
        return worth

    def _moved(self, table: View) -> float:
        """The worth of what has changed on the board. What a piece gives at once is in holdings."""
        valuation, before = self.valuation, self.player
        after = table.players[before.seat]
        hurt = after.count_in(INJURED) - before.count_in(INJURED)
        worth = after.manual_points - before.manual_points - hurt * valuation.injury()
        for villager in after.villagers[len(before.villagers) :]:
            token = villager.token
            worth += valuation.villager(token) * valuation.weights.recruit
            worth -= valuation.reputation(token.reputation) * valuation.weights.recruit
        for card in after.buildings[len(before.buildings) :]:
            worth += valuation.card(card) - valuation.things(card.gain)
            worth -= valuation.reputation(card.reputation)
            # Its cave is no longer empty, but is still kept.
            worth += valuation.per_cave if card.row == OUTPOSTS else 0
        for other in self.table.players:
            if other is not before:
                gained = self._gained(other.holding, table.players[other.seat].holding)
                worth -= gained / (len(table.players) - 1)
        return worth


def _world(encounter: Encounter) -> ImaginedWorld:
    world = encounter.world
    assert isinstance(world, ImaginedWorld)
    return world


def _least_useful_on_cave(encounter: Encounter) -> int:
    world = _world(encounter)
    villagers, party = world.table.players[world.table.turn].villagers, world.on_cave()
    uses = [usefulness(villagers[position]) for position in party]
    return party[uses.index(min(uses))]


def _ways_on(encounter: Encounter) -> list[int]:
    """As the game lists its actions. Of villagers to injure or heal, only one is tried."""
    phase = encounter.phase
    if phase == reading.CHOOSING:
        return encounter.open_choices()
    if phase == reading.PAYING:
        return [0, 1]
    if phase == reading.PICKING:
        return list(range(len(encounter.offers)))
    if phase == reading.BUILDING:
        return list(range(len(encounter.buildings)))
    if phase == reading.INJURING:
        return [_least_useful_on_cave(encounter)]
    return _world(encounter).injured()[:1]


def _go(encounter: Encounter, way: int) -> None:
    phase = encounter.phase
    if phase == reading.CHOOSING:
        encounter.choose(way)
    elif phase == reading.PAYING and way:
        encounter.pay_tier()
    elif phase == reading.PAYING:
        encounter.decline_tier()
    elif phase == reading.PICKING:
        encounter.pick(way)
    elif phase == reading.BUILDING:
        encounter.build(way)
    elif phase == reading.INJURING:
        encounter.injure(way)
    else:
        encounter.heal(way)
