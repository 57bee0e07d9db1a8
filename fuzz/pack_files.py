"""Any bytes as a pack give diagnostics or a model. Run: python fuzz/pack_files.py CORPUS_DIR"""

import random
import tempfile
from pathlib import Path

import atheris
from harness import fuzz

from mutating import mutated

with atheris.instrument_imports(include=["playproof"]):
    from playproof.diagnostics.reporters import FORMATS, Style, render
    from playproof.games import KINDS
    from playproof.jobs.all_rules import all_rules
    from playproof.jobs.checking import check

    # That one's example uses up the whole budget of the proof, which is slow by design.
    RULES = [rule for rule in all_rules().values() if rule.id != "book/not-proven"]

SEEDS = [
    *(kind.starter.read_text("utf-8") for kind in KINDS.values()),
    *(
        f"format: 1\nkind: {kind}\ntitle: T\nlanguage: en\n{rule.failing}"
        for rule in RULES
        if (kind := rule.id.partition("/")[0].replace("pack", "book"))
    ),
]
FOLDER = tempfile.TemporaryDirectory()


def read(data):
    file = Path(FOLDER.name, "pack.yaml")
    file.write_bytes(data)
    report = check(file)
    for output_format in FORMATS:
        assert "\x1b" not in render(report, output_format, Style())


def mutate(data, most, seed):
    chance = random.Random(seed)
    if chance.random() < 0.3:
        return atheris.Mutate(data, most)
    return mutated(data.decode(errors="replace"), chance.choice(SEEDS), chance).encode()[:most]


if __name__ == "__main__":
    fuzz(read, SEEDS, mutate)
