"""What encounters can do to keywords, as decision diagrams of pairs of states.

Keywords are the top levels. There a node has four children, at `2 * old + new`, and a level that
is left out stays as it is. Below the keywords a relation is a plain set: what must be held.
"""

from collections.abc import Callable
from typing import Final

from .diagrams import EMPTY, EVERYTHING, Change, Diagrams

UNCHANGED: Final = EVERYTHING


class Relations:
    def __init__(self, diagrams: Diagrams, keywords: int) -> None:
        self.diagrams = diagrams
        self.keywords = keywords
        self._top = diagrams.top

    def _node(self, level: int, a: int, b: int, c: int, d: int) -> int:
        if a == d and b == c == EMPTY:
            self.diagrams.budget.spend(1)
            return a
        return self.diagrams.intern(level, (a, b, c, d))

    def split(self, relation: int, level: int) -> tuple[int, ...]:
        if self._top[relation] == level:
            return self.diagrams.children[relation]
        return (relation, EMPTY, EMPTY, relation)

    def either(self, a: int, b: int) -> int:
        if a > b:
            a, b = b, a
        if a in (EMPTY, b):
            return b
        return self._combine("or", self.either, self.diagrams.either, a, b)

    def both(self, a: int, b: int) -> int:
        if a > b:
            a, b = b, a
        if a in (EMPTY, b):
            return a
        return self._combine("and", self.both, self.diagrams.both, a, b)

    def minus(self, a: int, b: int) -> int:
        if a in (EMPTY, b):
            return EMPTY
        return a if b == EMPTY else self._combine("not", self.minus, self.diagrams.minus, a, b)

    def _combine(
        self,
        name: str,
        operation: Callable[[int, int], int],
        on_sets: Callable[[int, int], int],
        a: int,
        b: int,
    ) -> int:
        level = min(self._top[a], self._top[b])
        if level >= self.keywords:
            return on_sets(a, b)
        key = (name, a, b)
        known = self.diagrams.memo.get(key)
        if known is not None:
            return known
        pairs = zip(self.split(a, level), self.split(b, level), strict=True)
        children = [operation(left, right) for left, right in pairs]
        return self.diagrams.remember(key, self._node(level, *children))

    def starting_in(self, states: int, relation: int) -> int:
        if states == EVERYTHING:
            return relation
        level = min(self._top[states], self._top[relation])
        if level >= self.keywords or EMPTY in (states, relation):
            return self.diagrams.both(states, relation)
        key = ("starting", states, relation)
        known = self.diagrams.memo.get(key)
        if known is not None:
            return known
        halves = self.diagrams.split(states, level)
        parts = enumerate(self.split(relation, level))
        children = [self.starting_in(halves[pair // 2], part) for pair, part in parts]
        return self.diagrams.remember(key, self._node(level, *children))

    def preceded_by(self, change: Change, relation: int, position: int = 0) -> int:
        if relation == EMPTY or position == len(change.tables):
            return relation
        changed, table = change.tables[position]
        level = min(changed, self._top[relation])
        if level >= self.keywords:
            return self.diagrams.before(relation, change, position)
        key = ("preceded", change, relation, position)
        known = self.diagrams.memo.get(key)
        if known is not None:
            return known
        parts = self.split(relation, level)
        if level == changed:
            parts = parts[2 * table[0] : 2 * table[0] + 2] * 2
            position += 1
        children = [self.preceded_by(change, part, position) for part in parts]
        return self.diagrams.remember(key, self._node(level, *children))

    def project(self, relation: int, kept: int) -> int:
        """What can happen to the keywords in `kept`, for some value of everything else."""
        level = self._top[relation]
        if relation == EMPTY or not kept >> level:
            return min(relation, UNCHANGED)
        key = ("only", relation, kept)
        known = self.diagrams.memo.get(key)
        if known is not None:
            return known
        a, b, c, d = [self.project(part, kept) for part in self.diagrams.children[relation]]
        if kept >> level & 1:
            return self.diagrams.remember(key, self._node(level, a, b, c, d))
        self.diagrams.budget.spend(1)
        return self.diagrams.remember(key, self.either(self.either(a, b), self.either(c, d)))

    def layers(self, relation: int) -> list[int]:
        """A relation of keywords alone, cut into parts that each start as low as they can."""
        parts = []
        while relation > UNCHANGED:
            children = self.diagrams.children[relation]
            lower = self.both(children[0], children[3])
            parts.append(self.minus(relation, lower))
            relation = lower
        return parts

    def allows(self, relation: int, held: int, flipped: int) -> bool:
        """Whether a relation of keywords alone can flip just these, as masks of levels."""
        self.diagrams.budget.spend(1)
        while relation > UNCHANGED:
            level = self._top[relation]
            old, flip = held >> level & 1, flipped >> level & 1
            flipped ^= flip << level
            relation = self.diagrams.children[relation][2 * old + (old ^ flip)]
        return relation == UNCHANGED and not flipped

    def image(self, states: int, relation: int, backwards: bool) -> int:
        if relation == UNCHANGED:
            return states
        if EMPTY in (states, relation):
            return EMPTY
        diagrams = self.diagrams
        key = ("image", states, relation, backwards)
        known = diagrams.memo.get(key)
        if known is not None:
            return known
        level = min(self._top[states], self._top[relation])
        low, high = diagrams.split(states, level)
        stays_off, rises, falls, stays_on = self.split(relation, level)
        if backwards:
            rises, falls = falls, rises
        image, either = self.image, diagrams.either
        off = either(image(low, stays_off, backwards), image(high, falls, backwards))
        on = either(image(low, rises, backwards), image(high, stays_on, backwards))
        return diagrams.remember(key, diagrams.node(level, (off, on)))
