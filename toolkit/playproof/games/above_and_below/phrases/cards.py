"""Things, buildings and villagers in words."""

from collections.abc import Iterator
from typing import NamedTuple

from playproof.locales.catalogue import Catalogue, Role, Sentence, Span, plain, signed

from ..model.components import Building, Villager
from ..model.things import NAMES, THINGS, Things


class CardLine(NamedTuple):
    """One line of a card."""

    icon: str
    text: str


class CardPhrases(Catalogue):
    def amount(self, thing: int, count: int) -> Sentence:
        name = NAMES[thing]
        return Span(Role.ICON, name), Span(Role.AMOUNT, self.text(f"amount.{name}", n=count))

    def things(self, things: Things) -> Sentence:
        amounts = [self.amount(thing, count) for thing, count in things]
        return self.listed(amounts) if amounts else self.say("nothing")

    def building_effects(self, building: Building) -> list[CardLine]:
        """What it does in play, then what it scores."""
        return [*self._in_play(building), *self._at_the_end(building)]

    def villager_effects(self, villager: Villager) -> list[CardLine]:
        """What it does besides its skills and its faces."""
        lines = (
            ("reputation", "joins", villager.reputation and signed(villager.reputation)),
            ("coins", "discount", villager.discount),
            ("reroll", "refuses", villager.refuses),
            ("bed", "rests_alone", villager.rests_alone),
        )
        return [self._effect(icon, key, n=count) for icon, key, count in lines if count]

    def _effect(self, icon: str, key: str, **slots: int | str) -> CardLine:
        return CardLine(icon, self.text(f"effect.{key}", **slots))

    def _one(self, name: str) -> str:
        return self.text(f"one.{name}")

    def _in_play(self, building: Building) -> Iterator[CardLine]:
        counts = (
            ("bed", "beds", building.beds),
            ("income", "income", building.income and signed(building.income)),
            ("reputation", "reputation", building.reputation and signed(building.reputation)),
            ("reroll", "rerolls", building.rerolls),
            ("hammer", "coins_per_build", building.coins_per_build),
            ("lantern", "coins_per_explore", building.coins_per_explore),
            ("quill", "trains_ready", building.trains_ready),
        )
        yield from (self._effect(icon, key, n=count) for icon, key, count in counts if count)
        for good, coins in building.income_per:
            yield self._effect("income", "income_per", n=coins, thing=self._one(THINGS[good]))
        bundles = (
            ("restocks" if building.refreshes else "stock", building.stock),
            ("gain", building.gain),
            ("each_round", building.each_round),
        )
        for key, things in bundles:
            if things:
                yield self._effect(THINGS[things[0][0]], key, things=plain(self.things(things)))
        for thing in building.spends_as_coins:
            yield self._effect(THINGS[thing], "spends", thing=plain(self.amount(thing, 1)))

    def _at_the_end(self, building: Building) -> Iterator[CardLine]:
        if building.points:
            yield self._effect("points", "points", n=building.points)
        for name, points in building.points_per:
            # Anywhere else a cave is an empty one.
            thing = self._one("kept_cave" if name == "cave" else name)
            yield self._effect("points", "points_per", n=points, thing=thing)
