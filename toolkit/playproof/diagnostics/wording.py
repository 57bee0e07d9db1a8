"""Small helpers for writing messages."""

import re
from collections.abc import Iterable

# Control characters, lone surrogates, and the marks that reorder text on a screen.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_LONGEST_QUOTE = 60


def printable(text: str) -> str:
    """`text` with nothing in it that a terminal would obey. Its length does not change."""
    return _UNPRINTABLE.sub("\ufffd", text)


def quoted(text: str) -> str:
    """An author's text on one short line, in quotes."""
    line = " ".join(text.split())
    return f'"{line}"' if len(line) <= _LONGEST_QUOTE else f'"{line[: _LONGEST_QUOTE - 1]}…"'


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """The known name that `typed` is most likely a misspelling of, if any is close."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    best = process.extractOne(
        typed,
        [name for name in known if name != typed],
        scorer=OSA.distance,
        processor=str.casefold,
        score_cutoff=min(3, (len(typed) + 1) // 3),
    )
    return best[0] if best else None


def did_you_mean(suggestion: str | None, otherwise: str) -> str:
    return f"did you mean {quoted(suggestion)}?" if suggestion else otherwise
