"""The name of each pack's folder in the output."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from playproof.packs.text import tidy


def folder_names(pack_paths: Sequence[str]) -> list[str]:
    """A pack's own folder or file name, with those above it in front where two would clash.

    Nothing written in a pack has a say, so no pack can steer where its output goes.
    """
    routes = [_route(Path(path)) for path in pack_paths]
    names: list[str] = []
    for route in routes:
        depth = 1
        while depth < len(route) and any(
            other != route and _same(other[-depth:], route[-depth:]) for other in routes
        ):
            depth += 1
        name = stem = "-".join(route[-depth:]) or "pack"
        copy = 1
        while any(_same([name], [taken]) for taken in names):
            copy += 1
            name = f"{stem}-{copy}"
        names.append(name)
    return names


def _route(path: Path) -> list[str]:
    full = Path(os.path.abspath(path))  # noqa: PTH100 - a link keeps the name it was called by
    parts = [*full.parts[1:-1], full.name if full.is_dir() else full.stem]
    return [re.sub(r"^\.+|[\x00-\x1f\x7f\\]", "_", tidy(part)) for part in parts]


def _same(one: list[str], other: list[str]) -> bool:
    """What two names share if they clash on a file system that ignores case."""
    return "/".join(one).casefold() == "/".join(other).casefold()
