"""Things to print: PDFs, and sheets for Tabletop Simulator.

A game's `Printer` turns its model into plain data, with every line of a card already broken and
sized. The Typst templates only draw that data, so nothing that an author writes is ever markup.
"""

from playproof.printing.options import PrintOptions
from playproof.printing.printer import Printed, Printer, print_pack

__all__ = ["PrintOptions", "Printed", "Printer", "print_pack"]
