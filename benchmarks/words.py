"""How `check` grows with a word pack, against the same check of a tenth of the words.

The words are real headwords, commonest first, so both packs give the dictionary real work.
"""

import json
import tempfile
from pathlib import Path

from measuring import PLAYPROOF, at_most, print_table, side_by_side

from playproof.games.med_andra_ord.model.pack import FULL_BAG
from playproof.language import LANGUAGES, lexicon_for

SCALE = 10
# One word in so many has a sample clue, as in the bags that we ship.
WORDS_TO_A_CLUE = 15


def headwords(language: str) -> list[str]:
    lexicon = lexicon_for(language)
    assert lexicon is not None
    words = (word for length in range(4, 15) for word in lexicon.common_words(length, 2.5))
    ranked = sorted(words, key=lexicon.zipf, reverse=True)
    return [word for word in ranked if lexicon.headwords(word) == {word}][: SCALE * FULL_BAG]


def write_pack(file: Path, language: str, words: list[str]) -> Path:
    lines = ["format: 1", "kind: words", "title: Benchmark", f"language: {language}", "words:"]
    for index, word in enumerate(words):
        clue = {} if index % WORDS_TO_A_CLUE else {"clue": " ".join(words[index + 1 : index + 7])}
        lines.append(f"  - {json.dumps({'word': word, **clue}, ensure_ascii=False)}")
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return file


def measure(language: str, folder: Path) -> list[str]:
    words = headwords(language)
    assert len(words) == SCALE * FULL_BAG
    packs = {"one": words[:1], "small": words[::SCALE], "large": words}
    commands = {
        name: [*PLAYPROOF, "check", write_pack(folder / f"{name}.yaml", language, chosen)]
        for name, chosen in packs.items()
    }
    costs = side_by_side(commands, rounds=3, statuses=(0, 1))
    one, small, large = (costs[name].cpu_seconds for name in packs)
    seconds = (f"{cost:.2f}" for cost in (one, small, large))
    return [language, *seconds, at_most(large / small, SCALE)]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        rows = [measure(language, Path(folder)) for language in LANGUAGES]
    sizes = ("1 word", f"{FULL_BAG:,} words", f"{SCALE * FULL_BAG:,} words")
    print_table(("Language", *(f"{size}, CPU s" for size in sizes), "Large ÷ small"), rows)


if __name__ == "__main__":
    main()
