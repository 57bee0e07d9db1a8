import click

from playproof.cli import _options as options
from playproof.diagnostics import PlayproofError
from playproof.diagnostics.wording import did_you_mean, nearest, quoted
from playproof.jobs.all_rules import all_rules


def _complete(ctx: click.Context, _: click.Parameter, typed: str) -> list[str]:
    return [rule for rule in all_rules() if rule.startswith(typed)]


@click.command("explain")
@click.argument("rule", required=False, shell_complete=_complete)
@options.choice_of_format("text", "markdown")
def command(rule: str | None, output_format: str) -> None:
    """Give a rule's reason, a failing example and its fix, or list all the rules."""
    from playproof.diagnostics import manual

    rules = all_rules()
    markdown = output_format == "markdown"
    if rule is None:
        click.echo((manual.reference if markdown else manual.listing)(list(rules.values())))
        return
    typed = rule.strip().lower()
    matches = [known for known in rules if typed in (known, known.partition("/")[2])]
    if not matches:
        suggestion = nearest(typed, [*rules, *(known.partition("/")[2] for known in rules)])
        hint = did_you_mean(suggestion, "`playproof explain` lists them all")
        raise PlayproofError(f"there is no rule {quoted(rule)}: {hint}")
    entry = manual.markdown_entry if markdown else manual.text_entry
    click.echo("\n\n".join(entry(rules[known]) for known in matches))
