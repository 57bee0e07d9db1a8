"""A file as people really save or type it reads like a clean one."""

import codecs
import os
import subprocess
import sys
import unicodedata

import pytest

import playproof
from playproof.games import KINDS
from support import rules_of

CLEAN = """\
format: 1
kind: book
title: Crème brûlée
language: sv-FI
draft: false
caves:
  - {id: grotta, rolls: [kök, kök, kök, kök, kök, kök]}
paragraphs:
  - id: kök
    text: |
      Här är köket.
      Någon är hemma.
    choices:
      - {text: Vem är där?, result: {gain: {coins: 2, fish: 1}}}
      - text: Smyg
        explore:
          - {lanterns: 3, gain: {ore: 1}, ends: failure}
"""
SAVED = {
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16-be": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-16 without a mark": CLEAN.encode("utf-16-le"),
    "utf-32": CLEAN.encode("utf-32"),
    "decomposed": unicodedata.normalize("NFD", CLEAN).encode(),
    "document markers": f"%YAML 1.2\n---\n{CLEAN}...\n".encode(),
    "trailing marker": f"{CLEAN}---\n".encode(),
    "code fence": f"```yaml\n{CLEAN}```\n".encode(),
    "end-of-file mark": f"{CLEAN}\x1a".encode(),
}
TYPED = [
    ("id: kök", "id: kök\xa0"),
    ("id: kök", "id:\xa0kök"),
    ("id: kök", 'id: " kök\u200b"'),
    ("    choices:", "\xa0\xa0\xa0\xa0choices:"),
    ("sv-FI", "SV_fi"),
    ("kind: book", "Kind: Book"),
    ("coins: 2", "Coins: 2.0"),
    ("coins: 2", 'coins: "2"'),
    ("{coins: 2, fish: 1}", '"2 Coins, fish"'),
    ("{coins: 2, fish: 1}", "a fish and 2 coins"),
    ("ends: failure", "ends: FAILURE"),
    ("draft: false", "draft: No"),
    ("draft: false", "draft:"),
    ("      - text: Smyg", "      -\n      - text: Smyg"),
    ("{coins: 2, fish: 1}", "{<<: {coins: 2, fish: 9}, fish: 1}"),
    ("[kök, kök,", "[&k kök, *k,"),
]


def meaning(file, data):
    file.write_bytes(data)
    pack = playproof.load(file)
    return pack.title, pack.language, pack.header.draft, KINDS[pack.kind].bundle(pack)


@pytest.fixture
def clean(tmp_path):
    return meaning(tmp_path / "clean.yaml", CLEAN.encode())


@pytest.mark.parametrize("how", SAVED)
def test_however_it_is_saved(how, clean, tmp_path):
    assert meaning(tmp_path / "pack.yml", SAVED[how]) == clean
    assert rules_of(playproof.check(tmp_path)) == []


@pytest.mark.parametrize(("usual", "typed"), TYPED)
def test_however_it_is_typed(usual, typed, clean, tmp_path):
    assert usual in CLEAN
    assert meaning(tmp_path / "pack.yaml", CLEAN.replace(usual, typed).encode()) == clean


def test_windows_1252_is_read_with_a_note(clean, tmp_path):
    assert meaning(tmp_path / "pack.yaml", CLEAN.encode("cp1252")) == clean
    [note] = playproof.check(tmp_path).diagnostics
    assert (note.rule, note.severity, note.line) == ("pack/legacy-encoding", "note", 3)


@pytest.mark.parametrize("title", ["”GÅ”", "»GÅ»", "GÅ…"])
def test_windows_1252_that_happens_to_hold_a_utf_8_pair_is_read(title, tmp_path):
    text = f"format: 1\nkind: words\nlanguage: sv\ntitle: Säg {title}\nwords: [ö]"
    (tmp_path / "pack.yaml").write_bytes(text.encode("cp1252"))
    assert playproof.load(tmp_path).title == f"Säg {title}"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (CLEAN.encode() + "# é\n".encode("cp1252"), "mixes UTF-8"),
        ("title: Пещеры и подземелья".encode("cp1251"), "neither"),
        ("title: Żółć i łódź".encode("cp1250"), "neither"),
        ("title: Räksmörgås".encode("mac-roman"), "neither"),
        ("title: 日本語のタイトル".encode("shift-jis"), "neither"),
        (CLEAN.encode("utf-16")[:-1], "broken"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
    ],
)
def test_an_ambiguous_file_is_refused_with_the_cause(data, cause, tmp_path):
    (tmp_path / "pack.yaml").write_bytes(data)
    [fault] = playproof.check(tmp_path).diagnostics
    assert fault.rule == "pack/encoding"
    assert cause in fault.message


@pytest.mark.parametrize(
    "word", ["no", "null", "~", "007", "1:30", "2001-01-01", "1e3", "0x1F", "3.0", "Wie ?", "True"]
)
def test_a_scalar_is_taken_as_typed(word, write_pack):
    book = playproof.load(write_pack("book", f"paragraphs: [{{id: {word}, text: {word}}}]"))
    assert (book.paragraphs[0].id, book.paragraphs[0].text) == (word, word)


def test_json_with_escaped_emoji_is_a_pack(write_pack):
    book = playproof.load(write_pack("book", paragraphs=[{"id": "a", "text": "🦇 bat"}]))
    assert book.paragraphs[0].text == "🦇 bat"


def test_paths_with_spaces_and_accents_work_in_an_ascii_locale(write_pack):
    folder = write_pack("book", "include: [mer/kök.yaml]", folder="mina bäcker")
    (folder / "mer").mkdir()
    decomposed = unicodedata.normalize("NFD", "kök.yaml")
    (folder / "mer" / decomposed).write_text(CLEAN[CLEAN.index("caves:") :], encoding="utf-8")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "playproof", "check", folder]
    run = subprocess.run(command, env=os.environ | locale, capture_output=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "mina bäcker" in run.stdout.decode()
