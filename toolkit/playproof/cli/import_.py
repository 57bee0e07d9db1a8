import shlex
from pathlib import Path

import click

from playproof.cli import _options as options
from playproof.cli._output import finish
from playproof.diagnostics import Report
from playproof.games import KINDS


@click.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--kind",
    required=True,
    type=click.Choice(list(KINDS), case_sensitive=False),
    help="The kind of pack that the file holds.",
)
@options.out
@click.option("--language", metavar="TAG", help="Such as en or sv.  [default: from the file]")
@click.option("--story", metavar="NAME", help="The story to take from a Twine archive.")
def command(file: Path, kind: str, out: Path, language: str | None, story: str | None) -> None:
    """Make a pack from a spreadsheet, a word list or a Twine story."""
    from playproof.jobs.importing import import_pack

    report = import_pack(file, kind, out, language, story)
    report.remarks.append(
        f"It has not been checked yet. Next: playproof check {shlex.quote(str(out))}"
    )
    finish(Report([report]))
