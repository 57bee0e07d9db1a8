"""Conditions, outcomes and explorers in the words that authors are told them in."""

from collections.abc import Iterable

from playproof.diagnostics.wording import listed
from playproof.games.above_and_below.encounter.explorer import Explorer
from playproof.games.above_and_below.model.pack import (
    HAMMER,
    QUILL,
    Book,
    Choice,
    Condition,
    Outcome,
)
from playproof.games.above_and_below.model.things import REPUTATION, Bundle, bundle_text


def condition_text(condition: Condition) -> str:
    """What a condition asks for, such as `the keyword bell and 2 coins`."""
    return _text(condition, None, None) or "nothing"


def why_closed(book: Book, choice: Choice, explorer: Explorer) -> str:
    """Only what the explorer lacks, such as `needs the keyword bell and costs 2 coins`."""
    reasons = []
    if choice.requires is not None and not explorer.meets(choice.requires):
        reasons.append(f"needs {_text(choice.requires, explorer, held_keywords(book, explorer))}")
    if not explorer.has(choice.cost):
        reasons.append(f"costs {bundle_text(choice.cost)}")
    return listed(reasons)


def held_keywords(book: Book, explorer: Explorer) -> list[str]:
    bits = f"{explorer.keywords:b}"[::-1]
    return [name for name, bit in zip(book.keywords, bits, strict=False) if bit == "1"]


def holdings(explorer: Explorer) -> Bundle:
    counts = enumerate(explorer.holding[:REPUTATION])
    return tuple((thing, count) for thing, count in counts if count)


def skills(explorer: Explorer) -> list[str]:
    return [skill for skill in (HAMMER, QUILL) if explorer.count_of(skill)]


def _text(condition: Condition, explorer: Explorer | None, held: list[str] | None) -> str:
    """With an explorer, the parts that it meets are left out."""
    needed = [name for name in condition.keywords.names if held is None or name not in held]
    barred = [name for name in condition.without.names if held is None or name in held]
    parts = [_keywords("the", needed), _keywords("the absence of the", barred)]
    short = [part for part in condition.has if not (explorer and explorer.has((part,)))]
    parts.append(bundle_text(tuple(short)))
    least, most = condition.min_reputation, condition.max_reputation
    if least is not None and not (explorer and explorer.holding[REPUTATION] >= least):
        parts.append(f"reputation {least} or more")
    if most is not None and not (explorer and explorer.holding[REPUTATION] <= most):
        parts.append(f"reputation {most} or less")
    if condition.skill and not (explorer and explorer.count_of(condition.skill)):
        parts.append(f"a {condition.skill}")
    if condition.party and not (explorer and explorer.size >= condition.party):
        parts.append(f"a party of {condition.party}")
    if condition.any_of and not (explorer and any(map(explorer.meets, condition.any_of))):
        others = [_text(other, explorer, held) or "nothing" for other in condition.any_of]
        parts.append(f"({' or '.join(others)})" if any(parts) else " or ".join(others))
    return listed(filter(None, parts))


def _keywords(opening: str, names: Iterable[str]) -> str:
    names = list(dict.fromkeys(names))
    return f"{opening} keyword{'s' * (len(names) > 1)} {listed(names)}" if names else ""


def terms_text(choice: Choice) -> str:
    """What opens a choice, such as `needs the keyword bell and costs 2 coins`, or nothing."""
    terms = [f"needs {condition_text(choice.requires)}"] if choice.requires else []
    return listed([*terms, f"costs {bundle_text(choice.cost)}"] if choice.cost else terms)


def effects_text(outcome: Outcome) -> str:
    """What an outcome does, in the order that it does it, short of where it leads."""
    effects = {
        "lose": bundle_text(outcome.lose),
        "gain": bundle_text(outcome.gain),
        "pick": " or ".join(map(bundle_text, outcome.picks)),
        "injure": str(outcome.injure or ""),
        "recruit": outcome.recruit,
        "clear": ", ".join(outcome.clears.names),
        "set": ", ".join(outcome.sets.names),
    }
    return "; ".join(f"{verb} {what}" for verb, what in effects.items() if what)
