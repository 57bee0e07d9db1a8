"""The playtest report: one page that needs nothing beside it."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from playproof.diagnostics import Report, Severity
from playproof.diagnostics.report_tables import Table
from playproof.diagnostics.wording import counted, printable
from playproof.report.charts import Chart, draw


def report_page(report: Report) -> bytes:
    environment = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.tests["table"] = lambda shown: isinstance(shown, Table)
    environment.filters |= {"counted": counted, "drawn": _drawn}
    page = environment.get_template("page.html").render(report=report, NOTE=Severity.NOTE)
    return printable(page).encode()


def _drawn(chart: Chart, name: str) -> Markup:
    # Matplotlib has escaped every text in it.
    return Markup(draw(chart, name))
