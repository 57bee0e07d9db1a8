"""How Swedish words are respelt before an ending, and at the start of a compound."""

import re
from collections.abc import Iterator

from playproof.locales import ends_doubled

_VOWELS = "aeiouyåäö"
_FROM_VERBS = frozenset({"are", "ning", "ande", "ende", "eri", "erska", "else", "bar"})
_VERB_ENDINGS = frozenset({"ar", "ade", "at", "er", "de", "te"})
_LOST_E = re.compile(r".*[^aeiouyåäö][lnr]")


def bases(stem: str, suffix: str) -> Iterator[str]:
    if suffix in _FROM_VERBS:
        yield stem + "a"
        return
    if suffix in ("or", "orna"):
        yield stem + "a"
        return
    if suffix in ("n", "r", "na", "rna") and stem[-1] not in _VOWELS + "lr":
        return
    yield stem
    if suffix in _VERB_ENDINGS:
        yield stem + "a"
    if suffix[0] in _VOWELS:
        if suffix in ("ar", "arna", "ig"):
            yield stem + "e"  # pojkar
        if stem.endswith("mm"):
            yield stem[:-1]  # rummet
        if len(stem) > 3 and _LOST_E.fullmatch(stem) and not ends_doubled(stem):
            yield f"{stem[:-1]}e{stem[-1]}"  # cyklar


def modifiers(start: str) -> Iterator[str]:
    if start[-1] == "s":
        yield start[:-1]  # fotbollsplan
        yield from (start[:-1] + "e", start[:-1] + "a")  # arbetsdag, pepparkakshus
    if start[-1] in "ouea":
        yield start[:-1] + "a"  # kyrkogård, gatukök
        yield start[:-1]  # barnatro
    else:
        yield from (start + "a", start + "e")  # flickvän, pojkvän
        if start.endswith(("el", "er")):
            yield start[:-2] + start[-1] + "e"  # äppelpaj
            if len(start) > 4:
                yield start[:-2] + start[-1] + "a"  # klätterträd
        if start[-1] in "mn":
            yield from (start + start[-1] + "a", start + start[-1] + "e")  # blomkruka
