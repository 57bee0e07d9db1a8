"""Verdicts on the table as a whole: a seat, or a way of playing, that wins too easily."""

from collections.abc import Iterator

from playproof.diagnostics import Diagnostic, Rule, Severity, Stage
from playproof.diagnostics.wording import counted, listed
from playproof.play.statistics import Mean

from ..bots.by_name import STYLES
from ..engine.setup import starting_coins, usual_coins
from ..model.pack import Book
from .buildings import SMALL_BOOK
from .effects import Effects, Estimate, z_for
from .game_counts import WHOLE_WIN, GameCounts
from .verdicts import Verdict

SEAT_ADVANTAGE = Rule(
    "book/seat-advantage",
    Severity.WARNING,
    summary="One seat ends ahead of the others, or behind them, by the tolerance.",
    reason="The same bot plays every seat, so the game is partly decided before it starts.",
    failing="rules: {starting_coins: [30, 7, 7, 7]}\n" + SMALL_BOOK,
    fixed="rules: {starting_coins: [7, 7, 7, 7]}\n" + SMALL_BOOK,
    stage=Stage.PLAYTEST,
)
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


def seat_lead(counts: GameCounts, seat: int, players: int) -> Estimate:
    """A seat's lead in points over the mean of the other seats."""
    leads = Mean(counts.games, counts.leads.get(seat, 0), counts.squared_leads.get(seat, 0))
    return Estimate(leads.value / (players - 1), leads.standard_error / (players - 1))


def seat_verdicts(
    book: Book, counts: GameCounts, players: int, tolerance: float
) -> Iterator[tuple[Verdict, Diagnostic]]:
    """Only the seat that stands out most: its lead is the others' loss."""
    leads = [seat_lead(counts, seat, players) for seat in range(players)]
    seat = max(range(players), key=lambda seat: (abs(leads[seat].value), leads[seat].value))
    is_ahead = leads[seat].value > 0
    effect = Estimate(abs(leads[seat].value), leads[seat].error)
    verdict = Verdict(
        SEAT_ADVANTAGE, str(seat + 1), effect, tolerance, z_for(players), counts.games
    )
    if not verdict.is_suspect:
        return
    coins = starting_coins(book, players)
    wins = counts.wins[seat] / WHOLE_WIN / counts.games
    why = f"it wins {wins:.0%} of games; seats start with {listed(map(str, coins))} coins"
    hint = f"give it {'fewer' if is_ahead else 'more'} `starting_coins` under `rules`"
    if coins == usual_coins(players):
        hint += ", unless it owes this to a building that is flagged too"
    found = verdict.diagnostic(
        book.starting_coins_at,
        f"with {counted(players, 'player')}, seat {seat + 1} ends {verdict.size} "
        f"{'ahead of' if is_ahead else 'behind'} the others",
        f"{hint}; `playproof tune` proposes how many",
        [("why", why)],
        {"seat": seat + 1, "ahead": is_ahead},
    )
    yield verdict, found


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
