"""Fixed wording in English, Swedish and Dutch, and a book's rules as plain sentences."""

from playproof.games.above_and_below.phrases.cards import CardPhrases, Effect
from playproof.games.above_and_below.phrases.encounters import EncounterPhrases
from playproof.locales.catalogue import Catalogue, Role, Sentence, Span, plain

__all__ = [
    "CardPhrases",
    "Catalogue",
    "Effect",
    "EncounterPhrases",
    "Role",
    "Sentence",
    "Span",
    "plain",
]
