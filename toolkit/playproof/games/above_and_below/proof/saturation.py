"""The sets of keywords that a player can hold between encounters.

They are found by saturation: each node is closed under the events below it before any event above
is tried, so independent stories never multiply and a long chain is walked once.
"""

from bisect import bisect_left
from collections.abc import Iterable

from .diagrams import EMPTY, EVERYTHING, levels_of
from .relations import UNCHANGED, Relations


class World:
    """Some keywords, and every event that writes them. A test of any other keyword passes."""

    def __init__(self, relations: Relations, keywords: int, events: Iterable[int]) -> None:
        self.relations = relations
        self.diagrams = relations.diagrams
        self.keywords = keywords
        self.levels = list(levels_of(keywords))
        self.diagrams.budget.spend(len(self.levels))
        by_level: dict[int, dict[int, None]] = {level: {} for level in self.levels}
        for event in events:
            for part in relations.layers(relations.project(event, keywords)):
                by_level[self.diagrams.top[part]][part] = None
        # By position in `levels`: the events that start there.
        self.events = [list(parts) for parts in by_level.values()]
        self._tails: list[int] = []

    def reachable(self, kept: int) -> int:
        """What can be held of these keywords."""
        diagrams = self.diagrams
        if not self._tails:
            start = EVERYTHING
            for position in reversed(range(len(self.levels))):
                start = self._saturate(position, start, EMPTY)
            self._tails.append(start)
        # The levels above `kept` are dropped one by one, once for all who ask.
        first = bisect_left(self.levels, (kept & -kept).bit_length() - 1)
        while len(self._tails) <= first:
            low, high = diagrams.split(self._tails[-1], self.levels[len(self._tails) - 1])
            self._tails.append(diagrams.either(low, high))
        return diagrams.project(self._tails[first], kept)

    def _saturate(self, position: int, low: int, high: int) -> int:
        """Close a node whose children are closed already."""
        diagrams, halves = self.diagrams, [low, high]
        changed = bool(self.events[position])
        while changed and halves != [EVERYTHING, EVERYTHING]:
            changed = False
            for event in self.events[position]:
                diagrams.budget.spend(1)
                for pair, rest in enumerate(diagrams.children[event]):
                    old, new = divmod(pair, 2)
                    if rest == EMPTY or halves[new] == EVERYTHING:
                        continue
                    wider = diagrams.either(
                        halves[new], self._fire(position + 1, halves[old], rest)
                    )
                    changed |= wider != halves[new]
                    halves[new] = wider
        return diagrams.node(self.levels[position], (halves[0], halves[1]))

    def _fire(self, position: int, states: int, event: int) -> int:
        """The closure of what the rest of an event makes of a closed set."""
        if event == UNCHANGED:
            return states
        if EMPTY in (states, event):
            return EMPTY
        diagrams = self.diagrams
        key = (self, position, states, event)
        known = diagrams.memo.get(key)
        if known is not None:
            return known
        low, high = diagrams.split(states, self.levels[position])
        stays_off, rises, falls, stays_on = self.relations.split(event, self.levels[position])
        fire, below = self._fire, position + 1
        off = diagrams.either(fire(below, low, stays_off), fire(below, high, falls))
        on = diagrams.either(fire(below, low, rises), fire(below, high, stays_on))
        return diagrams.remember(key, self._saturate(position, off, on))

    def step(self, states: int, backwards: bool, position: int = 0) -> int:
        """The sets of keywords that are one event away."""
        if states == EMPTY or position == len(self.levels):
            return EMPTY
        diagrams = self.diagrams
        key = (self, "step", position, states, backwards)
        known = diagrams.memo.get(key)
        if known is not None:
            return known
        level = self.levels[position]
        low, high = diagrams.split(states, level)
        halves = self.step(low, backwards, position + 1), self.step(high, backwards, position + 1)
        found = diagrams.node(level, halves)
        for event in self.events[position]:
            found = diagrams.either(found, self.relations.image(states, event, backwards))
        return diagrams.remember(key, found)
