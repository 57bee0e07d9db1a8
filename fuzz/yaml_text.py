"""The decoder, the YAML composer and the bundle text. Run: python fuzz/yaml_text.py CORPUS_DIR"""

import contextlib

import atheris
from harness import fuzz

with atheris.instrument_imports(include=["playproof"]):
    from playproof.diagnostics import PackError
    from playproof.games.above_and_below.model.things import ThingsError, parse_things, things_text
    from playproof.packs.decoding import decode
    from playproof.packs.parsing import parse
    from playproof.packs.text import tidy, to_yaml

SEEDS = [
    "2 coins, a fish and 3 x ore",
    "a: &x {b: Who?, c: [1:30, \"\\u00e9\", 'it''s']}\nd:\n  - *x\n  - <<: *x\n",
    "e: |\n  f\n",
    "%YAML 1.2\n---\n? a\n: !b >-\n  c #1\n...\n",
]


def read(data):
    try:
        saved = decode(data, "file")
    except PackError:
        return
    assert saved.encode(saved.raw) == data
    with contextlib.suppress(PackError):
        parse(saved.text, "file")
    with contextlib.suppress(ThingsError):
        bundle = parse_things(saved.text)
        assert parse_things(things_text(bundle)) == bundle
    if (text := tidy(saved.text)) and text.isprintable():
        root, _ = parse(f"a: [{to_yaml(text)}]", "file")
        assert root.to_json() == {"a": [text]}


if __name__ == "__main__":
    fuzz(read, SEEDS)
