"""What a player can do. `str(action)` describes it to that player."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias


class AnswerCard(NamedTuple):
    # Its place in the shuffled spread, which tells nothing about it (M5).
    place: int
    text: str
    letter: str

    def __str__(self) -> str:
        return f"{self.letter}: {self.text}"


@dataclass(frozen=True, slots=True)
class Note:
    card: AnswerCard

    def __str__(self) -> str:
        return f"Note {self.card}"


@dataclass(frozen=True, slots=True)
class JokerVote:
    use: bool

    def __str__(self) -> str:
        return "Vote to use the joker" if self.use else "Vote to do without the joker"


@dataclass(frozen=True, slots=True)
class Argue:
    card: AnswerCard
    sure: bool

    def __str__(self) -> str:
        return f"{'Insist on' if self.sure else 'Lean towards'} {self.card}"


@dataclass(frozen=True, slots=True)
class Back:
    card: AnswerCard

    def __str__(self) -> str:
        return f"Vote for {self.card}"


@dataclass(frozen=True, slots=True)
class Suspect:
    seat: int

    def __str__(self) -> str:
        return f"Suspect player {self.seat + 1}"


@dataclass(frozen=True, slots=True)
class Lay:
    """Put a card next in the word that the player is proposing."""

    card: AnswerCard
    # It was set aside, and takes the place of the group's answer to its question.
    swap: bool

    def __str__(self) -> str:
        return f"{'Swap in' if self.swap else 'Lay'} {self.card}"


@dataclass(frozen=True, slots=True)
class Pass:
    def __str__(self) -> str:
        return "Propose no word for now"


@dataclass(frozen=True, slots=True)
class WordVote:
    accept: bool

    def __str__(self) -> str:
        return "Vote to name this word" if self.accept else "Vote to keep looking"


Action: TypeAlias = Note | JokerVote | Argue | Back | Suspect | Lay | Pass | WordVote
