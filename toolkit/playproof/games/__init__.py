"""The one table of games. Jobs and the editor find all that a game does through it."""

from typing import Any

from playproof.games.above_and_below.kind import KIND as BOOK
from playproof.games.de_mol.kind import KIND as MOLE
from playproof.games.kind import Kind
from playproof.games.med_andra_ord.kind import KIND as WORDS

# By a pack's `kind`, in the order that messages list them.
KINDS: dict[str, Kind[Any]] = {"words": WORDS, "mole": MOLE, "book": BOOK}
