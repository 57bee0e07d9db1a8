"""The two commands, their rules and their limits."""

import errno
import os
import random

import pytest

import import_samples as samples
from mutating import mutated
from playproof import PackError
from playproof.diagnostics import Stage
from playproof.jobs.all_rules import all_rules

RULES = [rule for rule in all_rules().values() if rule.stage is Stage.IMPORT]


@pytest.fixture
def words(tmp_path):
    file = tmp_path / "mina ord å.csv"
    file.write_text("word,colour\nälg,brun\n", encoding="utf-8")
    return file


def test_import_lists_what_it_left_out_and_overwrites_nothing(cli, words, tmp_path):
    call = ("import", words, "--kind", "words", "--out", tmp_path / "new", "--language", "SV_fi")
    first = cli(*call)
    assert (first.exit_code, "cell: B1" in first.stdout) == (0, True)
    written = "format: 1\nkind: words\ntitle: mina ord å\nlanguage: sv-FI\n\nwords:\n  - älg\n"
    words.write_text("ant")
    assert cli(*call).exit_code == 2
    assert (tmp_path / "new/pack.yaml").read_text(encoding="utf-8") == written


@pytest.mark.parametrize(
    ("name", "more", "status", "said"),
    [
        ("missing.csv", (), 2, "no file"),
        ("a.xls", (), 2, "save it as"),
        ("a.twee", (), 2, "--kind book"),
        ("a.csv", ("--language", "Swedish!"), 2, "not a language tag"),
        ("a.csv", ("--story", "Mill"), 2, "--story"),
        ("a.json", (), 1, "import/unreadable"),
    ],
)
def test_a_refused_import_writes_nothing(name, more, status, said, cli, tmp_path):
    if name != "missing.csv":
        (tmp_path / name).write_text("elk")
    result = cli("import", tmp_path / name, "--kind", "words", "--out", tmp_path / "new", *more)
    assert (result.exit_code, said in result.output) == (status, True)
    assert not (tmp_path / "new").exists()


def test_a_full_disk_leaves_nothing_half_written(cli, words, write_pack, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    pack, before = write_pack("words", words=["elk"]), words.read_bytes()
    monkeypatch.setattr(os, "fsync", full)
    into = ("--kind", "words", "--language", "sv", "--out", tmp_path / "new")
    for call in (("import", words, *into), ("export", pack, "--out", words, "--force")):
        result = cli(*call)
        assert (result.exit_code, "No space" in result.stderr) == (2, True)
    assert (set(tmp_path.iterdir()), words.read_bytes()) == ({words, pack}, before)


def test_export_replaces_another_file_only_by_force(cli, write_pack, tmp_path):
    call = ("export", write_pack("words", words=["elk"]), "--out", tmp_path / "a.xlsx")
    assert [cli(*call).exit_code, cli(*call).exit_code] == [0, 0]
    (tmp_path / "a.xlsx").write_text("a week's work")
    assert (cli(*call).exit_code, (tmp_path / "a.xlsx").read_text()) == (2, "a week's work")
    assert cli(*call, "--force").exit_code == 0
    assert (tmp_path / "a.xlsx").read_bytes().startswith(b"PK")


@pytest.mark.parametrize(
    ("keys", "name", "status"),
    [({}, "a.twee", 2), ({"wrods": []}, "a.csv", 1), ({"notes": "x" * 40_000}, "a.xlsx", 2)],
)
def test_export_refuses_rather_than_lose_anything(keys, name, status, cli, write_pack, tmp_path):
    assert cli("export", write_pack("words", **keys), "--out", tmp_path / name).exit_code == status
    assert not (tmp_path / name).exists()


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.id)
def test_each_rules_example_raises_it_and_its_fix_is_clean(rule, imported):
    def raised(example):
        call, _, text = example.partition("\n")
        _, name, _, kind = call.split()
        try:
            return [found.rule for found in imported(name, text, kind).diagnostics]
        except PackError as error:
            return [found.rule for found in error.diagnostics]

    assert (raised(rule.failing), raised(rule.fixed)) == ([rule.id], [])


def workbook(name, part):
    return samples.zipped(samples.WORKBOOK_PARTS | {name: part})


PAST_A_LIMIT = {
    "8 MiB": lambda: ("a.csv", b"a" * (2**23 + 1)),
    "50,000 characters": lambda: ("a.txt", "a" * 50_001),
    "1,000 characters": lambda: ("a.txt", "a" * 1_001),
    "50,000 entries": lambda: ("a.txt", "a\n" * 50_001),
    "250,000 cells": lambda: ("a.csv", "word,parts\n" + f'a,"{"b," * 20_000}"\n' * 13),
    "40 levels": lambda: ("a.json", "[" * 100_000),
    "64 MiB": lambda: ("a.xlsx", workbook("xl/media/a", bytes(2**26))),
    "XML tags": lambda: ("a.xlsx", workbook("xl/s.xml", "<w>" + "<a/>" * 2_000_000 + "</w>")),
    "100 sheets": lambda: (
        "a.xlsx",
        workbook("xl/book.xml", f"<b><sheets>{'<sheet/>' * 101}</sheets></b>"),
    ),
    "20,000 passages": lambda: ("a.twee", ":: a\n" * 20_001),
    "200,000 characters": lambda: ("a.twee", ":: a\n" + "b" * 200_001),
    "of nesting": lambda: ("a.tw", "".join(f':: {n}\n(display: "{n + 1}")\n' for n in range(50))),
    "levels of nesting": lambda: ("a.twee", ":: a\n" + "(if: 1)[ " * 50),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused(limit, imported):
    name, content = PAST_A_LIMIT[limit]()
    with pytest.raises(PackError) as refusal:
        imported(name, content, "book" if ".tw" in name else "words")
    (fault,) = refusal.value.diagnostics
    assert (fault.rule, limit in fault.message) == ("pack/limit", True)


SEEDS = [
    (".csv", "words", samples.WORDS_CSV),
    (".txt", "words", samples.WORDS_CSV),
    (".csv", "mole", samples.MOLE_CSV),
    (".csv", "book", samples.BOOK_CSV),
    (".json", "words", samples.WORDS_JSON),
    (".twee", "book", samples.SUGARCUBE_TWEE),
    (".twee", "book", samples.HARLOWE_TWEE),
    (".html", "book", samples.STORY_HTML),
    (".xlsx", "words", "\0".join(samples.WORKBOOK_PARTS.values())),
]


@pytest.mark.parametrize(("ending", "kind", "seed"), SEEDS, ids=range(len(SEEDS)))
def test_any_bytes_give_a_pack_or_diagnostics(ending, kind, seed, tmp_path):
    chance = random.Random(1)
    for _ in range(40):
        data = bytearray(mutated(seed, chance.choice(SEEDS)[2], chance).encode())
        for _ in range(chance.randrange(3)):
            place, source = chance.randrange(len(data) + 1), chance.randrange(len(seed))
            piece = chance.choice((chance.randbytes(1), seed[source : source + 9].encode()))
            data[place : place + chance.randrange(4)] = piece
        if ending == ".xlsx":
            parts = zip(samples.WORKBOOK_PARTS, bytes(data).split(b"\0"), strict=False)
            data = samples.zipped(dict(parts))
        samples.import_or_refuse(tmp_path / f"a{ending}", kind, bytes(data))
