"""The verdict on a way of playing that wins too easily."""

from collections.abc import Iterator

from playproof.diagnostics import Diagnostic, Rule, Severity, Stage
from playproof.diagnostics.wording import listed

from ..bots.by_name import STYLES
from ..model.pack import Book
from .buildings import SMALL_BOOK
from .effects import Effects, Estimate, z_for
from .verdicts import Verdict

DOMINANT_STRATEGY = Rule(
    "book/dominant-strategy",
    Severity.WARNING,
    summary="Leaning on exploring, building or harvesting beats every other style by "
    "the tolerance.",
    reason="Once players find that out, they have nothing left to decide. The styles play each "
    "other from every seat of the same deals.",
    failing=SMALL_BOOK.replace("2 coins, fish", "8 coins, 2 fish, 2 ore").replace(
        "rope, reputation", "2 rope, 2 paper, 2 pots"
    ),
    fixed=SMALL_BOOK,
    stage=Stage.PLAYTEST,
)

_ADVICE = {
    "explorer": "raise the explore numbers, or give less for them",
    "builder": "raise the buildings' prices, or make the caves pay more",
    "harvester": "raise the price of buildings with goods, or make the caves pay more",
    "bold": "give less for the high explore numbers, or make failure cost something",
}


def style_lead(styles: Effects, style: str, other: str) -> Estimate:
    both = {style: 1.0, other: -1.0}
    return styles.of({name: sign for name, sign in both.items() if name != "standard"})


def style_verdicts(
    book: Book, styles: Effects, tolerance: float
) -> Iterator[tuple[Verdict, Diagnostic]]:
    for style, advice in _ADVICE.items():
        leads = {other: style_lead(styles, style, other) for other in STYLES if other != style}
        nearest = min(leads, key=lambda other: leads[other].value)
        z = z_for(len(_ADVICE))
        verdict = Verdict(DOMINANT_STRATEGY, style, leads[nearest], tolerance, z, styles.games)
        if verdict.is_suspect:
            message = f"the {style} beats every other style of play by at least {verdict.size}"
            why = listed(f"{lead.value:.1f} ahead of {other}" for other, lead in leads.items())
            details = [("why", f"it ends {why}")]
            yield verdict, verdict.diagnostic(book.title_at, message, advice, details)
