"""How English words are respelt before an ending, and at the start of a compound."""

import re
from collections.abc import Iterator

from playproof.locales import ends_doubled

# One short syllable doubles its last letter before a vowel: "hoping" is not from "hop".
_WOULD_DOUBLE = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")
_TAKES_ES = ("s", "x", "z", "ch", "sh", "o")


def bases(stem: str, suffix: str) -> Iterator[str]:
    if stem.endswith("i") and suffix != "s":
        yield stem[:-1] + "y"
    if suffix == "es":
        if stem.endswith("v"):
            yield from (stem[:-1] + "f", stem[:-1] + "fe")
        elif stem.endswith(_TAKES_ES):
            yield stem
    elif suffix == "s":
        if not stem.endswith("s"):
            yield stem
    elif suffix[0] not in "aeiouy":
        yield stem
    elif re.search("[aeiouy]", stem):
        if not _WOULD_DOUBLE.fullmatch(stem):
            yield stem
        if re.search("[aeiou].+ick$", stem):
            yield stem[:-1]  # panicked
        if ends_doubled(stem):
            if re.search("[^aeiou][aeiou]..$", stem):
                yield stem[:-1]
        elif not stem.endswith("e"):
            yield stem + "e"


def modifiers(start: str) -> Iterator[str]:
    if start.endswith("s") and not start.endswith("ss"):
        yield start[:-1]  # sportsman
