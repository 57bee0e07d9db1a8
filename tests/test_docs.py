"""Every command and every piece of Python that the manual shows is run."""

import os
import re
import runpy
import shutil
import subprocess
import sys

import pytest

from support import CONTENT, ROOT

PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").rglob("*.md")])
# A block of any language may follow `<!-- file: PATH -->`, and is then saved under that name.
BLOCK = re.compile(r"(?:<!-- file: (\S+) -->\n+)?^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# These go on until they are stopped, and have tests of their own.
ENDLESS = re.compile(r"--watch|--serve|playproof lsp")
FAILS = re.compile(r"#.*\bexits? (?:with )?(\d)")


def run(command, folder):
    shim = f'playproof() {{ "{sys.executable}" -m playproof "$@"; }}; '
    identity = {
        f"GIT_{role}_{part}": "author@example.org"
        for role in ("AUTHOR", "COMMITTER")
        for part in ("NAME", "EMAIL")
    }
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", shim + command],
        cwd=folder,
        env=os.environ | identity,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    expected = FAILS.search(command)
    assert done.returncode == int(expected[1] if expected else 0), (
        command,
        done.stdout,
        done.stderr,
    )


def steps_of(page):
    for file, language, text in BLOCK.findall(page.read_text(encoding="utf-8")):
        if file:
            yield "file", file, text
        elif language == "python" and "import playproof" in text:
            yield "file", "example.py", text
            yield "run", f'"{sys.executable}" example.py', ""
        elif language == "sh" and re.search(r"(?m)(^|\| )playproof ", text):
            lines = text.replace("\\\n", " ").splitlines()
            yield from (("run", line, "") for line in lines if not ENDLESS.search(line))


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(steps_of(page))], ids=lambda page: page.stem
)
def test_what_a_page_shows_works(page, tmp_path):
    shutil.copytree(CONTENT, tmp_path / "content")
    for step, argument, text in steps_of(page):
        if step == "file":
            (tmp_path / argument).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / argument).write_text(text, encoding="utf-8")
        else:
            run(argument, tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_pages_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", re.sub("`[^`\n]*`", "", prose))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_rule_reference_is_current(cli):
    written = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    assert written == cli("explain", "--format", "markdown").stdout, "run `make docs`"


with_figures = runpy.run_path(ROOT / "docs/figures.py")["with_figures"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_pages_figures_are_current(page):
    written = page.read_text(encoding="utf-8")
    assert written == with_figures(written), "run `make docs`"


def test_a_stale_figure_is_rewritten():
    marked = 'Up to <!--=limits.VALUES-->{}, or <!--=default("words", "spread"):.0%-->{}.'
    assert with_figures(marked.format("1.5", "7%")) == marked.format("500,000", "60%")


@pytest.mark.parametrize(
    "text", ["a <!--=limits.GONE-->5", "a <!--=limits.DEPTH-->forty", "- <!--=limits.DEPTH-->40"]
)
def test_a_mark_that_cannot_work_is_refused(text):
    with pytest.raises((LookupError, ValueError)):
        with_figures(text)


def test_every_command_is_in_the_manual(cli):
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    commands = re.findall(r"(?m)^  (\w+)  ", cli("--help").stdout.partition("Commands:")[2])
    assert "check" in commands
    assert [name for name in commands if f"| `{name}" not in manual] == []
