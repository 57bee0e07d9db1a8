"""A word pack's part of `bundle.json`."""

from dataclasses import asdict

from playproof.diagnostics import JsonObject
from playproof.packs.bundle import set_by_author

from .pack import Word, WordPack


def bundle(pack: WordPack) -> JsonObject:
    assumed = set_by_author(pack.simulation)
    return {
        "tokens": {"words": len(pack.words), "thief": pack.thieves, "robin_hood": pack.robin_hoods},
        "rules": asdict(pack.rules) | {"horn_option": pack.rules.horn_option.value},
        **({"simulation": assumed} if assumed else {}),
        "words": [_word(word) for word in pack.words],
    }


def _word(word: Word) -> JsonObject:
    optional: JsonObject = {
        "parts": list(word.parts),
        "category": word.category,
        "difficulty": word.difficulty,
        "clue": word.clue,
    }
    return {"word": word.text, **{key: value for key, value in optional.items() if value}}
