import json
from pathlib import Path

import click

from playproof.cli import _options as options
from playproof.cli._output import terminal_style


@click.command("odds")
@options.pack
@click.argument("paragraph")
@click.option(
    "--party",
    required=True,
    multiple=True,
    metavar="A,B",
    help="The villagers who are sent, such as builder,scout.",
)
@click.option(
    "--exert",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Exert up to N villagers, where that reaches a higher number.",
)
@options.text_or_json
def command(
    path: Path, paragraph: str, party: tuple[str, ...], exert: int, output_format: str
) -> None:
    """Show the exact chances of each choice and table in a paragraph."""
    from playproof.diagnostics.reporters.text import render_table
    from playproof.games.above_and_below.encounter.odds import odds, odds_json, odds_table, party_of
    from playproof.games.above_and_below.model.lookup import names_in, paragraph_named
    from playproof.games.above_and_below.model.pack import Book
    from playproof.jobs.checking import load_as

    book = load_as(path, Book, "an encounter book")
    chosen, sent = paragraph_named(book, paragraph), party_of(book, names_in(party))
    found = odds(book, chosen, sent, exert)
    if output_format == "json":
        click.echo(json.dumps(odds_json(chosen, found)))
    else:
        click.echo(render_table(odds_table(chosen, sent, exert, found), terminal_style()))
