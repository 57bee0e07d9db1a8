"""The rules that both reading a book and checking it can raise."""

from playproof.diagnostics import Rule, Severity, Stage

DUPLICATE_ID = Rule(
    "book/duplicate-id",
    Severity.ERROR,
    summary="Two paragraphs or two caves share an id, or two paragraphs share a number.",
    reason="A link can lead to only one of them, so the other would never be read.",
    failing="""\
paragraphs:
  - {id: pool, text: A still pool., result: {gain: fish}}
  - {id: pool, text: A boiling pool., result: {injure: 1}}
""",
    fixed="""\
paragraphs:
  - {id: pool, text: A still pool., result: {gain: fish}}
  - {id: hot-pool, text: A boiling pool., result: {injure: 1}}
""",
)

_SPRING = """\
paragraphs:
  - id: spring
    text: The water is never the same twice.
    table:
      - {rolls: [1, 2, 3], gain: potion}
      - {rolls: [%s], text: It is only water.}
"""

TABLE_FACES = Rule(
    "book/table-faces",
    Severity.ERROR,
    summary="A table lacks a face of the die, has one twice, or has one that no die shows.",
    reason="The reader must find exactly one outcome for each roll from 1 to 6.",
    failing=_SPRING % "3, 4, 5",
    fixed=_SPRING % "4, 5, 6",
    stage=Stage.READ,
)

_TROLL = """\
counters:
  grudge: {max: 3}
paragraphs:
  - id: bridge
    text: A troll keeps the bridge.
    choices:
      - {text: Push past, result: {count: {%s: 1}}}
      - {text: Make peace, requires: {counters: {grudge: {min: 2}}}, result: {gain: ore}}
"""

UNKNOWN_COUNTER = Rule(
    "book/unknown-counter",
    Severity.ERROR,
    summary="A condition or an outcome names a counter that is not declared.",
    reason="A counter needs a `max`, so it must stand under `counters` at the top of the pack.",
    failing=_TROLL % "gruge",
    fixed=_TROLL % "grudge",
    stage=Stage.READ,
)
