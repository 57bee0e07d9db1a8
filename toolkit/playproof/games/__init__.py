"""The games. Each is one registered value, so nothing else asks which kind a pack is."""

from typing import Any

from playproof.games.above_and_below.kind import BookKind
from playproof.games.de_mol.kind import MoleKind
from playproof.games.kind import Kind
from playproof.games.med_andra_ord.kind import WordsKind

KINDS: dict[str, Kind[Any]] = {"words": WordsKind(), "mole": MoleKind(), "book": BookKind()}
