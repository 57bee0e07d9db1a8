"""The player in an encounter: what they hold, whom they sent, and what conditions ask of them."""

from playproof.games.above_and_below.model.pack import HAMMER, QUILL, Bonus, Choice, Condition
from playproof.games.above_and_below.model.things import (
    HIGHEST_REPUTATION,
    LOWEST_REPUTATION,
    MOST,
    REPUTATION,
    THINGS,
    Bundle,
)


class Explorer:
    """`size`, `hammers` and `quills` describe the party as first sent."""

    __slots__ = ("hammers", "holding", "keywords", "most", "quills", "size")

    def __init__(
        self,
        holding: list[int] | None = None,
        keywords: int = 0,
        size: int = 2,
        hammers: int = 0,
        quills: int = 0,
        most: int = MOST,
    ) -> None:
        # A count for each of `THINGS`, changed in place.
        self.holding = [0] * len(THINGS) if holding is None else holding
        self.keywords = keywords
        self.size = size
        self.hammers = hammers
        self.quills = quills
        # Where gains stop. The proof needs an end; a real game has none (V13).
        self.most = most

    def clone(self) -> "Explorer":
        return Explorer(
            self.holding.copy(), self.keywords, self.size, self.hammers, self.quills, self.most
        )

    def has(self, bundle: Bundle) -> bool:
        for thing, count in bundle:  # noqa: SIM110 - a generator is slow on this hot path
            if self.holding[thing] < count:
                return False
        return True

    def gain(self, bundle: Bundle) -> None:
        for thing, count in bundle:
            end = HIGHEST_REPUTATION if thing == REPUTATION else self.most
            self.holding[thing] = min(end, self.holding[thing] + count)

    def lose(self, bundle: Bundle) -> None:
        """V21: as far as it can be paid."""
        for thing, count in bundle:
            end = LOWEST_REPUTATION if thing == REPUTATION else 0
            self.holding[thing] = max(end, self.holding[thing] - count)

    def count_of(self, skill_or_good: str) -> int:
        if skill_or_good == HAMMER:
            return self.hammers
        if skill_or_good == QUILL:
            return self.quills
        return self.holding[THINGS.index(skill_or_good)]

    def meets(self, condition: Condition) -> bool:
        needed = condition.keywords.bits
        if self.keywords & needed != needed or self.keywords & condition.without.bits:
            return False
        if self.size < condition.party or not self.has(condition.has):
            return False
        lowest, highest = condition.min_reputation, condition.max_reputation
        if lowest is not None and self.holding[REPUTATION] < lowest:
            return False
        if highest is not None and self.holding[REPUTATION] > highest:
            return False
        if condition.skill is not None and not self.count_of(condition.skill):
            return False
        return not condition.any_of or any(self.meets(other) for other in condition.any_of)

    def may_choose(self, choice: Choice) -> bool:
        """A choice is open when its `requires` holds and its `cost` can be paid."""
        return (choice.requires is None or self.meets(choice.requires)) and self.has(choice.cost)

    def free_lanterns(self, bonus: Bonus) -> int:
        """What a bonus gives without payment."""
        if bonus.per is not None:
            return bonus.lanterns * self.count_of(bonus.per)
        if bonus.condition is not None and self.meets(bonus.condition):
            return bonus.lanterns
        return 0
