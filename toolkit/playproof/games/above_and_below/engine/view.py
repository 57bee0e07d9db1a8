"""What everybody at the table can see. It is a bot's view, so nothing here leads to a secret."""

from typing import Final

from ..model.core import ROUND
from ..model.things import Things
from .pieces import Board, Card, Option, Scene, Token
from .player import Player

ROUNDS: Final[int] = ROUND.most
LOWEST_OFFER: Final = 3

# What the game is waiting for.
TURN: Final = 0  # Free actions, then an action or a pass.
SENDING: Final = 1  # Villagers for `task`.
HARVESTING: Final = 2  # Another good, or no more.
OFFERING: Final = 3  # A price for the item of `seller`.
ANSWERING: Final = 4  # Whether the seller takes `price`.
CHOOSING: Final = 5  # One of the options of `scene`.
ROLLING: Final = 6  # Rerolls, bonuses and exertion.
PAYING: Final = 7  # Whether to pay `toll` for the explore number reached.
PICKING: Final = 8  # One of `picks`.
INJURING: Final = 9  # Who is injured.
RESTING: Final = 10  # Potions, cider and goods for the track.
SLEEPING: Final = 11  # Who gets a bed.
PLACING: Final = 12  # The last goods for the track.
OVER: Final = 13
HEALING: Final = 14  # Who of the injured is healed by the book.
BUILDING: Final = 15  # Which of `offers` the book gives for free.
PHASES: Final = [
    *("turn", "sending", "harvesting", "offering", "answering", "choosing", "rolling"),
    *("paying", "picking", "injuring", "resting", "sleeping", "placing", "over"),
    *("healing", "building"),
]


class View:
    def __init__(self, board: Board, players: list[Player]) -> None:
        self.board = board
        self.players = players
        self.round = 1
        self.phase = TURN
        # Who holds the first-player card, whose turn it is, and who decides now.
        self.first = 0
        self.turn = 0
        self.seat = 0

        # Every building on offer, whatever its row.
        self.offers: list[Card] = []
        self.for_hire: list[Token | None] = []
        self.specials: list[Token] = []
        self.cider_waits = True
        # V22: the world's keywords and counters, as `Player.memory`.
        self.memory: dict[str, int] = {}
        # The face-up cave card, if the deck has any.
        self.top_cave: str | None = None

        # This turn so far. `asked` has a bit for each seller who has had an offer.
        self.refreshed = False
        self.asked = 0
        self.seller = 0
        self.price = 0
        # The verb and index of the action under way, and how many villagers have taken part.
        self.task = 0
        self.target = 0
        self.sent = 0
        # In a harvest: the verb that began it for this good, which says where the good goes.
        self.harvest = 0
        # A villager has just refused that task (V30).
        self.refused = False

        # The encounter under way. `bonuses` holds each option's free lanterns.
        self.scene: Scene | None = None
        self.bonuses: list[int] = []
        self.option: Option | None = None
        self.lanterns = 0
        self.toll: Things = ()
        # A count is negative for what would be given up. `picking` is "pick", "goods" or "stake".
        self.picks: tuple[Things, ...] = ()
        self.picking = ""
        # Rerolls, injuries, healings or beds still to hand out, by the phase.
        self.left = 0

    @property
    def me(self) -> Player:
        """The player who decides now."""
        return self.players[self.seat]

    def clone(self) -> "View":
        twin = View(self.board, [player.clone() for player in self.players])
        twin.round, twin.phase = self.round, self.phase
        twin.first, twin.turn, twin.seat = self.first, self.turn, self.seat
        twin.offers, twin.for_hire = self.offers.copy(), self.for_hire.copy()
        twin.specials, twin.cider_waits = self.specials.copy(), self.cider_waits
        twin.top_cave, twin.refreshed, twin.asked = self.top_cave, self.refreshed, self.asked
        twin.seller, twin.price = self.seller, self.price
        twin.task, twin.target, twin.harvest = self.task, self.target, self.harvest
        twin.sent, twin.refused = self.sent, self.refused
        twin.scene, twin.bonuses, twin.option = self.scene, self.bonuses.copy(), self.option
        twin.lanterns, twin.toll, twin.picks = self.lanterns, self.toll, self.picks
        twin.left, twin.memory, twin.picking = self.left, self.memory, self.picking
        return twin
