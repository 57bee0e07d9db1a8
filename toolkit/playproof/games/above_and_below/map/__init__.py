"""A book drawn for its author: as DOT, as Mermaid, or as a map in one HTML file."""

from collections.abc import Sequence

from playproof.diagnostics import Diagnostic

from ..model.pack import Book
from .charts import paragraph_chart
from .keywords import keyword_chart
from .notations import dot, mermaid
from .page import page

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
