"""How Dutch words are respelt before an ending, and at the start of a compound."""

import re
from collections.abc import Iterator

from playproof.locales import ends_doubled

_ONE_VOWEL_ONE_CONSONANT = re.compile(r"(.*[^aeiou]|)([aeou])([^aeiouwx])")
_SHORT_SYLLABLE = re.compile(r"[^aeiou]*[aeiou][^aeiouj]")
_TAKES_S = re.compile(r".*[aeiouy].*(e[lmnr]?|aar|eur|oor|ier)")
_UNVOICED = {"v": "f", "z": "s"}
_PLURAL_IN_EREN = {"been", "blad", "ei", "hoen", "kalf", "kind", "lied", "rad", "rund", "volk"}
_DIMINUTIVES = ("je", "tje", "etje", "pje", "kje")
_FROM_VERBS = frozenset({"er", "ster", "aar", "ing", "erij", "baar"})


def _closed(stem: str) -> Iterator[str]:
    """A stem as it is spelt with no vowel after it: katt → kat, ram → raam, huiz → huis."""
    if ends_doubled(stem):
        yield stem[:-1]
        return
    last = _UNVOICED.get(stem[-1], stem[-1])
    if match := _ONE_VOWEL_ONE_CONSONANT.fullmatch(stem):
        yield match[1] + match[2] * 2 + last
    if not _SHORT_SYLLABLE.fullmatch(stem):
        yield stem[:-1] + last


def _infinitives(stem: str) -> Iterator[str]:
    """The verbs whose stem is spelt so: slaap → slapen, zwem → zwemmen, schrijf → schrijven."""
    if _SHORT_SYLLABLE.fullmatch(stem):
        yield stem + stem[-1] + "en"
        return
    opened = re.sub(r"([aeou])\1([^aeiou])$", r"\1\2", stem)
    yield opened + "en"
    if voiced := {"f": "v", "s": "z"}.get(stem[-1]):
        yield opened[:-1] + voiced + "en"


def _diminished(stem: str, suffix: str) -> Iterator[str]:
    if suffix == "je" and stem[-1] not in "aeioulmnr":
        yield stem
    elif suffix == "tje" and not _SHORT_SYLLABLE.fullmatch(stem) and stem[-1] in "aeioujlnrw":
        yield stem[:-1] if stem[-2:] in ("aa", "oo", "uu") else stem  # autootje
    elif suffix == "etje" and (ends_doubled(stem) or stem.endswith(("ng", "m"))):
        yield from _closed(stem)
    elif suffix == "pje" and stem[-1] == "m" and not _SHORT_SYLLABLE.fullmatch(stem):
        yield stem
    elif suffix == "kje" and stem.endswith("in") and not _SHORT_SYLLABLE.fullmatch(stem):
        yield stem + "g"  # koninkje


def bases(stem: str, suffix: str) -> Iterator[str]:
    if "je" in suffix:
        yield from _diminished(stem, suffix.removesuffix("s"))
    elif suffix in _FROM_VERBS:
        yield from [stem + "en"] if suffix[0] in "aei" else _infinitives(stem)
    elif suffix in ("t", "te"):
        yield from _infinitives(stem)
    elif suffix == "s":
        if _TAKES_S.fullmatch(stem):
            yield stem
    elif suffix == "eren":
        if stem in _PLURAL_IN_EREN:
            yield stem
    elif suffix == "n":
        if stem.endswith("e") and len(stem) > 3:
            yield stem
    elif suffix[0] in "aeiou":
        yield from _closed(stem)
    else:
        yield stem


def modifiers(start: str) -> Iterator[str]:
    if start.endswith("s"):
        yield start[:-1]  # dorpsplein
    for link in ("e", "en"):  # zonnebloem, pannenkoek
        if start.endswith(link) and len(start) > len(link) + 1:
            yield from _closed(start.removesuffix(link))
    if start.endswith("er") and start[:-2] in _PLURAL_IN_EREN:
        yield start[:-2]  # kinderwagen
    if start == "scheeps":  # The one noun that joins on with the vowel of its plural.
        yield "schip"
    yield from _infinitives(start)  # schrijftafel
