import sys
from pathlib import Path
from typing import Any

import click

import playproof
from playproof.cli import _options as options
from playproof.cli._output import exit_status, progress_bar, show
from playproof.jobs.playtesting import ALL, DEFAULT_GAMES


def _players(text: str) -> int | str:
    try:
        return ALL if text.lower() == ALL else int(text)
    except ValueError:
        raise click.BadParameter(f"{text!r} is not a number or {ALL!r}") from None


@click.command("playtest")
@options.paths
@click.option(
    "--games",
    type=click.IntRange(1, 10**9),
    default=DEFAULT_GAMES,
    show_default=True,
    help="Games to play of each pack, experiments included.",
)
@options.seed
@click.option(
    "--players",
    type=_players,
    metavar="N|all",
    help="The number of players, or all to play --games games at each size of table.  "
    "[default: the usual one for the game]",
)
@options.bot
@options.tolerance
@options.jobs
@options.report_format
@options.strict
@click.option(
    "--report",
    "report_folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Also write the verdicts and charts as one page, DIR/index.html.",
)
def command(
    paths: tuple[Path, ...],
    output_format: str,
    strict: bool,
    report_folder: Path | None,
    **settings: Any,
) -> None:
    """Play whole games under the full rules, and judge the balance."""
    with progress_bar("Playing") as progress:
        report = playproof.playtest(*paths, progress=progress, **settings)
    show(report, output_format, strict)
    if report_folder:
        from playproof.packs.saving import save_folder
        from playproof.report import report_page

        save_folder(report_folder, {"index.html": report_page(report)}, prune=False)
        click.echo(f"The report is {click.format_filename(report_folder / 'index.html')}", err=True)
    sys.exit(exit_status(report, strict))
