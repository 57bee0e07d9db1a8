"""The whole of `check` on a book, beside two peers, at two sizes, and on books that are hard.

pip install -r benchmarks/requirements-proof.txt
npm install --no-package-lock --prefix benchmarks/proof_peers
python benchmarks/proof.py
"""

import json
import shutil
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import proof_books as books
from measuring import PLAYPROOF, ROOT, at_most, print_table, run, side_by_side
from proof_books import Data

INK = ROOT / "benchmarks/proof_peers/node_modules/inkjs/bin/inkjs-compiler.js"
DEAD_END, SAFE = "book/dead-end", "proven"
HARD = [
    ("100 free keywords, one deadly pattern", partial(books.switches, 100, False), DEAD_END),
    ("its safe twin", partial(books.switches, 100, True), SAFE),
    (
        "the same, with all levers in one paragraph",
        partial(books.switches, 100, False, "hall"),
        DEAD_END,
    ),
    (
        "the same, looping inside one encounter",
        partial(books.switches, 100, False, "loop"),
        DEAD_END,
    ),
    ("a chain of 1,000 keywords", partial(books.chains, 1000), DEAD_END),
    (
        "a chain of 1,000, each replacing the last",
        partial(books.chains, 1000, handed_on=True),
        DEAD_END,
    ),
    ("20 chains of 10 that meet", partial(books.chains, 10, 20), DEAD_END),
    ("60 paragraphs that test and trade 9 things", partial(books.bazaar, 60), SAFE),
    ("a market that loops, with fair prices", partial(books.market, 0), SAFE),
    ("the same, with one price wrong", partial(books.market, 1), "book/farmable-loop"),
    ("keywords that count to 2^40", partial(books.counter, 40, safe=False), "book/not-proven"),
]
# Each is made safe, and with one dead end that only a player who has done everything can meet.
BUSY = {
    "a shop with 40 orders": partial(books.shop, 40),
    "a hub of 30 errands": partial(books.errands, 30),
    "a maze of 49 rooms, with 30 keys and rolls": partial(books.maze, 7, 30),
    "250 paragraphs, 10 counters, 10 keywords of the world": partial(books.remembering, 250),
}


def ink_story(book: Data) -> str:
    """The same paragraphs, text, choices, rolls, rewards, conditions and links, in ink."""
    variables = {"lanterns"}

    def variable(name: str) -> str:
        variables.add(name.replace("-", "_"))
        return name.replace("-", "_")

    def outcome(data: Data) -> Iterator[str]:
        yield data.get("text", "")
        yield from (f"~ {variable(name)} += {n}" for name, n in data.get("gain", {}).items())
        yield from (f"~ {variable(name)} = 0" for name in data.get("clear", ()))
        yield from (f"~ {variable(name)} = 1" for name in data.get("set", ()))
        yield f"-> {data.get('goto', 'caves')}"

    def choice(data: Data) -> Iterator[str]:
        needs, cost = data.get("requires", {}), data.get("cost", {})
        tests = [variable(name) for name in needs.get("keywords", ())]
        tests += [f"not {variable(name)}" for name in needs.get("without", ())]
        tests += [f"{variable(name)} >= {count}" for name, count in cost.items()]
        yield f"+ {''.join(f'{{{test}}} ' for test in tests)}[{data['text']}]"
        yield from (f"~ {name} -= {count}" for name, count in cost.items())
        if "explore" not in data:
            yield from outcome(data.get("result") or {"goto": data["goto"]})
            return
        yield from ("~ lanterns = RANDOM(0, 8)", "{")
        for tier in reversed(data["explore"]):
            yield from (f"- lanterns >= {tier['lanterns']}:", *outcome(tier))
        yield from ("}", "-> caves")

    lines = ["-> caves", "=== caves ==="]
    for cave in book["caves"]:
        lines += [f"+ [{cave['id']}]", "{ shuffle:", *(f"- -> {to}" for to in cave["rolls"]), "}"]
    for paragraph in book["paragraphs"]:
        lines += [f"=== {paragraph['id']} ===", paragraph["text"]]
        lines += [line for each in paragraph["choices"] for line in choice(each)]
    return "\n".join([*(f"VAR {name} = 0" for name in sorted(variables)), *lines, ""])


