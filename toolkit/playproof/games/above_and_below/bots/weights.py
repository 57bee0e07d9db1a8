"""The weights that a bot gives to things, against a point printed on a card."""

from typing import Final


class Weights:
    """Fitted by self-play (benchmarks/fit_bots.py), so each has meaning only beside the rest."""

    def __init__(
        self,
        exploring: float = 1.0,
        building: float = 1.0,
        harvesting: float = 1.0,
        daring: float = 0.0,
    ) -> None:
        # How much the bot overrates, or underrates, each way of playing.
        self.exploring = exploring
        self.building = building
        self.harvesting = harvesting
        # What it adds to a choice for each lantern that the choice asks, if the party has a chance.
        self.daring = daring

        # A coin falls in worth from the first round to the last but one, and then drops.
        self.first_coin = 0.98
        self.late_coin = 0.38
        self.last_coin = 0.13
        # How much of the coins in later incomes it counts on.
        self.income = 1.68
        # What else a villager could have done, who is sent to harvest or to labour.
        self.harvest = 0.73
        self.labour = 5.79
        # One villager's action, and how much of it a bed or a new villager brings each round.
        self.work = 3.01
        self.bed = 0.79
        self.spare_bed = 0.43
        self.villager = 2.72
        self.bedless_villager = 1.21
        self.lantern = 0.67
        self.second_hammer = 0.52
        self.injury = 1.66
        self.reputation = 1.82
        self.cave = 0.31
        self.used_cave = 0.68
        self.cider = 0.17
        self.potion = 0.88
        self.reroll = 0.44

        # What a round is expected to add to a village.
        self.new_types = 0.94
        self.restock = 0.46
        self.growth = 1.82
        # The part of a good's worth that is lost by leaving it on its building for now.
        self.unharvested_loss = 0.69
        self.hoarding = 0.23

        # Rewards are hidden (V15), so an explore number is all there is to go by.
        self.reward = 1.67
        self.reward_per_number = 0.99
        self.failure = 0.51
        self.trip = 2.19
        self.trip_per_lantern = 0.66
        # People differ, so close choices are all taken now and then.
        self.choice_noise = 2.0

        # The least gain for which the bot builds, trains or buys, and below which it refreshes.
        self.build_bar = 2.68
        self.train_bar = 10.1
        self.buy_bar = 0.3
        self.refresh_bar = 0.24

        # Only for a bot that knows the book: how far it trusts the worths of caves and recruits,
        # what it expects of a cave in most books, and how readily it puts a purchase off for one.
        self.known_trip = 1.0
        self.recruit = 0.4
        self.usual_cave = 5.0
        self.haste = 1.0
        # How much of a book's richness it adds to a villager's action, and so to beds and training.
        self.rich_work = 0.5


def weights_with(values: dict[str, float]) -> Weights:
    weights = Weights()
    for name, value in values.items():
        setattr(weights, name, value)
    return weights


VETERAN: Final = weights_with(
    {
        "first_coin": 0.8,
        "late_coin": 0.41,
        "last_coin": 0.12,
        "income": 1.33,
        "harvest": 0.99,
        "labour": 5.92,
        "work": 4.63,
        "bed": 0.59,
        "spare_bed": 0.29,
        "villager": 3.27,
        "bedless_villager": 1.17,
        "lantern": 0.57,
        "second_hammer": 0.53,
        "injury": 1.73,
        "reputation": 1.42,
        "cave": 0.24,
        "used_cave": 0.72,
        "cider": 0.2,
        "potion": 1.19,
        "reroll": 0.47,
        "new_types": 0.78,
        "restock": 0.35,
        "growth": 2.13,
        "unharvested_loss": 0.69,
        "hoarding": 0.21,
        "trip": 0.51,
        "trip_per_lantern": 0.11,
        "build_bar": 2.4,
        "train_bar": 13.47,
        "buy_bar": 0.29,
        "refresh_bar": 0.2,
        "known_trip": 0.93,
        "recruit": 0.38,
        "usual_cave": 4.65,
        "haste": 0.81,
        "rich_work": 0.3,
    }
)
