"""How many words the bag holds."""

from collections.abc import Iterator

from playproof.diagnostics import Diagnostic, Rule, Severity
from playproof.diagnostics.wording import counted

from ..model.pack import WordPack

TOO_FEW = Rule(
    "words/too-few",
    Severity.ERROR,
    summary="The pack has fewer than 2 × `row_length` − 1 words.",
    reason="Two teams could empty the bag with neither row full. In a draft it is a note.",
    failing="rules: {row_length: 3}\nwords: [anchor, barrel, candle, donkey]\n",
    fixed="rules: {row_length: 3}\nwords: [anchor, barrel, candle, donkey, engine]\n",
)
COUNT = Rule(
    "words/count",
    Severity.WARNING,
    summary="The number of words is not the one in `tokens.words`.",
    reason="Words were lost or added since the count was set, or a file is missing from "
    "`include`. In a draft, a pack that is still short gets a note.",
    failing="tokens: {words: 4}\nrules: {row_length: 2}\nwords: [anchor, barrel, candle]\n",
    fixed="tokens: {words: 3}\nrules: {row_length: 2}\nwords: [anchor, barrel, candle]\n",
)


def check_counts(pack: WordPack) -> Iterator[Diagnostic]:
    if not pack.whole:
        return
    have, needed, intended = len(pack.words), pack.rules.words_needed(), pack.intended_words
    has = f"the pack has {counted(have, 'word')}"
    if have < needed:
        shorter = f", or set `rules.row_length` to {(have + 1) // 2}" if have else ""
        yield TOO_FEW.at(
            pack.words_at,
            f"{has}, and rows of {pack.rules.row_length} need at least {needed:,}",
            hint=f"add {counted(needed - have, 'word')}{shorter}",
            unwritten=True,
        )
    if intended is not None and have != intended:
        change = f"{'add' if have < intended else 'remove'} {counted(abs(intended - have), 'word')}"
        yield COUNT.at(
            pack.intended_words_at,
            f"{has}, and `tokens.words` says {intended:,}",
            hint=f"{change}, or set `tokens.words` to {have}",
            suggestion=str(have),
            unwritten=have < intended,
        )
