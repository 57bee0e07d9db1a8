"""The one protocol that all three games follow."""

from collections.abc import Sequence
from typing import Protocol, Self, TypeVar

from playproof.diagnostics import PlayproofError

Action = TypeVar("Action")
View = TypeVar("View", covariant=True)


class IllegalActionError(PlayproofError):
    """The rules do not allow that action now. The game is as it was."""


class Game(Protocol[Action, View]):
    """All chance is drawn inside `apply`, so a game is its seed plus its actions.

    A game that is not over has a legal action, and the list of them is in a fixed order.
    """

    @property
    def current_player(self) -> int:
        """The seat that decides next, from 0."""

    @property
    def is_over(self) -> bool: ...

    @property
    def view(self) -> View:
        """All that the current player may know. A bot decides from this alone."""

    def scores(self) -> Sequence[int]:
        """Each seat's points, as they would be if the game ended now."""

    def legal_actions(self) -> Sequence[Action]: ...

    def apply(self, action: Action) -> None:
        """Raises IllegalActionError, and changes nothing, for an action that is not legal."""

    def clone(self) -> Self:
        """A game that goes on exactly as this one would, and shares nothing that changes."""


def require_players(players: int, allowed: range, game: str) -> None:
    if players not in allowed:
        raise PlayproofError(f"{game} is for {allowed[0]} to {allowed[-1]} players, not {players}")
