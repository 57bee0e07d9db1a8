"""One host for each kind of pack."""

from typing import Any

from playproof.games.above_and_below.terminal.host import VillageHost
from playproof.games.de_mol.terminal import MoleHost
from playproof.games.med_andra_ord.terminal.host import WordsHost
from playproof.terminal.host import Host

HOSTS: dict[str, type[Host[Any, Any]]] = {
    "words": WordsHost,
    "mole": MoleHost,
    "book": VillageHost,
}
