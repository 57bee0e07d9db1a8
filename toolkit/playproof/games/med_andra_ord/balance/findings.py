"""The playtest's verdicts as diagnostics."""

from collections.abc import Callable, Iterator

from playproof.diagnostics import Diagnostic, JsonObject, Rule, Severity, Stage
from playproof.diagnostics.wording import counted, listed
from playproof.play.figures import mean_text, share_text

from ..engine.game import IDLE_ROUNDS, Ending
from ..model.pack import Simulation, WordPack
from .budget import MISMATCH, GameBudget
from .experiments import Experiments, Judgement
from .tally import Tally
from .verdicts import LEAST_ODDS, Verdict, least_wins

_WORDS = """\
words: [anchor, barrel, candle, donkey, engine, feather, garden, hammer, island, jacket,
  kitten, lemon, magnet, needle, onion, parrot, queen, rocket, saddle, tiger, umbrella,
  violin, window, yacht, zebra, apron, bridge, castle, dragon, elbow]
"""
_USUAL = Simulation()

GAME_LENGTH = Rule(
    "words/game-length",
    Severity.WARNING,
    summary="A game is over too soon, takes too long, or stalls.",
    reason=f"A mean game should last from {_USUAL.shortest_minutes:g} to "
    f"{_USUAL.longest_minutes:g} minutes, unless the pack's `simulation` says otherwise. The "
    "warning names a `row_length` that was played and gave such a game.",
    failing="rules: {row_length: 2}\n" + _WORDS,
    fixed="rules: {row_length: 15}\n" + _WORDS,
    stage=Stage.PLAYTEST,
)
LUCK = Rule(
    "words/luck",
    Severity.WARNING,
    summary="The draw decides too many games.",
    reason=f"A team that is {MISMATCH:g} times as fast as the others should win at least "
    f"{LEAST_ODDS} games for each that any one of them wins. Short rows, thieves and above all "
    "Robin Hoods wear that down. The warning names settings that were played and restored it.",
    failing="tokens: {thief: 60, robin_hood: 60}\n" + _WORDS,
    fixed="tokens: {thief: 1, robin_hood: 1}\n" + _WORDS,
    stage=Stage.PLAYTEST,
)
UNDECIDED = Rule(
    "words/undecided",
    Severity.NOTE,
    summary="The games played are too few to judge length or luck.",
    reason="A verdict is given only when its whole 95% interval lies on one side of the limit. "
    "A pack that is close to a limit needs more games than one that is far from it.",
    failing="# playproof playtest --games 5\n" + _WORDS,
    fixed="# playproof playtest --games 5000\n" + _WORDS,
    stage=Stage.PLAYTEST,
)
NOT_PLAYED = Rule(
    "words/not-played",
    Severity.NOTE,
    summary="The pack is too short to play.",
    reason="A draft may have too few words to fill a row, and its games would say nothing about "
    "the finished pack.",
    failing="draft: true\nwords: [anchor, barrel]\n",
    fixed="draft: true\n" + _WORDS,
    stage=Stage.PLAYTEST,
)


def not_played(pack: WordPack) -> Diagnostic:
    return NOT_PLAYED.at(
        pack.words_at,
        f"the pack is too short to play: it has {counted(len(pack.words), 'word')}, and needs "
        f"{pack.rules.words_needed():,}",
        hint="add words, or lower `rules.row_length` for now",
    )


def findings(budget: GameBudget, played: Experiments) -> Iterator[Diagnostic]:
    length, luck = played.length, played.luck
    if length is None or luck is None:
        return
    if length.verdict.is_fault:
        yield _game_length(budget, length)
    if luck.verdict.is_fault:
        yield _luck(budget, luck)
    rules = {GAME_LENGTH.id: length, LUCK.id: luck}
    if open_rules := [rule for rule, one in rules.items() if one.verdict is Verdict.UNDECIDED]:
        yield UNDECIDED.at(
            budget.pack.header.at,
            f"too few games to judge {listed(open_rules)}: {budget.played:,} played",
            hint=f"play more, such as --games {max(1_000, 4 * budget.played)}",
        )


