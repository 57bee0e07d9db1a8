"""What the experiments hand to players, and the names under which it is measured."""

from typing import NamedTuple

from playproof.play.chance import Chance

from ..bots.playing import Gift
from ..engine.setup import Setup
from ..model.components import REWARD, STARTING
from ..model.pack import Book
from ..model.terms.gain import Gain
from ..model.terms.lose import Lose
from ..model.terms.others import Others
from ..model.terms.pick import Pick
from ..model.terms.recruit import Recruit
from ..model.things import ANY_GOOD, CAVE, COINS, FIRST_GOOD, REPUTATION, THINGS

# By thing. Goods of one rarity are measured together: they differ by less than the noise.
NAMES = (
    *THINGS[:FIRST_GOOD],
    *["common good"] * 3,
    *["middling good"] * 3,
    *["rare good"] * 2,
    THINGS[REPUTATION],
)
INJURY = "injury"
LOST_REPUTATION = "lost reputation"

_LARGEST_PURSE = 10
_REWARDS_EACH = 3
# How much more often a building is tried if it is the author's own.
_OWN_WEIGHT = 3


class Treatment(NamedTuple):
    name: str
    amount: int
    gift: Gift


def recruit_name(who: str) -> str:
    return f"recruit {who}"


def building_name(building_id: str) -> str:
    return f"building {building_id}"


class Rewards:
    """Small amounts of whatever the book gives or takes."""

    def __init__(self, book: Book) -> None:
        things, recruits = _named_in(book)
        kinds: dict[str, list[Treatment]] = {}
        for thing in sorted(things | {COINS, CAVE}):
            amounts = [Treatment(NAMES[thing], n, Gift(thing, n)) for n in _counts(thing)]
            kinds.setdefault(NAMES[thing], []).extend(amounts)
        injury = [Treatment(INJURY, 1, Gift(injury=True))]
        # Every roll risks a cave and an injury, so those are tried twice as often.
        self.kinds = [*kinds.values(), kinds[NAMES[CAVE]], injury, injury]
        if REPUTATION in things:
            self.kinds.append([Treatment(LOST_REPUTATION, n, Gift(REPUTATION, -n)) for n in (1, 2)])
        self.kinds += [[Treatment(recruit_name(who), 1, Gift(recruit=who))] for who in recruits]

    def draw(self, chance: Chance) -> list[Treatment]:
        # A book with few kinds of reward gets few at a time, so that they do not pile up.
        most = min(_REWARDS_EACH, len(self.kinds) // 2)
        kinds = [self.kinds[chance.below(len(self.kinds))] for _ in range(most)]
        return [kind[chance.below(len(kind))] for kind in kinds if not chance.happens(0.15)]


class Buildings:
    """A free copy of a building, or a purse to weigh its price against, or nothing.

    A gift needs no buyer, so a building is measured even if no bot would ever want it.
    """

    def __init__(self, setup: Setup, suspects: tuple[str, ...]) -> None:
        own = {building.id for building in setup.book.own_components.buildings}
        gifts = {
            card.building.id: Treatment(building_name(card.building.id), 1, Gift(card=card))
            for card in setup.board.cards
            if card.building.type != STARTING
        }
        self.all = [gifts[id_] for id_ in gifts for _ in range(_OWN_WEIGHT if id_ in own else 1)]
        self.suspects = [gifts[id_] for id_ in suspects]

    def draw(self, chance: Chance) -> list[Treatment]:
        luck = chance.fraction()
        if luck < 0.05 or not self.all:
            return []
        if luck < 0.25:
            coins = 1 + chance.below(_LARGEST_PURSE)
            return [Treatment(NAMES[COINS], coins, Gift(COINS, coins))]
        # One suspect at every place would leave nothing to compare it with.
        on_suspects = min(0.55, 0.12 * len(self.suspects))
        cards = self.suspects if luck < 0.25 + on_suspects else self.all
        return [cards[chance.below(len(cards))]]


def _counts(thing: int) -> range:
    if thing == COINS:
        return range(2, 9)
    return range(1, 4) if thing >= FIRST_GOOD else range(1, 2)


def _named_in(book: Book) -> tuple[set[int], list[str]]:
    bundles = [building.gain for building in book.components.buildings_of(REWARD)]
    recruits = set()
    for paragraph in book.paragraphs:
        for choice in paragraph.choices:
            bundles += [choice.cost, *(tier.cost for tier in choice.tiers)]
            bundles += [bonus.cost for bonus in choice.bonuses]
            bundles += [((thing, 1),) for thing in (choice.stake.of if choice.stake else ())]
        for outcome in paragraph.outcomes():
            for effect in outcome.effects:
                if isinstance(effect, Lose | Gain):
                    bundles.append(effect.things)
                elif isinstance(effect, Pick):
                    bundles += effect.rewards
                elif isinstance(effect, Others):
                    bundles += [effect.lose, effect.gain]
                elif isinstance(effect, Recruit):
                    recruits.add(effect.who)
    named = {thing for things in bundles for thing, _ in things}
    if ANY_GOOD in named:
        named = named - {ANY_GOOD} | set(range(FIRST_GOOD, REPUTATION))
    return named, sorted(recruits)
