"""A copy of the toolkit with one more folder in `locales/`, and no other change, speaks Polish."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from printed import text_of
from support import ROOT, cave_to

POLISH = {
    "locale.toml": {'cldr = "nl"': 'cldr = "pl"'},
    "catalogue.toml": {
        r'(?m)^name = "Nederlands"': 'name = "Polski"',
        r"\{ one = (.*), other = (.*) \}": r"{ one = \1, few = \2, many = \2, other = \2 }",
        r"(?m)^(\w+)\.other = (.*)": r"\1.few = \2\n\1.many = \2\n\1.other = \2",
        r"(?m)^coins = \{.*": 'coins = { one = "{n} moneta", few = "{n} monety", '
        'many = "{n} monet", other = "{n} monety" }',
    },
    "sheets.toml": {'"woorden"': '"słowo"'},
    "rules/book.md": {r"\Z": "\nMiłej zabawy.\n"},
}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    top = tmp_path_factory.mktemp("copy")
    for folder in ("toolkit", "schemas", "site"):
        shutil.copytree(ROOT / folder, top / folder)
    locales = top / "toolkit/playproof/locales"
    polish = shutil.copytree(locales / "nl", locales / "pl", dirs_exist_ok=True)
    for name, changes in POLISH.items():
        text = (polish / name).read_text(encoding="utf-8")
        for pattern, replacement in changes.items():
            text = re.sub(pattern, replacement, text)
        (polish / name).write_text(text, encoding="utf-8")
    # With a file for its cache folder, so that nothing is left in the user's.
    (top / "no-cache").touch()
    env = os.environ | {"PYTHONPATH": str(top / "toolkit"), "XDG_CACHE_HOME": str(top / "no-cache")}

    def run(*arguments, status=0):
        command = [sys.executable, "-m", "playproof", *map(str, arguments)]
        done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    return run


def test_the_site_and_the_printed_book_have_its_plurals_lists_and_rules(run, write_pack, tmp_path):
    gains = [{"coins": 1}, {"coins": 3}, {"coins": 5, "fish": 1}]
    choices = [{"text": f"Go {n}", "result": {"gain": gain}} for n, gain in enumerate(gains)]
    paragraphs = [{"id": "a", "text": "Tak.", "choices": choices}]
    pack = write_pack("book", language="pl", caves=[cave_to("a")], paragraphs=paragraphs)
    run("site", pack, "--out", tmp_path / "site")
    page = (tmp_path / "site/packs/pack/book.html").read_text(encoding="utf-8")
    assert '<html lang="pl">' in page
    for text in (re.sub("<.*?>", "", page), text_of(tmp_path / "site/packs/pack/book.pdf")):
        assert re.search(r"1 moneta.*3 monety.*5 monet i +1 vis", " ".join(text.split()))
    assert "Miłej zabawy." in (tmp_path / "site/pl/book-rules.html").read_text(encoding="utf-8")
    assert ">Polski<" in (tmp_path / "site/en/index.html").read_text(encoding="utf-8")


def test_import_knows_its_headings_and_its_words_and_check_has_its_dictionary(run, tmp_path):
    sheet = tmp_path / "list.csv"
    sheet.write_text("Słowo\nksiążka\nksiążki\nsamochód\ndziecko\n", encoding="utf-8")
    run("import", sheet, "--kind", "words", "--out", tmp_path / "pack")
    written = (tmp_path / "pack/pack.yaml").read_text(encoding="utf-8")
    assert "language: pl" in written and "Słowo" not in written
    # So few words are an error.
    found = json.loads(run("check", tmp_path / "pack", "--format", "json", status=1))["diagnostics"]
    rules = {each["rule"] for each in found}
    assert "words/near-duplicate" in rules and "words/no-dictionary" not in rules
