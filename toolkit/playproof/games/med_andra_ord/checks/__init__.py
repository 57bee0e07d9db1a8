"""Everything about a word pack that can be decided without playing."""

from collections.abc import Iterator

from playproof.diagnostics import Finding
from playproof.language import lexicon_for

from ..model.pack import WordPack
from .clues import check_clues
from .counts import check_counts
from .duplicates import check_duplicates, without_repeats
from .length import check_length
from .near_duplicates import check_near_duplicates
from .obscurity import check_obscurity
from .overlaps import check_overlaps
from .skipped import note_skipped
from .spread import check_spread


def check_for_errors(pack: WordPack) -> Iterator[Finding]:
    yield from check_counts(pack)
    yield from check_clues(pack)
    yield from check_duplicates(pack.words)


def check_words(pack: WordPack) -> Iterator[Finding]:
    lexicon = lexicon_for(pack.language)
    yield from check_for_errors(pack)
    yield from check_spread(pack, lexicon)
    # A word that has to go for one reason is not also faulted for another.
    words = without_repeats(pack.words)
    near_duplicates = list(check_near_duplicates(words, lexicon))
    yield from near_duplicates
    going = {found.subject for found in near_duplicates}
    staying = [word for word in words if word.text not in going]
    yield from check_length(words)
    yield from check_overlaps(staying, lexicon)
    yield from check_obscurity(staying, lexicon) if lexicon else note_skipped(pack)
