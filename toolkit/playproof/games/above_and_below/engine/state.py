"""A game's whole state: the open table, and what lies face down or in the book."""

from typing import Final

from playproof.play.chance import Chance

from ..encounter.explorer import Explorer
from ..encounter.interpreter import Encounter
from ..model.core import MOST_PLAYERS
from ..model.things import COINS
from .pieces import HOUSES, KEYS, OUTPOSTS, STARS, Card, Token
from .player import EXHAUSTED, INJURED, READY, Player
from .setup import Setup, starting_coins
from .view import View
from .world import BoardWorld

ROW_LENGTH: Final = 4
_STARTING_ROW: Final = 4


class Surroundings:
    """What else can matter to the encounter of the player on turn, as they set out."""

    __slots__ = ("built", "injured", "offers", "others", "rerolls")

    def __init__(self, table: View) -> None:
        self.rerolls = table.me.rerolls
        self.injured = table.me.count_in(INJURED)
        self.offers = table.offers.copy()
        self.built: list[Card] = []
        # The other players' holdings.
        self.others: list[list[int]] = []
        for player in table.players:
            self.built.extend(player.buildings)
            if player is not table.me:
                self.others.append(player.holding.copy())


class Expedition:
    """One encounter, with all that is needed to tell it again. `cave` is in `Book.caves`."""

    __slots__ = (
        "cave",
        "encounter",
        "party",
        "remembered",
        "roll",
        "round",
        "seat",
        "start",
        "surroundings",
    )

    def __init__(
        self,
        seat: int,
        round: int,
        cave: int,
        roll: int,
        party: list[Token],
        start: Explorer,
        encounter: Encounter,
        surroundings: Surroundings,
    ) -> None:
        self.seat = seat
        self.round = round
        self.cave = cave
        self.roll = roll
        self.party = party
        # The explorer on setting out.
        self.start = start
        self.encounter = encounter
        # The explorer's `values` when the table's keywords and counters were last set from them.
        self.remembered: dict[str, int] = start.values
        self.surroundings = surroundings


class State:
    """The top of each deck is its last card."""

    def __init__(self, setup: Setup, table: View, dice: list[Chance]) -> None:
        self.setup = setup
        self.table = table
        # Each seat has its own dice, so two games that differ for one player stay comparable.
        self.dice = dice
        # The decks of HOUSES and OUTPOSTS.
        self.decks: list[list[Card]] = [[], []]
        self.pile: list[Token] = []
        self.caves: list[int] = []
        self.expeditions: list[Expedition] = []
        # The last expedition, until it has ended in success or failure.
        self.under_way: Expedition | None = None
        self.trades = 0
        # V3: which of the people at the table, from 0, was drawn to sit in the first seat.
        self.first_person = 0

    def clone(self) -> "State":
        twin = State(self.setup, self.table.clone(), [dice.clone() for dice in self.dice])
        twin.decks = [deck.copy() for deck in self.decks]
        twin.pile, twin.caves = self.pile.copy(), self.caves.copy()
        twin.expeditions = self.expeditions.copy()
        twin.trades, twin.first_person = self.trades, self.first_person
        trip = self.under_way
        if trip is not None:
            explorer = trip.encounter.explorer.clone()
            explorer.holding = twin.table.players[trip.seat].holding
            encounter = trip.encounter.clone(explorer, BoardWorld(twin.table, twin.decks))
            twin.expeditions[-1] = twin.under_way = Expedition(
                trip.seat,
                trip.round,
                trip.cave,
                trip.roll,
                trip.party,
                trip.start,
                encounter,
                trip.surroundings,
            )
            twin.expeditions[-1].remembered = trip.remembered
        return twin

    def deal_row(self, row: int) -> None:
        """V13: an empty deck leaves its row short."""
        deck = self.decks[row]
        for _ in range(min(ROW_LENGTH, len(deck))):
            self.table.offers.append(deck.pop())

    def refill_villagers(self) -> None:
        """V24: those on offer slide left, and new ones fill the gaps."""
        row: list[Token | None] = [token for token in self.table.for_hire if token is not None]
        while len(row) < len(self.table.board.prices):
            row.append(self.pile.pop() if self.pile else None)
        self.table.for_hire = row

    def settle_caves(self, player: Player) -> None:
        """Caves gained or lost as a reward or a cost come from, and go to, the deck's bottom."""
        while len(player.caves) > player.caves_kept():
            self.caves.insert(0, player.caves.pop())
        while len(player.caves) < player.caves_kept() and self.caves:
            player.caves.append(self.caves.pop(0))
        self.show_top_cave()

    def show_top_cave(self) -> None:
        self.table.top_cave = self.setup.cave_ids[self.caves[-1]] if self.caves else None


def set_up(setup: Setup, players: int, seed: int) -> State:
    chance = Chance(seed)
    table = View(setup.board, [Player(seat) for seat in range(players)])
    state = State(setup, table, [Chance(chance.word() << 16 | seat) for seat in range(players)])
    state.first_person = chance.below(players)
    state.caves = setup.caves.copy()
    chance.shuffle(state.caves)
    state.pile = setup.board.hires.copy()
    chance.shuffle(state.pile)
    state.refill_villagers()
    table.specials = setup.specials.copy()

    keys = setup.rows[KEYS].copy()
    chance.shuffle(keys)
    table.offers = setup.rows[STARS] + keys[:ROW_LENGTH]
    for row in (HOUSES, OUTPOSTS):
        state.decks[row] = setup.rows[row].copy()
        chance.shuffle(state.decks[row])
        state.deal_row(row)

    coins = starting_coins(setup.book, players)
    for player in table.players:
        player.holding[COINS] = coins[player.seat]
        for card in setup.rows[_STARTING_ROW]:
            player.add_building(card)
        for token in setup.starting_villagers:
            # V2
            tired = players == MOST_PLAYERS and not token.hammer
            player.welcome(token, EXHAUSTED if tired else READY)
        state.settle_caves(player)
    return state
