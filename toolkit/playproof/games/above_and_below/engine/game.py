"""Above and Below behind the protocol that all three games follow."""

from playproof.play.game import IllegalActionError

from ..model.core import MOST_PLAYERS
from .actions import Action
from .legal import legal_actions
from .moves import apply_action
from .scoring import Score, score_sheets, sheet_of
from .setup import FEWEST_PLAYERS, Setup
from .state import Expedition, State, set_up
from .view import OVER, View


class VillageGame:
    """Seat 0 is the first player. Start one with `new_game`."""

    __slots__ = ("_legal", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self._legal: list[Action] | None = None

    @property
    def current_player(self) -> int:
        return self.state.table.seat

    @property
    def is_over(self) -> bool:
        return self.state.table.phase == OVER

    @property
    def view(self) -> View:
        """All that the current player may know. It is the table itself, to read and not change."""
        return self.state.table

    @property
    def halted_by(self) -> Expedition | None:
        """The encounter that stuck or had no end, if one ended the game early."""
        return self.state.under_way if self.is_over else None

    def legal_actions(self) -> list[Action]:
        """The list is the game's own, to read and not change."""
        legal = self._legal
        if legal is None:
            legal = self._legal = legal_actions(self.state)
        return legal

    def apply(self, action: object) -> None:
        for legal in self.legal_actions():
            if legal is action:
                self._legal = None
                apply_action(self.state, legal)
                return
        raise IllegalActionError(f"{action!r} is not a legal action now")

    def clone(self) -> "VillageGame":
        return VillageGame(self.state.clone())

    def edit(self) -> State:
        """The state, for an experiment or a test that is about to change it outside the rules."""
        self._legal = None
        return self.state

    def scores(self) -> list[int]:
        return [score.total for score in self.score_details()]

    def score_details(self) -> list[Score]:
        """Where each seat's points come from, as they would be if the game ended now."""
        table = self.state.table
        return score_sheets([sheet_of(player) for player in table.players], table.board.tracks)


def new_game(setup: Setup, players: int, seed: int) -> VillageGame:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise ValueError(f"Above and Below is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players")
    return VillageGame(set_up(setup, players, seed))
