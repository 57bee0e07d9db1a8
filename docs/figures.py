"""Writes the figures in the manual from the source. `make docs` runs it.

A page marks a figure with a comment just before it, which a reader does not see:

    A warning is raised from <!--=buildings.BUILDING_BAR-->5 points.

The comment holds a Python expression, and may end in a format such as `:.0%`. In it,
`module.NAME` is a name in any module of the toolkit that is so called, `default("mole", "jokers")`
is a schema's default for a key, and `most("book", "caves")` is a key's greatest length.
"""

import json
import re
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").rglob("*.md")])
# The figure is a number, or a list in backticks.
MARKED = re.compile(r"(<!--=(.*?)(?::([,.\w%]+))?-->)(\d+(?:[,.]\d+)*%?|`\[.*?\]`)?")


class Modules:
    """Stands for every module of the toolkit that has one file name."""

    def __init__(self, stem):
        files = (ROOT / "toolkit").rglob(f"playproof/**/{stem}.py")
        paths = (file.relative_to(ROOT / "toolkit").with_suffix("").parts for file in files)
        self._stem, self._modules = stem, [import_module(".".join(path)) for path in paths]

    def __getattr__(self, name):
        values = [getattr(module, name) for module in self._modules if hasattr(module, name)]
        return only(values, f"{self._stem}.{name}")


class Names(dict):
    def __missing__(self, stem):
        return Modules(stem)


def only(values, what):
    if not values or any(value != values[0] for value in values):
        raise LookupError(f"{what} has {'several values' if values else 'no value'}")
    return values[0]


def in_schema(kind, key, *keywords):
    def shapes(shape):
        for name, child in shape.items():
            if isinstance(child, dict):
                yield from [child] if name == key else []
                yield from shapes(child)

    schema = json.loads((ROOT / f"schemas/{kind}.schema.json").read_text(encoding="utf-8"))
    values = [shape[word] for shape in shapes(schema) for word in keywords if word in shape]
    return only(values, f"`{key}` in the {kind} schema")


NAMES = Names(
    MiB=2**20,
    default=lambda kind, key: in_schema(kind, key, "default"),
    most=lambda kind, key: in_schema(kind, key, "maxItems", "maxLength"),
)


def with_figures(text):
    """`text` with each marked figure as the source has it."""

    def figure(marked):
        comment, expression, form, old = marked.groups()
        if old is None:
            raise ValueError(f"no figure follows {comment}")
        if re.fullmatch(r"\s*([-*]|\d+\.)?\s*", text[: marked.start()].rpartition("\n")[2]):
            raise ValueError(f"{comment} starts a line, which Markdown would take for HTML")
        value = eval(expression, {}, NAMES)
        if isinstance(value, list | tuple):
            return f"{comment}`{list(value)}`"
        return comment + format(value, form or ",.10g")

    return MARKED.sub(figure, text)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(with_figures(page.read_text(encoding="utf-8")), encoding="utf-8")
