"""A card's text as words that can be compared in any of their forms."""

from functools import cache
from typing import NamedTuple

from playproof.language import Lexicon, fold, split_words

from ..model.letters import letters_of


class CardWord(NamedTuple):
    written: str
    # In the letters of M2, with all that it may be a form of.
    forms: frozenset[str]

    def matches(self, other: "CardWord") -> bool:
        return not self.forms.isdisjoint(other.forms)


class Phrase:
    """The words of a text that name something. Without a lexicon that is all of them."""

    def __init__(self, text: str, lexicon: Lexicon | None) -> None:
        self.words = tuple(
            _word(written, lexicon)
            for written in split_words(text)
            if not (lexicon and lexicon.is_function_word(written))
        )
        self._forms = frozenset().union(*(word.forms for word in self.words))

    def __contains__(self, word: CardWord) -> bool:
        return not self._forms.isdisjoint(word.forms)

    def holds(self, other: "Phrase") -> bool:
        """Whether the words of `other` stand here in a row."""
        size = len(other.words)
        if not size or not all(word in self for word in other.words):
            return False
        return any(
            all(map(CardWord.matches, self.words[start : start + size], other.words))
            for start in range(len(self.words) - size + 1)
        )


@cache
def _word(written: str, lexicon: Lexicon | None) -> CardWord:
    # "Canberra's" and "l'opale" hold a word on one side of the apostrophe.
    bare = max(fold(written).split("'"), key=len)
    forms = {bare, *(lexicon.lemmas(bare) if lexicon else ())}
    return CardWord(written, frozenset(map(letters_of, forms)))
