"""The rules that both reading a book and checking it can raise."""

from playproof.diagnostics import Rule, Severity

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
