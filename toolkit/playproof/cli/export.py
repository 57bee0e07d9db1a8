from pathlib import Path

import click

from playproof.cli import _options as options
from playproof.cli._output import finish
from playproof.diagnostics import Report


@click.command("export")
@options.pack
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The file to write: .xlsx, .csv, .tsv, or .twee for a book.",
)
@click.option("--force", is_flag=True, help="Replace the file if it exists.")
def command(path: Path, out: Path, force: bool) -> None:
    """Write a pack as a spreadsheet, or a book as a Twine story."""
    from playproof.jobs.exporting import export_pack

    finish(Report([export_pack(path, out, force=force)]))
