"""The proof's allowance of work. It counts steps, not seconds, so every machine agrees."""

from collections.abc import Iterator
from contextlib import contextmanager


class OutOfBudgetError(Exception):
    pass


class Budget:
    __slots__ = ("limit", "spent")

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.spent = 0

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.limit:
            raise OutOfBudgetError

    @contextmanager
    def attempt(self, steps: int) -> Iterator[None]:
        """Give up the block after `steps`. Only the end of the whole budget is raised."""
        whole = self.limit
        self.limit = min(whole, self.spent + steps)
        try:
            yield
        except OutOfBudgetError:
            if self.spent > whole:
                raise
        finally:
            self.limit = whole
