"""A word pack's part of `bundle.json`."""

from dataclasses import asdict

from playproof.diagnostics import JsonObject
from playproof.games.med_andra_ord.model.pack import Simulation, Word, WordPack


def bundle(pack: WordPack) -> JsonObject:
    # Only what the author has set: the defaults belong to a release, not to the game.
    usual = asdict(Simulation())
    assumed = {
        name: value for name, value in asdict(pack.simulation).items() if value != usual[name]
    }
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
