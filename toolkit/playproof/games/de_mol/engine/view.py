"""What a player may know. Nothing in a view changes, so it can be kept."""

from enum import Enum
from typing import NamedTuple

from .actions import Action, AnswerCard
from .scoring import Notepad


class Phase(Enum):
    """Each value is what the player is asked to do."""

    NOTE = "Note your own answer, in private"
    JOKER = "Vote on the joker"
    TALK = "Tell the others what you think"
    VOTE = "Vote for the group's answer"
    SUSPECT = "Note whom you suspect, in private"
    WORD = "Lay the letters of a word"
    WORD_VOTE = "Vote on the word"
    FINAL_SUSPECT = "Name the Mole one last time, in private"
    OVER = "The game is over"


class QuestionCard(NamedTuple):
    text: str
    symbol: str
    mole_points: int


class BoardPlace(NamedTuple):
    """A question that has been answered, and its place on the board."""

    question: QuestionCard
    chosen: AnswerCard
    # Empty in the advanced game (M10).
    set_aside: tuple[AnswerCard, ...]


class Poll(NamedTuple):
    """What each seat said or voted, once all have done so."""

    phase: Phase
    by_seat: tuple[Action, ...]


class View(NamedTuple):
    seat: int
    players: int
    # Only the Mole has it (M3).
    code_word: str | None
    sheet: Notepad
    phase: Phase
    seconds_left: float
    jokers_left: int
    board: tuple[BoardPlace, ...]
    # The answer cards of the questions that are still open.
    spread: tuple[AnswerCard, ...]
    # None once the questions are over.
    question: QuestionCard | None
    # Its three answers, once everybody has noted a letter.
    options: tuple[AnswerCard, ...]
    # Its joker's text, if the group took it.
    joker: str | None
    # The word that is being laid or voted on, and the seat that proposes it.
    proposal: tuple[AnswerCard, ...]
    proposer: int
    # The latest talk or open vote.
    last_poll: Poll | None

    @property
    def is_mole(self) -> bool:
        return self.code_word is not None
