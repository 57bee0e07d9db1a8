"""The words that terms say themselves with."""

from collections.abc import Iterable

from playproof.locales.catalogue import Role, Sentence, Span

from ..model.components import SPECIAL, Building, Villager
from ..model.core import Quantity
from ..model.pack import Book, Outcome
from .cards import CardPhrases


class TermPhrases(CardPhrases):
    def __init__(self, book: Book, language: str | None = None) -> None:
        super().__init__(language or book.language)
        self.book = book

    def name_of(self, entry: Building | Villager) -> str:
        """The standard set's names are translated. An author's stay as written."""
        key, own = f"name.{entry.name}", self.book.own_components
        is_standard = entry not in own.buildings and entry not in own.villagers
        return self.text(key) if is_standard and key in self.entries else entry.name

    def outcome(self, outcome: Outcome) -> list[Sentence]:
        """What happens, in the order in which it applies, short of where it leads."""
        return [sentence for effect in outcome.effects for sentence in effect.say(self)]

    def keyword(self, keyword: Quantity) -> Sentence:
        return (Span(Role.KEYWORD, keyword.name),)

    def keywords(self, key: str, keywords: Iterable[Quantity]) -> Sentence:
        names = [self.keyword(keyword) for keyword in dict.fromkeys(keywords)]
        return self.say(key, n=len(names), keywords=self.listed(names))

    def named(self, name: str) -> Sentence:
        return Span(Role.ICON, name), Span(Role.TEXT, self._one(name))

    def special_villager(self, villager_id: str) -> Sentence | None:
        villager = self.book.components.villager(villager_id)
        if villager is None or villager.type != SPECIAL:
            return None
        return (Span(Role.AMOUNT, self.name_of(villager)),)