def write_book(make: Callable[[], Data], file: Path) -> Path:
    return books.save(make(), file)


def written(make: Callable[[], Data], file: Path) -> Path:
    """In another process: the peak memory of a child counts from its parent's."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(write_book, make, file).result()


def speed(folder: Path) -> None:
    validator = shutil.which("check-jsonschema")
    if not validator or not INK.exists():
        raise SystemExit(f"The peers are not installed. {__doc__}")
    small = written(partial(books.ordinary, 250), folder / "small.yaml")
    large = written(partial(books.ordinary, 2500), folder / "large.yaml")
    (folder / "story.ink").write_text(ink_story(books.ordinary(250)))
    costs = side_by_side(
        {
            "check, 250 paragraphs": (*PLAYPROOF, "check", small),
            "check-jsonschema": (
                validator,
                "--schemafile",
                ROOT / "schemas/book.schema.json",
                small,
            ),
            "inkjs": ("node", INK, "-o", folder / "story.json", folder / "story.ink"),
            "check, 2,500 paragraphs": (*PLAYPROOF, "check", large),
        }
    )
    ours, schema, ink, tenfold = costs.values()
    if "Proven" not in ours.output or "Proven" not in tenfold.output:
        raise SystemExit("The proof did not finish.")
    if not (folder / "story.json").exists():
        raise SystemExit(f"The story did not compile:\n{ink.output}")
    print_table(
        ("Whole process", "Seconds", "CPU seconds", "MB"),
        [
            (name, f"{cost.seconds:.2f}", f"{cost.cpu_seconds:.2f}", f"{cost.megabytes:.0f}")
            for name, cost in costs.items()
        ],
    )
    print_table(
        ("Measure", "Result"),
        [
            ("Time, over check-jsonschema's", at_most(ours.seconds / schema.seconds, 0.5)),
            ("Time, over inkjs's", at_most(ours.seconds / ink.seconds, 0.5)),
            ("Time at 2,500 paragraphs, over 250", at_most(tenfold.seconds / ours.seconds, 10)),
            ("Memory at 2,500, over 250", at_most(tenfold.megabytes / ours.megabytes, 10)),
            ("MB at 2,500", at_most(tenfold.megabytes, 300)),
        ],
    )


def steps_in_trace(name: str, output: str, expected: str) -> int:
    """Stops the run on any other verdict, or on a doubt beside the right one."""
    report = json.loads(output)
    faults = [f for f in report["diagnostics"] if "trace" in f or f["rule"] == "book/not-proven"]
    verdict = ", ".join(dict.fromkeys(fault["rule"] for fault in faults)) or SAFE
    if verdict != expected or (verdict == SAFE and "proof" not in report["packs"][0]):
        raise SystemExit(f"{name}: expected {expected}, and got {verdict}")
    return sum(len(fault.get("trace", ())) for fault in faults)


def busy_books(folder: Path) -> None:
    check, rows = (*PLAYPROOF, "check", "--format", "json"), []
    plain = written(partial(books.ordinary, 250), folder / "plain.yaml")
    for name, book in BUSY.items():
        for expected in (SAFE, DEAD_END):
            file = written(partial(book, expected == SAFE), folder / "busy.yaml")
            usual = run((*check, plain))
            cost = run((*check, file), statuses=(0, 1))
            steps = steps_in_trace(name, cost.output, expected)
            times = at_most(cost.seconds / usual.seconds, 20)
            rows.append((name, expected, f"{steps or ''}", times, at_most(cost.megabytes, 300)))
    print_table(
        ("Book", "Verdict", "Steps in the trace", "Time, over the plain book's", "MB"), rows
    )


def hard_books(folder: Path) -> None:
    rows = []
    for name, book, expected in HARD:
        file = written(book, folder / "hard.yaml")
        cost = run((*PLAYPROOF, "check", file, "--format", "json"), statuses=(0, 1))
        steps = steps_in_trace(name, cost.output, expected)
        rows.append(
            (name, expected, f"{steps or ''}", f"{cost.seconds:.1f}", f"{cost.megabytes:.0f}")
        )
    print_table(("Book", "Verdict", "Steps in the trace", "Seconds", "MB"), rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        speed(Path(scratch))
        busy_books(Path(scratch))
        hard_books(Path(scratch))
