"""Sets of states, as multi-valued decision diagrams.

A variable is a level, and has a few values. A set is an integer that names a node: the node tests
one variable and has a child for each value. Equal sets are the same integer. A group of variables
is a mask, with one bit a level.

The libraries that install as wheels are binary, and cannot stop an operation after a given number
of steps, which a verdict that is the same on every machine needs.
"""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Final, TypeAlias

from .budget import Budget

EMPTY: Final = 0
EVERYTHING: Final = 1

# Nodes are freed only in whole runs, so their room is limited: 16 words each, and the children.
_MOST_WORDS: Final = 10_000_000
_WORDS_WORTH_FREEING: Final = 200_000
_MOST_REMEMBERED: Final = 300_000
_CALLS_A_LEVEL: Final = 8


Tables: TypeAlias = tuple[tuple[int, tuple[int, ...]], ...]


class Change:
    """What a move does: for some levels, from the top, the new value for each old one."""

    __slots__ = ("mask", "overwrites", "tables")

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.mask = sum(1 << level for level, _ in tables)
        # Those whose old value does not matter.
        self.overwrites = sum(1 << level for level, table in tables if len(set(table)) == 1)


def levels_of(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Diagrams:
    def __init__(self, sizes: Sequence[int], usual: Sequence[int], budget: Budget) -> None:
        """Each level has `sizes[level]` values, and `usual[level]` is the least remarkable."""
        self.sizes = sizes
        self.usual = usual
        self.budget = budget
        self.top = [len(sizes)] * 2
        self.children: list[tuple[int, ...]] = [(), ()]
        self.memo: dict[tuple[object, ...], int] = {}
        # By node, for `Boxes`: each child but EMPTY, with the bits of the values that lead there.
        self.branches: dict[int, list[tuple[int, int]]] = {}
        self._nodes: list[dict[tuple[int, ...], int]] = [{} for _ in sizes]
        self._words = 0
        self._changes: dict[Tables, Change] = {}
        self._weights = {EMPTY: sys.maxsize, EVERYTHING: 0}

    @contextmanager
    def deep_enough(self) -> Iterator[None]:
        """Operations recurse by level, from Python to Python, which takes no C stack."""
        usual = sys.getrecursionlimit()
        sys.setrecursionlimit(usual + _CALLS_A_LEVEL * len(self.sizes))
        try:
            yield
        finally:
            sys.setrecursionlimit(usual)

    @contextmanager
    def passing(self) -> Iterator[None]:
        """No set that is made inside the block may be kept, so that its room can be used again."""
        nodes, words = len(self.top), self._words
        try:
            yield
        finally:
            if self._words - words > _WORDS_WORTH_FREEING or self._words > _MOST_WORDS // 2:
                self.free(nodes)

    def free(self, first: int) -> None:
        """Forget the nodes from this one on."""
        for level, children in zip(self.top[first:], self.children[first:], strict=True):
            del self._nodes[level][children]
            self._words -= 16 + len(children)
        del self.top[first:], self.children[first:]
        self._weights = {EMPTY: sys.maxsize, EVERYTHING: 0}
        self.memo.clear()
        self.branches.clear()

    def node(self, level: int, children: tuple[int, ...]) -> int:
        if children.count(children[0]) == len(children):
            self.budget.spend(1)
            return children[0]
        self.budget.spend(1 + len(children) // 4)
        found = self._nodes[level].get(children)
        if found is None:
            if self._words > _MOST_WORDS:
                self.budget.give_up()
            self._words += 16 + len(children)
            found = self._nodes[level][children] = len(self.top)
            self.top.append(level)
            self.children.append(children)
        return found

    def remember(self, key: tuple[object, ...], result: int) -> int:
        if len(self.memo) > _MOST_REMEMBERED:
            self.memo.clear()
        self.memo[key] = result
        return result

    def split(self, states: int, level: int) -> tuple[int, ...]:
        """What is left of the set for each value of a level at or above its top."""
        if self.top[states] == level:
            return self.children[states]
        return (states,) * self.sizes[level]

    def exactly(self, values: Mapping[int, int]) -> int:
        states = EVERYTHING
        for level in sorted(values, reverse=True):
            children = [EMPTY] * self.sizes[level]
            children[values[level]] = states
            states = self.node(level, tuple(children))
        return states

    def both(self, a: int, b: int) -> int:
        if a > b:
            a, b = b, a
        if a == EMPTY or a == b:  # noqa: SIM109 - the hottest lines of the proof
            return a
        return b if a == EVERYTHING else self._combine("both", self.both, a, b)

    def either(self, a: int, b: int) -> int:
        if a > b:
            a, b = b, a
        if a == EMPTY or a == b:  # noqa: SIM109
            return b
        return a if a == EVERYTHING else self._combine("either", self.either, a, b)

    def minus(self, a: int, b: int) -> int:
        if a == EMPTY or b == EMPTY:
            return a
        return EMPTY if b in (EVERYTHING, a) else self._combine("minus", self.minus, a, b)

    def union(self, sets: Sequence[int]) -> int:
        """From the bottom up, so that each set is laid on top of the rest."""
        united = EMPTY
        for states in sorted(dict.fromkeys(sets), key=self.top.__getitem__, reverse=True):
            united = self.either(united, states)
        return united

    def _combine(self, name: str, operation: Callable[[int, int], int], a: int, b: int) -> int:
        key = (name, a, b)
        known = self.memo.get(key)
        if known is not None:
            return known
        level, other = self.top[a], self.top[b]
        if level > other:
            level = other
        left, right = self.split(a, level), self.split(b, level)
        if len(left) == 2:
            low, high = operation(left[0], right[0]), operation(left[1], right[1])
            return self.remember(key, self.node(level, (low, high)))
        children = []
        last_a = last_b = child = -1
        for part_a, part_b in zip(left, right, strict=True):
            if part_a != last_a or part_b != last_b:
                last_a, last_b, child = part_a, part_b, operation(part_a, part_b)
            children.append(child)
        return self.remember(key, self.node(level, tuple(children)))

    def project(self, states: int, kept: int) -> int:
        """The set with every variable outside `kept` left free."""
        level = self.top[states]
        if states <= EVERYTHING or not kept >> level:
            return min(states, EVERYTHING)
        key = ("project", states, kept)
        known = self.memo.get(key)
        if known is not None:
            return known
        children = self.children[states]
        parts = {child: self.project(child, kept) for child in dict.fromkeys(children)}
        if kept >> level & 1:
            return self.remember(key, self.node(level, tuple([parts[part] for part in children])))
        self.budget.spend(1)
        united = EMPTY
        for part in parts.values():
            united = self.either(united, part)
        return self.remember(key, united)

    def change(self, tables: Tables) -> Change:
        """Equal changes are one object, so that results are remembered across moves."""
        found = self._changes.get(tables)
        if found is None:
            found = self._changes[tables] = Change(tables)
        return found

    def within(self, change: Change, kept: int) -> Change:
        if not change.mask & ~kept:
            return change
        return self.change(tuple([entry for entry in change.tables if kept >> entry[0] & 1]))

    def after(self, states: int, change: Change, position: int = 0) -> int:
        """What the change makes of these states."""
        if states == EMPTY or position == len(change.tables):
            return states
        key = ("after", states, change, position)
        known = self.memo.get(key)
        if known is not None:
            return known
        level, table = change.tables[position]
        if self.top[states] < level:
            children = [self.after(child, change, position) for child in self.children[states]]
            return self.remember(key, self.node(self.top[states], tuple(children)))
        children = [EMPTY] * len(table)
        for value, child in zip(table, self.split(states, level), strict=True):
            children[value] = self.either(children[value], self.after(child, change, position + 1))
        return self.remember(key, self.node(level, tuple(children)))

    def before(self, states: int, change: Change, position: int = 0) -> int:
        """The states that the change turns into one of these."""
        top = self.top[states]
        if not change.mask >> top:
            return states
        while change.tables[position][0] < top:
            position += 1
        key = ("before", states, change)
        known = self.memo.get(key)
        if known is not None:
            return known
        level, table = change.tables[position]
        children: Sequence[int] = self.children[states]
        if level == top:
            children = [children[value] for value in table]
        earlier = [self.before(child, change, position) for child in children]
        return self.remember(key, self.node(top, tuple(earlier)))

    def given(self, states: int, values: Mapping[int, int], known: int) -> int:
        """What is left of the set when the variables in `known` are as in `values`, or else 0."""
        made = {EMPTY: EMPTY, EVERYTHING: EVERYTHING}

        def rest(node: int) -> int:
            while known >> self.top[node] & 1:
                node = self.children[node][values.get(self.top[node], 0)]
            if node not in made:
                made[node] = self.node(
                    self.top[node], tuple([rest(one) for one in self.children[node]])
                )
            return made[node]

        self.budget.spend(1)
        return rest(states)

    def support(self, states: int) -> int:
        """The variables that the set depends on."""
        seen, layer = {EMPTY, EVERYTHING, states}, {states}
        while layer:
            layer = {child for node in layer for child in self.children[node]} - seen
            seen |= layer
        self.budget.spend(len(seen) // 2)
        return sum({1 << self.top[node] for node in seen if node > EVERYTHING})

    def contains(self, states: int, values: Mapping[int, int]) -> bool:
        """A level that `values` leaves out has its usual value."""
        steps = 0
        while states > EVERYTHING:
            level = self.top[states]
            states = self.children[states][values.get(level, self.usual[level])]
            steps += 1
        self.budget.spend(1 + steps // 8)
        return states == EVERYTHING

    def share(self, states: int, known: dict[int, float] | None = None) -> float:
        """Of all states."""
        known = {EMPTY: 0.0, EVERYTHING: 1.0} if known is None else known
        if states not in known:
            self.budget.spend(1)
            shares = [self.share(child, known) for child in self.children[states]]
            known[states] = sum(shares) / len(shares)
        return known[states]

    def weight(self, states: int) -> int:
        """How far the plainest of these states is from the usual values."""
        known = self._weights.get(states)
        if known is None:
            known = self._weights[states] = min(self._weights_by_value(states))
        return known

    def _weights_by_value(self, states: int) -> list[int]:
        self.budget.spend(1)
        usual = self.usual[self.top[states]]
        children = enumerate(self.children[states])
        return [self.weight(child) + abs(value - usual) for value, child in children]

    def plainest(self, states: int) -> dict[int, int]:
        """One state of a set that is not empty, without the levels that have their usual value."""
        values = {}
        while states > EVERYTHING:
            weights = self._weights_by_value(states)
            level, value = self.top[states], weights.index(min(weights))
            if value != self.usual[level]:
                values[level] = value
            states = self.children[states][value]
        return values
