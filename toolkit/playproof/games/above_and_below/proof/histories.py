"""What earlier encounters can have left a player with.

As a rule that is one set, found at once. Where the keywords are too tangled for that, each question
is settled by itself: by a route that leads there, or by a small world in which none does.
"""

from itertools import count

from .diagrams import EMPTY, EVERYTHING, levels_of
from .flow import Flow
from .keyword_search import Regression
from .regions import Slices
from .relations import Relations
from .routes import find_route
from .saturation import World
from .summaries import summarise

_WHOLE_WORLD_STEPS = 1_000_000
_SMALL_WORLD_STEPS = 20_000
_SEARCH_STEPS = 20_000


class Histories:
    def __init__(self, flow: Flow, slices: Slices) -> None:
        self.diagrams = flow.diagrams
        self.slices = slices
        self.keywords = flow.variables.keyword_mask
        self.relations = Relations(flow.diagrams, flow.variables.keywords)
        self.summaries = summarise(flow, slices, self.relations)
        # By keyword: the entrances of the encounters that may write it.
        self.writers: list[list[int]] = [[] for _ in range(flow.variables.keywords)]
        for entrance in self.summaries:
            self.diagrams.budget.spend(slices.written[entrance].bit_count() // 4)
            for level in levels_of(slices.written[entrance]):
                self.writers[level].append(entrance)
        self._worlds: dict[int, World] = {}
        self._regression: Regression | None = None
        self._found: dict[tuple[int, int], int] = {}
        self.is_whole = not self.keywords
        if self.keywords:
            with self.diagrams.budget.attempt(_WHOLE_WORLD_STEPS):
                self._possible(self.keywords, self.keywords)
                self.is_whole = True

    def bounds(self, variables: int) -> tuple[int, int]:
        """Some states in which an encounter can start, and a set that holds all of them."""
        keywords = variables & self.keywords
        if not keywords:
            return EVERYTHING, EVERYTHING
        if self.is_whole:
            states = self._possible(self.keywords, keywords)
            return states, states
        most = EVERYTHING
        with self.diagrams.budget.attempt(_SMALL_WORLD_STEPS):
            most = self._possible(keywords, keywords)
        return self.holding(0, keywords), most

    def holding(self, held: int, variables: int) -> int:
        levels = levels_of(variables & self.keywords)
        return self.diagrams.exactly({level: held >> level & 1 for level in levels})

    def _possible(self, world: int, asked: int) -> int:
        return self._world(world).reachable(asked)

    def find(self, goal: int, variables: int) -> int:
        """A start with keywords from the set `goal`, or EMPTY if there is none."""
        key = goal, variables & self.keywords
        if key not in self._found:
            found = self._search(*key)
            self._found[key] = EMPTY if found is None else self.holding([0, *found[1]][-1], key[1])
        return self._found[key]

    def route_to(self, goal: int, variables: int) -> tuple[int, list[int]]:
        """For a goal that is known to be reachable: the keywords that a route tells of, and it."""
        keywords = variables & self.keywords
        if self.is_whole:
            unread = keywords
            while unread := self._wider(unread) & ~keywords:
                keywords |= unread
            reachable = self._possible(self.keywords, keywords)
            return keywords, find_route(self._world(keywords), reachable, goal)
        found = self._search(goal, keywords)
        assert found is not None
        return found

    def _search(self, goal: int, keywords: int) -> tuple[int, list[int]] | None:
        """Try each side in turn, with twice the allowance every time."""
        diagrams = self.diagrams
        for tries in count():
            with diagrams.budget.attempt(_SEARCH_STEPS << tries):
                if self._regression is None:
                    events = (event for events in self.summaries.values() for event in events)
                    self._regression = Regression(diagrams, events)
                route = self._regression.route_to(goal)
                return None if route is None else (self.keywords, route)
            with diagrams.budget.attempt(_SMALL_WORLD_STEPS << tries):
                while diagrams.both(self._possible(keywords, keywords), goal) != EMPTY:
                    if (wider := self._wider(keywords)) == keywords:
                        reachable = self._possible(keywords, keywords)
                        return keywords, find_route(self._world(keywords), reachable, goal)
                    keywords = wider
                break
        return None

    def _entrances(self, keywords: int) -> dict[int, None]:
        writers = [point for level in levels_of(keywords) for point in self.writers[level]]
        self.diagrams.budget.spend(1 + len(writers) // 4)
        return dict.fromkeys(writers)

    def _wider(self, keywords: int) -> int:
        """With the keywords that decide whether these are written."""
        for entrance in self._entrances(keywords):
            keywords |= self.slices.live[entrance] & self.keywords
        return keywords

    def _world(self, keywords: int) -> World:
        if keywords not in self._worlds:
            events = [e for point in self._entrances(keywords) for e in self.summaries[point]]
            self._worlds[keywords] = World(self.relations, keywords, events)
        return self._worlds[keywords]
