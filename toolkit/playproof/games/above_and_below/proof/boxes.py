"""Sets of states in which each variable has some values, whatever the others have.

A box is an integer with a bit for each value of each variable, so that most work on one is a
single operation. 0 is the empty box.
"""

from collections.abc import Iterator

from .diagrams import EMPTY, EVERYTHING, Change, levels_of
from .variables import Variables


class Boxes:
    def __init__(self, variables: Variables) -> None:
        self.diagrams = variables.diagrams
        self.shifts = [0]
        for size in self.diagrams.sizes:
            self.shifts.append(self.shifts[-1] + size)
        self.whole = (1 << self.shifts[-1]) - 1
        # By level: the bits of all its values.
        self.fields = [
            (1 << high) - (1 << low)
            for low, high in zip(self.shifts, self.shifts[1:], strict=False)
        ]
        self._bits = {0: 0}
        self._images: dict[tuple[tuple[int, ...], int], int] = {}
        self.lasting = self.bits(variables.lasting)
        # Before the first encounter.
        self.first = self.whole
        for level in levels_of(variables.lasting | variables.zeroed):
            self.first ^= self.fields[level] ^ 1 << self.shifts[level]

    def bits(self, variables: int) -> int:
        if variables not in self._bits:
            self._bits[variables] = sum([self.fields[level] for level in levels_of(variables)])
        return self._bits[variables]

    def values(self, box: int, level: int) -> int:
        """A bit for each value, from the lowest."""
        return (box & self.fields[level]) >> self.shifts[level]

    def lowest(self, box: int) -> int:
        """The one state in it that has the least of everything."""
        return sum([box & field & -(box & field) for field in self.fields])

    def between_encounters(self, box: int) -> int:
        return box & self.lasting | self.first & ~self.lasting

    def after(self, box: int, change: Change) -> int:
        for level, table in change.tables:
            key = table, self.values(box, level)
            if key not in self._images:
                self._images[key] = sum({1 << table[value] for value in levels_of(key[1])})
            box = box & ~self.fields[level] | self._images[key] << self.shifts[level]
        return box

    def _branches(self, node: int) -> list[tuple[int, int]]:
        branches = self.diagrams.branches
        if node not in branches:
            bits: dict[int, int] = {}
            for value, child in enumerate(
                self.diagrams.children[node], self.shifts[self.diagrams.top[node]]
            ):
                if child != EMPTY:
                    bits[child] = bits.get(child, 0) | 1 << value
            branches[node] = list(bits.items())
        return branches[node]

    def parts(self, box: int, states: int) -> Iterator[int]:
        """Some boxes inside both, and at least one if they have a state in common."""
        waiting, seen = [(states, box)] if states != EMPTY else [], set()
        while waiting:
            node, box = waiting.pop()
            if node == EVERYTHING:
                yield box
            elif node not in seen:
                seen.add(node)
                self.diagrams.budget.spend(not len(seen) % 4)
                others = ~self.fields[self.diagrams.top[node]]
                for child, bits in reversed(self._branches(node)):
                    if box & bits:
                        waiting.append((child, box & (others | bits)))

    def plainest_part(self, states: int) -> int:
        """A box inside a set that is not empty, around its plainest state."""
        diagrams, box = self.diagrams, self.whole
        values = diagrams.plainest(states)
        while states != EVERYTHING:
            level = diagrams.top[states]
            child = diagrams.children[states][values.get(level, diagrams.usual[level])]
            box &= ~self.fields[level] | dict(self._branches(states))[child]
            states = child
        return box

    def meets(self, box: int, states: int) -> bool:
        return bool(box) and any(self.parts(box, states))

    def narrow(self, box: int, states: int) -> int:
        """The smallest box around what the two have in common."""
        if states == EVERYTHING or not box:
            return box
        hulls = {EMPTY: 0, EVERYTHING: box}

        def hull(node: int) -> int:
            if node not in hulls:
                others, found = ~self.fields[self.diagrams.top[node]], 0
                for child, bits in self._branches(node):
                    if box & bits:
                        found |= hull(child) & (others | bits)
                hulls[node] = found
            return hulls[node]

        narrowed = hull(states)
        self.diagrams.budget.spend(len(hulls) // 2)
        return narrowed

    def states(self, box: int, variables: int) -> int:
        """The box as a diagram, as far as these variables tell."""
        states = EVERYTHING if box else EMPTY
        for level in reversed(list(levels_of(variables))):
            if ~box & self.fields[level]:
                values = self.values(box, level)
                children = [
                    states * (values >> value & 1) for value in range(self.diagrams.sizes[level])
                ]
                states = self.diagrams.node(level, tuple(children))
        return states

    def count(self, box: int, variables: int) -> int:
        count = int(box != 0)
        for level in levels_of(variables):
            count *= (box & self.fields[level]).bit_count()
        return count
