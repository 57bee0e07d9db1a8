"""M11 and M12: who has won, from the notepad sheets alone."""

from collections.abc import Sequence
from typing import NamedTuple

from ..model.pack import MoleSet

POINTS_PER_LETTER = 3


class Notepad(NamedTuple):
    """One player's notepad, with a line for each question in written order."""

    # Empty where no letter was noted.
    letters: tuple[str, ...]
    # Seats, from 0. None where nobody was named.
    suspects: tuple[int | None, ...]
    final_suspect: int | None = None


class Result(NamedTuple):
    mole: int
    word_found: bool
    # By seat. The Mole has none, and nor has anybody if the word was not found.
    scores: tuple[int | None, ...]
    winners: tuple[int, ...]


def final_scores(pack: MoleSet, sheets: Sequence[Notepad], mole: int, word_found: bool) -> Result:
    """`sheets` has one for each seat, the Mole's too."""
    if not word_found:
        return Result(mole, False, (None,) * len(sheets), (mole,))
    points = {seat: score(pack, sheet, mole) for seat, sheet in enumerate(sheets) if seat != mole}
    best = max(points.values())
    winners = tuple(seat for seat in points if points[seat] == best)
    return Result(mole, True, tuple(map(points.get, range(len(sheets)))), winners)


def score(pack: MoleSet, sheet: Notepad, mole: int) -> int:
    total = pack.final_vote_points if sheet.final_suspect == mole else 0
    for question, letter, suspect in zip(
        pack.questions, sheet.letters, sheet.suspects, strict=True
    ):
        correct = question.correct_answer
        total += POINTS_PER_LETTER if correct and letter == correct.letter else 0
        total += question.mole_points if suspect == mole else 0
    return total
