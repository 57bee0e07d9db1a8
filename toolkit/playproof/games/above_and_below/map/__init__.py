"""A book drawn for its author: as DOT, as Mermaid, or as a map in one HTML file."""

from collections.abc import Sequence

from playproof.diagnostics import Diagnostic
from playproof.games.above_and_below.map.charts import keyword_chart, paragraph_chart
from playproof.games.above_and_below.map.notations import dot, mermaid
from playproof.games.above_and_below.map.page import page
from playproof.games.above_and_below.model.pack import Book

_WRITERS = {"dot": dot, "mermaid": mermaid, "html": page}


def draw(
    book: Book,
    faults: Sequence[Diagnostic],
    output_format: str,
    start: str | None = None,
    keywords: bool = False,
) -> str:
    """`start` is the id of a paragraph or cave, and leaves out all that does not follow it."""
    chart = keyword_chart if keywords else paragraph_chart
    return _WRITERS[output_format](chart(book, faults, start))
