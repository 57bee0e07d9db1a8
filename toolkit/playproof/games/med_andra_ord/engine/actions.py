"""What can happen at the table.

People do the talking, so the engine is told how it went: how long a word took, whether a clue
broke the rule, whether a horn's answer was right.
"""

from enum import StrEnum
from typing import NamedTuple

from playproof.diagnostics.wording import counted


class Move(StrEnum):
    TURN_HOURGLASS = "turn-hourglass"
    # Time passes, and then the team has the word.
    GUESS = "guess"
    # Time passes, and the team still does not have it.
    TALK = "talk"
    # The describer says a forbidden word.
    SLIP = "slip"
    POINT = "point"
    SOUND_HORN = "sound-horn"
    PROTEST = "protest"
    KEEP_QUIET = "keep-quiet"
    ANSWER_RIGHT = "answer-right"
    ANSWER_WRONG = "answer-wrong"
    STEAL = "steal"
    # Robin Hood.
    GIVE = "give"


class Action(NamedTuple):
    """Fields that a move has no use for are 0. Seats and teams count from 0."""

    move: Move
    # GUESS and TALK: the seconds that pass.
    seconds: int = 0
    # POINT: the player pointed at.
    seat: int = 0
    # STEAL and GIVE: the team that loses tokens.
    giver: int = 0
    # GIVE: the team that gets them.
    taker: int = 0

    def __str__(self) -> str:
        """For people, who count players and teams from 1."""
        return _WORDING[self.move].format(
            seconds=counted(self.seconds, "second"),
            seat=self.seat + 1,
            giver=self.giver + 1,
            taker=self.taker + 1,
        )


TURN_HOURGLASS = Action(Move.TURN_HOURGLASS)
SLIP = Action(Move.SLIP)
SOUND_HORN = Action(Move.SOUND_HORN)
PROTEST = Action(Move.PROTEST)
KEEP_QUIET = Action(Move.KEEP_QUIET)
ANSWER_RIGHT = Action(Move.ANSWER_RIGHT)
ANSWER_WRONG = Action(Move.ANSWER_WRONG)

_WORDING = {
    Move.TURN_HOURGLASS: "turn the hourglass and draw a token",
    Move.GUESS: "describe for {seconds}, until the team guesses the word",
    Move.TALK: "describe for {seconds}, without a right guess",
    Move.SLIP: "let a forbidden word slip",
    Move.POINT: "point at player {seat}, who sounded a horn",
    Move.SOUND_HORN: "sound the horn",
    Move.PROTEST: "protest against the forbidden word",
    Move.KEEP_QUIET: "keep quiet",
    Move.ANSWER_RIGHT: "give the right answer at once",
    Move.ANSWER_WRONG: "give a wrong answer, or hesitate",
    Move.STEAL: "steal a token from team {giver}",
    Move.GIVE: "have Robin Hood take from team {giver} and give to team {taker}",
}
