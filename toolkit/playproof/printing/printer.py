"""Printing a pack: making its PDFs, or reporting why it cannot be printed."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, NamedTuple

from playproof.diagnostics import Diagnostic, JsonObject, Severity
from playproof.packs.header import Model, Pack
from playproof.printing import tabletop
from playproof.printing.faults import MISSING_GLYPH
from playproof.printing.options import PAPERS, PrintOptions
from playproof.printing.page_layout import lay_out_pages
from playproof.printing.printouts import Printout
from playproof.printing.text_fitter import TextFitter
from playproof.printing.typesetter import PIECES_TEMPLATE, ROOT, TypesettingError, TypstJob, typeset


@dataclass(frozen=True)
class Printer(Generic[Model]):
    """What a game prints."""

    # By the name of the PDF, without its ending.
    printouts: Mapping[str, Callable[[Model, TextFitter], Printout]]
    # What the pack lacks, if it is too short to print.
    missing_content: Callable[[Model], Diagnostic | None]


class Printed(NamedTuple):
    # Empty if the pack is refused.
    files: dict[str, bytes]
    diagnostics: list[Diagnostic]
    refused: bool = False


@dataclass
class PrintPlan:
    """All that is decided before Typst runs."""

    diagnostics: list[Diagnostic]
    refused: bool = False
    jobs: list[TypstJob] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)


def print_pack(
    pack: Model, printer: Printer[Model], options: PrintOptions | None = None
) -> Printed:
    """Every file that `options` asks for, or none."""
    plan = plan_pack(pack, printer, options or PrintOptions())
    try:
        made = {name: data for job in plan.jobs for name, data in typeset(job).items()}
    except TypesettingError as error:
        message = f"some text cannot be printed: {error}"
        fault = MISSING_GLYPH.at(pack.header.at, message, hint="remove or replace that text")
        return Printed({}, [*plan.diagnostics, fault], refused=True)
    return Printed(made | plan.files, plan.diagnostics, plan.refused)


def plan_pack(pack: Model, printer: Printer[Model], options: PrintOptions) -> PrintPlan:
    names = [name for name in printer.printouts if options.only is None or name in options.only]
    if names and (lack := printer.missing_content(pack)):
        return PrintPlan(
            [replace(lack, severity=Severity.NOTE) if pack.header.draft else lack], True
        )
    fitter = TextFitter(pack)
    printouts = {name: printer.printouts[name](pack, fitter) for name in names}
    faults = list({(fault.at, fault.rule): fault for fault in fitter.faults}.values())
    if any(fault.severity is Severity.ERROR for fault in faults):
        return PrintPlan(faults, refused=True)
    plan = PrintPlan(faults)
    for name, printout in printouts.items():
        data = _data(pack, printout, options) | {
            "pages": lay_out_pages(printout, options, fitter.wording)
        }
        plan.jobs.append(
            TypstJob(
                (f"{name}.pdf",), PIECES_TEMPLATE if printout.groups else printout.template, data
            )
        )
    if options.tabletop:
        plan.jobs += _tabletop_jobs(pack, printouts, options, plan.files)
    return plan


def _tabletop_jobs(
    pack: Pack, printouts: Mapping[str, Printout], options: PrintOptions, files: dict[str, bytes]
) -> Iterator[TypstJob]:
    for name, printout in printouts.items():
        if pictures := list(tabletop.pictures(printout)):
            folder = f"{tabletop.FOLDER}/{name}"
            if any(picture.deck for picture in pictures):
                files[f"{folder}/decks.json"] = tabletop.deck_list(pictures)
            data = _data(pack, printout, options) | {"pages": [each.page for each in pictures]}
            yield TypstJob(
                tuple(f"{folder}/{each.file}" for each in pictures), PIECES_TEMPLATE, data
            )


def _data(pack: Pack, printout: Printout, options: PrintOptions) -> JsonObject:
    language = pack.header.primary_language
    return {
        **printout.data,
        "designs": f"/{printout.template.relative_to(ROOT).as_posix()}",
        "title": printout.title,
        "language": language if re.fullmatch("[a-z]{2,3}", language) else "und",
        "paper": PAPERS[options.paper],
        "low_ink": options.low_ink,
    }
