"""The bag that tokens are drawn from, and the bag of used words."""

from collections.abc import Iterable
from copy import copy
from typing import Self

from playproof.play.chance import Chance

from ..model.pack import WordPack

# A token is one of these, or a word's position in the pack.
THIEF = -1
ROBIN_HOOD = -2


class Bag:
    """A draw is the game's only use of chance: one `below(len(tokens))`."""

    def __init__(self, pack: WordPack, seed: int, used: Iterable[int]) -> None:
        words, out = range(len(pack.words)), set(used)
        if not all(word in words for word in out):
            raise ValueError("a used word is not in the pack")
        self.used = sorted(out)
        fresh = [word for word in words if word not in out] if out else list(words)
        self.tokens = fresh + [THIEF] * pack.thieves + [ROBIN_HOOD] * pack.robin_hoods
        self.fresh_words = len(fresh)
        self._chance = Chance(seed)

    @property
    def has_words(self) -> bool:
        return bool(self.fresh_words or self.used)

    def draw(self) -> int:
        """The last token takes the place of the one that is drawn."""
        tokens = self.tokens
        if not self.fresh_words:  # W12
            tokens += self.used
            self.fresh_words, self.used = len(self.used), []
        place = self._chance.below(len(tokens))
        tokens[place], tokens[-1] = tokens[-1], tokens[place]
        token = tokens.pop()
        self.fresh_words -= token >= 0
        return token

    def put_back(self, word: int) -> None:
        self.tokens.append(word)
        self.fresh_words += 1

    def clone(self) -> Self:
        twin = copy(self)
        twin.tokens, twin.used = self.tokens[:], self.used[:]
        twin._chance = self._chance.clone()
        return twin
