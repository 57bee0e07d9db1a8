"""Stores what the installed release promises: `python tests/stored/record.py FOLDER`.

FOLDER is new for each release. It starts with the packs and bots.py of the one before.
"""

import json
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from click.testing import CliRunner
from promises import BOTS, commands, json_keys, played_on, signatures

from playproof.cli._main import playproof_command

PRINT_JSON = [
    "check book.yaml mole.yaml words.yaml faulty.yaml --format json",
    "check faulty.yaml --format sarif",
    "playtest lopsided.yaml --games 200 --players 2 --jobs 1 --format json",
    "playtest stuck.yaml --games 4 --jobs 1 --format json",
    "playtest mole.yaml --games 120 --jobs 1 --format json",
    "playtest words.yaml --games 200 --jobs 1 --format json",
    "build words.yaml --out print --only board --format json",
    "odds book.yaml ferry --party builder,scout --format json",
    "referee --language en --format json snowball snowman",
    "diff book.yaml faulty.yaml --format json",
]
TRACES = {"faulty": "check faulty.yaml", "stuck": "playtest stuck.yaml --games 4 --jobs 1"}
# Each save of the book stops inside an encounter, before a move of this kind.
BOOK_STOPS = ("choose", "exert", "pick", "injure")
BOOK_HISTORY = ("harvest", "injure", "pick", "boost", "reroll", "liquid-woman", "glogo", "cave-cat")


def cli(*words, input=""):
    return CliRunner().invoke(
        playproof_command, list(map(str, words)), input, catch_exceptions=False
    )


def store(file, value):
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def bot_game(kind, seed):
    file, seats = Path(f"{kind}-{seed}.json"), ",".join([BOTS[kind]] * (3 if kind == "book" else 4))
    if not file.exists():
        cli("play", f"{kind}.yaml", "--game", "--seats", seats, "--seed", seed, "--save", file)
    return json.loads(file.read_text(encoding="utf-8"))


def book_stopped_at(verb, first_seed):
    for seed in range(first_seed, first_seed + 100):
        game = bot_game("book", seed)
        moves = game["moves"]
        for stop in range(len(moves) * 3 // 4):
            before = " ".join(moves[:stop])
            if moves[stop].split()[1] == verb and all(word in before for word in BOOK_HISTORY):
                return game, stop
    raise LookupError(f"no game has a {verb} after all of {BOOK_HISTORY}")


def store_save(folder, name, game, stop):
    """People take every seat at move `stop`, and the release saves the game there."""
    game["seats"] = [seat | {"bot": None} for seat in game["seats"]]
    cut, save = Path("cut.json"), folder / f"saves/{name}.json"
    store(cut, game | {"moves": game["moves"][:stop], "finished": False})
    save.parent.mkdir(exist_ok=True)
    cli("play", "--resume", cut, "--save", save)
    store(folder / f"endings/{name}.json", played_on(Path(shutil.copy(save, cut)), cli))


def store_exports(folder, kind):
    for form in ("csv", "xlsx", *(["twee"] if kind == "book" else [])):
        file, name = folder / f"exports/{kind}.{form}", f"{kind}-{form}"
        file.parent.mkdir(exist_ok=True)
        cli("export", Path(__file__).parent / f"format-1/{kind}.yaml", "--out", file)
        cli("import", file, "--kind", kind, "--out", name)
        cli("build", name, "--out", "built", "--only", "caves" if kind == "book" else "board")
        stored = Path(__file__).parent / f"format-1/{kind}.bundle.json"
        assert Path(f"built/{name}/bundle.json").read_bytes() == stored.read_bytes(), name


def record(folder):
    store(folder / "commands.json", commands())
    store(folder / "signatures.json", signatures())
    printed = {line: json.loads(cli(*line.split()).stdout) for line in PRINT_JSON}
    keys = {line: sorted(json_keys(value)) for line, value in printed.items()}
    # A key is implied by its type's line, or by its first child's.
    for lines in keys.values():
        lines[:] = [a for a in lines if not any(re.match(re.escape(a) + "[.:[]", b) for b in lines)]
    store(folder / "json_keys.json", keys)
    for name, line in TRACES.items():
        store(
            folder / f"traces/{name}.json",
            json.loads(cli(*line.split(), "--format", "json").stdout),
        )
    for place, verb in enumerate(BOOK_STOPS):
        store_save(folder, f"book-{verb}", *book_stopped_at(verb, 100 * place))
    for kind in ("mole", "words"):
        game = bot_game(kind, 1)
        store_save(folder, kind, game, len(game["moves"]) // 2)
    for kind in BOTS:
        store_exports(folder, kind)


if __name__ == "__main__":
    release = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(shutil.copytree(release, Path(scratch, "release")))
        record(release)
