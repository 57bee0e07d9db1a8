"""Whatever a release promised still holds. Later ones may add to it."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import playproof
from stored.promises import BOTS, commands, json_keys, played_on, signatures

HERE = Path(__file__).parent
RELEASES = sorted(HERE.glob("release-*"))


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


def each(pattern):
    files = sorted(HERE.glob(f"release-*/{pattern}"))
    assert files
    return pytest.mark.parametrize("file", files, ids=lambda file: str(file.relative_to(HERE)))


@pytest.fixture
def inside(tmp_path, monkeypatch):
    """Moves into a copy of a release's folder."""
    return lambda release: monkeypatch.chdir(shutil.copytree(release, tmp_path / "release"))


THANKLESS = """
caves: [{id: shaft, rolls: [pool, pool, pool, pool, pool, pool]}]
paragraphs:
  - id: pool
    text: A pool.
    choices:
      - {text: Wade, explore: [{lanterns: 2, gain: "4 coins, 2 fish"}]}
      - {text: Dive, explore: [{lanterns: 7, gain: coin}]}
"""


def accepts_all_of(now, then):
    same = ("nargs", "multiple", "is_flag", "default")
    return (
        all(now.get(key) == then.get(key) for key in same)
        and (now["type"] == then["type"] or (then["type"] == "Int" and now.get("takes_integers")))
        and now["required"] <= then["required"]
        and set(then.get("choices", [])) <= set(now.get("choices", []))
        and now.get("min", -1e99) <= then.get("min", -1e99)
        and now.get("max", 1e99) >= then.get("max", 1e99)
    )


@each("commands.json")
def test_every_command_takes_what_it_took(file):
    today = commands()
    for name, then in read(file).items():
        arguments, options = today[name]["arguments"], today[name]["options"]
        for flag, facts in then["options"].items():
            assert accepts_all_of(options.pop(flag), facts), (name, flag)
        for facts in then["arguments"]:
            assert accepts_all_of(arguments.pop(0), facts), name
        assert not any(added["required"] for added in [*arguments, *options.values()]), name


@pytest.mark.parametrize(
    ("release", "line"),
    [(release, line) for release in RELEASES for line in read(release / "json_keys.json")],
    ids=lambda value: getattr(value, "name", value),
)
def test_json_has_the_keys_that_it_had(cli, inside, release, line, write_pack):
    inside(release)
    today = set(json_keys(json.loads(cli(*line.split()).stdout)))
    if "lopsided.yaml" in line:
        # Its poor choice is no longer blamed for its rich one, so another book shows that evidence.
        for games in (8, 400):
            played = cli(
                "playtest",
                write_pack("book", THANKLESS),
                "--games",
                games,
                "--jobs",
                1,
                "--format",
                "json",
            )
            today |= {key for key in json_keys(json.loads(played.stdout)) if ".evidence." in key}
    assert [key for key in read(release / "json_keys.json")[line] if key not in today] == []


@each("signatures.json")
def test_every_function_takes_what_it_took(file):
    today = signatures()
    for name, then in read(file).items():
        assert {key: today[name].get(key) for key in then} == then
        assert all(today[name][added][1] != "required" for added in today[name].keys() - then)
        positional = [key for key, (kind, _) in then.items() if kind != "KEYWORD_ONLY"]
        assert list(today[name])[: len(positional)] == positional


def test_a_program_written_for_the_first_release_runs(inside):
    inside(RELEASES[0])
    pack = playproof.load("words.yaml")
    assert isinstance(pack, playproof.Pack)
    assert (Path(pack.path).name, pack.kind) == ("words.yaml", "words")
    assert {type(pack.title), type(pack.language)} == {str}

    report = playproof.check("faulty.yaml", pack)
    assert isinstance(report, playproof.Report)
    assert (report.ok, report.interrupted) == (False, False)
    book = next(one for one in report.packs if one.kind == "book")
    assert isinstance(book, playproof.PackReport)
    assert (str(book.path), book.title, book.ok) == ("faulty.yaml", "Three Faults", False)
    found = next(one for one in book.diagnostics if one.subject == "pit")
    assert isinstance(found, playproof.Diagnostic)
    assert found in report.diagnostics
    assert (found.rule, found.severity) == ("book/dead-end", "error")
    assert (found.file, found.line, found.column) == ("faulty.yaml", 40, 5)
    assert found.trace[-1] == {"paragraph": "pit"}
    assert (found.message, found.hint) == (found.to_json()["message"], found.to_json()["hint"])
    assert found.to_json() in report.to_json()["diagnostics"]

    counts = []
    with ThreadPoolExecutor(1) as executor:
        played = playproof.playtest(
            pack,
            games=3,
            seed=7,
            players=6,
            bot="random",
            jobs=None,
            executor=executor,
            progress=lambda done, planned: counts.append((done, planned)),
        )
    assert counts[-1] == (3, 3)
    assert played.packs[0].facts["summary"]["players"] == 6

    options = {"paper": "letter", "crop_marks": True, "bleed": True, "low_ink": True}
    assert playproof.build(pack, out="print", only="board", tabletop=False, **options).ok
    assert {file.name for file in Path("print").glob("*/[!.]*")} == {"board.pdf", "bundle.json"}

    Path("broken.yaml").write_text("format: [")
    with pytest.raises(playproof.PackError) as raised:
        playproof.load("broken.yaml")
    assert isinstance(raised.value, playproof.PlayproofError)
    assert raised.value.diagnostics[0].file == "broken.yaml"


@each("bots.py")
@pytest.mark.parametrize(("kind", "bot"), [*BOTS.items(), ("book", "bots.py:Thrifty")])
def test_a_bot_written_for_a_release_plays_whole_games(inside, file, kind, bot):
    inside(file.parent)
    report = playproof.playtest(f"{kind}.yaml", games=2, bot=bot)
    assert report.ok
    assert report.packs[0].facts["games"] == 2


@each("saves/*")
def test_a_half_played_save_resumes_and_comes_to_the_same_end(cli, inside, file):
    inside(file.parent.parent)
    save, moves = Path("saves", file.name), read(file)["moves"]
    assert cli("play", "--resume", save).exit_code == 0
    assert (read(save)["moves"], read(save)["finished"]) == (moves, False)
    assert played_on(save, cli) == read(Path("endings", file.name))


@each("traces/*")
def test_every_trace_replays(cli, file):
    traces = [found["trace"] for found in read(file)["diagnostics"] if "trace" in found]
    assert traces
    for number, trace in enumerate(traces, 1):
        pack = file.parent.parent / f"{file.stem}.yaml"
        replay = cli("play", pack, "--trace", file, "--finding", number)
        assert replay.exit_code == 0, replay.output
        assert trace[-1]["paragraph"] in replay.stdout
