from pathlib import Path
from typing import TYPE_CHECKING

import click

from playproof.cli import _options as options
from playproof.cli._output import progress_bar
from playproof.diagnostics.wording import counted, printable, quoted

if TYPE_CHECKING:
    from playproof.games.above_and_below.balance.tuning.proposals import Proposal


@click.command("tune")
@options.pack
@click.option(
    "--games",
    type=click.IntRange(1, 10**9),
    default=3_000,
    show_default=True,
    help="Games to find the verdicts, and again for each trial of the edits.",
)
@options.seed
@options.players
@options.bot
@options.tolerance
@options.jobs
@options.write
def command(
    path: Path,
    games: int,
    seed: int,
    players: int | None,
    bot: str,
    tolerance: float | None,
    jobs: int | None,
    write: bool,
) -> None:
    """Propose the smallest edit for each balance verdict of a book, and confirm it."""
    from playproof.games.above_and_below.balance.tuning.proposals import tune
    from playproof.games.above_and_below.model.pack import Book
    from playproof.jobs.checking import load_as, open_edited, run_checks
    from playproof.play.batch import Runner
    from playproof.play.playtest import Settings

    book = load_as(path, Book, "an encounter book")
    settings = Settings(games, seed, players, bot, tolerance)
    with (
        progress_bar("Playing") as progress,
        # How many trials there will be is not known, so the bar grows by one at a time.
        Runner(jobs, None, progress and (lambda n: progress(n, n + -n % games))) as runner,
    ):
        tuning = tune(
            book, lambda edits: run_checks([open_edited(book, edits)])[0], settings, runner
        )
    blocks = [_proposal_lines(proposal) for proposal in tuning.proposals]
    blocks += [
        [f"{found.severity}[{found.rule}]: {found.message}", f"  fix: {found.hint}"]
        for found in tuning.remarks
    ]
    for lines in blocks:
        click.echo("\n".join(printable(" ".join(line.splitlines())) for line in lines) + "\n")
    edits = counted(sum(one.is_confirmed and bool(one.edit) for one in tuning.proposals), "edit")
    if not tuning.rewrite:
        click.echo("No edit to make." if tuning.proposals else "No verdict, so nothing to tune.")
        return
    click.echo(tuning.rewrite.diff() + "\n")
    if write:
        tuning.rewrite.write()
    click.echo(f"Wrote {edits}." if write else f"{edits} confirmed. Add --write to apply the diff.")


def _proposal_lines(proposal: "Proposal") -> list[str]:
    found, edit, after = proposal.diagnostic, proposal.edit, proposal.after
    lines = [f"{found.rule}: {found.message}", f"  --> {found.at}"]
    if not proposal.is_confirmed:
        advice = found.hint.partition("; `playproof tune`")[0]
        return [*lines, f"  declined: {proposal.refusal}", f"  fix: {advice}"]
    if after is None:
        result = "it is now the better choice for some parties or rolls"
    else:
        low, high = after.interval()
        result = f"{after.value:+.1f} points (95% interval {low:+.1f} to {high:+.1f})"
    change = edit.text if edit else "none of its own; the others mend it"
    lines += [f"  edit: {change}", f"  on fresh seeds: {result}"]
    doubtful = edit.doubtful if edit else ()
    return lines + [f"  may now be false: {quoted(one.text)} at {one.at}" for one in doubtful]
