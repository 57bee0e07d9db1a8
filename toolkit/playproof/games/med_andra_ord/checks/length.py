"""Whether each word fits on a token, measured in the type that it is printed in."""

from collections.abc import Iterable, Iterator

from playproof.diagnostics import Diagnostic, Rule, Severity
from playproof.diagnostics.wording import quoted
from playproof.lettering.faces import SANS_BOLD
from playproof.lettering.fitting import POINTS_PER_MM, Frame, fit

from ..model.pack import Word

WORD_FRAME = Frame(SANS_BOLD, width=33, height=11.5, largest=16, smallest=7, most_lines=2)
HOW_TO_SHORTEN = 'shorten it, or let it break at a soft hyphen, as in "well\\u00ADspring"'

TOO_LONG = Rule(
    "words/too-long",
    Severity.WARNING,
    summary="The word cannot be printed legibly on a token.",
    reason=f"A token has room for two lines of about 27 letters at {WORD_FRAME.smallest:g} points, "
    "the smallest size that reads at a glance. A line ends only at a space or a hyphen. `build` "
    "refuses such a word.",
    failing="rules: {row_length: 1}\nwords: [supercalifragilisticexpialidociousness]\n",
    fixed="rules: {row_length: 1}\nwords: [internationalisation]\n",
)


def check_length(words: Iterable[Word]) -> Iterator[Diagnostic]:
    one_line = WORD_FRAME.width * POINTS_PER_MM / WORD_FRAME.smallest
    for word in words:
        if SANS_BOLD.width(word.text) > one_line and fit(word.text, WORD_FRAME) is None:
            message = f"{quoted(word.text)} does not fit on a token at {WORD_FRAME.smallest} points"
            yield TOO_LONG.at(word.at, message, hint=HOW_TO_SHORTEN, subject=word.text)
