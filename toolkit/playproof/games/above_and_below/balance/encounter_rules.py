"""The rules on choices, encounters, caves and arcs, with their examples."""

from playproof.diagnostics import Rule, Severity, Stage

# The share of those who begin an arc and come to its end, below which it can hardly finish.
RARELY_ENDED = 0.05

_PLAIN = "".join(
    f"  - {{id: {name}, text: A {name}., result: {{gain: fish}}}}\n"
    for name in ("brook", "ford", "weir")
)
_SHAFT = "caves:\n  - {id: shaft, rolls: [pool, pool, brook, brook, ford, weir]}\n"


def _pool(body: str) -> str:
    pool = "  - id: pool\n    text: Something glints in the pool.\n"
    return f"{_SHAFT}paragraphs:\n{_PLAIN}{pool}{body}"


def _dive(lanterns: int, gain: str) -> str:
    return _pool(
        "    choices:\n"
        '      - {text: Fish for it, explore: [{lanterns: 3, gain: "2 coins, fish"}]}\n'
        f'      - {{text: Dive for it, explore: [{{lanterns: {lanterns}, gain: "{gain}"}}]}}\n'
    )


def _caves(shaft: str, vault: str) -> str:
    rich = "".join(
        f"  - {{id: {name}, text: A {name}., result: {{gain: 3 fish}}}}\n"
        for name in ("lake", "mere", "tarn")
    )
    caves = f"caves:\n  - {{id: shaft, rolls: [{shaft}]}}\n  - {{id: vault, rolls: [{vault}]}}\n"
    return f"{caves}paragraphs:\n{_PLAIN}{rich}"


def _net(gain: str) -> str:
    nets = "".join(
        f"  - id: {name}\n    text: A {name}.\n    choices:\n"
        "      - {text: Fish, result: {gain: fish}}\n"
        f"      - {{text: Cast the net, requires: {{keywords: [net]}}, result: {{gain: {gain}}}}}\n"
        for name in ("lake", "mere")
    )
    return (
        "caves:\n  - {id: shaft, rolls: [hut, lake, mere, brook, ford, weir]}\n"
        f"paragraphs:\n{_PLAIN}{nets}"
        "  - {id: hut, text: An old net hangs here., result: {gain: fish, set: [net]}}\n"
    )


def _pearls(needed: int) -> str:
    return "counters: {pearls: {max: 6}}\n" + _pool(
        "    choices:\n"
        "      - {text: Dive for a pearl, result: {gain: fish, count: {pearls: 1}}}\n"
        "      - text: String a necklace\n"
        f"        requires: {{counters: {{pearls: {{min: {needed}}}}}}}\n"
        '        result: {gain: "coin, fish", reset: [pearls]}\n'
    )


OVERPOWERED_CHOICE = Rule(
    "book/overpowered-choice",
    Severity.WARNING,
    summary="A choice makes its encounter worth more than the book's usual one, by the tolerance.",
    reason="Whoever happens to meet it wins for that alone. An encounter's worth is all that it "
    "brings a player who chooses well, at the odds of the parties that players send. So a great "
    "prize is fine if it is hard enough to win.",
    failing=_dive(2, "12 coins, 4 amethysts"),
    fixed=_dive(8, "3 coins, 2 amethysts"),
    stage=Stage.PLAYTEST,
)
DOMINATED_CHOICE = Rule(
    "book/dominated-choice",
    Severity.WARNING,
    summary="A choice brings no more than one beside it, whatever the party and the roll.",
    reason="Players cannot see rewards, so they trust that a higher number or a price buys more. "
    "Since it misleads them, it is named for a smaller loss than other faults are.",
    failing=_dive(7, "coin"),
    fixed=_dive(8, "3 coins, 2 amethysts"),
    stage=Stage.PLAYTEST,
)
HARSH_ENCOUNTER = Rule(
    "book/harsh-encounter",
    Severity.WARNING,
    summary="An encounter is worth less than the book's usual one, by the tolerance.",
    reason="Even a player who chooses well falls behind, for no other reason than the roll that "
    "led there.",
    failing=_pool('    result: {lose: "9 coins, 3 reputation", injure: 3}\n'),
    fixed=_pool("    result: {lose: coin, gain: fish}\n"),
    stage=Stage.PLAYTEST,
)
UNEVEN_CAVE = Rule(
    "book/uneven-cave",
    Severity.WARNING,
    summary="Most of a cave's encounters are richer than those of the others, or poorer.",
    reason="The top cave lies open, so players who know the book wait for it, or shun it.",
    failing=_caves("brook, brook, ford, ford, weir, weir", "lake, lake, mere, mere, tarn, tarn"),
    fixed=_caves("brook, ford, weir, lake, mere, tarn", "tarn, mere, lake, weir, ford, brook"),
    stage=Stage.PLAYTEST,
)
OVERPOWERED_ARC = Rule(
    "book/overpowered-arc",
    Severity.WARNING,
    summary="A keyword or counter brings, or costs, its holder more than the tolerance.",
    reason="No one encounter is to blame, but whoever happens to get it early wins or loses for "
    "that. It is worth what it changes in the encounters that a player has yet to meet.",
    failing=_net("6 fish"),
    fixed=_net('"coin, fish"'),
    stage=Stage.PLAYTEST,
)
UNFINISHED_ARC = Rule(
    "book/unfinished-arc",
    Severity.WARNING,
    summary=f"Under {RARELY_ENDED:.0%} of the players who begin an arc come to its end.",
    reason="A player explores about five times in a game, so the end of a long arc is never read.",
    failing=_pearls(6),
    fixed=_pearls(1),
    stage=Stage.PLAYTEST,
)
