"""A saved game: one JSON file that holds the pack, the seed, the seats and every move.

Every later release must open format 1. A change to a move's spelling, or to how an engine draws
its chance, needs a new format beside it.
"""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playproof.diagnostics import JsonObject, PackError, PlayproofError
from playproof.packs import limits
from playproof.packs.decoding import decode, read_bytes
from playproof.packs.saving import save
from playproof.packs.text import tidy_name
from playproof.terminal.seats import LONGEST_NAME, Seat

FORMAT = 1
_MARK = "playproof_save"
# A bundle spells out what its pack leaves to defaults.
_MOST_BYTES = 2 * limits.PACK_BYTES


@dataclass
class Save:
    # A bundle.
    pack: JsonObject
    seed: int
    seats: list[Seat]
    # Each is the deciding seat, from 1, and the action as its game's host writes it.
    moves: list[str] = field(default_factory=list)
    finished: bool = False


def write_save(game: Save, path: Path) -> None:
    data = {
        _MARK: FORMAT,
        "finished": game.finished,
        "seed": game.seed,
        "seats": [seat._asdict() for seat in game.seats],
        "moves": game.moves,
        "pack": game.pack,
    }
    save({path: (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode(errors="replace")})


def read_save(path: Path) -> Save:
    data = _saved_json(path)
    version = data[_MARK]
    if type(version) is int and version > FORMAT:
        raise PlayproofError(
            f"{path} is a save in format {version}, and this release reads format {FORMAT}: "
            "upgrade playproof"
        )
    is_sound = {
        _MARK: type(version) is int and version == FORMAT,
        "finished": type(data.get("finished")) is bool,
        "seed": type(data.get("seed")) is int,
        "seats": type(data.get("seats")) is list and all(map(_is_seat, data["seats"])),
        "moves": type(data.get("moves")) is list and all(type(m) is str for m in data["moves"]),
        "pack": type(data.get("pack")) is dict,
    }
    for key, sound in is_sound.items():
        if not sound:
            raise damaged(path, f"`{key}` is missing or wrong")
    seats = [Seat(tidy_name(seat["name"]), seat["bot"]) for seat in data["seats"]]
    return Save(data["pack"], data["seed"], seats, data["moves"], data["finished"])


def require_free(path: Path) -> None:
    """A game may be saved where there is nothing, or over a game that is finished."""
    if not os.path.lexists(path):
        return
    try:
        other = read_save(path)
    except PlayproofError as error:
        raise PlayproofError(
            f"{path} is there already, and is not a save that may be replaced: choose another name"
        ) from error
    if not other.finished:
        raise PlayproofError(
            f"{path} holds an unfinished game: go on with --resume, or choose another name"
        )


def damaged(path: Path, why: str) -> PlayproofError:
    return PlayproofError(f"{path} is a damaged save: {why}")


def _saved_json(path: Path) -> dict[str, Any]:
    try:
        text = decode(read_bytes(path, _MOST_BYTES), str(path)).text
    except PackError as error:
        why = error.diagnostics[0].message
        raise PlayproofError(why if str(path) in why else f"cannot resume {path}: {why}") from error
    try:
        data = json.loads(text)
        # Half a surrogate pair is valid JSON, and no text.
        json.dumps(data, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        if f'"{_MARK}"' in text:
            raise damaged(path, "it is cut short, or no longer JSON") from error
        data = None
    if not isinstance(data, dict) or _MARK not in data:
        raise PlayproofError(f"{path} is not a saved game: name a file that --save wrote")
    return data


def _is_seat(seat: object) -> bool:
    return (
        isinstance(seat, dict)
        and isinstance(seat.get("name"), str)
        and 0 < len(seat["name"]) <= LONGEST_NAME
        and "bot" in seat
        and isinstance(seat["bot"], str | None)
    )
