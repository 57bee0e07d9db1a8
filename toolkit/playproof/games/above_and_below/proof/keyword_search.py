"""Searches among single sets of keywords, which are masks of levels.

They serve where diagrams would be large or slow. A route lists what is held after each encounter.
"""

import heapq
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from .diagrams import EMPTY, EVERYTHING, Diagrams, levels_of
from .relations import UNCHANGED

_WAYS_A_STEP = 16


class Way(NamedTuple):
    """With the `tested` keywords as in `needed`, an encounter can make `written` as in `given`."""

    tested: int
    needed: int
    written: int
    given: int


def ways_of(diagrams: Diagrams, event: int) -> Iterator[Way]:
    waiting = [(event, Way(0, 0, 0, 0))]
    while waiting:
        event, (tested, needed, written, given) = waiting.pop()
        diagrams.budget.spend(1)
        if event == UNCHANGED and written:
            yield Way(tested, needed, written, given)
        if event <= UNCHANGED:
            continue
        bit = 1 << diagrams.top[event]
        children = list(diagrams.children[event])
        # Two equal children are one way, which sets, clears or keeps the keyword untested.
        for a, b, writes, gives in ((1, 3, bit, bit), (0, 2, bit, 0), (0, 3, 0, 0)):
            if children[a] == children[b] != EMPTY:
                waiting.append((children[a], Way(tested, needed, written | writes, given | gives)))
                children[a] = children[b] = EMPTY
        for pair, child in enumerate(children):
            if child != EMPTY:
                old, new = divmod(pair, 2)
                writes = bit * (old ^ new)
                way = Way(tested | bit, needed | bit * old, written | writes, given | writes * new)
                waiting.append((child, way))


def head_for(diagrams: Diagrams, ways: list[Way], wanted: int) -> list[int] | None:
    """A route to exactly these keywords, quick along long chains. None if it goes astray."""
    route = [0]
    while route[-1] != wanted:
        stretch = _closer(diagrams, ways, route[-1], wanted)
        if not stretch:
            return None
        route += stretch
    return route[1:]


def _closer(diagrams: Diagrams, ways: list[Way], start: int, wanted: int) -> list[int]:
    """Breadth first to a closer state, through only those that are first to flip some keyword."""
    distance = (start ^ wanted).bit_count()
    came_from, waiting, flipped = {start: start}, [start], 0
    for held in waiting:
        later = [
            held & ~written | given
            for tested, needed, written, given in ways
            if held & tested == needed and held & written != given
        ]
        diagrams.budget.spend(1 + len(ways) // _WAYS_A_STEP + len(later) // 4)
        best = min(later, key=lambda state: (state ^ wanted).bit_count(), default=start)
        if (best ^ wanted).bit_count() < distance:
            stretch = [best]
            while held != start:
                stretch.append(held)
                held = came_from[held]
            return stretch[::-1]
        for state in later:
            if (state ^ start) & ~flipped:
                flipped |= state ^ start
                came_from[state] = held
                waiting.append(state)
    return []


class Regression:
    """Search backwards from what is wanted, asking only for what each encounter needs."""

    def __init__(self, diagrams: Diagrams, events: Iterable[int]) -> None:
        self.diagrams = diagrams
        ways = dict.fromkeys(way for event in events for way in ways_of(diagrams, event))
        self.depths = _depths(diagrams, list(ways))
        self.settable = sum(1 << level for level in self.depths)
        self.writers: dict[tuple[int, int], list[Way]] = {}
        for way in ways:
            for level in levels_of(way.written) if not way.needed & ~self.settable else ():
                self.writers.setdefault((level, way.given >> level & 1), []).append(way)

    def route_to(self, goal: int) -> list[int] | None:
        """None if no route leads into the set `goal`."""
        # By the keywords asked about and those of them wanted: the way on, and where it leads.
        onward: dict[tuple[int, int], tuple[Way, tuple[int, int]] | None] = {}
        waiting: list[tuple[int, int, tuple[int, int]]] = []
        order = count()

        def consider(want: tuple[int, int], then: tuple[Way, tuple[int, int]] | None) -> None:
            self.diagrams.budget.spend(2 + want[1].bit_count() // 4)
            if want not in onward and not want[1] & ~self.settable:
                onward[want] = then
                effort = sum(self.depths[level] for level in levels_of(want[1]))
                heapq.heappush(waiting, (effort, next(order), want))

        for want in self._wants(goal):
            consider(want, None)
        while waiting:
            asked, wanted = want = heapq.heappop(waiting)[-1]
            if not wanted:
                route = [0]
                while (then := onward[want]) is not None:
                    way, want = then
                    route.append(route[-1] & ~way.written | way.given)
                return route[1:]
            for level in levels_of(asked):
                for way in self.writers.get((level, wanted >> level & 1), ()):
                    kept = asked & ~way.written
                    spoilt = (way.given ^ wanted) & way.written & asked
                    if not spoilt and not (way.needed ^ wanted) & way.tested & kept:
                        consider((kept | way.tested, wanted & kept | way.needed), (way, want))
            self.diagrams.budget.spend(asked.bit_count())
        return None

    def _wants(self, goal: int) -> Iterator[tuple[int, int]]:
        waiting = [(goal, 0, 0)]
        while waiting:
            states, asked, wanted = waiting.pop()
            if states == EVERYTHING:
                yield asked, wanted
            elif states != EMPTY:
                bit = 1 << self.diagrams.top[states]
                low, high = self.diagrams.children[states]
                waiting += [(high, asked | bit, wanted | bit), (low, asked | bit, wanted)]


def _depths(diagrams: Diagrams, ways: list[Way]) -> dict[int, int]:
    """For each keyword that might be set, a weight above the sum of those that it first needs."""
    depths: dict[int, int] = {}
    settable = 0
    while ready := [way for way in ways if not way.needed & ~settable and way.given & ~settable]:
        diagrams.budget.spend(1 + len(ways) // _WAYS_A_STEP + len(ready))
        for way in ready:
            depth = 1 + sum(depths[level] for level in levels_of(way.needed))
            depths.update(dict.fromkeys(levels_of(way.given & ~settable), depth))
            settable |= way.given
    return depths
