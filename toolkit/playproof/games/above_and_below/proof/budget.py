"""The proof's allowance of work. It counts steps, not seconds, so every machine agrees."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn


class OutOfBudgetError(Exception):
    pass


class Budget:
    """Work is limited only inside an `attempt`."""

    __slots__ = ("limit", "spent")

    def __init__(self) -> None:
        self.limit = sys.maxsize
        self.spent = 0

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise OutOfBudgetError

    @property
    def left(self) -> int:
        return self.limit - self.spent

    def give_up(self) -> NoReturn:
        """End the attempt under way."""
        raise OutOfBudgetError

    @contextmanager
    def attempt(self, steps: int) -> Iterator[None]:
        """Give up the block after `steps`. Only the end of an attempt around it is raised."""
        outer = self.limit
        self.limit = min(outer, self.spent + steps)
        try:
            yield
        except OutOfBudgetError:
            if self.spent > outer:
                raise
        finally:
            self.limit = outer

    @contextmanager
    def unlimited(self) -> Iterator[None]:
        """The block's work does not count against the attempt around it."""
        left, self.limit = self.left, sys.maxsize
        try:
            yield
        finally:
            self.limit = self.spent + left
