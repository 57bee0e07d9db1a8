"""Conditions, outcomes and explorers as an author is told them: in English, by their ids."""

from playproof.diagnostics.wording import listed
from playproof.locales.catalogue import plain

from ..model.pack import Book, Choice, Outcome
from ..model.terms.conditions import Condition
from ..model.things import REPUTATION, Things, things_text
from ..phrases.terms import TermPhrases
from .explorer import Explorer


def condition_text(book: Book, condition: Condition) -> str:
    """A clause that follows "if"."""
    return plain(condition.say(TermPhrases(book, "en")))


def effects_text(book: Book, outcome: Outcome) -> str:
    """What an outcome does, in the order that it does it, short of where it leads."""
    return " ".join(map(plain, TermPhrases(book, "en").outcome(outcome)))


def terms_text(book: Book, choice: Choice) -> str:
    """A label for what opens a choice, such as `costs 2 coins, if you have …`, or nothing."""
    return ", ".join(_terms(book, choice.cost, "if", choice.requires))


def why_closed(book: Book, choice: Choice, explorer: Explorer | None = None) -> str:
    """What follows the choice as its subject. With an explorer, only what that one lacks."""
    cost, requires = choice.cost, choice.requires
    if explorer is not None:
        cost, requires = (
            () if explorer.has(cost) else cost,
            requires and requires.unmet(explorer.holds),
        )
    return listed(_terms(book, cost, "is open only if", requires))


def held_keywords(book: Book, values: dict[str, int]) -> list[str]:
    return [keyword.name for keyword in book.keywords if keyword.key in values]


def holdings(explorer: Explorer) -> Things:
    counts = enumerate(explorer.holding[:REPUTATION])
    return tuple((thing, count) for thing, count in counts if count)


def _terms(book: Book, cost: Things, opening: str, requires: Condition | None) -> list[str]:
    terms = [f"costs {things_text(cost)}"] if cost else []
    if requires and requires.terms:
        terms.append(f"{opening} {condition_text(book, requires)}")
    return terms
