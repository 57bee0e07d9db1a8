import contextlib
from pathlib import Path

import click

from playproof.cli import _options as options
from playproof.cli._output import finish, terminal_style
from playproof.diagnostics.reporters import render
from playproof.diagnostics.wording import printable


@click.command("site")
@options.paths
@options.out
@click.option(
    "--no-pdfs", is_flag=True, help="Leave out the downloads, which take most of the time."
)
@click.option("--serve", is_flag=True, help="Then show the site on localhost, until Ctrl-C.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    help="The port for --serve; 0 takes any that is free.",
)
@options.text_or_json
def command(
    paths: tuple[Path, ...], out: Path, no_pdfs: bool, serve: bool, port: int, output_format: str
) -> None:
    """Write the players' site: rules, tools for the table, and downloads."""
    from playproof.jobs.site import site

    report = site(*paths, out=out, pdfs=not no_pdfs)
    if not report.ok:
        finish(report, output_format)
    click.echo(render(report, output_format, terminal_style()))
    if serve:
        _serve(out, port)
    else:
        click.echo(f"Open {printable(str(out / 'index.html'))}", err=True)


def _serve(folder: Path, port: int) -> None:
    from playproof.site.serving import HOST, open_server

    with open_server(folder, port) as server, contextlib.suppress(KeyboardInterrupt):
        click.echo(f"Serving at http://{HOST}:{server.server_port}/ until Ctrl-C", err=True)
        server.serve_forever()
