"""The language of a file that does not name its own."""

from collections.abc import Iterable
from itertools import islice

from playproof.language import lexicon_for, split_words
from playproof.locales import LANGUAGES

UNDETERMINED = "und"
_SAMPLE = 400
# Another language's texts score below this, on the Zipf scale, in each language that has a folder.
_LEAST_MEAN_ZIPF = 2.2


def likely_language(texts: Iterable[str]) -> str:
    words = (word for text in texts for word in split_words(text) if word.isalpha())
    sample = list(islice(words, _SAMPLE))
    scores = {
        language: sum(map(lexicon.zipf, sample))
        for language in LANGUAGES
        if (lexicon := lexicon_for(language))
    }
    best = max(scores, key=lambda language: scores[language])
    return best if scores[best] > _LEAST_MEAN_ZIPF * len(sample) else UNDETERMINED
