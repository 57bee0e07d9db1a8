"""Dealing a pack: the edits, and what `check` would still say after them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from playproof.diagnostics import PackError, PackReport, PlayproofError
from playproof.games.above_and_below.model.pack import Book
from playproof.games.de_mol.dealing import deal_letters
from playproof.games.de_mol.model.pack import MoleSet
from playproof.jobs.checking import OpenPack, PathLike, open_one, run_checks
from playproof.packs.header import Pack
from playproof.packs.rewriting import Rewrite


def _deal_caves(book: Book, seed: int) -> Rewrite:
    # It loads the whole board game, which a Mole set can do without.
    from playproof.games.above_and_below.dealing import deal_caves

    return deal_caves(book, seed)


_DEALERS: dict[type[Pack], Callable[[Any, int], Rewrite]] = {
    MoleSet: deal_letters,
    Book: _deal_caves,
}


class Deal(NamedTuple):
    """Nothing is saved until `rewrite.write()`."""

    rewrite: Rewrite
    # The check of the pack as it would then be.
    after: PackReport


def deal(path: PathLike, seed: int) -> Deal:
    opened = open_one(path)
    pack = opened.require_model()
    dealer = _DEALERS.get(type(pack))
    if dealer is None:
        raise PlayproofError(
            f"{pack.path} is a {pack.kind} pack, and this needs a Mole set or a book"
        )
    try:
        rewrite = dealer(pack, seed)
    except PackError as error:
        raise PackError(error.diagnostics, opened.report.sources) from None
    file = Path(pack.header.at.file)
    unsaved = {Path(name).resolve(): text for name, text in rewrite.texts().items()}
    dealt = OpenPack(file, unsaved)
    if not dealt.report.ok:
        raise PlayproofError(f"cannot edit {pack.path} safely: write out its aliases and try again")
    return Deal(rewrite, run_checks([dealt])[0].report)
