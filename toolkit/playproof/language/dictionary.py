"""The raw data of one language: wordfreq's frequencies and simplemma's table of forms."""

import zlib
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache

from playproof.language.cache import cached
from playproof.language.grammar import grammar_of
from playproof.language.text import fold

CACHE_SIZE = 1 << 18
LONGEST_WORD = 64
"""Anything longer is compared as it is spelt, and not analysed."""
_ZIPF_OF_CERTAINTY = 9.0
# Forms are kept in groups by their checksum, so that a look-up searches only a few.
_GROUPS = 1 << 14


class Dictionary:
    """Looks up folded words. Each source is read when it is first needed."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._listed_as = grammar_of(language).listed_as
        self.lemma = lru_cache(CACHE_SIZE)(self._lemma)

    @cached_property
    def frequencies(self) -> Mapping[str, float]:
        """Every word that has been counted, the commonest first, with its Zipf frequency."""
        lines = cached("wordfreq", self._language, self._frequency_lines) or self._frequency_lines()
        table: dict[str, float] = {}
        for centibels, line in enumerate(lines.decode().split("\n")):
            zipf = round(_ZIPF_OF_CERTAINTY - centibels / 100, 2)
            table.update(dict.fromkeys(line.split("\t") if line else (), zipf))
        return table

    @cached_property
    def _look_up(self) -> Callable[[str], str | None]:
        if not (packed := cached("simplemma", self._language, self._grouped_forms)):
            from simplemma.strategies.dictionaries import StreamDictionaryFactory

            return StreamDictionaryFactory().get_dictionary(self._language).get
        groups = packed.split(b"\0")

        def look_up(form: str) -> str | None:
            key = form.encode()
            _, found, rest = groups[zlib.crc32(key) % _GROUPS].partition(b"\n%b\t" % key)
            return rest.partition(b"\n")[0].decode() if found else None

        return look_up

    def zipf(self, word: str) -> float:
        return self.frequencies.get(word, 0.0)

    def is_word(self, word: str) -> bool:
        lemma = self.lemma(word)
        return lemma is not None and lemma.islower()

    def is_name(self, word: str) -> bool:
        lemma = self.lemma(word.capitalize())
        return lemma is not None and not lemma.islower()

    def _lemma(self, form: str) -> str | None:
        """The one lemma listed for a form, which may have others. A name has a capital."""
        if not form.isprintable():
            return None
        if self._listed_as:
            lemma = next(filter(None, map(self._look_up, self._listed_as(fold(form)))), None)
            return lemma and fold(lemma)
        lemma = self._look_up(form)
        # Some Dutch lemmas come with their parts marked: "kroon_prins".
        return lemma and lemma.replace("_", "")

    def _frequency_lines(self) -> bytes:
        """A line of words for each centibel of rarity."""
        import wordfreq

        return "\n".join(map("\t".join, wordfreq.get_frequency_list(self._language))).encode()

    def _grouped_forms(self) -> bytes:
        from simplemma.strategies.dictionaries import DefaultDictionaryFactory

        groups = [bytearray() for _ in range(_GROUPS)]
        for form, lemma in DefaultDictionaryFactory().get_dictionary(self._language).items():
            groups[zlib.crc32(form.encode()) % _GROUPS] += f"\n{form}\t{lemma}".encode()
        return b"\0".join(groups)
