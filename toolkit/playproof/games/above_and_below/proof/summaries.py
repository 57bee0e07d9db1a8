"""What each encounter can do to a player's keywords, from its first paragraph to its end."""

from collections.abc import Callable
from functools import reduce

from .diagrams import EMPTY
from .flow import END, Flow, Move
from .regions import Region, Slices
from .relations import UNCHANGED, Relations

# Ways to the end are kept apart while they are few: unrelated ones are far larger united.
_MOST_WAYS = 64
# The most nodes in a bound, beside four for each keyword.
_BOUND_NODES = 40


def summarise(flow: Flow, slices: Slices, relations: Relations) -> dict[int, list[int]]:
    """For each entrance from which a keyword can be written, relations of keywords alone.

    What must be held for each way can be a vast set, and only whether it is empty matters. So a
    bound from below and one from above are tried first, and as a rule they agree.
    """
    entrances = [point for point in flow.entrances if slices.written[point]]
    ways = _Ways(flow, slices, relations)
    least = ways.summaries(entrances, ways.at_least)
    if ways.trimmed:
        most = ways.summaries(entrances, ways.at_most)
        unsure = [at for at in entrances if ways.united(least[at]) != ways.united(most[at])]
        least |= ways.summaries(unsure, lambda _, wider: wider)
    return least


class _Ways:
    def __init__(self, flow: Flow, slices: Slices, relations: Relations) -> None:
        self.diagrams = flow.diagrams
        self.slices = slices
        self.relations = relations
        self.keywords = flow.variables.keyword_mask
        self.trimmed = False
        self._to_end: dict[int, list[int]] = {}

    def united(self, ways: list[int]) -> int:
        return reduce(self.relations.either, ways, EMPTY)

    def _outline(self, way: int) -> int:
        return self.relations.project(way, self.keywords)

    def _is_small(self, way: int) -> bool:
        most = _BOUND_NODES + 4 * self.relations.keywords
        return self._outline(way) == way or self.diagrams.fits(way, most)

    def at_least(self, old: int, wider: int) -> int:
        if self._is_small(wider) or self._outline(old) != self._outline(wider):
            return wider
        self.trimmed = True
        return old

    def at_most(self, _: int, wider: int) -> int:
        return wider if self._is_small(wider) else self._outline(wider)

    def summaries(
        self, entrances: list[int], trim: Callable[[int, int], int]
    ) -> dict[int, list[int]]:
        needed, wanted = set(entrances), []
        for region in reversed(self.slices.regions):
            if not needed.isdisjoint(region.points):
                needed.update(move.target for move in region.exits)
                wanted.append(region)
        self._to_end = {END: [UNCHANGED]}
        for region in reversed(wanted):
            self._add(region, trim)
        return {at: list(dict.fromkeys(map(self._outline, self._to_end[at]))) for at in entrances}

    def _add(self, region: Region, trim: Callable[[int, int], int]) -> None:
        def unite(old: int, way: int) -> int:
            wider = self.relations.either(old, way)
            return wider if wider in (old, way) else trim(old, wider)

        def widen(move: Move) -> bool:
            [old], [way] = self._to_end[move.source], self._through(move)
            self._to_end[move.source] = [unite(old, way)]
            return self._to_end[move.source] != [old]

        # By point, and then by what they do to keywords.
        found: dict[int, dict[int, int]] = {point: {} for point in region.points}
        for move in region.exits:
            for way in filter(None, self._through(move)):
                ways, outline = found[move.source], self._outline(way)
                ways[outline] = unite(ways.get(outline, EMPTY), way)
        for point, ways in found.items():
            self._to_end[point] = list(ways.values())
            if region.inner or len(ways) > _MOST_WAYS + 2 * len(region.exits):
                self._to_end[point] = [reduce(unite, ways.values(), EMPTY)]
        region.settle(widen, self.diagrams.budget, backwards=True)

    def _through(self, move: Move) -> list[int]:
        relations = self.relations
        self.diagrams.budget.spend(len(self._to_end[move.target]))
        return [
            relations.starting_in(move.guard, relations.preceded_by(move.change, way))
            for way in self._to_end[move.target]
        ]
