from pathlib import Path

import click

from playproof.cli import _options as options

_BY_SUFFIX = {".html": "html", ".htm": "html", ".mmd": "mermaid", ".mermaid": "mermaid"}


@click.command("graph")
@options.pack
@click.option(
    "--format",
    "output_format",
    type=click.Choice(("dot", "mermaid", "html"), case_sensitive=False),
    help="What to draw.  [default: by the name of --out, or else dot]",
)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The file to write.  [default: standard output]",
)
@click.option("--from", "start", metavar="ID", help="Only what follows this paragraph or cave.")
@click.option(
    "--keywords", is_flag=True, help="Draw how keywords and counters depend on each other."
)
def command(
    path: Path, output_format: str | None, out: Path | None, start: str | None, keywords: bool
) -> None:
    """Draw a book as DOT, as Mermaid, or as a map that opens in a browser."""
    import playproof
    from playproof.diagnostics import PlayproofError
    from playproof.games.above_and_below.map import draw
    from playproof.games.above_and_below.model.pack import Book
    from playproof.jobs.checking import load_as
    from playproof.packs.saving import save

    book = load_as(path, Book, "an encounter book")
    [report] = playproof.check(book).packs
    if out and out.exists() and any(out.samefile(source) for source in report.sources):
        raise PlayproofError(f"{out} is part of the pack: name another file")
    output_format = output_format or _BY_SUFFIX.get(out.suffix.lower() if out else "", "dot")
    drawing = draw(book, report.diagnostics, output_format, start, keywords)
    if out is None:
        click.echo(drawing, nl=False)
    else:
        save({out: drawing.encode()})
        click.echo(f"Wrote {out}.")
