"""The headwords that the referee splits, or keeps whole, with least certainty.

    python benchmarks/referee_doubts.py sv

Read through them after fitting the weights again, and add each wrong one to the language's
`exceptions.txt`. Words that are already there are left out.
"""

import sys
import textwrap
from itertools import takewhile

from playproof.language.compound_splits import Splitter
from playproof.language.compounds import LEAST_LOG_ODDS
from playproof.language.dictionary import Dictionary
from playproof.language.grammar import exceptions_of, grammar_of
from playproof.language.morphology import Morphology
from playproof.locales import locale_data

LEAST_ZIPF = 1.6
DOUBT = 5.0
"""How far from the threshold, in log odds."""


def main(language: str) -> None:
    dictionary, grammar = Dictionary(language), grammar_of(language)
    splitter = Splitter(dictionary, grammar, Morphology(dictionary, grammar))
    settled = exceptions_of(language)
    doubts: dict[bool, list[str]] = {True: [], False: []}
    for word, _ in takewhile(lambda entry: entry[1] >= LEAST_ZIPF, dictionary.frequencies.items()):
        if word in settled or not word.isalpha() or dictionary.lemma(word) != word:
            continue
        rated = splitter.rated(word, locale_data(language, "weights"))
        odds, best = max(rated, default=(0.0, None))
        if best and abs(odds - LEAST_LOG_ODDS) < DOUBT:
            doubts[odds >= LEAST_LOG_ODDS].append(f"{best.start}+{best.head}")
    for is_split, words in doubts.items():
        print("Split:" if is_split else "Kept whole:")
        print(textwrap.fill(" ".join(sorted(words)), 100))


if __name__ == "__main__":
    main(sys.argv[1])
