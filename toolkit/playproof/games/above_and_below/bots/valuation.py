"""What things are worth to one village now, judged from the components' data alone."""

from typing import Final

from ..engine.pieces import OUTPOSTS, Card, Token
from ..engine.player import READY
from ..engine.view import ROUNDS, View
from ..model.things import (
    ANY_GOOD,
    CAVE,
    CIDER,
    COINS,
    FIRST_GOOD,
    HIGHEST_REPUTATION,
    LOWEST_REPUTATION,
    POTION,
    REPUTATION,
    Things,
)
from .weights import Weights

# Books seldom ask for more.
_MOST_USEFUL_LANTERNS: Final = 8.0


class Valuation:
    """What each thing is worth, in points, to the player who decides now."""

    def __init__(self, weights: Weights, table: View) -> None:
        player = table.me
        self.weights = weights
        # How much lanterns and rerolls count.
        self.exploring = weights.exploring
        # What one villager's action brings.
        self.work = weights.work
        self.board = table.board
        self.player = player
        # Rounds to come, each after a rest and an income.
        self.rounds_left = ROUNDS - table.round
        self.coin = coin_worth(weights, table.round)
        # One more coin in each income.
        self.income = 0.0
        for coming in range(table.round + 1, ROUNDS):
            self.income += coin_worth(weights, coming)
        self.income += weights.late_coin * 0.8 if self.rounds_left else 0.0
        self.income *= weights.income

        self.ready = player.count_in(READY)
        self.spare_beds = player.beds
        self.hammers = 0
        for villager in player.villagers:
            self.spare_beds -= 0 if villager.token.rests_alone else 1
            self.hammers += 1 if villager.token.hammer else 0

        # How many of each good are still to come, and how many types of them have no slot yet.
        self.coming = [0] * REPUTATION
        for crop in player.crops:
            self.coming[crop.good] += crop.left + (self.rounds_left if crop.card.refreshes else 0)
        self.waiting_types = 0
        for good in range(FIRST_GOOD, REPUTATION):
            if not player.placed[good] and self.expected(good):
                self.waiting_types += 1

        # What the buildings already built pay for one more of something.
        self.per_house = self.per_outpost = self.per_cave = self.per_villager = 0
        self.scoring_cards: list[Card] = []
        for card in player.buildings:
            self.per_house += card.per_house
            self.per_outpost += card.per_outpost
            self.per_cave += card.per_cave
            self.per_villager += card.per_villager
            if card.per_thing or card.income_per:
                self.scoring_cards.append(card)

    def expected(self, good: int) -> int:
        return self.player.owned(good) + self.coming[good]

    def final_count(self, good: int) -> float:
        """How many the village should have in the end, as far as the bot can tell."""
        return float(self.expected(good) if self.rounds_left else self.player.holding[good])

    def slot_points(self, slot: float) -> float:
        """Between two slots, a blend of them."""
        points = self.board.points
        below = int(slot)
        if below + 1 >= len(points):
            return float(points[-1])
        return points[below] + (slot - below) * (points[below + 1] - points[below])

    def income_step(self) -> float:
        """The mean rise in income for each of the next two slots."""
        income, filled = self.board.income, len(self.player.track)
        return (income[min(filled + 2, len(income) - 1)] - income[filled]) / 2

    def goods(self, good: int, count: float, is_new: bool) -> float:
        """`is_new` says that the village would otherwise have none of the type."""
        player = self.player
        extra = self._bonus(good) * count
        if player.placed[good]:
            return count * self.board.points[player.track.index(good)] + extra
        slot = len(player.track) + self.waiting_types - (1 if self.expected(good) else 0)
        likely_slot = slot + self.rounds_left * self.weights.new_types * 0.4
        worth = count * self.slot_points(likely_slot) + extra
        if is_new:
            longer = self.slot_points(slot + self.rounds_left * self.weights.new_types)
            worth += (longer - self.slot_points(slot)) * 0.5 + self.income_step() * self.income
        return worth

    def thing(self, thing: int, count: int = 1) -> float:
        """A negative count is what the player would give up."""
        weights = self.weights
        if thing == COINS:
            return count * self.coin
        if thing == REPUTATION:
            return self.reputation(count)
        if thing == CAVE:
            return count * self.cave()
        if thing == ANY_GOOD:
            return count * self._any_good(count > 0)
        if thing >= FIRST_GOOD and count < 0:
            return -self.goods(thing, -count, self.expected(thing) <= -count)
        if thing >= FIRST_GOOD:
            return self.goods(thing, count, not self.expected(thing))
        use = 0.0
        if self.rounds_left:
            use = weights.potion if thing == POTION else weights.cider
            use *= 1.3 if self.spare_beds < 0 else 0.6
            use /= 1 + self.player.holding[thing] * 0.5
        if self.player.cashable >> thing & 1:
            use = max(use, self.coin)
        return count * max(use, self._bonus(thing))

    def things(self, things: Things) -> float:
        worth = 0.0
        for thing, count in things:
            worth += self.thing(thing, count)
        return worth

    def price(self, things: Things) -> float:
        """What paying them would lose."""
        worth = 0.0
        for thing, count in things:
            worth += -self.thing(thing, -count) if thing == ANY_GOOD else self.thing(thing, count)
        return worth

    def reputation(self, steps: int) -> float:
        now = self.player.holding[REPUTATION]
        room = max(LOWEST_REPUTATION - now, min(HIGHEST_REPUTATION - now, steps))
        return room * self.weights.reputation

    def cave(self) -> float:
        """One more empty cave, which is good only for an outpost."""
        chance = min(1.0, (self.rounds_left + 0.3) / 3) / (1 + self.player.holding[CAVE])
        return self.weights.cave * chance * 2 + self.per_cave

    def used_cave(self) -> float:
        """What is lost by putting an outpost on an empty cave."""
        return (self.cave() - self.per_cave) * self.weights.used_cave

    def trip(self, size: int, strength: float, is_next: bool) -> float:
        """Sending a party whose lanterns average `strength`, to the top cave or a later one."""
        weights = self.weights
        reward = weights.trip + weights.trip_per_lantern * min(strength, _MOST_USEFUL_LANTERNS)
        worth = reward + self.cave() + self.player.coins_per_explore * self.coin
        # A weak party often fails, or comes home injured.
        return worth * min(1.0, 0.4 + strength / 6) * self.exploring

    def injury(self) -> float:
        if not self.rounds_left:
            return 0.0
        return self.weights.injury * (0.5 if self.player.holding[POTION] else 1.0)

    def villager(self, token: Token) -> float:
        weights, rounds_left = self.weights, self.rounds_left
        if self.spare_beds > 0 or token.rests_alone:
            actions = rounds_left * weights.villager
        else:
            actions = max(0, rounds_left - 1) * weights.bedless_villager / (1 - self.spare_beds)
        actions += 1.0 if self.player.trains_ready else 0.0
        worth = actions * self.work
        worth += rounds_left * token.mean_lanterns * weights.lantern * self.exploring
        if token.hammer and rounds_left:
            hammer = weights.second_hammer * weights.building * 4
            worth += hammer / (1 + 3 * self.hammers * self.hammers)
        return worth + self.per_villager + self.reputation(token.reputation)

    def card(self, card: Card) -> float:
        """What owning it from now on would bring, before its price."""
        weights, rounds_left, player = self.weights, self.rounds_left, self.player
        worth = 1.0 + card.points + card.income * self.income
        worth += self.per_outpost if card.row == OUTPOSTS else self.per_house
        worth += self._counted_points(card)
        for bed in range(self.spare_beds, self.spare_beds + card.beds):
            if bed < 0:
                worth += rounds_left * self.work * weights.bed
            elif rounds_left:
                worth += (rounds_left - 0.7) * self.work * weights.spare_bed / (1 + bed)
        for good, count in card.stock:
            worth += self._crop(card, good, count)
        for good, coins in card.income_per:
            own = sum([count for stocked, count in card.stock if stocked == good])
            worth += coins * (player.owned(good) + (self.coming[good] + own) * 0.6) * self.income
        if card.gain or card.each_round:
            worth += self.things(card.gain) + self.things(card.each_round) * rounds_left * 0.8
        if card.reputation:
            worth += self.reputation(card.reputation)
        if card.rerolls:
            worth += min(3, card.rerolls) * weights.reroll * rounds_left * self.exploring
        worth += card.coins_per_build * self.income * 0.8 * weights.building
        worth += card.coins_per_explore * self.income * 0.9 * self.exploring
        if card.trains_ready and not player.trains_ready:
            worth += max(0, rounds_left - 2) * 0.3 * self.work
        if card.cashable & ~player.cashable:
            worth += (player.holding[CIDER] + player.holding[POTION] + rounds_left * 0.2) * 0.3
        return worth

    def _any_good(self, is_gained: bool) -> float:
        """The best good to take, or the least of those that there are to give up."""
        goods = range(FIRST_GOOD, REPUTATION)
        if is_gained:
            return max([self.thing(good) for good in goods])
        held = [-self.thing(good, -1) for good in goods if self.player.holding[good]]
        return min(held) if held else 0.0

    def _crop(self, card: Card, good: int, count: int) -> float:
        workers = max(0, self.ready - 1)
        harvests = float(min(count, workers + self.rounds_left * 2))
        if card.refreshes:
            restocks = min(count, 3) * self.rounds_left * self.weights.restock
            harvests = min(count, workers) * 0.6 + restocks
        if not harvests:
            return 0.0
        worth = self.goods(good, harvests, not self.expected(good)) * self.weights.harvesting
        return max(0.0, worth - harvests * self.weights.harvest)

    def _counted_points(self, card: Card) -> float:
        """Points for each of something, by how many the village should have in the end."""
        player, growth = self.player, self.rounds_left * self.weights.growth
        is_outpost = 1 if card.row == OUTPOSTS else 0
        houses = len(player.buildings) - player.outposts - player.rewards + 1 - is_outpost
        points = card.per_house * (houses + growth * 0.6)
        points += card.per_outpost * (player.outposts + is_outpost + growth * 0.4)
        points += card.per_cave * (player.caves_kept() + growth * 0.8)
        points += card.per_villager * (len(player.villagers) + growth * 0.2)
        for thing, each in card.per_thing:
            points += each * (self.expected(thing) + growth * 0.15)
        return points

    def _bonus(self, thing: int) -> float:
        bonus = 0.0
        for card in self.scoring_cards:
            for counted, each in card.per_thing:
                bonus += each if counted == thing else 0
            for counted, coins in card.income_per:
                bonus += coins * self.income if counted == thing else 0.0
        return bonus


def coin_worth(weights: Weights, round: int) -> float:
    if round == ROUNDS:
        return weights.last_coin
    fall = weights.late_coin - weights.first_coin
    return weights.first_coin + fall * (round - 1) / (ROUNDS - 2)
