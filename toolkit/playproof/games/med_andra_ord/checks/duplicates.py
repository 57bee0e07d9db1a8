"""The same word on two tokens."""

from collections.abc import Iterable, Iterator

from playproof.diagnostics import Diagnostic, Rule, Severity
from playproof.diagnostics.wording import quoted
from playproof.language import fold

from ..model.pack import Word

DUPLICATE = Rule(
    "words/duplicate",
    Severity.ERROR,
    summary="A word is in the pack twice, the same but for case, spacing or Unicode form.",
    reason="The second time that it is drawn, everybody already knows the answer.",
    failing="words: [anchor, barrel, Anchor]\n",
    fixed="words: [anchor, barrel, candle]\n",
)


def check_duplicates(words: Iterable[Word]) -> Iterator[Diagnostic]:
    firsts: dict[str, Word] = {}
    for word in words:
        first = firsts.setdefault(fold(word.text), word)
        if first is not word:
            spelling = "" if first.text == word.text else f" as {quoted(first.text)}"
            yield DUPLICATE.at(
                word.at,
                f"{quoted(word.text)} is already in the pack{spelling}, at {place_of(first, word)}",
                hint="remove it, or put another word in its place",
                subject=word.text,
            )


def without_repeats(words: Iterable[Word]) -> list[Word]:
    firsts: dict[str, Word] = {}
    for word in words:
        firsts.setdefault(fold(word.text), word)
    return list(firsts.values())


def place_of(other: Word, seen_from: Word) -> str:
    at = other.at
    return f"line {at.line}" if at.file == seen_from.at.file else f"{at.file}:{at.line}"