def minutes_in(tally: Tally) -> str:
    return mean_text(tally.minutes, "minutes")


def wins_in(tally: Tally) -> str:
    return share_text(tally.stronger_wins)


def evidence_of(budget: GameBudget, judgement: Judgement) -> JsonObject:
    suggestion = judgement.suggestion
    return {
        "verdict": judgement.verdict.value,
        **judgement.tally.to_json(),
        **{
            f"{name}_players": {"verdict": verdict, **tally.to_json()}
            for name, (tally, verdict) in judgement.other_players.items()
        },
        "mend": suggestion
        and {
            "settings": suggestion.setup.changes_from(budget.written),
            "confirmed": suggestion.confirmed,
            **suggestion.tally.to_json(),
        },
    }


def _game_length(budget: GameBudget, length: Judgement) -> Diagnostic:
    assumed, tally = budget.pack.simulation, length.tally
    lasts = f"a game of {budget.players} players lasts {minutes_in(tally)}"
    messages = {
        Verdict.TOO_SHORT: f"{lasts}, and under {assumed.shortest_minutes:g} is too short",
        Verdict.TOO_LONG: f"{lasts}, and over {assumed.longest_minutes:g} is too long",
        Verdict.STALLS: f"{share_text(tally.ended(Ending.CALLED_OFF))} of games stall, with no "
        f"word won in {IDLE_ROUNDS} rounds; the first has the seed {tally.called_off_seed}",
    }
    longer = "raise" if length.verdict is Verdict.TOO_SHORT else "lower"
    otherwise = f"{longer} `rules.row_length`"
    if length.verdict is Verdict.STALLS:
        otherwise = "raise `rules.seconds`, or add easier words"
    return GAME_LENGTH.at(
        budget.pack.row_length_at,
        messages[length.verdict],
        hint=_hint(budget, length, lambda tally: f"a game lasted {minutes_in(tally)}", otherwise),
        subject="row_length",
        details=_other_players(length, minutes_in),
        evidence=evidence_of(budget, length),
    )


def _luck(budget: GameBudget, luck: Judgement) -> Diagnostic:
    blames_row = luck.suggestion and luck.suggestion.setup.row_length != budget.written.row_length
    otherwise = "raise `rules.row_length`, or lower `tokens.robin_hood` and `tokens.thief`"
    return LUCK.at(
        budget.pack.row_length_at if blames_row else budget.pack.tokens_at,
        f"luck decides too much: of {budget.teams} teams, one that is {MISMATCH:g} times as fast "
        f"wins {wins_in(luck.tally)} of games, and should win {least_wins(budget.teams):.0%}",
        hint=_hint(budget, luck, lambda tally: f"it won {wins_in(tally)}", otherwise),
        subject="row_length" if blames_row else "tokens",
        details=_other_players(luck, wins_in),
        evidence=evidence_of(budget, luck),
    )


def _hint(
    budget: GameBudget, judgement: Judgement, outcome: Callable[[Tally], str], otherwise: str
) -> str:
    if judgement.suggestion is None:
        return f"{otherwise}; none of the settings that were tried mended it"
    setup, tally, confirmed = judgement.suggestion
    if not tally.games:
        return f"{setup.advice(budget.written)}; no games were left to confirm that, so play more"
    doubt = "" if confirmed else ", which is too few games to be sure"
    played = counted(tally.games, "game")
    return f"{setup.advice(budget.written)}: in {played} played so, {outcome(tally)}{doubt}"


def _other_players(judgement: Judgement, figure: Callable[[Tally], str]) -> list[tuple[str, str]]:
    lines = []
    for name, (tally, verdict) in judgement.other_players.items():
        holds = "it holds" if verdict == judgement.verdict else verdict
        if verdict == Verdict.SOUND:
            holds = "it does not hold"
        lines.append((f"{name} players", f"{holds}: {figure(tally)}"))
    return lines
