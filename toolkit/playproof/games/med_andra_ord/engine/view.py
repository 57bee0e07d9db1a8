"""What one player may know."""

from enum import StrEnum
from typing import NamedTuple

from ..model.pack import Rules, Word


class Phase(StrEnum):
    """What the game is waiting for."""

    # The describer turns the hourglass.
    READY = "ready"
    DESCRIBING = "describing"
    # After a stretch with no right guess, each silent opponent may sound a horn.
    HORNS = "horns"
    # A player who sounded must answer.
    ANSWERING = "answering"
    # After a forbidden word, each opposing team may protest.
    PROTESTS = "protests"
    THIEF = "thief"
    ROBIN_HOOD = "robin-hood"
    OVER = "over"


class View(NamedTuple):
    seat: int
    team: int
    phase: Phase
    rules: Rules
    # The tokens in each team's row.
    scores: tuple[int, ...]
    team_on_turn: int
    describer: int
    seconds_left: int
    # The token in the describer's hand. None for everybody else.
    word: Word | None
    # How long this token has been described.
    seconds_on_word: int
    # Whether a forbidden word has been said about it.
    slipped: bool
    # The seats that have sounded for it, in order.
    horns: tuple[int, ...]
    # Drawn this turn, and waiting for the time to run out.
    robin_hoods: int
